"""What `--json` promises to other programs: one document, with at least these keys."""

import pytest

from birdsaway.scenario.files import built_in
from tests.command import birdsaway


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def answer(*arguments):
    outcome = birdsaway(*arguments, "--json")
    assert outcome.code == 0, outcome.err
    return outcome.json


def assert_turns(report):
    assert report["turns"]
    for turn in report["turns"]:
        assert turn.keys() >= {"turn", "ships", "missiles", "events"}
        assert all(ship.keys() >= {"name", "damage", "disabled"} for ship in turn["ships"])
        assert all(event.keys() >= {"rule", "text"} for event in turn["events"])


@pytest.mark.parametrize(("scenario", "side"), [("convoy", "Convoy"), ("duel", "Red")])
def test_battles(scenario, side, tmp_path):
    assert_turns(answer("run", scenario, "--seed", 1, "--side", side, "--svg", "map.svg"))
    assert answer("check", scenario)["faults"] == []
    answer("new", scenario, "battle")
    template = answer("orders", "battle", "--side", side, "--template")["template"]
    (tmp_path / "ours.toml").write_text(template, "utf-8")
    assert answer("orders", "battle", "ours.toml", "--side", side)["seat"] == side
    assert answer("turn", "battle")["turn"] == 1
    assert_turns(answer("show", "battle", "--side", side))
    assert_turns(answer("export", "battle"))
    assert answer("undo", "battle")["turn"] == 0


def test_designs_and_rules():
    tne = "tne --tl 12 --airframe standard --warhead light --sensor passive --sensor active"
    yags = "yags --tl 11 --class light --drive standard --warhead nuclear --booster"
    for parts, keys in (
        (tne, "attack memory thrust fuel bay_used mass price"),
        (yags, "thrust delta_v agility skill attack_bonus damage attack_size"),
    ):
        assert answer("design", *parts.split()).keys() >= set(keys.split())
    assert all(rule["standing"] for rule in answer("rules")["rules"])
    assert [rule["number"] for rule in answer("rules", "T14")["rules"]] == ["T14"]


def test_programming_odds():
    crew = ("--tl", 12, "--skill", 3, "--education", 8, "--keep", 2)
    levels = answer("odds", "program", *crew)["difficulties"]
    assert list(levels) == ["easy", "average", "difficult", "formidable", "impossible"]
    for level in levels.values():
        assert sum(level["asset"].values()) == pytest.approx(1)
        assert all(0 <= chance <= 1 for chance in level["misguided"].values())


@pytest.mark.parametrize(
    "salvo",
    [
        "convoy --missile Stalker --target Warden --evade 2 --program average",
        "duel --missile Lancet --target Resolute --dodge --range 4",
    ],
)
def test_attack_odds(salvo):
    odds = answer("odds", "attack", *salvo.split(), "--count", 3)
    assert 0 <= odds["disabled"] <= 1
    assert sum(odds["damage"].values()) == pytest.approx(1)
    mean = sum(int(amount) * chance for amount, chance in odds["damage"].items())
    assert odds["mean_damage"] == pytest.approx(mean)


def test_simulation():
    outcome = answer("simulate", "duel", "--trials", 20, "--seed", 1, "--jobs", 1)
    assert (outcome["trials"], list(outcome["ships"])) == (20, ["Resolute", "Iron Margin"])
    for ship in outcome["ships"].values():
        low, high = ship["disabled_interval"]
        assert 0 <= low <= ship["disabled"] <= high <= 1
        assert ship["mean_damage"] >= 0


def test_a_plans_orders_can_be_appended_to_the_scenario(tmp_path):
    wanted = ("--ship", "Novice", "--target", "Hulk", "--chance", 0.5)
    best = answer("plan", "first-shot", *wanted, "--trials", 100, "--jobs", 1)["plans"][0]
    assert best.keys() >= {"missiles", "disabled", "disabled_interval"}
    text = built_in()["first-shot"].read_text("utf-8") + best["orders"]
    (tmp_path / "planned.toml").write_text(text, "utf-8")
    assert len(answer("run", "planned.toml")["missiles"]) == best["missiles"]
