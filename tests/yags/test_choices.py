"""Y8, Y16 and Y20: choices in mid-turn."""

import pytest

from birdsaway.core.choices import Chooser
from birdsaway.core.dice import SeededDice
from tests.yags.battles import HEAVY_TURRET, SEATS, TURRET, Battle, fight, launch, written
from tests.yags.test_state import melee

SURE = {"attack": 10, "gun": 20, "damper": 20}


class Person(Chooser):
    """Is asked the kinds of choice that it has an answer to, and uses each answer once."""

    def __init__(self, battle, **answers):
        self.battle, self.answers, self.questions, self.views = battle, answers, [], []
        battle.fight.chooser = self

    def asks(self, kind, side):
        return kind in self.answers

    def choose(self, question):
        self.questions.append(question)
        self.views.append(self.battle.fight.view(question["side"]))
        answer, self.answers[question["kind"]] = self.answers[question["kind"]], {}
        return answer


@pytest.mark.parametrize("seed", range(6))
def test_accepting_every_answer_plays_as_if_nobody_were_asked(seed):
    asked, unasked = Battle(melee()), Battle(melee())
    asked.dice = unasked.dice = SeededDice(seed)
    person = Person(asked, attack={}, defence={}, stop={})
    assert asked.play(10).fight.dump() == unasked.play(10).fight.dump()
    assert all(asked.bytes_for(seat) == unasked.bytes_for(seat) for seat in SEATS)
    assert {question["kind"] for question in person.questions} == {"attack", "defence", "stop"}


def test_a_missile_in_reach_may_fly_on_and_attack_later():
    battle = fight([launch(count=2)], mark={"at": [5, 0]})
    person = Person(battle, attack={"Bird 2": {"attack": False}})
    assert battle.play(2).fight.fates() == ["hit", "in flight"]
    (question,) = person.questions
    assert (question["side"], question["rule"]) == ("Blue", "Y8")
    assert [item["default"] for item in question["items"]] == [{"attack": True}] * 2
    assert battle.texts("flew on", "Blue") == ["Bird 2 holds its attack, and flies on."]
    assert battle.texts("flew on", "Red") == []
    assert battle.finish().fight.fates() == ["hit", "hit"]


def test_a_missile_that_is_waiting_for_its_turn_may_attack_early():
    battle = fight([launch(arrive=9)], mark={"at": [5, 0]})
    person = Person(battle, attack={"Bird 1": {"attack": True}})
    assert battle.finish().turns("attack") == [2]
    assert person.questions[0]["items"][0]["default"] == {"attack": False}


@pytest.mark.parametrize(("standoff", "penalty"), [(0, 0), (9, 20)])
def test_a_pumped_laser_fires_from_where_its_owner_says(standoff, penalty):
    battle = fight(drive="fast", warhead="laser")
    person = Person(battle, attack={"Bird 1": {"attack": True, "standoff": standoff}})
    assert battle.play().facts("declare", "distance") == [standoff]
    assert battle.facts("attack", "range_penalty") == [penalty]
    (item,) = person.questions[0]["items"]
    assert (item["default"], item["standoffs"]) == ({"attack": True, "standoff": 4}, (0, 20))


def raid():
    """Contact 1 is kinetic, and Contact 2 nuclear."""
    designs = {"Bird": written(drive="fast"), "Bomb": written(drive="fast", warhead="nuclear")}
    mark = {"guns": [HEAVY_TURRET, TURRET], "dampers": 1}
    return fight([launch(), launch(missile="Bomb")], SURE, designs=designs, mark=mark)


def test_the_defender_is_offered_what_each_weapon_can_stop():
    battle = raid()
    person = Person(battle, defence={})
    assert battle.play().fight.fates() == ["shot down", "damped"]
    (question,) = person.questions
    assert (question["side"], question["rule"]) == ("Red", "Y16")
    assert [(i["name"], i["targets"], i["default"]["fire_at"]) for i in question["items"]] == [
        ("Mark's damper 1", ["Contact 2"], ["Contact 2"]),
        ("Mark's gun 2", ["Contact 1", "Contact 2"], ["Contact 2", "Contact 1"]),
    ]
    assert [m["sheet"]["warhead"] for m in person.views[0]["missiles"]] == ["kinetic", "nuclear"]
    assert "Bomb" not in repr([question, person.views])


@pytest.mark.parametrize(
    ("damper", "gun", "fates"),
    [
        ([], ["Contact 1"], ["shot down", "hit"]),
        ([], ["Contact 2", "Contact 1"], ["hit", "shot down"]),
        (["Contact 2"], ["Contact 2", "Contact 1"], ["shot down", "damped"]),
        (["Contact 2"], ["Contact 2"], ["hit", "damped"]),
        ([], [], ["hit", "hit"]),
    ],
)
def test_each_weapon_takes_the_first_on_its_list_that_is_left(damper, gun, fates):
    battle = raid()
    Person(
        battle, defence={"Mark's damper 1": {"fire_at": damper}, "Mark's gun 2": {"fire_at": gun}}
    )
    assert battle.play().fight.fates() == fates


def test_the_referee_strikes_missiles_off_before_any_attack_is_rolled():
    battle = fight([launch(count=2)], drive="fast")
    person = Person(battle, stop={"Bird 1": {"stopped": True}})
    assert battle.play().fight.fates() == ["shot down", "hit"]
    assert [question["side"] for question in person.questions] == ["referee"]
    assert [missile["fate"] for missile in person.views[0]["missiles"]] == [None, None]
    assert battle.texts("stopped", "Red") == ["Mark stops Contact 1 before it attacks."]
    assert battle.facts("attack", "missile") == ["Bird 2"]
