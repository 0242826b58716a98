"""The tables, figure by figure."""

import pytest

from birdsaway.games.tne.engine import programming
from birdsaway.games.tne.model.tables import Design, Rules
from tests.tne.table import DESIGNS, TNE, Table, gunship, launch, trader

RULES = Rules(TNE.tables)


def rows(table, *keys):
    return {name: tuple(row[key] for key in keys) for name, row in TNE.tables[table].items()}


def test_t5_packages():
    assert rows("packages", "volume", "mass", "price", "attack", "memory") == {
        "8": (0.01, 0.002, 0.050, 5, 4),
        "9": (0.01, 0.002, 0.065, 6, 6),
        "10": (0.005, 0.001, 0.080, 7, 8),
        "11": (0.005, 0.001, 0.090, 8, 8),
        "12": (0.004, 0.001, 0.095, 10, 10),
        "13": (0.003, 0.001, 0.100, 11, 10),
        "14": (0.003, 0.001, 0.120, 13, 12),
        "15": (0.003, 0.001, 0.125, 14, 12),
        "16": (0.002, 0.001, 0.130, 16, 14),
    }


def test_t6_parts():
    assert rows("airframes", "tl", "thrust", "fuel", "bay", "mass", "price") == {
        "standard": (8, 6, 12, 1.0, 5.0, 0.150),
        "cruise": (9, 3, 18, 0.8, 6.0, 0.180),
        "sprint": (10, 12, 9, 1.0, 5.5, 0.220),
    }
    assert rows("warheads", "tl", "damage", "volume", "mass", "price") == {
        "light": (8, "1/14-43", 0.40, 0.40, 0.600),
        "medium": (11, "1/18-56", 0.45, 0.45, 0.750),
        "heavy": (13, "1/21-66", 0.55, 0.55, 0.950),
    }
    assert rows("sensors", "tl", "range", "active", "volume", "mass", "price") == {
        "passive": (8, 1, False, 0.10, 0.10, 0.300),
        "passive-long": (11, 2, False, 0.25, 0.20, 0.650),
        "active": (8, 2, True, 0.20, 0.25, 0.400),
    }


@pytest.mark.parametrize(
    ("mode", "slots"),
    [
        ({"target": "Prey"}, 1),
        ({"target": "Prey", "extended": True}, 2),
        ({"seek": ["Trader", "Prey", "Corsair"]}, 4),
        ({"iff": ["A", "B"]}, 1),
        ({"any": True, "min_tons": 5}, 1),
        ({"any": True, "silent_until": "1012"}, 2),
        ({"seek": ["Prey"] * 5}, 10),
    ],
)
def test_t7_slots(mode, slots):
    table = Table([gunship(transponder="A"), trader(transponder="B")], [launch(**mode)]).play()
    assert f"({slots} of 10 memory slots)" in table.text()


def test_t11_the_best_sensor_gives_the_range():
    both = Design("", DESIGNS["Dart"] | {"sensors": ["passive", "active"]}, TNE.tables)
    assert (both.short_range, both.sensor_range, both.active) == (2, 16, True)


def test_t16_dice_lost_to_one_failure():
    assert [row.penalty_dice for row in RULES.programs] == [1, 2, 2, 3, 4]


def test_t16_halving_rounds_down():
    assert programming.true_asset(RULES.programs[0], 11, 12, 2, 0) == 5


def test_t17_harder_programming_reaches_further_down_the_table():
    results = [
        [programming.misguided_result(row, roll) for roll in (1, 6)] for row in RULES.programs[2:]
    ]
    assert results == [[1, 6], [2, 7], [3, 8]]


def test_t14_t17_dice():
    rolls = RULES.rolls
    dice = (rolls.hits, rolls.misguided, rolls.runaway, rolls.erratic, rolls.fuse, rolls.turnabout)
    assert [why.sides for why in dice] == [6, 6, 3, 6, 6, 3]
