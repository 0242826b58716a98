"""Y24: allies and neutrals in the turn; and ships that have somewhere to reach."""

import pytest

from birdsaway.scenario.load import check_scenario
from tests.yags.battles import TURRET, Battle, data, faults, launch

SURE = {"gun": 20, "attack": 10}
# It stands beside the first move of a missile from Archer to Mark.
GUARD = {"name": "Guard", "side": "Green", "at": [15, 3], "guns": [TURRET]}
SHOT = launch(burn=[15, 0])


def among(orders, guard=(), **setting):
    return {**data(orders, more=[{**GUARD, **dict(guard)}], mark={"at": [90, 0]}), **setting}


@pytest.mark.parametrize(
    ("setting", "fate"),
    [
        ({}, "shot down"),
        ({"allies": [["Green", "Blue"]]}, "in flight"),
        ({"allies": [["Green", "Red"]]}, "shot down"),
        ({"neutral": ["Green"]}, "in flight"),
    ],
)
def test_who_fires_at_a_passing_missile(setting, fate):
    assert Battle(among([SHOT], **setting), SURE).play().fight.fates() == [fate]


def test_a_neutral_fires_at_what_attacks_it_and_at_what_it_is_told_to():
    attacked = Battle(among([launch(target="Guard")], neutral=["Green"]), SURE).finish()
    assert attacked.facts("shot", "point_defence") == [True]
    told = among([SHOT, {"turn": 1, "ship": "Guard", "engage": "Contact 1"}], neutral=["Green"])
    assert Battle(told, SURE).play().fight.fates() == ["shot down"]


def test_an_ally_cannot_be_attacked_and_keeps_its_secrets():
    allies = [["Blue", "Green"]]
    (fault,) = faults(lambda: check_scenario(among([launch(target="Guard")], allies=allies)))
    assert (fault.rule, fault.message) == ("Y24", "Guard is an ally. Choose an enemy.")
    battle = Battle(among([SHOT], allies=allies)).play()
    (fault,) = faults(lambda: battle.check("Green", [{"ship": "Guard", "engage": "Contact 1"}]))
    assert fault.message == "Contact 1 is not an enemy missile in flight."
    assert "Bird" not in battle.bytes_for("Green")


def names(battle, side):
    return [ship["name"] for ship in battle.fight.view(side)["ships"]]


def test_allies_see_each_others_hidden_ships_and_share_what_is_revealed():
    beside = Battle(among([], {"hidden": True}, allies=[["Blue", "Green"]])).play()
    assert ("Guard" in names(beside, "Blue"), "Guard" in names(beside, "Red")) == (True, False)
    far = Battle(among([], {"hidden": True, "at": [0, 99]}, allies=[["Blue", "Red"]]))
    assert "Guard" in names(far.edit(ship="Guard", set={"reveal_to": "Blue"}), "Red")


def test_a_neutral_finds_no_hidden_ship_but_can_be_found():
    assert "Guard" not in names(Battle(among([], {"hidden": True}, neutral=["Blue"])).play(), "Red")
    assert "Guard" in names(Battle(among([], {"hidden": True}, neutral=["Green"])).play(), "Red")


@pytest.mark.parametrize(
    ("guard", "arrives"),
    [
        ({"velocity": [0, 15]}, True),
        ({"velocity": [0, 14.9]}, False),
        ({"velocity": [0, 15], "damage": 31}, False),
    ],
)
def test_a_landmark_is_reached_by_ending_a_move_there_in_action(guard, arrives):
    gate = {"name": "Gate", "at": [15, 20], "radius": 2}
    goal = {"side": "Green", "reach": "Gate", "ships": ["Guard"]}
    battle = Battle(among([], guard, landmarks=[gate], victory=[goal])).play(2)
    resumed = battle.setup.resume(battle.fight.dump())
    assert [(s.name, s.reached) for s in resumed.standing() if s.reached] == [
        ("Guard", ("Gate",))
    ] * arrives
    assert not resumed.settled()
