"""Y2: ships that are moved by hand, with no more figures than the group cares to give."""

import pytest

from birdsaway.scenario.load import check_scenario
from tests.yags.battles import Battle, faults, fight, launch, written

DICE = {"attack": 10, "damage": 7}


def bare(orders=(), mark=(), **bird):
    archer = {"name": "Archer", "side": "Blue", "at": [0, 0], "magazine": {"Bird": 60}}
    target = {"name": "Mark", "side": "Red", "at": [20, 0], "by_hand": True, **dict(mark)}
    return {
        "rules": "yags",
        "missiles": {"Bird": written(**bird)},
        "ships": [{**archer, "by_hand": "yes"}, target],
        "orders": list(orders),
    }


def moved(battle, **order):
    return battle.play(Red=[{"ship": "Mark", **order}]).ship()["at"]


@pytest.mark.parametrize(
    ("heading", "at"),
    [
        (12, [20, -10]),
        (0, [20, -10]),
        (3, [30, 0]),
        (8, [11.34, 5]),
        ("1:30", [27.07, -7.07]),
        (1.5, [27.07, -7.07]),
        ("6 O'Clock", [20, 10]),
    ],
)
def test_a_bearing_is_by_the_clock(heading, at):
    assert moved(Battle(bare()), heading=heading, speed=10) == at


def test_a_course_holds_until_either_part_of_it_is_changed():
    battle = Battle(bare())
    assert moved(battle, heading=3, speed=10) == [30, 0]
    assert moved(battle) == [40, 0]
    assert battle.texts("moved", "Blue") == [
        "Mark is moved to [30, 0], and holds its course: 10\" at 3 o'clock."
    ]
    assert moved(battle, heading=6) == [40, 10]
    assert moved(battle, speed=2.5) == [40, 12.5]
    assert ("Course", "2.5\" at 6 o'clock") in battle.ship(seat="Blue")["details"]
    assert moved(battle, move_to=[37, 16.5]) == [37, 16.5]
    assert moved(battle) == [34, 20.5]
    assert moved(battle, speed=0) == moved(battle) == [34, 20.5]


def test_a_disabled_ship_is_still_moved_by_hand():
    battle = Battle(bare(mark={"soak": 36, "damage": 31}))
    assert (moved(battle, heading=9, speed=4), battle.ship()["disabled"]) == ([16, 0], True)


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({"speed": 4}, "Mark is at rest, so give both a bearing and a distance."),
        ({"heading": 4}, "Mark is at rest, so give both a bearing and a distance."),
        ({"heading": 4, "speed": 1, "move_to": [1, 1]}, "Give a course or a place to move to, not"),
        ({"heading": 4, "speed": 1, "burn": [0, 0]}, "Give a burn or a course, not both."),
        ({"heading": 90, "speed": 1}, "12"),
    ],
)
def test_an_unclear_move_is_refused(order, words):
    (fault,) = faults(lambda: moved(Battle(bare()), **order))
    assert words in fault.message


def test_only_the_referee_moves_any_other_ship_by_hand():
    (fault,) = faults(lambda: moved(fight(), heading=3, speed=1))
    assert fault.message == "Only the referee can move a ship by hand."


def test_with_no_soak_a_hit_is_reported_and_no_damage_is_kept():
    battle = Battle(bare([launch(count=12)], drive="fast"), DICE).play()
    report = "Damage to Mark: 125 + d20 (7) = 132, size 15, piercing."
    assert battle.texts("damage", "Red") == [report] * 12
    assert [battle.ship()[key] for key in ("damage", "hull", "disabled")] == [0, 0, False]
    assert battle.ship()["details"] == [("Course", "at rest"), ("Size", "24")]
    assert {name for _, name, _ in battle.dice.asked} == {"attack", "damage"}


def test_a_soak_given_in_play_starts_its_hull_track():
    battle = Battle(bare([launch()], drive="fast"), DICE).edit(ship="Mark", set={"soak": 36})
    assert battle.play().ship()["hull"] == 31
    assert battle.ship()["damage"] > 0


def test_any_other_ship_needs_its_size_and_soak():
    missing = faults(lambda: check_scenario(bare(mark={"by_hand": False})))
    assert [fault.place for fault in missing] == ["ships[2].size", "ships[2].soak"]
    (fault,) = faults(lambda: Battle(bare()).edit(ship="Mark", set={"by_hand": False}))
    assert fault.place == "set.soak"


def test_with_no_launchers_it_launches_fifty_in_a_turn():
    assert len(Battle(bare([launch(count=50)])).play().missiles()) == 50
    (fault,) = faults(lambda: check_scenario(bare([launch(count=51)])))
    assert fault.message == "Archer can launch 50 light missiles in a turn, not 51."


def test_a_missile_never_gives_up_on_a_ship_that_a_hand_may_bring_back():
    battle = Battle(bare([launch()], mark={"velocity": [90, 0]}), DICE).play(2)
    assert battle.fight.fates() == ["in flight"]
    moved(battle, move_to=[5, 0])
    assert battle.fight.fates() == ["hit"]
