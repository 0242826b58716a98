"""Each scenario's lesson really happens, and does not when it is ignored."""

import re
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

import birdsaway
from birdsaway.scenario.files import SHELVES
from birdsaway.scenario.load import built_in
from tests import command

TRIALS = 300
MANUAL = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")
# Each lesson's text by its title, and the line that checks its figures by its name.
SECTIONS = dict(re.findall(r"^### (.*?)\n(.*?)(?=^##)", MANUAL, re.MULTILINE | re.DOTALL))
LINES = dict(re.findall(r"^\| `(\S+)` \| `(.*)` \|$", MANUAL, re.MULTILINE))
# The manual promises its figures to about two points.
MARGIN = 2
# The ships whose figures it gives, first with the lesson heeded and then with it ignored.
WATCHED = {
    "first-shot": ["Drone"],
    "saturation": ["Hedgehog"],
    "dampers": ["Bastion"],
    "long-shot": ["Fox"],
    "broadside": ["Thunderer"],
    "twins": ["Magpie", "Candle"],
    "iff-trap": ["Halcyon"],
    "silent-run": ["Argus"],
    "shake-off": ["Swift"],
    "two-channels": ["Bulwark", "Plenty"],
    "going-active": ["Moray", "Juniper", "Lantern"],
    "drive-hit": ["Linnet"],
}


def simulated(scenario, trials=TRIALS, **options):
    return birdsaway.simulate(scenario, trials=trials, seed=1, jobs=1, **options)


def events(name, seed):
    turns = birdsaway.run(name, seed=seed)["turns"]
    return [(event["rule"], event["text"]) for turn in turns for event in turn["events"]]


@pytest.mark.parametrize("name", LINES)
def test_the_manuals_command_gives_the_manuals_figures(name):
    text = SECTIONS[birdsaway.load(name).title]
    stated = [int(figure) for figure in re.findall(r"(\d+)%\*\*", text)]
    (typed,) = re.findall(r"^birdsaway (simulate .*)", MANUAL, re.MULTILINE)
    arguments = shlex.split(typed.replace("NAME", name).replace("LINE", LINES[name]))
    points = command.birdsaway(*arguments, "--jobs", 1, "--json").json["points"]
    found = [100 * point["ships"][ship]["disabled"] for point in points for ship in WATCHED[name]]
    assert found == pytest.approx(stated, abs=MARGIN)

    heeded = birdsaway.sweep(name, arguments[-1], trials=30, seed=1, jobs=1)["points"][0]
    assert simulated(name, 30)["ships"] == heeded["ships"]


def test_the_first_shot_lands_in_the_first_turn():
    first_turn = replace(birdsaway.load("first-shot"), turns=1, orders=[])
    shot = {"turn": 1, "ship": "Novice", "launch": [{"missile": "Spark", "target": "Hulk"}]}
    found = simulated(replace(first_turn, orders=[shot]), captains=["Red"])
    assert found["ships"]["Hulk"]["disabled"] > 0.9


def test_untimed_launches_do_not_saturate():
    scenario = birdsaway.load("saturation")
    for order in scenario.orders:
        del order["launch"][0]["arrive"]
    assert simulated(scenario)["ships"]["Hedgehog"]["disabled"] < 0.3


def test_the_heavy_guns_decide_the_broadside():
    scenario = birdsaway.load("broadside")
    assert simulated(scenario)["wins"]["Blue"]["count"] > 0.9 * TRIALS
    scenario.ships[0]["guns"][0] |= {"weapon": "pulse laser", "mount": "heavy turret"}
    for order in scenario.orders:
        if order["ship"] == "Thunderer":
            order["fire"] = [{"target": "Basilisk", "mount": "heavy turret"}]
    assert simulated(scenario)["ships"]["Basilisk"]["disabled"] < 0.1


def test_the_tape_measure_reports_every_hit_and_keeps_no_damage():
    report = birdsaway.run("tape-measure", seed=1)
    hits = [text for rule, text in events("tape-measure", 1) if rule == "Y18"]
    assert len(hits) == sum(missile["fate"] == "hit" for missile in report["missiles"]) > 4
    ships = report["turns"][-1]["ships"]
    assert [(ship["at"], ship["damage"]) for ship in ships] == [([32, 0], 0), ([57.4, 2.5], 0)]


def test_the_decoy_draws_the_missiles():
    assert simulated("iff-trap")["ships"]["Old Anvil"]["mean_damage"] > 100


def test_the_courier_escapes_by_leaving_the_cone():
    lost = [text for rule, text in events("shake-off", 1) if rule == "T12"]
    assert all("outside the cone" in text for text in lost[:3])
    assert len(lost) >= 3
    assert simulated("shake-off")["fates"]["lost"]["share"] > 0.8


def test_silence_and_not_the_route_saves_the_missiles():
    """With a house rule that makes a live seeker no easier to see, flying straight in gains."""
    vary = "house_rules.sighting.active_levels=1,0"
    scenario = birdsaway.load("silent-run")
    order = {**scenario.orders[0], "launch": [{"missile": "Owl", "count": 4, "target": "Argus"}]}
    points = birdsaway.sweep(replace(scenario, orders=[order]), vary, trials=1000, seed=1, jobs=1)
    loud, unheard = (point["ships"]["Argus"]["disabled"] for point in points["points"])
    assert loud + 0.15 < unheard


def test_the_drive_and_no_other_system_turns_the_chase():
    vary = 'house_rules.hit_table.drive="1-3",""'
    points = birdsaway.sweep("drive-hit", vary, trials=TRIALS, seed=1, jobs=1)["points"]
    slowed, unslowed = (point["ships"]["Linnet"]["disabled"] for point in points)
    assert slowed < 0.3
    assert unslowed > 0.9


def test_the_fleet_action_is_large_and_goes_to_the_better_captain():
    fleets = birdsaway.load("fleet-action")
    assert len(fleets.ships) == 20
    assert sum(sum(ship["magazine"].values()) for ship in fleets.ships) == 200
    for careful, reckless in (fleets.sides, reversed(fleets.sides)):
        wins = simulated(fleets, 10, captains=[f"{reckless}=reckless"])["wins"]
        assert wins[careful]["count"] >= 9


@pytest.mark.parametrize("name", built_in())
def test_each_has_a_briefing_and_a_way_for_every_side_to_win(name):
    scenario = birdsaway.load(name)
    assert len(name) <= 13
    assert 100 < len(scenario.briefing) < 400
    assert "\n" not in scenario.briefing
    # A group that keeps its own damage says for itself who has won.
    contending = set() if scenario.companion else set(scenario.sides) - set(scenario.neutral)
    assert {condition["side"] for condition in scenario.victory} == contending


def test_the_manual_names_each():
    assert [name for name in built_in() if f"`{name}`" not in MANUAL] == []


def test_the_manual_has_the_lessons_in_the_librarys_order():
    lessons = [name for shelf, names in SHELVES.items() if "Lessons" in shelf for name in names]
    assert list(LINES) == lessons
    assert list(SECTIONS) == [birdsaway.load(name).title for name in lessons]
    assert LINES.keys() == WATCHED.keys()
