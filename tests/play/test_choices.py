"""Choices in mid-turn, in a saved battle."""

import io
import json

import pytest

import birdsaway
from birdsaway.core.choices import CHOICE_KINDS
from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.play.status import Stale
from tests.command import birdsaway as command
from tests.play.battles import everything, play, scenario, seats, start
from tests.play.test_secrecy import outputs


def ask_everything(sides):
    return dict.fromkeys([*sides, "referee"], CHOICE_KINDS)


def waiting_for(kind, name, path):
    """A battle of that scenario, played until a choice of that kind waits."""
    ask = dict.fromkeys([*birdsaway.load(name).sides, "referee"], (kind,))
    battle = birdsaway.new_battle(name, path, seed=0, ask=ask)
    while not (status := battle.run_turn())["question"]:
        assert status["turn"] < status["turns"]
    return battle, status["question"]


@pytest.fixture
def steering(tmp_path):
    return waiting_for("steer", "shake-off", tmp_path / "battle")


def test_accepting_every_answer_is_the_battle_in_which_nobody_is_asked(game, tmp_path):
    ask, kinds = ask_everything(scenario(game).sides), set()
    asked = Battle.create(tmp_path / "a", scenario(game), seed=0, real_dice=[game.us], ask=ask)
    while (status := asked.status())["turn"] < 4:
        if question := status["question"]:
            kinds.add(question["kind"])
            asked.choose(asked.question_template(question["side"]), question["side"])
        else:
            asked.roll_rest() if status["roll"] else asked.run_turn()
    assert {"defence", "stop"} <= kinds
    assert everything(asked) == everything(play(start(game, tmp_path / "b", seed=0), 4))


def test_the_answer_moves_the_missile_even_after_a_restart(steering):
    battle, question = steering
    side, (item,) = question["side"], question["items"]
    again = Battle(battle.path)
    assert again.status(side)["question"] == question and question["rule"] == "T13"
    moment = again.moment(side)
    assert moment["turn"] == again.status()["turn"] + 1
    again.choose({item["name"].upper(): {"burn": 0, "Nose": 7}}, side, guard=question["id"])
    while again.status()["question"]:
        again.choose()
    after = again.view(side)
    assert [s["at"] for s in after["ships"]] == [s["at"] for s in moment["ships"]]
    (missile,) = (each for each in after["missiles"] if each["name"] == item["name"])
    assert missile["xy"] == pytest.approx(item["coast_xy"])
    with pytest.raises(Stale):
        again.choose(None, side, guard=question["id"])


def test_a_choice_is_asked_again_after_an_undo(steering):
    battle, question = steering
    before = everything(battle)
    assert battle.undo()["question"] is None
    battle.run_turn()
    battle.choose({question["items"][0]["name"]: {"burn": 0}})
    battle.undo()
    assert everything(battle) == before
    assert battle.run_turn()["question"] | {"id": question["id"]} == question


@pytest.mark.parametrize(
    ("decision", "words"),
    [
        ({"burn": {"2": 90}}, r"burn: That burn is 90, .* \(T13\)"),
        ({"nose": 13}, "nose: Must be at most 12"),
        ({"attack": False}, 'Unknown key "attack"'),
        ("left", "choices"),
    ],
)
def test_a_bad_answer_is_refused_and_the_choice_still_waits(steering, decision, words):
    battle, question = steering
    with pytest.raises(BadInput, match=words):
        battle.choose({question["items"][0]["name"]: decision})
    with pytest.raises(BadInput, match="Unknown missile or gun"):
        battle.choose({"Nothing 1": {}})
    assert battle.status()["question"] == question


def test_a_missile_flies_on_and_a_gun_holds_its_fire(tmp_path):
    battle, question = waiting_for("attack", "duel", tmp_path / "a")
    battle.choose({item["name"]: {"attack": False} for item in question["items"]})
    assert not any(event["kind"] == "declare" for event in battle.view()["events"])

    battle, question = waiting_for("defence", "duel", tmp_path / "b")
    gun = question["items"][0]
    for targets in (["Contact 99"], gun["targets"][:1] * 2):
        with pytest.raises(BadInput, match="fire_at"):
            battle.choose({gun["name"]: {"fire_at": targets}})
    battle.choose({item["name"]: {"fire_at": []} for item in question["items"]})
    assert not any(missile["fate"] == "shot down" for missile in battle.view()["missiles"])


def test_others_learn_nothing_from_a_choice_however_many_there_are(game, tmp_path):
    battle = start(game, tmp_path / "battle", seed=0, real_dice=[game.them])
    before, seen = battle.status(game.us), []
    battle.set_ask(game.them, CHOICE_KINDS)
    assert battle.status(game.us) == before
    while not (status := battle.status())["question"]:
        seen = [outputs(battle, game)] if status["roll"] else []
        battle.answer(None) if status["roll"] else battle.run_turn()
    assert status["question"]["side"] == game.them
    assert all(shown == outputs(battle, game) for shown in seen)
    for seat in (game.us, "spectator"):
        assert battle.status(seat)["question"] is battle.moment(seat) is None
        with pytest.raises(BadInput, match="No choice is being asked of you"):
            battle.choose(None, seat)


def test_a_captains_side_is_not_asked(game, tmp_path):
    sides = scenario(game).sides
    battle = Battle.create(tmp_path / "b", scenario(game), ask=dict.fromkeys(sides, CHOICE_KINDS))
    battle.configure(captains=dict.fromkeys(sides, "reckless"))
    assert play(battle, 5).status()["turn"] == 5


def test_missiles_are_struck_off_before_any_attack_is_rolled(game, tmp_path):
    battle, question = waiting_for("stop", game.scenario, tmp_path / "battle")
    damage = [ship["damage"] for ship in battle.view()["ships"]]
    assert all(battle.moment(seat)["turn"] > battle.view()["turn"] for seat in seats(battle))
    names = {item["name"] for item in question["items"]}
    assert names <= {name for move in battle.counter_moves() for name in move["missiles"]}
    battle.choose({name: {"stopped": True} for name in names})
    assert {m["fate"] for m in battle.view()["missiles"] if m["name"] in names} == {"shot down"}
    assert [ship["damage"] for ship in battle.view()["ships"]] == damage


def test_a_choice_is_answered_by_post(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    command("new", "duel", "battle", "--seed", 0)
    command("settings", "battle", "--ask", "blue")
    command("turn", "battle")
    assert "Waiting for choice" in command("turn", "battle").out
    question = json.loads(command("settings", "battle", "--json").out)["question"]
    assert (question["side"], question["rule"]) == ("Blue", "Y8")
    assert "Sprinter" not in command("turn", "battle", "--side", "Red").out

    command("choose", "battle", "reply.toml", "--side", "Blue", "--template")
    reply = tmp_path / "reply.toml"
    sent = reply.read_text(encoding="utf-8")
    reply.write_text(sent.replace("= true", "= 7"), encoding="utf-8")
    line = sent.splitlines().index("attack = true") + 1
    assert f"reply.toml:{line}:" in command("choose", "battle", reply.name, "--side", "Blue").err
    reply.write_text(sent.replace("= true", "= false"), encoding="utf-8")
    assert "Turn 3 of" in command("choose", "battle", reply.name, "--side", "Blue").out
    command("undo", "battle")
    command("turn", "battle")
    assert "another question" in command("choose", "battle", reply.name, "--side", "Blue").err
