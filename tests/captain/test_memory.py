"""A simulation keeps its captains, while a saved battle makes them afresh for each turn."""

from dataclasses import replace
from random import Random

import pytest

from birdsaway.core.dice import SeededDice
from birdsaway.games import game
from birdsaway.scenario.load import check_scenario
from tests.captain.mirrors import SCALES, mirrored
from tests.play.random_battles import random_scenario
from tests.sweep import seeds


def assert_kept_captains_agree_with_new_ones(scenario):
    rules = game(scenario.rules)
    setup, kept = rules.prepare(scenario), rules.captain.captains(scenario)
    for seed in range(3):
        fight = setup.start()
        while fight.turn < scenario.turns:
            new = rules.captain.captains(scenario)
            orders = {side: new.orders(fight, side, "computer") for side in scenario.sides}
            assert orders == {side: kept.orders(fight, side, "computer") for side in orders}
            fight.play(SeededDice(seed), None, orders)


@pytest.mark.parametrize("rules", SCALES)
@pytest.mark.parametrize("seed", seeds(8))
def test_nothing_from_an_earlier_turn_or_battle_sways_a_captain(rules, seed):
    scenario = random_scenario(Random(seed), rules)
    assert_kept_captains_agree_with_new_ones(replace(scenario, system_damage=True))


@pytest.mark.parametrize("rules", SCALES)
# In the last of these, a ship's launchers break while it is one of several targets.
@pytest.mark.parametrize("seed", [*seeds(4), 108])
def test_nor_does_it_in_a_fleet_action(rules, seed):
    data = mirrored(rules, seed, 3) | {"system_damage": True, "turns": 8}
    assert_kept_captains_agree_with_new_ones(check_scenario(data))
