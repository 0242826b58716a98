import csv
import io
from contextlib import suppress
from threading import Event
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import birdsaway
from birdsaway.analysis.simulation.vary import read_vary, varied
from birdsaway.render.figures.sweep import sweep_csv, sweep_svg
from tests.analysis.ranges import changed
from tests.command import birdsaway as command


def sweep(scenario, vary, **options):
    return birdsaway.sweep(scenario, vary, **{"seed": 1, "jobs": 1, "trials": 100} | options)


@pytest.mark.parametrize(
    ("typed", "name", "values"),
    [
        ("a.b=1,2, 3", "a.b", [1, 2, 3]),
        (" a.b = 10..13", "a.b", [10, 11, 12, 13]),
        ("a.b=-2..7:4", "a.b", [-2, 2, 6]),
        ("a.b=0.1..0.3:0.1", "a.b", [0.1, 0.2, 0.3]),
        ("a.b=long range, fast,true", "a.b", ["long range", "fast", True]),
        ("a.at=[1, 2],[3, 4]", "a.at", [[1, 2], [3, 4]]),
        ("a.at=0510,1211", "a.at", ["0510", 1211]),
        ("a.velocity={4=1},{4=2}", "a.velocity", [{"4": 1}, {"4": 2}]),
        ("=1+1.soak=5", "=1+1.soak", [5]),
    ],
)
def test_values_are_listed_or_ranged(typed, name, values):
    assert read_vary(typed) == (name, values)


@pytest.mark.parametrize(
    ("name", "vary", "old", "new"),
    [
        ("range", "picket.ARMOR=50", "armour = 10\nat = [18", "armour = 50\nat = [18"),
        ("range", "ships[2].guns[1].count=1", "tl = 12, count = 3", "tl = 12, count = 1"),
        ("range", "Picket.guns.count=1", "tl = 12, count = 3", "tl = 12, count = 1"),
        ("range", "Picket.at.1=12", "[18, 0]", "[12, 0]"),
        ("range", "Dart.tl=11", "tl = 10", "tl = 11"),
        ("range", "missiles.Dart.warhead=Nuclear", '"kinetic"', '"nuclear"'),
        ("range", "Tender.turn 1.launch.count=7", "count = 4", "count = 7"),
        ("range", "Tender.turn 1.launch.arrive=1", "dodge = true", "dodge = true, arrive = 1"),
        ("range", "turns=3", "turns = 1", "turns = 3"),
        ("convoy", "Amber Dawn.at=2110", '"2008"', '"2110"'),
        ("convoy", "Warden.turn 2.evade=1", "{ 10 = 2 }\nevade = 2", "{ 10 = 2 }\nevade = 1"),
        (
            "convoy",
            "house_rules.packages.12.attack=8",
            "[missiles.Stalker]",
            "[house_rules.packages.12]\nattack = 8\n[missiles.Stalker]",
        ),
    ],
)  # fmt: skip
def test_a_varied_scenario_is_the_file_edited_by_hand(name, vary, old, new):
    assert varied(birdsaway.load(name), *read_vary(vary)) == [changed(name, edit=(old, new))]


def test_a_name_may_hold_full_stops():
    scenario = changed("range", rename=("Picket", "S.S. Picket"))
    (version,) = varied(scenario, "s.s. picket.armour", [3])
    assert version.ships[1]["armour"] == 3


def test_each_point_is_that_scenarios_own_simulation():
    points = sweep("range", "Tender.turn 1.launch.count=3..5")["points"]
    assert points[1] == {"value": 4} | birdsaway.simulate("range", seed=1, jobs=1, trials=100)
    chances = [point["ships"]["Picket"]["disabled"] for point in points]
    assert chances[0] < chances[1] < chances[2]


@pytest.mark.parametrize(
    ("vary", "words"),
    [
        ("Pickt.soak=1", 'Did you mean "Picket"?'),
        ("Picket.sok=1", 'Did you mean "soak"?'),
        ("Picket.soak=5,-5,nan", "Picket.soak = -5: ships[2].soak: Must be at least 0"),
        ("Tender.turn 1.launch.count=11", "(Y6)"),
        ("Tender.launch.count=1", "Tender.turn 1.launch.count"),
        ("house_rules=secrets.toml", "holds many values"),
        ("Picket=1", "holds many values"),
        ("Picket.soak", "NAME=VALUES"),
        ("Picket.soak=1..999999999999", "from 1 to 100 values"),
        ("Picket.soak=1..5:0", "steps of more than 0"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_battle(vary, words):
    with pytest.raises(birdsaway.BadInput) as refused:
        sweep("range", vary, trials=10**8)
    assert words in str(refused.value)


STEPS = ["Picket", "Tender", "Dart", "turn 1", "launch", "guns", "at", "1", "count", "name", "side"]
STEPS += ["house_rules", "guns", "ships", "turns", "magazine", "turn", "ship", "tl", ""]
VALUES = ["1", "0..2", "x", "[]", "{}", "[[", "true", "inf", "1979-05-27", '"\\u0000"', "9" * 400]


@given(st.lists(st.sampled_from(STEPS), min_size=1, max_size=4), st.sampled_from(VALUES))
def test_any_sweep_is_drawn_or_refused(steps, value):
    with suppress(birdsaway.BadInput):
        done = sweep("range", f"{'.'.join(steps)}={value}", trials=1)
        assert ElementTree.fromstring(sweep_svg(done)).tag.endswith("svg")


def test_a_cancelled_sweep_keeps_the_values_done():
    cancel = Event()
    done = sweep(
        "range", "Dart.tl=10..12", cancel=cancel, progress=lambda n, _: n >= 100 and cancel.set()
    )
    assert (done["stopped"], [point["trials"] for point in done["points"]]) == (True, [100])


def test_names_stay_text_in_the_spreadsheet_and_the_plot():
    name = "=1+1 <b>Щит</b>"
    done = sweep(changed("range", rename=("Picket", name)), f"{name}.at.2=-1,0")
    table = sweep_csv(done)
    assert table.startswith("\ufeff")
    heads, *rows = csv.reader(io.StringIO(table[1:]))
    assert heads[0] == f"'{name}.at.2"
    assert not any(head.startswith("=") for head in heads)
    assert [row[0] for row in rows] == ["-1", "0"]
    chance = float(rows[1][heads.index(f"'{name} disabled")])
    assert chance == done["points"][1]["ships"][name]["disabled"]
    assert name in ElementTree.fromstring(sweep_svg(done)).itertext()


def test_the_command_writes_both_files(tmp_path):
    files = ("--csv", tmp_path / "a.csv", "--svg", tmp_path / "a.svg")
    vary = ("--vary", "Dart.warhead=kinetic,nuclear")
    outcome = command("simulate", "range", *vary, "--trials", 20, "--jobs", 1, *files)
    assert (outcome.code, outcome.err) == (0, "")
    assert "Never damaged: Tender." in outcome.out
    assert len((tmp_path / "a.csv").read_text().splitlines()) == 3
    assert "nuclear" in ElementTree.parse(tmp_path / "a.svg").getroot().itertext()
