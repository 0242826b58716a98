"""The veteran finds by search what the computer's habits miss."""

import copy
from dataclasses import replace

import pytest

from birdsaway.captain.veteran import trials_for
from birdsaway.core.dice import SeededDice
from birdsaway.games import game
from birdsaway.scenario.load import built_in, check_scenario, load_scenario
from birdsaway.scenario.orders import check_orders
from tests.captain.mirrors import SCALES, hasty, mirrored
from tests.captain.test_tactics import changed


def played(scenario, side, count, trials):
    """The side's orders in each of the first turns, each checked as a player's are."""
    rules, captains = game(scenario.rules), hasty(scenario, trials)
    fight, dice, given = rules.prepare(scenario).start(), SeededDice(1), []
    for _ in range(count):
        orders, view = captains.orders(fight, side, "veteran"), fight.view(side)
        assert check_orders(rules, scenario.tables, view, side, copy.deepcopy(orders)) == orders
        fight.play(dice, None, {side: orders})
        given += orders
    return given, fight


def test_a_ship_that_cannot_move_finds_the_silent_run():
    given, _ = played(changed("silent-run", {"Moth": {"fuel": 0}}), "Raiders", 3, 300)
    assert any("silent_until" in line for order in given for line in order.get("launch", ()))


def test_it_slips_out_of_a_seekers_cone():
    _, fight = played(load_scenario("shake-off"), "Courier", 5, 200)
    assert "lost" in fight.fates()
    assert not any(disabled for _, _, _, disabled in fight.standing())


@pytest.mark.parametrize("rules", SCALES)
def test_the_same_position_gets_the_same_orders_whatever_it_has_seen_before(rules):
    scenario = check_scenario(mirrored(rules, 5, 1))
    seasoned, fight = hasty(scenario), game(rules).prepare(scenario).start()
    orders = {side: seasoned.orders(fight, side, "veteran") for side in scenario.sides}
    fight.play(SeededDice(1), None, orders)
    fresh = hasty(replace(scenario, tables=dict(scenario.tables)))
    assert seasoned.orders(fight, "West", "veteran") == fresh.orders(fight, "West", "veteran")


@pytest.mark.parametrize("name", sorted(set(built_in()) - {"fleet-action"}))
def test_it_takes_over_any_side_of_any_scenario_in_mid_battle(name):
    scenario = replace(load_scenario(name), turns=4)
    rules = game(scenario.rules)
    fight, dice = rules.prepare(scenario).start(), SeededDice(1)
    for _ in range(2):
        fight.play(dice, None, None)
    for side in scenario.sides:
        orders, view = hasty(scenario, 2).orders(fight, side, "veteran"), fight.view(side)
        assert check_orders(rules, scenario.tables, view, side, copy.deepcopy(orders)) == orders


def test_its_work_is_bounded_however_large_the_battle():
    assert max(cost * trials_for(cost) for cost in range(1, 100_000, 37)) <= 750_000
    assert trials_for(100_000) == 0
