"""Choices in mid-turn, and ships that are moved on a group's own map."""

import pytest

from birdsaway.core.choices import Chooser
from birdsaway.core.dice import SeededDice
from tests.tne.skirmish import Frame, skirmish
from tests.tne.table import EYES, LASER, Table, gunship, launch, order, trader
from tests.tne.test_secrets import refusal


class Asked(Chooser):
    """Gives one answer to every question of those kinds, and keeps the questions."""

    def __init__(self, table, kinds, answer=None):
        self.kinds, self.answer, self.questions = kinds.split(), answer or {}, []
        table.fight.chooser = self

    def asks(self, kind, side):
        return kind in self.kinds

    def choose(self, question):
        self.questions.append(question)
        return self.answer


def lost_track(regain, sensor=EYES, **missile):
    """A missile at rest at 1016, with its target behind it."""
    table = Table([gunship(), trader(at="1026", sensor=sensor)], regain=regain)
    table.edit(add_missile={"missile": "Dart", "ship": "Hunter", "target": "Prey", **missile})
    table.edit(missile="Dart 1 (Red)", set={"at": "1016", "nose": 12})
    assert table.play().missile["sheet"]["state"] == "lost"
    return table


def test_the_attacker_moves_a_missile_whose_roll_succeeds():
    table = lost_track(1, fuel=0).edit(missile="Dart 1 (Red)", set={"fuel": 4})
    asked = Asked(table, "steer", {"Dart 1": {"burn": {"4": 2}, "nose": 7}})
    table.play()
    ((side, rule, (item,)),) = [(q["side"], q["rule"], q["items"]) for q in asked.questions]
    assert (side, rule, item["name"], item["most_burn"]) == ("Red", "T13", "Dart 1", 4)
    assert (table.missile["at"], table.missile["sheet"]["fuel"]) == ("1217", 2)


def test_the_defender_moves_one_whose_roll_fails_without_learning_its_fuel():
    def played(fuel):
        table = lost_track(20, fuel=0).edit(missile="Dart 1 (Red)", set={"fuel": fuel})
        asked = Asked(table, "steer", {"Contact 1": {"burn": {"12": 9}, "nose": 12}})
        return table.play().missile["at"], asked.questions

    (far, questions), (near, same) = played(12), played(2)
    assert (far, near, questions[0]["side"]) == ("1010", "1014", "Blue")
    assert questions == same


def test_the_referee_moves_one_that_the_defender_has_not_seen():
    table = lost_track(20, sensor=None, fuel=0)
    asked = Asked(table, "steer")
    table.play()
    assert [(q["side"], q["items"][0]["name"]) for q in asked.questions] == [
        ("referee", "Dart 1 (Red)")
    ]


def under_attack():
    prey = trader(sensor=EYES, lasers=[{**LASER, "count": 2}])
    return Table([gunship(), prey], [launch(target="Prey", count=2)], laser=1)


def test_a_defender_says_which_gun_takes_which_missile():
    table = under_attack()
    answer = {"Prey laser 1": {"fire_at": []}, "Prey laser 2": {"fire_at": ["Contact 2"]}}
    asked = Asked(table, "defence", answer)
    table.play()
    (question,) = asked.questions
    assert [(item["name"], item["default"]) for item in question["items"]] == [
        (f"Prey laser {n}", {"fire_at": ["Contact 1", "Contact 2"]}) for n in (1, 2)
    ]
    assert [(told["gun"], told["missile"]) for told in table.told("shot", "Blue")] == [
        ("laser 2", "Contact 2")
    ]


def test_missiles_are_struck_off_before_any_attack_is_rolled():
    table = Table([gunship(), trader()], [launch(target="Prey", count=2)])
    rolled = []

    class Stop(Asked):
        def choose(self, question):
            rolled.extend(name for _, name, _ in table.dice.asked)
            return super().choose(question)

    asked = Stop(table, "stop", {"Dart 2 (Red)": {"stopped": True}})
    assert [missile["fate"] for missile in table.play().missiles()] == ["hit", "shot down"]
    assert [item["words"] for item in asked.questions[0]["items"]] == ["attacks Prey"] * 2
    assert "attack" not in rolled
    assert "Dart 2 is stopped by point defence." in table.text("Red")


def test_accepting_the_autopilot_plays_as_if_nobody_were_asked():
    kinds = set()
    for seed in range(10):
        plain, consulted = (Table(*skirmish(seed, Frame())) for _ in range(2))
        plain.dice, consulted.dice = SeededDice(seed), SeededDice(seed)
        asked = Asked(consulted, "steer defence stop")
        assert consulted.play(5).events == plain.play(5).events
        assert consulted.fight.dump() == plain.fight.dump()
        kinds |= {question["kind"] for question in asked.questions}
    assert kinds == {"steer", "defence", "stop"}


def counter(name="Prey", at="1014", **keys):
    return {"name": name, "side": "Blue", "at": at, "by_hand": True, **keys}


def places(table, turns):
    return [table.play().ship()["at"] for _ in range(turns)]


@pytest.mark.parametrize(
    ("heading", "speed", "hexes"),
    [
        (6, 2, ["1016", "1018", "1020"]),
        (3, 1, ["1114", "1214", "1314"]),
        (3, 2, ["1214", "1414", "1614"]),
        (1, 3, ["1112", "1310", "1407"]),
        (11, 1, ["0914", "0913", "0812"]),
        (4, 0, ["1014", "1014", "1014"]),
    ],
)
def test_a_heading_and_speed_hold(heading, speed, hexes):
    course = {"heading": heading, "speed": speed}
    assert places(Table([counter(**course)]), 3) == hexes
    assert places(Table([counter()], [order(1, "Prey", **course)]), 3) == hexes


def test_the_alternation_outlasts_a_change_of_speed_and_an_edit():
    table = Table([counter(heading=3, speed=1)]).play()
    table.play(Blue=[{"ship": "Prey", "speed": 2}]).edit(ship="Prey", set={"notes": "Late."})
    table.play(Blue=[{"ship": "Prey", "speed": 1}])
    assert (table.ship()["at"], table.ship()["velocity"]) == ("1414", {"4": 1})


def test_a_move_to_a_hex_ends_the_held_course():
    table = Table([counter(heading=3, speed=1)]).play(Blue=[{"ship": "Prey", "move_to": "1016"}])
    assert places(table, 1) == ["1018"]
    assert "heading" not in table.ship()["sheet"]


def test_only_a_ship_moved_by_hand_takes_a_heading_from_its_side():
    (fault,) = refusal(Table([trader()]), "Blue", {"ship": "Prey", "heading": 3, "speed": 1})
    assert "Only the referee can move a ship by hand" in fault


@pytest.mark.parametrize("heading", [1, 3, 9, 11])
def test_an_autopilot_expects_a_zigzag(heading):
    """Its whole course is plotted at the first burn, so a slow missile needs no correction."""
    ships = [gunship(), counter(at="1018", heading=heading, speed=1)]
    fire = launch(missile="Mole", target="Prey")
    table = Table(ships, [fire], {"autopilot": {"reserve": "5/6"}}).play(6)
    assert table.fight.fates() == ["hit"]
    assert table.told("burn")[-1]["fuel"] >= 15


def test_a_bare_ship_launches_sees_and_keeps_no_damage():
    ships = [counter("Hunter", "1000", side="Red", magazine={"Dart": 3}), counter()]
    table = Table(ships, [launch(target="Prey", count=3)]).play()
    assert [each["details"] for each in table.missiles("Blue")] == [
        [("Course", "heading 6 o'clock, speed 6")]
    ] * 3
    assert table.play().text("Blue").count("Prey takes 3 hits of 56 points, 168 in all.\n") == 2
    assert [table.ship()[key] for key in ("damage", "hull", "disabled")] == [0, 0, False]
