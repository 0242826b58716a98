"""Who has won a saved battle."""

from dataclasses import replace

import pytest

from birdsaway.play.battle import Battle
from tests.command import birdsaway
from tests.play.battles import play, scenario, seats, ship


@pytest.fixture
def hunt(game, tmp_path):
    """Two turns, in which we must disable the enemy and they must keep it."""
    victory = [
        {"side": game.them, "protect": [game.enemy]},
        {"side": game.us, "disable": [game.enemy]},
    ]
    rules = replace(scenario(game), turns=2, orders=[], victory=victory)
    return Battle.create(tmp_path / "battle", rules, seed=1)


def wreck(battle, name):
    battle.edit({"ship": name, "set": {"damage": ship(battle, name)["hull"]}})


@pytest.mark.parametrize("disabled", [True, False])
def test_a_removed_ship_counts_as_it_stood_for_every_seat(hunt, game, disabled):
    if disabled:
        wreck(hunt, game.enemy)
    play(hunt, 1).edit({"remove_ship": game.enemy})
    assert hunt.result() is None
    play(hunt, 1)
    assert hunt.result()["winner"] == (game.us if disabled else game.them)
    assert all(hunt.report(seat)["result"] == hunt.result() for seat in seats(hunt))


def test_the_result_stands_and_playing_on_adds_a_second(hunt, game):
    first = play(hunt, 2).result()
    assert first["winner"] == game.them
    wreck(play(hunt, 1), game.enemy)
    text = f"{game.us}, whose goal was to disable {game.enemy}."
    later = {"winner": game.us, "text": text, "turn": 3, "edited": False}
    assert hunt.result() == {**first, "later": later}
    assert hunt.result(2) == hunt.report(last=2)["result"] == first
    shown = " ".join(birdsaway("show", hunt.path).out.split())
    for told in (shown, hunt.export(format="markdown"), hunt.export(format="html")):
        assert f"Won by {first['text']}" in told
        assert f"After playing on to turn 3: Won by {text}" in told
    hunt.undo()
    hunt.undo()
    assert hunt.result() == first


def test_an_edit_after_the_end_adds_a_second_result_only_if_it_differs(hunt, game):
    first = play(hunt, 2).result()
    hunt.edit(game.restock(1))
    assert hunt.result() == first
    wreck(hunt, game.enemy)
    assert hunt.result()["winner"] == game.them
    assert f"After the referee's edits: Won by {game.us}" in hunt.export(format="markdown")
