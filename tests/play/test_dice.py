"""Real dice."""

import json

import pytest

from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.play.status import Stale
from birdsaway.play.turns.dice import TableDice, read_faces
from tests.play.battles import CONVOY, everything, play, roll_up_to, seats, start


@pytest.fixture
def real(game, tmp_path):
    return start(game, tmp_path / "real", real_dice=[game.us, game.them, "referee"])


def dice(battle):
    return json.loads(battle.export())["dice"]


def test_a_whole_battle_on_typed_faces_is_the_battle_that_those_faces_give(
    real, game, tmp_path, monkeypatch
):
    # Lots are never typed, so the two battles must be made to draw alike.
    monkeypatch.setattr(TableDice, "draw", lambda *_: 0)
    other = play(start(game, tmp_path / "other", seed=99), 12)
    thrown = dice(other)
    while real.status()["turn"] < 12:
        real.run_turn()
        while roll := Battle(real.path).status()["roll"]:
            expected = thrown.pop(0)
            assert (roll["purpose"], roll["roller"]) == (expected["purpose"], expected["roller"])
            assert real.status(roll["roller"])["roll"] == roll
            real.answer(expected["faces"], roll["roller"], guard=roll["id"])
    assert not thrown
    assert real.report()["turns"] == other.report()["turns"]


def test_only_those_with_real_dice_are_asked(game, tmp_path):
    battle = start(game, tmp_path / "battle", real_dice=[game.us])
    asked = set()
    while (status := battle.status())["turn"] < 12:
        if status["roll"]:
            asked.add(status["roll"]["roller"])
            battle.answer(None)
        else:
            battle.run_turn()
    assert asked == {game.us}
    assert battle.report() == play(start(game, tmp_path / "ours"), 12).report()


def test_programming_asks_for_a_handful_at_once_and_the_referee_for_his_own_roll(tmp_path):
    battle = start(CONVOY, tmp_path / "battle", real_dice=["Raiders", "referee"])
    asked = []
    status = battle.run_turn()
    while roll := status["roll"]:
        if roll["rule"] == "T16":
            asked.append((roll["roller"], roll["count"], roll["sides"]))
        status = battle.answer([1] * roll["count"])
    assert sorted(asked) == [("Raiders", 1, 20), ("Raiders", 3, 6), ("referee", 1, 20)]


def test_a_waiting_roll_changes_no_view_and_closes_the_orders(real, game):
    roll_up_to(real, game.us)
    during = everything(real)
    for change in (
        lambda: real.give_orders(game.them, []),
        lambda: real.withdraw_orders(game.us),
        lambda: real.edit(game.damage),
        lambda: real.set_real_dice(game.us, False),
        lambda: real.set_captain(game.us, "reckless"),
    ):
        with pytest.raises(BadInput, match="is under way"):
            change()
    assert real.status() == real.run_turn()
    assert real.undo()["locked"] is False
    assert everything(real) == during


@pytest.mark.parametrize("faces", [[], [0], [21], [-1], [1, 1], [1.0], [True], ["3"]])
def test_a_bad_face_changes_nothing(real, game, faces):
    assert roll_up_to(real, game.us)["count"] == 1
    before = real.path.read_bytes()
    with pytest.raises(BadInput, match=r"^faces: "):
        real.answer(faces, game.us)
    assert real.path.read_bytes() == before


def test_an_answer_sent_twice_is_taken_once(real, game):
    roll = roll_up_to(real, game.us)
    real.answer([7], game.us, guard=roll["id"])
    before = real.path.read_bytes()
    for seat in (game.us, "referee"):
        with pytest.raises(Stale):
            real.answer([7], seat, guard=roll["id"])
        with pytest.raises(Stale):
            real.roll_rest(seat, guard=roll["id"])
    assert real.path.read_bytes() == before


def test_only_the_roller_and_the_referee_see_or_answer_a_roll(real, game):
    roll = roll_up_to(real, game.us)
    assert [seat for seat in seats(real) if real.status(seat)["roll"]] == [game.us, "referee"]
    for seat in (game.them, "spectator"):
        with pytest.raises(BadInput, match="No roll is being asked"):
            real.answer([7], seat)
        with pytest.raises(BadInput, match="No roll is being asked"):
            real.roll_rest(seat)
    assert real.answer([7])["roll"] != roll


def test_a_side_leaves_only_its_own_dice_to_the_computer_and_only_for_the_turn(real, game):
    roll_up_to(real, game.them)
    real.roll_rest(game.them)
    while roll := real.status()["roll"]:
        assert roll["roller"] != game.them
        real.answer(None)
    assert roll_up_to(real, game.them)["roller"] == game.them


def test_after_undo_real_dice_stand_unless_forgotten(real, game):
    first = roll_up_to(real, game.us)
    real.answer([20])
    if real.status()["roll"]:
        real.roll_rest()
    played = real.export()

    real.undo()
    assert real.run_turn()["roll"] is None
    assert dice(real) == json.loads(played)["dice"]

    real.undo(forget_dice=True)
    assert "struck out" in real.status(game.them)["notices"][-1]["text"]
    assert roll_up_to(real, game.us)["purpose"] == first["purpose"]


def test_real_dice_can_be_taken_up_in_mid_battle(battle, game):
    play(battle, 1).set_real_dice(game.us.lower(), True)
    assert roll_up_to(battle, game.us)["sides"] == 20


def test_faces_are_read_as_people_type_them():
    assert read_faces(" 3, 5  06 ") == [3, 5, 6]
    for typed in ("", "x", "3.5", "-1", "²", "9" * 5000):
        with pytest.raises(BadInput):
            read_faces(typed)
