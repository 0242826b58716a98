"""T24: two battles that differ only in a secret give a seat the same views, news and prompts."""

import json

import pytest

from birdsaway.core.faults import BadInput
from birdsaway.scenario.orders import check_orders
from tests.loaded_dice import LoadedDice
from tests.tne.table import DESIGNS, EYES, LASER, SURE, TNE, Table, gunship, launch, order, trader

ENEMIES = ("Blue", "spectator")


class RealDice(LoadedDice):
    """Keeps the words with which each seat would be asked for its rolls."""

    def __init__(self, faces):
        super().__init__(faces)
        self.prompts = []

    def face(self, why, who, against, nth, die):
        self.prompts.append((why.roller(who), self.turn, why.sides, why.purpose(who, against, nth)))
        return super().face(why, who, against, nth, die)


def refusal(table, seat, typed):
    try:
        return check_orders(TNE, table.scenario.tables, table.fight.view(seat), seat, [typed])
    except BadInput as refused:
        return [str(fault) for fault in refused.faults]


def probes(ship):
    names = ["Dart 1", "Dart 1 (Red)", "Dart 2", "Mole 1", "Contact 1", "Contact 2", "Missile 1"]
    return [
        *({"ship": ship, "defend": name} for name in names),
        *({"ship": ship, "steer": {"missile": name, "burn": {"6": 9}}} for name in names),
        *({"ship": ship, "launch": {"missile": name, "iff": "secret"}} for name in DESIGNS),
        {"ship": "Hunter", "burn": {"6": 4}, "launch": {"missile": "Dart", "count": 9}},
    ]


def learnt(seats, ships, orders, turns=4, designs=DESIGNS, **faces):
    """Every byte that the seats get, turn by turn."""
    table, record = Table(ships, orders, designs=designs), []
    table.dice = RealDice(SURE | {"laser": 20} | faces)
    for _ in range(turns):
        table.play()
        for seat in seats:
            events = [
                (e["rule"], e["text"], e["facts"]) for e in table.events if seat in e["seats"]
            ]
            prompts = [prompt for prompt in table.dice.prompts if prompt[0] == seat]
            own = {"Red": "Hunter", "Blue": "Prey"}.get(seat)
            answers = [refusal(table, seat, typed) for typed in probes(own)] if own else []
            record.append(json.dumps([table.fight.view(seat), events, prompts, answers]))
    return record


def prey(at="1024", **keys):
    return trader(at=at, sensor=EYES, lasers=[LASER], launchers=1, magazine={"Mole": 1}, **keys)


@pytest.mark.parametrize(
    ("hunter", "mode"),
    [
        ({"magazine": {"Dart": 1}, "fuel": 0, "robotics": {"skill": 0, "education": 0}}, {}),
        ({"transponder": "SECRET", "transponder_on": False, "blocked": 2}, {}),
        ({"programmed": {"missile": "Dart", "keep": 2, "asset": 17, "true_asset": 3}}, {}),
        ({"programmed": {"missile": "Mole", "keep": 2, "asset": 17, "fault": 1}}, {}),
        ({}, {"extended": True, "budget": 9}),
    ],
)
def test_an_enemy_learns_nothing_of_stores_programs_or_loads(hunter, mode):
    secretive = learnt(ENEMIES, [gunship(**hunter), prey()], [launch(target="Prey", **mode)])
    assert secretive == learnt(ENEMIES, [gunship(), prey()], [launch(target="Prey")])
    assert "Contact 1 attacks Prey (the roll is secret, T24). Hit." in secretive[-2]


def test_an_enemy_never_learns_a_designs_name():
    def battle(name):
        designs = {name: DESIGNS["Dart"], "Mole": DESIGNS["Mole"]}
        named = {"missile": f"{name} 2 (Red)", "nose": 3}
        orders = [launch(1, name, target="Prey"), order(2, "Prey", steer=named)]
        orders.append(order(2, "Prey", defend=named["missile"]))
        return learnt(ENEMIES, [gunship(magazine={name: 6}), prey()], orders, designs=designs)

    assert battle("Dart") == battle("Zealot")


def test_an_enemy_learns_nothing_of_a_missile_that_it_fails_to_see():
    ships, fire = [gunship(), prey("1040")], launch(any=True, count=2, toward="1000")
    assert learnt(ENEMIES, ships, [fire], sighting=20) == learnt(ENEMIES, ships, [], sighting=20)


@pytest.mark.parametrize("fault", range(1, 9))
@pytest.mark.parametrize("mode", [{"target": "Prey"}, {"seek": ["Trader", "Corsair"]}])
def test_no_side_learns_of_a_fault_before_it_shows(fault, mode):
    def battle(turns, **faces):
        program = {"missile": "Dart", "difficulty": "difficult", "keep": 2}
        orders = [order(program=program), launch(2, toward="1050", budget=2, **mode)]
        faces |= {"programming": 20, "runaway": 3, "turnabout": 3, "fuse": 6, "erratic": 1}
        return learnt(("Red", *ENEMIES), [gunship(), prey("1040")], orders, turns, **faces)

    # A jam shows at the launch; two turns of flight at 2 G, 2 hexes a turn, show no other.
    turns = 1 if fault == 1 else 3
    assert battle(turns, check=20, misguided=fault) == battle(turns, check=1)
