"""Whole battles come out the same wherever they lie on the map, and whichever way they face."""

import random

import pytest

from birdsaway.core.dice import SeededDice
from birdsaway.core.hexes import column_row, write_offset
from birdsaway.tne.engine.geometry import rotated, scaled
from tests.tne.table import EYES, LASER, TNE, Table, gunship, order, scenario

TURNS = 8
MODES = [{"any": True}, {"seek": ["Trader", "Corsair"]}, {"iff": "CODE"}]


class Frame:
    """Mirror the map, turn it by hex sides, move it, and add one velocity to everything."""

    def __init__(self, sixths=0, mirrored=False, shift=(0, 0), drift=(0, 0)):
        self.sixths, self.mirrored, self.shift, self.drift = sixths, mirrored, shift, drift

    def turned(self, q, r):
        return rotated(*((-q, q + r) if self.mirrored else (q, r)), self.sixths)

    def place(self, offset):
        q, r = self.turned(*offset)
        return list(column_row((q + self.shift[0], r + self.shift[1])))

    def velocity(self, offset):
        q, r = self.turned(*offset)
        return write_offset((q + self.drift[0], r + self.drift[1]))

    def hour(self, hour):
        return ((-hour if self.mirrored else hour) + 2 * self.sixths - 1) % 12 + 1


def skirmish(seed, frame, homing=False, faults=range(9)):
    """Five ships that dodge and fire. Missiles that are `homing` fly at no fixed hex."""
    chance = random.Random(seed)

    def offset(most):
        return chance.randint(-most, most), chance.randint(-most, most)

    def launch(name):
        line = {"missile": chance.choice(["Dart", "Dart", "Mole"])}
        if homing or line["missile"] == "Mole" or chance.random() < 0.4:
            return line | {"target": chance.choice([other for other in "ABCDE" if other != name])}
        key = chance.choice(["toward", "silent_until", "face"])
        aim = frame.hour(chance.randint(1, 12)) if key == "face" else frame.place(offset(9))
        return line | chance.choice(MODES) | {key: aim}

    ships, orders = [], []
    for index, name in enumerate("ABCDE"):
        keys = {"name": name, "side": ("Red", "Blue")[index % 2], "transponder": "CODE"}
        keys |= {"class": "Trader" if index < 3 else "Corsair", "sensor": EYES, "lasers": [LASER]}
        keys["programmed"] = {"missile": "Dart", "keep": 4, "asset": 9}
        keys["programmed"]["fault"] = chance.choice(faults)
        ships.append(gunship(at=frame.place(offset(9)), velocity=frame.velocity(offset(2)), **keys))
        for turn in range(1, 5):
            burn = write_offset(frame.turned(*offset(2)))
            orders.append(order(turn, name, burn=burn, launch=[launch(name)] * (turn < 3)))
    chance.shuffle(ships)
    return ships, orders


def outcome(seed, ships, orders):
    fight, dice = TNE.engine.prepare(scenario(ships, orders)).start(), SeededDice(seed)
    for _ in range(TURNS):
        fight.play(dice, None, None)
    missiles = [(m.fate, m.fate_turn, m.fuel) for m in fight.battle.launched]
    return sorted(fight.standing()), missiles


def same(seed, frame, **kind):
    ships, orders = skirmish(seed, frame, **kind)
    plain = outcome(seed, *skirmish(seed, Frame(), **kind))
    return outcome(seed, ships[::-1], orders[::-1]) == plain


@pytest.mark.parametrize("seed", range(30, 60))
def test_moving_and_turning_the_map_and_shuffling_the_ships(seed):
    assert same(seed, Frame(sixths=seed % 6, shift=(seed * 311 - 14000, 77 - seed)))


@pytest.mark.parametrize("seed", range(20))
def test_adding_one_velocity_to_everything(seed):
    # Result 7 counts hexes on the map, so it is left out.
    frame = Frame(drift=(seed * 37 - 400, 13 - seed))
    assert same(seed, frame, homing=True, faults=(0, 1, 2, 3, 4, 5, 6, 8))


@pytest.mark.parametrize("seed", range(20))
def test_mirroring_the_map(seed):
    # Where left and right are exactly as good a missile must pick one; here that decides nothing.
    assert same(seed, Frame(sixths=seed % 6, mirrored=True))


def test_a_burn_that_is_cut_short_keeps_no_handedness():
    assert (scaled(3, 1, 2), scaled(1, 3, 2)) == ((2, 0), (0, 2))


@pytest.mark.parametrize("sixths", range(6))
def test_contacts_are_numbered_alike_whichever_way_the_map_faces(sixths):
    frame = Frame(sixths)
    ships = [
        gunship(at=frame.place((0, 0))),
        gunship(name="Blue", side="Blue", at=frame.place((0, 3)), sensor=EYES),
    ]
    aims = [frame.place(offset) for offset in ((-2, 0), (1, 0))]
    fire = order(launch=[{"missile": "Dart", "any": True, "toward": aim} for aim in aims])
    sightings = Table(ships, [fire]).play().told("sighting")
    assert [(f["missile"], f["contact"]) for f in sightings] == [
        ("Dart 2 (Red)", "Contact 1"),
        ("Dart 1 (Red)", "Contact 2"),
    ]
