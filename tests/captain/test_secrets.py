"""A captain cannot see a secret: its view holds none, and none changes its orders."""

import gc
from types import FunctionType, ModuleType

import pytest

from birdsaway.core.dice import Dice, SeededDice
from birdsaway.games import game
from birdsaway.ruleset.captains import KINDS
from birdsaway.scenario.load import check_scenario
from tests.captain.mirrors import SAMPLES, SCALES, hasty, mirrored

# Too far off for either game to find it.
LURKER = {"name": "Lurker", "side": "Third", "hidden": True}
FAR = {"tne": [900, 900], "yags": [9000, 9000]}


def with_secrets(data):
    """The same battle as West knows it, with all else changed."""
    rules = data["rules"]
    design = next(iter(data["missiles"].values()))
    ships = []
    for ship in data["ships"]:
        if ship["side"] == "East":
            ship = {**ship, "notes": "Classified", "brief": {"break_off": 4321}}
            if "magazine" in ship:
                ship["magazine"] = {"Classified": 1}
            if rules == "tne":
                ship |= {"fuel": 4321, "robotics": {"skill": 1, "education": 1}}
        ships.append(ship)
    ships.append({**SAMPLES[rules]["ships"]["Cruiser"], **LURKER, "at": FAR[rules]})
    ours = next(ship["name"] for ship in ships if ship["side"] == "West")
    return {
        **data,
        "missiles": {**data["missiles"], "Classified": design},
        "ships": ships,
        "victory": [{"side": "Third", "disable": [ours]}],
    }


def begun(data):
    scenario = check_scenario(data)
    return game(scenario.rules).prepare(scenario).start(), hasty(scenario)


@pytest.mark.parametrize("rules", SCALES)
@pytest.mark.parametrize("kind", KINDS)
def test_battles_that_differ_only_in_secrets_get_the_same_orders(rules, kind):
    given = 0
    for seed in range(1 if kind == "veteran" else 8):
        data = mirrored(rules, seed, 1 if kind == "veteran" else None)
        battles = [(*begun(data), []), (*begun(with_secrets(data)), [])]
        for _ in range(2 if kind == "veteran" else 4):
            one, other = (
                captains.orders(fight, "West", kind, earlier)
                for fight, captains, earlier in battles
            )
            assert one == other
            given += len(one)
            for fight, _, earlier in battles:
                earlier.append(fight.view("West"))
                fight.play(SeededDice(seed), None, {"West": one})
    assert given


def reachable(start):
    found, waiting = {}, [start]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | ModuleType | FunctionType):
            found[id(thing)] = thing
            waiting += gc.get_referents(thing)
            waiting += thing if isinstance(thing, dict) else ()
    return list(found.values())


@pytest.mark.parametrize("rules", SCALES)
def test_nothing_that_a_captain_holds_leads_to_the_battle_or_to_a_secret(rules):
    fight, captains = begun(with_secrets(mirrored(rules, 3, 3)))
    for _ in range(3):
        orders = {side: captains.orders(fight, side, "reckless") for side in ("West", "East")}
        fight.play(SeededDice(1), None, orders)
    captains.orders(fight, "West", "computer")
    held = reachable(captains.computer(fight, "West"))
    modules = {type(thing).__module__.rpartition(".")[2] for thing in held}
    assert "commander" in modules
    assert not modules & {"battle", "ships", "missiles", "scenario", "fight", "lookout"}
    assert not any(isinstance(thing, Dice) for thing in held)
    plain = {thing for thing in held if isinstance(thing, str | int)}
    assert "East" in plain
    assert not plain & {"Classified", "Lurker", "Third", 4321}


def test_a_missile_that_has_not_been_seen_changes_nothing():
    def orders(launch):
        ship = {"thrust": 4, "structure": 100, "launchers": 1, "magazine": {"Harrier": 1}}
        fight, captains = begun({
            "rules": "tne",
            "missiles": SAMPLES["tne"]["missiles"],
            "ships": [
                {"name": "Blind", "side": "West", "at": "0505", **ship},
                {"name": "Archer", "side": "East", "at": "1705", **ship},
            ],
            "orders": [{"turn": 1, "ship": "Archer", "launch": launch}],
        })  # fmt: skip
        fight.play(SeededDice(1), None, None)
        return [captains.orders(fight, "West", kind) for kind in KINDS]

    assert orders([{"missile": "Harrier", "target": "Blind"}]) == orders([])
