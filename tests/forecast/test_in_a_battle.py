"""`forecast`, `plan --side` and Suggest, on a saved battle."""

from dataclasses import replace

import pytest

import birdsaway
from birdsaway.analysis.forecasting.forecast import forecast
from birdsaway.analysis.planner.in_battle import plan_in_battle
from birdsaway.analysis.planner.plan import SalvoGoal
from birdsaway.games import game
from birdsaway.ruleset.lookahead.sample import Knowledge
from birdsaway.web.table.forecasts import previewed, suggested
from tests.command import birdsaway as command
from tests.forecast.positions import after, opening
from tests.odds.scenarios import tne

AIM = ("--side", "blue", "--ship", "novice", "--target", "drone", "--trials", 100)


@pytest.fixture
def battle(tmp_path):
    battle = birdsaway.new_battle("first-shot", tmp_path / "first.battle", seed=1)
    battle.run_turn()
    return battle


def test_the_command_and_the_api_forecast_the_orders_in_force(battle):
    before = battle.path.read_bytes()
    found = command("forecast", battle.path, "--side", "blue", "--trials", 50, "--json").json
    assert (found["turn"], found["trials"], found["at_risk"]) == (2, 50, ["Drone"])
    drone = battle.forecast("Blue", trials=50)["ships"]["Drone"]
    assert found["ships"]["Drone"]["disabled"] == drone["disabled"] > 0.5
    assert battle.path.read_bytes() == before
    assert "shot down by Drone" in command("forecast", battle.path, "--side", "Blue").out
    assert "no missile in flight" in command("forecast", battle.path, "--side", "Red").out


def test_the_battles_own_dice_play_no_part(tmp_path):
    one, other = (birdsaway.new_battle("first-shot", tmp_path / f"{n}", seed=n) for n in (1, 2))
    assert one.forecast("Blue", trials=50) == other.forecast("Blue", trials=50)


@pytest.mark.parametrize(
    ("arguments", "refusal"),
    [
        (("forecast", "--side", "referee"), "side"),
        (("forecast", "--side", "Blue", "--trials", 0), "trials"),
        (("plan", *AIM[2:]), "--side"),
        (("plan", *AIM, "--append"), "for a scenario"),
        (("plan", "--side", "Red", *AIM[2:]), "novice"),
    ],
)
def test_bad_questions_are_refused(battle, arguments, refusal):
    outcome = command(arguments[0], battle.path, *arguments[1:])
    assert outcome.code == 2
    assert refusal in outcome.err


def test_a_plans_orders_can_be_handed_in_and_do_what_it_says(battle, tmp_path):
    plan = command("plan", battle.path, *AIM, "--json").json["plans"][0]
    assert plan["salvo"] == {"Spark": 2}
    (tmp_path / "orders.toml").write_text(plan["orders"])
    assert command("orders", battle.path, tmp_path / "orders.toml", "--side", "Blue").code == 0
    assert battle.forecast("Blue", trials=200)["ships"]["Drone"]["disabled"] >= 0.8


def test_suggest_keeps_the_rest_of_the_order_and_comes_true():
    rules, known, _ = opening("first-shot", "Blue")
    draft = {"ship": "Novice", "burn": [1, 0], "launch": [{"missile": "Spark", "count": 99}]}
    found = suggested(rules, known, [draft], "Novice", "Hulk", 0.5)
    assert found["reached"]
    assert found["words"].startswith("1 × Spark, launched in turn 1")
    assert list(found["changes"]) == ["launch"]
    (hulk,) = previewed(rules, known, [draft | found["changes"]])["ships"]
    assert int(hulk["coasting"].strip(">%")) >= 50


def test_a_salvo_takes_more_turns_only_where_one_will_not_do():
    scenario = tne(
        target={
            "thrust": 0,
            "structure": 60,
            "lasers": [{"damage": "1/9-27", "range": 1, "asset": 10}],
        }
    )
    tender = scenario.ships[0] | {"magazine": {"Dart": 6}, "robotics": []}
    rules, known, _ = after(replace(scenario, turns=7, ships=[tender, scenario.ships[1]]))
    easy, hard = (suggested(rules, known, [], "Tender", "Hulk", chance) for chance in (0.3, 0.9))
    assert easy["words"].startswith("1 × Dart, launched in turn 2:")
    assert hard["reached"]
    assert "launched in turns 2–" in hard["words"]
    assert hard["changes"] == easy["changes"]
    later = int(hard["words"].split(" ×")[0]) - 1
    assert sum(line["count"] for order in hard["later"] for line in order["launch"]) == later
    whole = previewed(rules, known, [{"ship": "Tender", **hard["changes"]}], later=hard["later"])
    assert f": {whole['likely'][-1]['chance']} to disable" in hard["words"]


@pytest.mark.parametrize(
    ("name", "side", "ship", "target", "chance"),
    [
        ("first-shot", "Blue", "Novice", "Drone", 0.8),
        ("twins", "Customs", "Excise", "Magpie", 0.5),
    ],
)
def test_suggest_quotes_the_figure_that_the_form_then_shows(name, side, ship, target, chance):
    rules, known, _ = opening(name, side)
    found = suggested(rules, known, [], ship, target, chance)
    risks = previewed(rules, known, [{"ship": ship, **found["changes"]}], later=found["later"])[
        "likely"
    ]
    shown = next(risk["chance"] for risk in risks if risk["name"] == target)
    assert found["words"].endswith(f": {shown} to disable {target}")
    assert found["reached"]
    assert 100 * chance <= int(shown.strip("%")) < 100


def test_a_vast_battle_gets_a_rough_plan_even_with_no_missile_flying():
    scenario = birdsaway.load("range")
    tender, picket = scenario.ships
    crowd = [picket | {"name": f"Picket {n}", "at": [900, 9 * n]} for n in range(198)]
    scenario = replace(scenario, ships=[tender, picket, *crowd], orders=[])
    rules = game(scenario.rules)
    known = Knowledge("Blue", rules.prepare(scenario).start().view("Blue"), scenario.tables, 12)
    plans = plan_in_battle(rules, known, [], SalvoGoal("Tender", "Picket", 0.8, False, None), 0)
    assert plans["rough"] and plans["battles"] < 300


def test_a_plan_meets_the_wanted_chance_only_if_its_forecast_does(monkeypatch):
    monkeypatch.setattr("birdsaway.analysis.forecasting.forecaster._PRECISION", 0.045)
    rules, known, _ = opening("range", "Blue")

    def planned(chance):
        goal = SalvoGoal("Tender", "Picket", chance, False, None, usual_trials=100)
        return plan_in_battle(rules, known, [], goal, 0)["plans"][0]

    few = planned(0.4)
    assert few["disabled"] == forecast(rules, known, [few["order"]])["likely"]["Picket"]["disabled"]
    assert planned(few["disabled"] + 0.0001)["missiles"] == few["missiles"] + 1 > 1
