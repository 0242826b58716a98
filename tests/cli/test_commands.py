import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from birdsaway.scenario.load import built_in
from tests.command import birdsaway

STALKER = "design tne --tl 12 --airframe standard --warhead medium --sensor passive --sensor active"


def test_run_reports_turns_ships_missiles_and_events():
    report = birdsaway("run", "convoy", "--seed", 3, "--json").json
    assert [turn["turn"] for turn in report["turns"]] == list(range(1, 13))
    first = report["turns"][0]
    assert first["ships"][0].keys() >= {"name", "damage", "disabled"}
    assert len(first["missiles"]) == 2
    assert {"T8", "T16"} <= {event["rule"] for event in first["events"]}


def test_the_printed_seed_replays_the_battle():
    seed = birdsaway("run", "duel", "--json").json["seed"]
    first, second = (birdsaway("run", "duel", "--seed", seed).out for _ in range(2))
    assert first == second
    assert str(seed) in first


def test_a_side_is_not_handed_the_seed_or_the_enemys_designs():
    outcome = birdsaway("run", "convoy", "--side", "convoy", "--seed", 987654)
    assert "987654" not in outcome.out
    assert "Lurker" not in outcome.out
    assert "987654" in outcome.err


def test_the_map_is_written_but_never_over_a_scenario(tmp_path):
    assert birdsaway("run", "convoy", "--svg", tmp_path / "map.svg").code == 0
    assert "Warden" in "".join(ElementTree.parse(tmp_path / "map.svg").getroot().itertext())
    file = tmp_path / "mine.toml"
    file.write_bytes(built_in()["convoy"].read_bytes())
    assert birdsaway("run", file, "--svg", file).code == 2
    assert file.read_bytes() == built_in()["convoy"].read_bytes()


@pytest.mark.parametrize(
    "command",
    [
        "run mine.txt --svg mine.txt",
        "run mine.txt --svg link.svg",
        "print mine.txt -o mine.txt",
        "simulate mine.txt --vary Warden.armour=1,2 --trials 2 --jobs 1 --csv mine.txt",
        "simulate mine.txt --vary Warden.armour=1,2 --trials 2 --jobs 1 --csv a --svg a",
    ],
)
def test_an_output_replaces_only_a_file_of_its_own_kind(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file = tmp_path / "mine.txt"
    (tmp_path / "link.svg").symlink_to(file)
    file.write_bytes(built_in()["convoy"].read_bytes())
    outcome = birdsaway(*command.split())
    assert (outcome.code, outcome.out) == (2, "")
    assert file.read_bytes() == built_in()["convoy"].read_bytes()


@pytest.mark.parametrize(
    ("command", "words"),
    [("run convoy --seed x", "--seed"), ("run", "SCENARIO"), ("show b --sid Red", "--sid")],
)
def test_a_misused_option_is_json_too(command, words):
    outcome = birdsaway(*command.split(), "--json")
    assert (outcome.code, outcome.json["ok"]) == (2, False)
    assert words in outcome.json["faults"][0]["message"]


def test_design_tne():
    figures = birdsaway(*STALKER.split(), "--json").json
    wanted = {"attack": 10, "memory": 10, "bay_used": 0.754, "mass": 5.801, "price": 1.695}
    assert {key: figures[key] for key in wanted} == wanted
    assert "0.246" in birdsaway(*STALKER.split()).out


def test_design_yags():
    design = ["design", "yags", "--tl", 11, "--class", "Light", "--warhead", "nuclear"]
    figures = birdsaway(*design, "--drive", "long range", "--json").json
    assert (figures["thrust"], figures["delta_v"]) == (6, 60)


def test_rules():
    numbers = [rule["number"] for rule in birdsaway("rules", "--json").json["rules"]]
    assert numbers == [f"T{n}" for n in range(1, 35)] + [f"Y{n}" for n in range(1, 28)]
    assert "ruling" in birdsaway("rules", "t14").out


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("run convy", 'Did you mean "convoy"?'),
        ("run missing/file.toml", "No such file"),
        ("run convoy --side Raders", 'Did you mean "Raiders"?'),
        ("run convoy --seed -1", "Must be from 0"),
        ("run convoy --svg missing/map.svg", "Cannot write"),
        ("run convoy --captain Convoy=mad", "reckless"),
        ("design tne --tl 9 --airframe standard --warhead light", "--sensor: "),
        ("rules T99", "Unknown rule"),
        ("design tne --tl 9 --airframe sprint --warhead light --sensor passive", "(T6)"),
        ("design tne --tl 99 --airframe standard --warhead light --sensor passive", "(T5)"),
        ("design yags --tl 9 --class light --drive standard --warhead laser", "(Y13)"),
        ("design yags --tl 11 --class heavy --drive standard --warhead ecm --booster", "(Y5)"),
    ],
)
def test_bad_input_exits_2_with_the_cause(command, words):
    outcome = birdsaway(*command.split())
    assert (outcome.code, outcome.out) == (2, "")
    assert words in outcome.err


def test_check_gives_its_faults_as_json(tmp_path):
    assert birdsaway("check", "duel", "--json").json == {"ok": True, "faults": []}
    (tmp_path / "bad.toml").write_text('rules = "yags"\nturns = 0\n')
    outcome = birdsaway("check", tmp_path / "bad.toml", "--json")
    assert outcome.code == 2
    assert {fault["place"] for fault in outcome.json["faults"]} == {"turns", "ships"}


@pytest.mark.parametrize("name", ["convoy", "duel"])
def test_the_hash_seed_changes_nothing(name):
    command = [sys.executable, "-m", "birdsaway", "run", name, "--seed", "5", "--json"]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert first == second


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full disk")
@pytest.mark.parametrize("command", ["run duel", "check duel --json"])
def test_a_full_disk_under_the_output_is_one_line(command):
    with Path("/dev/full").open("w") as full:
        ended = subprocess.run(
            [sys.executable, "-m", "birdsaway", *command.split()],
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONUNBUFFERED": ""},
            check=False,
        )
    assert ended.returncode == 1
    assert ended.stderr.count("\n") == 1 and "No space left" in ended.stderr


def test_running_out_of_memory_is_said_in_words(monkeypatch):
    def exhaust(*_):
        raise MemoryError

    monkeypatch.setattr("birdsaway.api.scenarios.story", exhaust)
    assert "out of memory" in birdsaway("run", "duel").code
