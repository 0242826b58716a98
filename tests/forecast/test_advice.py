"""Advise me, and who wins from here."""

import json
from dataclasses import replace

import pytest

import birdsaway
from birdsaway.scenario.load import check_scenario
from tests.command import birdsaway as command
from tests.forecast.test_likely import begun, tne_raid, yags_raid
from tests.odds.scenarios import STALKER


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr("birdsaway.captain.veteran._MOST_TRIALS", 60)
    monkeypatch.setattr("birdsaway.analysis.forecasting.forecaster._PRECISION", 0.5)
    monkeypatch.setattr("birdsaway.analysis.simulation.tally._FIRST_LOOK", 48)


def test_advice_can_be_handed_in_and_gives_the_chance_that_it_says(tmp_path):
    battle = begun(tne_raid(prey={"structure": 100}), tmp_path / "raid")
    before = battle.path.read_bytes()
    advice = command("advise", battle.path, "--side", "blue", "--json").json
    assert battle.path.read_bytes() == before
    assert advice["reasons"]["Prey"].startswith("Prey ")
    chance = advice["chances"]["Prey"]
    assert (
        chance["after"] < chance["before"] == battle.forecast("Blue")["likely"]["Prey"]["disabled"]
    )
    (tmp_path / "advice.toml").write_text(command("advise", battle.path, "--side", "Blue").out)
    assert command("orders", battle.path, tmp_path / "advice.toml", "--side", "Blue").code == 0
    assert battle.status()["orders"]["Blue"]["orders"] == advice["orders"]
    assert battle.forecast("Blue")["likely"]["Prey"]["disabled"] == chance["after"]


def test_advice_for_one_ship_keeps_the_others_orders(tmp_path):
    scenario = yags_raid()
    mate = scenario.ships[1] | {"name": "Mate", "at": [0, 30]}
    battle = begun(replace(scenario, ships=[*scenario.ships, mate]), tmp_path / "raid")
    battle.give_orders("Blue", [{"ship": "Mate", "burn": [0.25, 0]}])
    advice = battle.advise("Blue", ship="olympus")
    assert list(advice["reasons"]) == ["Olympus"]
    assert advice["orders"][0] == {"turn": 2, "ship": "Mate", "burn": [0.25, 0]}
    with pytest.raises(birdsaway.BadInput, match="Zeus"):
        battle.advise("Blue", ship="Zeus")


def test_the_referee_can_switch_advice_off_and_on(tmp_path):
    battle = begun(yags_raid(), tmp_path / "raid")
    assert "Advice is switched off" in command("settings", battle.path, "--no-advice").out
    refused = command("advise", battle.path, "--side", "Blue")
    assert (refused.code, "switched advice off" in refused.err) == (2, True)
    assert battle.configure(advice=True)["advice"]
    assert battle.advise("Blue")["reasons"]


def with_a_lurker(scenario):
    lurker = scenario.ships[0] | {"name": "Lurker", "hidden": True, "at": [900, 900]}
    return replace(scenario, ships=[*scenario.ships, lurker])


@pytest.mark.parametrize(
    "pair",
    [
        (yags_raid(), with_a_lurker(yags_raid("kinetic", magazine={"Lite": 4}))),
        (
            tne_raid(),
            tne_raid(
                design=STALKER | {"tl": 14},
                fuel=3,
                prey={"brief": {"quiet_until": 0, "flee": True}},
            ),
        ),
    ],
    ids=["yags", "tne"],
)
def test_two_battles_that_differ_in_secrets_give_the_same_advice(pair, tmp_path):
    one, other = (begun(each, tmp_path / str(n)).advise("Blue") for n, each in enumerate(pair))
    assert one["orders"]
    assert json.dumps(one) == json.dumps(other)


@pytest.mark.parametrize("name", ["convoy", "duel"])
def test_a_battle_at_its_start_is_simulated_as_its_scenario_is(name, tmp_path):
    battle, asked = (
        birdsaway.new_battle(name, tmp_path / "new"),
        {"trials": 20, "seed": 1, "jobs": 1},
    )
    assert birdsaway.simulate(battle, **asked) == birdsaway.simulate(name, **asked)


def test_a_battle_is_simulated_from_its_true_state_with_the_orders_handed_in(tmp_path):
    battle = begun(tne_raid(0, prey={"thrust": 0, "lasers": []}), tmp_path / "raid")

    def simulated(*flags):
        return command("simulate", battle.path, "--trials", 20, "--seed", 1, "--jobs", 1, *flags)

    found = simulated("--json").json
    assert (found["turn"], found["captains"]) == (1, {"Red": "computer", "Blue": "computer"})
    assert found["wins"]["Red"]["chance"] > 0.5
    battle.edit({"ship": "Raider", "set": {"magazine": {"Stalker": 1}}})
    battle.give_orders(
        "Red",
        [{"ship": "Raider", "launch": [{"missile": "Stalker", "any": True, "toward": "0599"}]}],
    )
    found = simulated("--json").json
    assert (found["launched"], found["wins"]["Red"]["count"]) == (20, 0)
    assert "From turn 2" in simulated().out
    assert simulated("--vary", "turns=1,2").code == 2


def test_a_ship_added_in_play_under_an_old_name_has_its_own_figures(tmp_path):
    scenario = yags_raid()
    battle = begun(scenario, tmp_path / "raid", 0)
    battle.edit({"ship": "Olympus", "set": {"damage": 5}})
    battle.edit({"remove_ship": "Olympus"})
    battle.edit({"add_ship": scenario.ships[1] | {"side": "Green", "at": [9000, 0]}})
    found = birdsaway.simulate(battle.path, trials=2, jobs=1)
    assert (found["ships"]["Olympus"]["side"], found["ships"]["Olympus"]["mean_damage"]) == (
        "Green",
        0,
    )
    assert "Green" in found["wins"]


def test_a_finished_battle_gives_the_referee_alone_each_sides_chance_by_turn(tmp_path, monkeypatch):
    monkeypatch.setattr("birdsaway.analysis.simulation.simulate._BRIEF_TRIALS", 50)
    battle = begun(replace(tne_raid(4, prey={"thrust": 0}), turns=4), tmp_path / "raid", 3)
    assert birdsaway.after_action(battle)["chances"] == []
    battle.run_turn()
    chances = birdsaway.after_action(battle)["chances"]
    assert [point["turn"] for point in chances] == [0, 1, 2, 3, 4]
    assert chances[-1]["wins"] == {"Red": 1, "Blue": 0} and battle.result()["winner"] == "Red"
    assert birdsaway.after_action(battle, side="Blue")["chances"] == []
    assert "chance to win" in command("after-action", battle.path).out
    assert "chance to win" in birdsaway.aids(battle, only=["after-action"])


def test_advice_finds_the_swerve_that_the_lesson_teaches(tmp_path):
    battle = begun("shake-off", tmp_path / "lesson", 2)
    battle.give_orders("Courier", [])
    chance = battle.advise("Courier")["chances"]["Swift"]
    assert chance["before"] > 0.7 and chance["after"] < 0.3


def test_advice_says_which_missiles_it_spends(tmp_path):
    battle = birdsaway.new_battle("first-shot", tmp_path / "lesson", seed=1)
    advice = battle.advise("Blue")
    count = sum(line.get("count", 1) for line in advice["orders"][0]["launch"])
    assert advice["reasons"]["Novice"].endswith(f" It launches {count} × Spark.")


@pytest.mark.parametrize("name", ["own-map", "tape-measure"])
def test_advice_keeps_a_move_that_was_made_by_hand(tmp_path, name):
    battle = birdsaway.new_battle(name, tmp_path / "companion", seed=1)
    ship = battle.scenario.ships[0]
    battle.give_orders(ship["side"], [{"ship": ship["name"], "heading": 6, "speed": 2}])
    [order] = battle.advise(ship["side"])["orders"]
    assert (order["heading"], order["speed"]) == (6, 2)
    assert order["launch"]
    battle.give_orders(ship["side"], [order])


def test_an_advised_burn_ends_exactly_in_an_exit_that_is_only_a_point(tmp_path):
    door = {"name": "Door", "at": [1.2345, 0.7777], "radius": 0, "exit": True}
    goal = {"side": "Blue", "reach": "Door", "ships": ["Olympus"]}
    data = yags_raid().as_json() | {"landmarks": [door], "victory": [goal], "orders": []}
    del data["tables"]
    battle = begun(check_scenario(data), tmp_path / "raid", turns=0)
    battle.give_orders("Blue", battle.advise("Blue")["orders"])
    battle.run_turn()
    assert battle.view()["ships"][1]["reached"] == ["Door"]
