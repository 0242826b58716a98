import pytest

import birdsaway
from birdsaway.games import GAMES
from birdsaway.scenario.load import built_in, parse_scenario
from birdsaway.scenario.write import scenario_toml
from tests.command import birdsaway as command

CONVOY = built_in()["convoy"].read_text(encoding="utf-8")
SHARPER = "[house_rules.packages.12]\nattack = 15\n"
STALKER = {"tl": 12, "airframe": "standard", "warhead": "medium", "sensors": ["passive"]}


def with_file(folder, rules, scenario=CONVOY):
    (folder / "ours.toml").write_text(rules, encoding="utf-8")
    (folder / "battle.toml").write_text('house_rules = "ours.toml"\n' + scenario, encoding="utf-8")
    return folder / "battle.toml"


def test_a_house_rule_changes_one_entry_and_the_battle():
    scenario = parse_scenario(CONVOY + SHARPER)
    assert scenario.house_rules == {"packages": {"12": {"attack": 15}}}
    assert scenario.tables["packages"]["12"]["memory"] == 10
    assert birdsaway.run(scenario, seed=1)["turns"] != birdsaway.run("convoy", seed=1)["turns"]
    assert GAMES["tne"].tables["packages"]["12"]["attack"] == 10
    assert parse_scenario(scenario_toml(scenario)) == scenario


@pytest.mark.parametrize("head", ["house_rules.packages", "packages", "Packages", "tne.packages"])
def test_a_file_beside_the_scenario_gives_the_same(head, tmp_path):
    file = with_file(tmp_path, f"[{head}.12]\nAttack = 15\n")
    assert birdsaway.load(file) == parse_scenario(CONVOY + SHARPER)


@pytest.mark.parametrize("which", [["tne"], ["yags"], []])
def test_the_printed_tables_change_nothing(which, tmp_path):
    printed = command("rules", *which, "--tables").out
    for name in {"tne": ["convoy"], "yags": ["duel"], "": ["convoy", "duel"]}["".join(which)]:
        file = with_file(tmp_path, printed, built_in()[name].read_text(encoding="utf-8"))
        assert birdsaway.load(file) == birdsaway.load(name)


def test_faults_in_the_file_and_the_scenario_come_together(tmp_path):
    file = with_file(tmp_path, "[packages.12]\natack = 15\n", CONVOY.replace("tons", "tonz", 1))
    found = {(fault.file.split("/")[-1], fault.place): fault for fault in birdsaway.check(file)}
    assert found["ours.toml", "packages.12.atack"].line == 2
    assert 'Did you mean "attack"?' in found["ours.toml", "packages.12.atack"].message
    assert ("battle.toml", "ships[1].tonz") in found


def test_only_a_file_in_the_same_folder_is_read(tmp_path):
    (tmp_path / "battle.toml").write_text('house_rules = "../x.toml"\n' + CONVOY, encoding="utf-8")
    assert "own folder" in birdsaway.check(tmp_path / "battle.toml")[0].message


def test_designs_and_rules_follow_them(tmp_path):
    file = with_file(tmp_path, SHARPER)
    sheet = birdsaway.design("tne", STALKER, house_rules=tmp_path / "ours.toml")
    assert sheet.figures["attack"] == 15
    assert (
        "packages.12.attack = 15 (standard: 10)" in command("rules", "T5", "--scenario", file).out
    )
