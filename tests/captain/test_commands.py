"""The captain from each command."""

import pytest

from birdsaway.play.battle import Battle
from tests.command import birdsaway

# A side with missiles and no script.
UNSCRIPTED = [("dampers", "Red", "Thorn"), ("iff-trap", "Line", "Jackdaw")]


def fired(report, side):
    return {m["sheet"]["design"] for m in report["missiles"] if m["side"] == side}


@pytest.mark.parametrize(("name", "side", "design"), UNSCRIPTED)
def test_run(name, side, design):
    assert not fired(birdsaway("run", name, "--seed", 1, "--json").json, side)
    for captain in (side, f"{side}=reckless"):
        report = birdsaway("run", name, "--seed", 1, "--captain", captain, "--json").json
        assert fired(report, side) == {design}


@pytest.mark.parametrize(("name", "side"), [("saturation", "Blue"), ("twins", "Customs")])
def test_simulate(name, side):
    def wins(captain):
        options = "--trials", 60, "--seed", 1, "--jobs", 1, "--captain", captain, "--json"
        return birdsaway("simulate", name, *options).json["wins"][side]["chance"]

    assert wins(side) > wins(f"{side}=reckless") + 0.3


@pytest.mark.parametrize(("name", "side", "design"), UNSCRIPTED)
def test_a_saved_battle_goes_as_the_run_does(tmp_path, name, side, design):
    file, options = tmp_path / "solo.battle", ("--seed", 1, "--captain", side)
    whole = birdsaway("run", name, *options, "--json").json
    assert birdsaway("new", name, file, *options).code == 0
    for _ in whole["turns"]:
        assert birdsaway("turn", file).code == 0
    played = birdsaway("show", file, "--json").json
    assert fired(played, side) == {design}
    assert played["turns"][-1]["ships"] == whole["turns"][-1]["ships"]


@pytest.mark.parametrize(("name", "side"), [("shake-off", "Fort"), ("range", "Blue")])
def test_a_turn_never_waits_on_a_captains_choice(tmp_path, name, side):
    file = tmp_path / "solo.battle"
    assert birdsaway("new", name, file, "--seed", 1, "--captain", side).code == 0
    assert birdsaway("settings", file, "--ask", side).code == 0
    battle = Battle(file)
    for turn in range(1, battle.scenario.turns + 1):
        assert battle.run_turn()["turn"] == turn


def test_a_level_names_its_captain(tmp_path):
    file = tmp_path / "solo.battle"
    levels = "--captain", "Red=Hard", "--captain", "Blue=easy"
    assert birdsaway("new", "duel", file, *levels).code == 0
    kinds = {side["name"]: side["captain"] for side in Battle(file).status()["sides"]}
    assert kinds == {"Red": "veteran", "Blue": "reckless"}
    status = Battle(file).set_captain("Red", "normal")
    assert {side["captain"] for side in status["sides"]} == {"computer", "reckless"}
