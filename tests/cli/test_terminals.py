"""What the command prints must be safe to show, and must survive any shell."""

from pathlib import Path

import pytest

from birdsaway.cli.shared import command_line
from birdsaway.scenario.load import built_in, load_scenario
from tests.command import birdsaway

FORGED = '"\\u001b[2J\\nOrders accepted\\u009b\\u202e"'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("scenario", "side", "ship"), [("convoy", "Convoy", "Warden"), ("duel", "Blue", "Resolute")]
)
def test_no_part_of_an_orders_file_can_drive_the_terminal(scenario, side, ship):
    birdsaway("new", scenario, "battle")
    for lines in (
        f'ship = "{ship}"\n{FORGED} = 1',
        f'ship = "{ship}"\nhold_fire = {FORGED}',
        f'ship = "{ship}"\nlaunch = [{{ {FORGED} = 1, missile = {FORGED} }}]',
        f"ship = {FORGED}",
        "ship = \x1b[2J",
    ):
        Path("orders.toml").write_text(f"[[orders]]\n{lines}\n", encoding="utf-8")
        outcome = birdsaway("orders", "battle", "orders.toml", "--side", side)
        assert outcome.code == 2
        for line in outcome.err.removesuffix("\n").split("\n"):
            assert line.startswith("orders.toml:")
            assert line.isprintable()


@pytest.mark.parametrize("code", ["202E", "2067", "202A"])
def test_no_name_or_note_may_turn_the_text_around(code):
    birdsaway("new", "convoy", "battle")
    forged = f'"A\\u{code}B"'
    Path("orders.toml").write_text(f'[[orders]]\nship = "Warden"\ntransponder = {forged}\n')
    for command in (
        ["orders", "battle", "orders.toml", "--side", "Convoy"],
        ["edit", "battle", "--ship", "Warden", f"notes={forged}"],
    ):
        outcome = birdsaway(*command)
        assert (outcome.code, f"U+{code}; take it out" in outcome.err) == (2, True)


def test_a_files_name_cannot_drive_the_terminal():
    for command in (
        ["check"],
        ["new", "duel"],
        ["rules", "--tables", "-o"],
        ["print", "duel", "-o"],
    ):
        outcome = birdsaway(*command, f"\u202e{command[0]}")
        assert f"\\u202e{command[0]}" in outcome.out + outcome.err


def test_a_replay_command_is_quoted_for_its_shell():
    words = ["birdsaway", "run", "C:\\My Games\\a.toml", "--captain", "R&D", "--captain", "Queen's"]
    assert command_line(words, windows=True) == (
        'birdsaway run "C:\\My Games\\a.toml" --captain "R&D" --captain "Queen\'s"'
    )
    assert command_line(["run", "my game.toml"], windows=False) == "run 'my game.toml'"


def test_files_to_start_from_are_ascii_and_replace_nothing():
    assert all(file.read_bytes().isascii() for file in built_in().values())
    assert birdsaway("rules", "--tables", "-o", "ours.toml").code == 0
    assert Path("ours.toml").read_bytes().isascii()
    assert "already exists" in birdsaway("rules", "tne", "--tables", "-o", "ours.toml").err


def test_a_plan_is_appended_to_a_file_that_powershell_wrote():
    Path("mine.toml").write_text(built_in()["range"].read_text("utf-8"), encoding="utf-16")
    asked = ("--ship", "Tender", "--target", "Picket", "--trials", 100, "--jobs", 1, "--seed", 1)
    plan = birdsaway("plan", "mine.toml", *asked, "--append", "--json").json["plans"][0]
    launches = [line for order in load_scenario("mine.toml").orders for line in order["launch"]]
    assert sum(line.get("count", 1) for line in launches) == plan["missiles"]
    assert plan["orders"] in Path("mine.toml").read_text("utf-8")
    assert "needs a scenario file" in birdsaway("plan", "range", *asked, "--append").err
