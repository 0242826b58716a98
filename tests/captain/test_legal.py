"""Whatever the table holds, a captain's orders pass the checks that a player's must."""

import copy
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.core.seats import REFEREE
from birdsaway.games import game
from birdsaway.scenario.edits import check_edit
from birdsaway.scenario.load import built_in, check_scenario, load_scenario
from birdsaway.scenario.orders import check_orders
from tests.captain.mirrors import SCALES, mirrored
from tests.sweep import cases

KINDS = ("computer", "reckless")
SIDES = ("West", "East", "North")
HOUSE_RULES = {
    "tne": [
        {},
        {"launchers": {"rate": 2}, "attack": {"evade_per_level": 1}},
        {"memory": {"extended_profile": 9, "keep": 2}},
        {"memory": {"class_profile": 7, "extended_profile": 10}},
        {"memory": {"class_profile": 0, "extended_profile": 0}, "seeker": {"cone": 10}},
        {"attack": {"difficulty": "impossible"}},
    ],
    "yags": [
        {},
        {"attack": {"size_floor": 0}, "ecm": {"standard": 9, "good": 9, "excellent": 9}},
        {"classes": {"light": {"agility": 2}}},
        {"dodging": {"missile_attack": -100}, "booster": {"delay": 3}},
        {"mounts": {"heavy turret": {"point_defence": True}}, "autopilot": {"horizon": 3}},
    ],
}


def checked_orders(scenario, fight, side, kind):
    rules, view = game(scenario.rules), fight.view(side)
    before = fight.dump()
    orders = rules.captain.captains(scenario).orders(fight, side, kind)
    assert fight.dump() == before
    assert check_orders(rules, scenario.tables, view, side, copy.deepcopy(orders)) == orders
    # Fresh tables share no remembered sums with the turns before.
    if fight.turn == 2:
        fresh = replace(scenario, tables=dict(scenario.tables))
        assert rules.captain.captains(fresh).orders(fight, side, kind) == orders
    return orders


def an_edit(chance, rules, view):
    ship, other = chance.choice(view["ships"]), chance.choice(view["ships"])
    changes = [
        {"damage": chance.randint(0, ship["hull"])},
        {"at": other["at"], "velocity": other["velocity"]},
        {"velocity": rules.board.offset((chance.randint(-90, 90), chance.randint(-90, 90)))},
        {"thrust": chance.choice([0, 1, 9, 100])},
        {"armour": 1000},
        {"magazine": dict.fromkeys(ship["sheet"]["magazine"], 0)},
    ]
    edits = [
        {"ship": ship["name"], "set": change}
        for change in changes
        if all(v != {} for v in change.values())
    ]
    edits.append({"add_ship": {**ship["sheet"], "name": f"New {view['turn']}"}})
    if len(view["ships"]) > 1:
        edits.append({"remove_ship": ship["name"]})
    return chance.choice(edits)


@pytest.mark.parametrize("name", SCALES)
@settings(max_examples=cases(20), deadline=None, derandomize=True, phases=[Phase.generate])
@given(seed=st.integers(0, 10**9), chance=st.randoms(use_true_random=False))
def test_orders_are_legal_and_the_same_each_time(name, seed, chance):
    data, rules = mirrored(name, seed), game(name)
    for ship in data["ships"]:
        ship["side"] = chance.choice([ship["side"], *SIDES])
    first, last = data["ships"][0], data["ships"][-1]
    data["victory"] = [
        {"side": first["side"], "protect": [first["name"]], "disable": [last["name"]]}
    ]
    scenario = check_scenario({**data, "house_rules": chance.choice(HOUSE_RULES[name])})
    fight, dice = rules.prepare(scenario).start(), SeededDice(seed)
    for _ in range(7):
        if chance.random() < 0.4:
            view = fight.view(REFEREE)
            edit = an_edit(chance, rules, view)
            fight.edit(check_edit(rules, scenario.tables, view, edit), Log())
        kinds = {side: chance.choice([KINDS[0], *KINDS]) for side in scenario.sides}
        fight.play(dice, None, {s: checked_orders(scenario, fight, s, kinds[s]) for s in kinds})


@pytest.mark.parametrize("name", built_in())
def test_a_captain_can_take_over_from_any_turn_of_a_script(name):
    scenario = load_scenario(name)
    fight, dice = game(scenario.rules).prepare(scenario).start(), SeededDice(1)
    given_orders = 0
    for _ in range(min(scenario.turns, 5)):
        for side in scenario.sides:
            given_orders += sum(len(checked_orders(scenario, fight, side, kind)) for kind in KINDS)
        fight.play(dice, None, None)
    assert given_orders
