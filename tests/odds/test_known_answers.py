"""Figures worked out from the rules, apart from the program."""

import pytest

from birdsaway.api.odds import attack_odds, program_odds
from birdsaway.scenario.load import check_scenario
from tests.command import birdsaway
from tests.odds.scenarios import PULSE

CREW = ("--tl", 12, "--skill", 3, "--education", 8)


def close(value):
    return pytest.approx(value, abs=5.1e-7)


@pytest.mark.parametrize(
    ("scenario", "missile", "target", "more", "disabled", "mean"),
    [
        ("convoy", "Stalker", "Amber Moon", "--count 1", 0.174167, 91.4375),
        ("convoy", "Stalker", "Amber Moon", "--count 3", 0.878864, 240.479567),
        ("convoy", "Stalker", "Warden", "--count 6 --evade 2", 0.319332, 338.875335),
        ("duel", "Sunrise", "Iron Margin", "--count 4", 0.012695, 5.708937),
        ("duel", "Sunrise", "Iron Margin", "--count 4 --dodge", 0.756770, 37.593495),
        ("duel", "Needle", "Iron Margin", "--count 8 --dodge", 0, 17.673718),
        ("duel", "Lancet", "Iron Margin", "--count 2 --dodge", 0.053535, 9.378578),
        ("duel", "Lancet", "Iron Margin", "--count 2 --dodge --range 10", 0, 21.637949),
        ("range", "Dart", "Picket", "--count 4 --dodge", 0.515453, 24.168559),
    ],
)
def test_attack(scenario, missile, target, more, disabled, mean):
    named = ("--missile", missile, "--target", target)
    odds = birdsaway("odds", "attack", scenario, *named, *more.split(), "--json").json
    assert odds["disabled"] == (close(disabled) if disabled else 0)
    assert odds["mean_damage"] == close(mean)
    assert sum(odds["damage"].values()) == pytest.approx(1, abs=1e-12)
    assert sum(odds["fates"].values()) == pytest.approx(odds["count"], abs=1e-12)


@pytest.mark.parametrize(
    ("difficulty", "mean", "below", "misguided"),
    [
        ("easy", 10.6525, 0.081667, 0),
        ("average", 14.258572, 0.069877, 0),
        ("difficult", 12.014184, 0.220764, 0.2025),
        ("formidable", 9.503223, 0.274265, 0.5625),
        ("impossible", 9.140260, 0.165637, 0.81),
    ],
)
def test_programming(difficulty, mean, below, misguided):
    advice = birdsaway("odds", "program", *CREW, "--keep", 1, "--json").json
    way = advice["difficulties"][difficulty]
    assets = {int(asset): chance for asset, chance in way["asset"].items()}
    assert sum(assets.values()) == pytest.approx(1, abs=1e-12)
    assert sum(asset * chance for asset, chance in assets.items()) == close(mean)
    assert sum(chance for asset, chance in assets.items() if asset < 10) == close(below)
    assert sum(way["misguided"].values()) == close(misguided)
    assert (way["mean_asset"], way["worse"]) == (close(mean), close(below))


@pytest.mark.parametrize(("tl", "dodging"), [(9, 0.785), (10, 0.5675), (11, 0.31), (12, 0.1375)])
def test_point_defence(tl, dodging):
    ship = {"name": "Picket", "side": "Red", "size": 24, "soak": 36, "at": [0, 0], "gunnery": 12}
    design = {"tl": tl, "class": "light", "warhead": "kinetic"}
    scenario = check_scenario(
        {"rules": "yags", "missiles": {"Dart": design}, "ships": [{**ship, "guns": [PULSE]}]}
    )
    for dodge, chance in ((False, 0.95), (True, dodging)):
        fates = attack_odds(scenario, "Dart", "Picket", dodge=dodge)["fates"]
        assert fates["shot down by guns"] == close(chance)


def test_where_one_missile_is_lost():
    assert attack_odds("convoy", "Stalker", "Amber Moon")["fates"] == pytest.approx(
        {"shot down by lasers": 0.45, "missed": 0.55 * 0.05, "hit, with effect": 0.55 * 0.95}
    )


def test_each_misguided_result():
    ways = program_odds(tl=12, skill=3, education=8)["difficulties"]
    assert ways["difficult"]["misguided"] == pytest.approx(dict.fromkeys(range(1, 7), 0.2025 / 6))
    assert ways["impossible"]["misguided"] == pytest.approx(dict.fromkeys(range(3, 9), 0.81 / 6))


def test_misguided_missiles_in_an_attack():
    """At Impossible 81% are misguided, a sixth of them each way from 3 to 8. Only 6 arrives."""
    odds = attack_odds("convoy", "Stalker", "Amber Dawn", program="impossible")
    assert odds["fates"]["never arrived"] == pytest.approx(0.81 * 5 / 6)
    # Five hits disable it. Exploding early needs a 6; the other results would need a 5.
    assert odds["disabled_at_best"] - odds["disabled"] == pytest.approx(0.675 * 0.95 / 3)
    sound = program_odds(tl=12, skill=3, education=8)["difficulties"]["impossible"]["hits"]
    early = 0.135 * 0.95
    assert odds["disabled"] == pytest.approx((sound["average"] - early) / 3 + early / 6)
    assert "67.5% of the programmed missiles, are counted as never arriving" in odds["notes"][-1]


@pytest.mark.parametrize(
    ("scenario", "missile", "target"),
    [("own-map", "Stalker", "Tollkeeper"), ("tape-measure", "Sunrise", "Iron Margin")],
)
def test_against_a_ship_that_keeps_no_damage_the_hits_are_counted(scenario, missile, target):
    odds = attack_odds(scenario, missile, target, 3)
    assert (odds["effect"]["name"], odds["effect"]["most"], odds["disabled"]) == ("hits", 3, 0)
    assert odds["effect"]["mean"] == pytest.approx(3 * 0.95)
