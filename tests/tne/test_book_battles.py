"""Random battles between ships from the book, with every new rule in play at once."""

import copy
import json
import random
from collections import Counter

import pytest

from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.scenario.orders import check_orders
from tests.tne.table import LASER, TNE, gunship, scenario
from tests.tne.test_guidance import GUIDED

SIDES = ("Red", "Blue")


def book_ship(chance, index):
    def some(entry):
        return [entry() for _ in range(chance.randint(0, 2))]

    def asset():
        return chance.randint(6, 14)

    keys = {
        "name": f"Ship{index}",
        "side": SIDES[index % 2],
        "at": [10 + chance.randint(0, 12), 10 + chance.randint(0, 12)],
        "hidden": chance.random() < 0.3,
        "structure": chance.choice([300, 2000]),
        "magazine": {name: chance.randint(0, 5) for name in ("Lance", "Spear", "Dart")},
        "sensor": some(lambda: {"range": 3, "asset": asset(), "active": chance.random() < 0.5}),
        "lasers": some(lambda: {**LASER, "fire_control": chance.randint(0, 2)}),
        "sandcasters": some(lambda: {"canisters": 2, "armour": 300, "asset": asset()}),
        "directors": some(
            lambda: {"asset": asset(), "channels": 2, "range": chance.randint(6, 25)}
        ),
        "pilot": chance.choice([None, asset()]),
        "engineer": chance.choice([None, asset()]),
    }
    return gunship(**keys)


def book_battle(seed, kind="computer"):
    chance = random.Random(seed)
    ships = [book_ship(chance, index) for index in range(4)]
    captains = {"Red": kind, "Blue": "computer"}
    return scenario(ships, designs=GUIDED, turns=6, captains=captains, system_damage=True)


@pytest.mark.parametrize("seed", range(12))
def test_captains_orders_are_legal_and_the_battle_keeps_its_rules_and_secrets(seed):
    plan = book_battle(seed, "reckless" if seed % 3 == 0 else "computer")
    setup, captains = TNE.prepare(plan), TNE.captain.captains(plan)
    fight = setup.start()
    for _ in range(plan.turns):
        orders = {side: captains.orders(fight, side, plan.captains[side]) for side in SIDES}
        for side, given in orders.items():
            view = fight.view(side)
            assert check_orders(TNE, plan.tables, view, side, copy.deepcopy(given)) == given
        resumed, log = setup.resume(json.loads(json.dumps(fight.dump()))), Log()
        fight.play(SeededDice(seed), log, orders)
        resumed.play(SeededDice(seed), None, orders)
        assert resumed.dump() == fight.dump()
        assert_channels_suffice(fight.battle)
        for side in SIDES:
            view = fight.view(side)
            told = repr([view, [(e.text(), e.facts) for e in log.events if side in e.seats]])
            known = {ship["name"] for ship in view["ships"]}
            assert {ship["name"] for ship in plan.ships if ship["name"] in told} == known


def assert_channels_suffice(battle):
    held = Counter((m.launcher, m.director) for m in battle.missiles if m.controlled())
    for (name, number), count in held.items():
        ship = battle.ship(name)
        (director,) = (each for each in ship.hull.directors if each.number == number)
        assert count <= director.channels
        assert not ship.disabled


@pytest.mark.parametrize("seed", range(3))
def test_many_trials_by_one_captain_give_what_each_gives_alone(seed):
    plan = book_battle(seed)
    captains, setup = TNE.captain.captains(plan), TNE.prepare(plan)
    for trial in range(6):
        shared, alone = setup.start(), TNE.prepare(plan).start()
        fresh = TNE.captain.captains(plan)
        for _ in range(plan.turns):
            for fight, who in ((shared, captains), (alone, fresh)):
                orders = {side: who.orders(fight, side, "computer") for side in SIDES}
                fight.play(SeededDice(trial), None, orders)
            alone = TNE.prepare(plan).resume(alone.dump())
        assert shared.dump() == alone.dump()
