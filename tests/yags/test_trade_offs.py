"""Each warhead and drive is the best choice somewhere, as the table in the manual says."""

import re
import tomllib
from importlib.resources import files
from pathlib import Path

import pytest

from birdsaway.core.dice import SeededDice
from birdsaway.scenario.load import check_scenario
from tests.yags.battles import RULES, TABLES, data, launch, written

SHIPS = tomllib.loads((files("birdsaway.games.yags") / "samples.toml").read_text("utf-8"))["ships"]
MANUAL = (Path(__file__).parents[2] / "docs/reference/yags.md").read_text("utf-8")
ROW = re.compile(
    r'^\| `(?P<choice>[\w-]+)` \| (?P<ship>\w+) \| (?P<away>\d+)" \| '
    r"TL(?P<tl>\d+): (?:(?P<ecm>\d+) ECM, then )?(?P<count>\d+) (?P<kind>light|heavy)\b.*\|$",
    re.MULTILINE,
)
ROWS = {row["choice"]: row for row in ROW.finditer(MANUAL)}
TURNS = 20
TRIALS = 100


def chance(ship, away, count, bird, ecm=0):
    """Of disabling a sample ship that lies still. The ECM missiles land a turn before the rest."""
    designs = {"Bird": bird, "Jam": {**bird, "warhead": "ecm"}}
    orders = [launch(2 if ecm else 1, count=count, dodge=True)]
    if ecm:
        orders.append(launch(missile="Jam", count=ecm, dodge=True))
    archer = {"launchers": [{"mount": "large bay", "count": 5}]}
    mark = {"armour": 0, **SHIPS[ship], "at": [away, 0], "magazine": {}}
    scenario = check_scenario(data(orders, designs=designs, archer=archer, mark=mark))
    setup, disabled = RULES.prepare(scenario), 0
    for seed in range(TRIALS):
        battle, dice = setup.start(), SeededDice(seed)
        while battle.turn < TURNS and not battle.settled():
            battle.play(dice, None, None)
        disabled += battle.standing()[1][3]
    return disabled / TRIALS


def warheads(tl):
    """Those that do damage, in each class that can carry them at that tech level."""
    for name, row in TABLES["warheads"].items():
        lacking = name == "laser" and str(tl) not in TABLES["pumped_lasers"]
        if tl >= row.get("min_tl", 0) and not lacking and name != "ecm":
            yield from ((name, kind) for kind in ("light", "heavy") if kind in row)


def figures(row):
    return row["ship"], int(row["away"]), int(row["tl"]), int(row["count"]), row["kind"]


@pytest.mark.parametrize("warhead", TABLES["warheads"])
def test_each_warhead_beats_the_same_number_of_any_other(warhead):
    ship, away, tl, count, kind = figures(ROWS[warhead])
    ecm = int(ROWS[warhead]["ecm"] or 0)
    best = chance(ship, away, count, written(tl, kind, "nuclear" if ecm else warhead, "fast"), ecm)
    rivals = [written(tl, kind, other, "fast") for other, kind in warheads(tl) if other != warhead]
    assert best > max(chance(ship, away, count + ecm, rival) for rival in rivals) + 0.2


@pytest.mark.parametrize("drive", TABLES["drives"])
def test_each_drive_beats_the_others(drive):
    ship, away, tl, count, kind = figures(ROWS[drive])
    chances = {
        each: chance(ship, away, count, written(tl, kind, "nuclear", each))
        for each in TABLES["drives"]
    }
    assert chances.pop(drive) > max(chances.values()) + 0.2
