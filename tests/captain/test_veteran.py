"""The veteran finds by search what the computer's habits miss."""

import copy
from dataclasses import replace

import pytest

import birdsaway
from birdsaway.analysis.simulation.trials import TrialRunner
from birdsaway.captain.veteran import trials_for
from birdsaway.core.dice import SeededDice
from birdsaway.games import game
from birdsaway.scenario.load import built_in, check_scenario, load_scenario
from birdsaway.scenario.orders import check_orders
from tests.captain.mirrors import SCALES, hasty, mirrored
from tests.captain.positions import (
    liner_that_keeps_answering,
    narrow_escape,
    orders_of,
    share_won,
    wall_of_guns,
)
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
    return given


def test_a_ship_that_cannot_move_finds_the_silent_run():
    given = played(changed("silent-run", {"Moth": {"fuel": 0}}), "Raiders", 3, 300)
    assert any("silent_until" in line for order in given for line in order.get("launch", ()))


def chosen_over_habit(scenario, **keys):
    """The veteran's orders, which must win far more often than the computer's."""
    habit, chosen = (orders_of(scenario, kind, **keys) for kind in ("computer", "veteran"))
    assert share_won(scenario, orders=chosen) >= share_won(scenario, orders=habit) + 0.4
    return habit, chosen


def test_it_saves_its_one_burn_to_slip_out_of_the_seekers_cones():
    scenario = narrow_escape()
    habit, chosen = chosen_over_habit(scenario, trials=400, first_turn=2)
    assert [order["turn"] for order in chosen] == [3]
    assert tracks_lost(scenario, chosen) > tracks_lost(scenario, habit) == 0


def tracks_lost(scenario, orders):
    report = birdsaway.run(replace(scenario, orders=[*scenario.orders, *orders]), seed=1)
    return sum(e["kind"] == "lost_track" for turn in report["turns"] for e in turn["events"])


def test_an_escort_borrows_the_code_that_the_missiles_seek():
    habit, chosen = chosen_over_habit(liner_that_keeps_answering())
    assert (habit[0]["transponder"], chosen[0]["transponder"]) == (False, "LINER")


def test_a_near_ship_holds_its_salvo_to_attack_with_a_far_ones():
    habit, chosen = chosen_over_habit(wall_of_guns("tne"))
    assert {o["ship"]: o["turn"] for o in habit if "launch" in o} == {"Far": 1, "Near": 1}
    assert {o["ship"]: o["turn"] for o in chosen if "launch" in o} == {"Far": 1, "Near": 2}


def test_one_launcher_slows_its_missiles_to_attack_together():
    habit, chosen = chosen_over_habit(wall_of_guns("yags"))
    assert not any("arrive" in line for order in habit for line in order["launch"])
    timed = [line["arrive"] for order in chosen for line in order["launch"] if "arrive" in line]
    assert len(timed) >= 4 and len(set(timed)) == 1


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


@pytest.mark.parametrize("rules", SCALES)
def test_it_commands_a_side_with_a_ship_still_to_come(rules):
    data = mirrored(rules, 5, 1)
    first = next(ship for ship in data["ships"] if ship["side"] == "West")
    data["ships"].append({**first, "name": "Latecomer", "arrives": 3})
    scenario = check_scenario(data)
    orders = hasty(scenario, 2).orders(game(rules).prepare(scenario).start(), "West", "veteran")
    assert "Latecomer" not in [order["ship"] for order in orders]


@pytest.mark.parametrize("rules", SCALES)
def test_it_recalls_the_same_views_in_a_saved_battle_a_run_and_a_simulation(
    rules, monkeypatch, tmp_path
):
    recalled = []

    def doctrines(veteran, view, earlier, computer):
        recalled.append([*earlier, view])
        return {}

    monkeypatch.setattr("birdsaway.captain.veteran.Veteran.doctrines", doctrines)
    monkeypatch.setattr("birdsaway.captain.veteran.Veteran.answer", lambda *asked: {})
    captains = {"West": "veteran", "East": "computer"}
    scenario = replace(check_scenario(mirrored(rules, 0, 2)), captains=captains, turns=4)
    birdsaway.run(scenario, seed=1)
    TrialRunner(scenario).fight(1)
    battle = birdsaway.new_battle(scenario, tmp_path / "battle", seed=1)
    for _ in range(4):
        battle.run_turn()
    assert [view["turn"] for view in recalled[3]] == [0, 1, 2, 3]
    assert recalled[:4] == recalled[4:8] == recalled[8:]


def test_its_work_is_bounded_however_large_the_battle():
    assert max(cost * trials_for(cost) for cost in range(1, 100_000, 37)) <= 750_000
    assert trials_for(100_000) == 0


def test_it_tries_nothing_among_a_great_many_ships_even_in_the_last_turn(monkeypatch):
    scenario = check_scenario(mirrored("yags", 1, fleet=75) | {"turns": 1})
    rules = game(scenario.rules)
    fight, captains = rules.prepare(scenario).start(), rules.captain.captains(scenario)
    monkeypatch.setattr("birdsaway.captain.veteran.Veteran._judges", pytest.fail)
    assert captains.orders(fight, "West", "veteran") == captains.orders(fight, "West", "computer")
