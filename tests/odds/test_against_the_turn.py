"""The calculator must agree with the game."""

import pytest

from birdsaway.api.odds import attack_odds
from tests.odds.every_roll import every_roll
from tests.odds.scenarios import PULSE, tne, yags

# A pulse laser's hit at short range destroys a missile on any dice.
SURE_KILL = {"gun damage": {1: 1}, "gun soak": {20: 1}}
# Contact numbers play no part when every missile attacks.
SEEN = {"sighting": {1: 1}, "contact": None}
LASER = {"damage": "1/9-27", "range": 2, "asset": 12}
# The first missile's hits multiply the ways for the second to go, and other cases roll all six.
FEW_HITS = {"attack": {"hits_die": 2}}


def same(odds, brute):
    assert len(brute) > 1
    assert odds == pytest.approx(brute, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("warhead", "count", "weight", "target", "launch"),
    [
        (
            "nuclear",
            1,
            "light",
            {"size": 28, "soak": 150, "dampers": 2, "gunnery": 8},
            {"dodge": True},
        ),
        ("nuclear", 1, "light", {"size": 14, "soak": 400, "evasion": 35, "thrust": 1}, {}),
        (
            "kinetic",
            2,
            "light",
            {"size": 12, "soak": 110, "guns": [PULSE], "dampers": 1},
            {"dodge": True},
        ),
        ("kinetic", 2, "light", {"size": 27, "soak": 80, "armour": 40, "damage": 11}, {}),
        (
            "antimatter",
            1,
            "heavy",
            {"size": 40, "soak": 200, "armour": 100, "heavy_armour": True},
            {},
        ),
        ("laser", 1, "heavy", {"soak": 150, "guns": [PULSE], "dampers": 1}, {"standoff": 7}),
    ],
)
def test_yags_damage(warhead, count, weight, target, launch):
    scenario = yags(warhead, count, weight=weight, target=target, launch=launch, away=8)
    options = {"dodge": launch.get("dodge"), "range": launch.get("standoff")}
    odds = attack_odds(scenario, "Dart", "Hulk", count, **options)
    afresh = (
        ("damper", "dodge damper", "attack", "damage") if "evasion" not in target else ("damage",)
    )
    afresh = tuple(name for name in afresh if name != "damper" or not launch.get("dodge"))
    brute = every_roll(scenario, afresh=afresh, weighted=SURE_KILL)
    same(odds["damage"], brute)


def test_a_gun_may_hit_a_distant_laser_and_do_it_no_damage():
    target = {"soak": 0, "size": 8, "gunnery": 40, "guns": [{**PULSE, "tl": 9}]}
    scenario = yags("laser", target=target, launch={"standoff": 13}, away=20)
    odds = attack_odds(scenario, "Dart", "Hulk", range=13)
    overkill = {"damage": {1: 1}, "soak": {20: 1}}
    same(
        odds["damage"],
        every_roll(scenario, afresh=("gun damage", "attack"), weighted=overkill),
    )
    assert 0.01 < odds["fates"]["shot down by guns"] < 0.5


def test_ecm():
    target = {"size": 8, "thrust": 1, "dampers": 2, "guns": [PULSE]}
    scenario = yags("ecm", 2, target=target, launch={"dodge": True})
    odds = attack_odds(scenario, "Dart", "Hulk", 2, dodge=True)
    brute = every_roll(
        scenario,
        lambda s: len(s["now"]["shut_down"]),
        afresh=("attack", "system"),
        weighted=SURE_KILL,
    )
    same(odds["effect"]["chances"], brute)
    assert (odds["effect"]["most"], odds["damage"], odds["disabled"]) == (4, {0: 1.0}, 0)


@pytest.mark.parametrize(
    ("design", "target", "evade", "house_rules"),
    [
        ({"warhead": "light", "tl": 9}, {"lasers": [{**LASER, "count": 2}]}, 0, {}),
        ({}, {"lasers": [LASER], "dampers": [{"range": 1, "asset": 7}], "structure": 200}, 3, {}),
        ({"warhead": "heavy", "tl": 13}, {"size_levels": 1, "damage": 150}, 2, {}),
        (
            {},
            {"lasers": [LASER]},
            2,
            {"attack": {"hits_dice": 2, "hits_die": 3, "evade_per_level": 1}},
        ),
    ],
)
def test_tne_damage(design, target, evade, house_rules):
    scenario = tne(2, design=design, target=target, evade=evade, house_rules=house_rules)
    afresh = ("damper", "laser", "attack", "hits")
    brute = every_roll(scenario, afresh=afresh, weighted=SEEN)
    same(attack_odds(scenario, "Dart", "Hulk", 2, evade=evade)["damage"], brute)


def programmed(difficulty, passes, house_rules, modifier=0, at="0505"):
    """Two missiles, one of them programmed. `passes` faces of the d20 pass the Robotics task."""
    scenario = tne(
        2,
        design={"tl": 9, "warhead": "light"},
        target={"lasers": [LASER], "at": at},
        evade=2,
        program={"difficulty": difficulty, "keep": 2},
        house_rules={
            "programming": {difficulty: {"penalty_dice": 1, "modifier": modifier}},
            **house_rules,
        },
    )
    task = {1: passes, 20: 20 - passes}
    weighted = {**SEEN, "programming": task, "check": task}
    brute = every_roll(scenario, afresh=("laser", "attack", "hits"), weighted=weighted)
    options = {"evade": 2, "program": difficulty, "keep": 2}
    return attack_odds(scenario, "Dart", "Hulk", 2, **options), brute


@pytest.mark.parametrize(("difficulty", "house_rules"), [("easy", {}), ("average", FEW_HITS)])
def test_programming(difficulty, house_rules):
    odds, brute = programmed(difficulty, 19, house_rules)
    same(odds["damage"], brute)


def test_missiles_that_will_not_launch_or_never_arm():
    odds, brute = programmed("difficult", 10, {"misguided": {"die": 2}, **FEW_HITS})
    same(odds["damage"], brute)


def test_missiles_that_explode_early_or_on_the_way():
    # Results 6 and 7 alone, with a fuse too short to reach the target.
    house_rules = {"misguided": {"die": 2, "fuse_die": 2}, **FEW_HITS}
    odds, brute = programmed("difficult", 10, house_rules, modifier=5, at="0509")
    same(odds["damage"], brute)
