"""Who a turn waits for, and what becomes of orders when the table changes under them."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.play.status import Stale
from birdsaway.play.turns.orders import OrderChecker
from birdsaway.scenario.load import check_scenario
from tests.play.battles import CONVOY, play, roll_up_to, scenario, seats, ship, start


def ready(battle, seat="referee"):
    return {side["name"] for side in battle.status(seat)["sides"] if side["ready"]}


def held(battle, side):
    return battle.status(side)["orders"][side]["orders"]


def told(battle, seat):
    return [notice["text"] for notice in battle.status(seat)["notices"]]


def launch(game):
    return {"ship": game.ship, "launch": [{"missile": game.design, "target": game.enemy}]}


def emptied(game):
    return {"ship": game.ship, "set": {"magazine": {game.design: 0}}}


def test_orders_for_a_later_turn_come_back_after_an_undo(battle, game):
    play(battle, 1).give_orders(game.us, [game.burn])
    battle.undo()
    play(battle, 1)
    assert held(battle, game.us) == [{"turn": 2, **game.burn}]
    assert ready(battle) == {game.us}
    assert told(battle, game.us)[1:] == [
        f"The orders of {game.us} for turn 2 are kept until turn 1 is played again.",
        f"The orders of {game.us} for turn 2 are back in force.",
    ]
    assert told(battle, game.them) == ["The referee undid turn 1."]


def test_orders_that_come_back_are_checked_anew(battle, game):
    play(battle, 1).give_orders(game.us, [launch(game)])
    battle.undo()
    battle.edit(emptied(game))
    [fault] = battle.run_turn()["order_faults"][game.us]
    assert fault["ship"] == game.ship and game.design in fault["message"]
    assert ready(battle) == set()


def test_orders_for_missiles_that_the_replayed_turn_never_launched_do_no_harm(battle, game):
    def flying():
        return [m["name"] for m in battle.position(game.us)["missiles"] if m["fate"] is None]

    while not flying():
        battle.run_turn()
    contact, turns = flying()[0], battle.status()["turn"]
    key = "defend" if game is CONVOY else "engage"
    battle.give_orders(game.us, [{"ship": game.ship, key: [contact]}])
    for _ in range(turns):
        battle.undo()
    for _ in range(turns):
        for side in battle.sides:
            battle.give_orders(side, [])
        status = battle.run_turn()
    assert contact in status["order_faults"][game.us][0]["message"]
    assert battle.run_turn()["turn"] == turns + 1


def test_taking_back_keeps_the_orders_and_they_are_what_runs(battle, game):
    battle.give_orders(game.us, [launch(game)])
    battle.amend_orders(game.us, [], ready=False)
    assert ready(battle) == set()
    assert game.us in [missile["side"] for missile in play(battle, 1).view()["missiles"]]


def test_ordering_one_ship_leaves_the_others_and_the_sides_readiness(battle, game):
    sheet = next(each for each in battle.scenario.ships if each["name"] == game.enemy)
    battle.edit({"add_ship": {**sheet, "name": "Consort", "at": game.place}})
    planned, order = held(battle, game.them), {"turn": 1, "ship": "Consort", "burn": game.offset}
    battle.set_auto_turn(True)
    battle.give_orders(game.us, [])
    battle.amend_orders(game.them, [order], as_referee=True)
    assert held(battle, game.them) == [*planned, order]
    assert (battle.status()["turn"], ready(battle)) == (0, {game.us})
    assert battle.amend_orders(game.them, [], ready=True)["turn"] == 1


@pytest.mark.parametrize("rolling", [False, True])
def test_after_an_undo_the_automatic_turn_waits_for_everyone_again(game, tmp_path, rolling):
    battle = start(game, tmp_path / "battle", real_dice=[game.us] * rolling)
    if rolling:
        roll_up_to(battle, game.us)
        battle.undo()
    turn = battle.set_auto_turn(True)["turn"]
    for side in battle.sides:
        battle.amend_orders(side, [], ready=True)
    assert battle.status()["locked"] is rolling
    battle.undo()
    status = battle.amend_orders(game.us, [], ready=True)
    assert (status["turn"], status["locked"], ready(battle)) == (turn, False, {game.us})


def test_orders_that_come_back_never_set_the_automatic_turn_off(battle):
    for _ in range(2):
        for side in battle.sides:
            battle.give_orders(side, [])
        battle.run_turn()
    battle.undo()
    battle.undo()
    assert battle.set_auto_turn(True)["turn"] == 1
    assert ready(battle) == set()


@pytest.mark.parametrize("last", ["switch", "captain", "edit"])
def test_whatever_leaves_every_side_ready_runs_the_automatic_turn(battle, game, last):
    battle.set_auto_turn(last != "switch")
    battle.give_orders(game.us, [])
    if last == "switch":
        assert battle.give_orders(game.them, [])["turn"] == 0
        status = battle.set_auto_turn(True)
    elif last == "captain":
        status = battle.set_captain(game.them, "reckless")
    else:
        status = battle.edit({"remove_ship": game.enemy})
    assert status["turn"] == 1


def test_a_side_with_no_ship_in_action_is_not_waited_for(tmp_path):
    ships = [
        {"name": side, "side": side, "at": at, "structure": 100, "damage": damage}
        for side, at, damage in (("Red", "0101", 0), ("Blue", "1001", 0), ("Green", "0510", 100))
    ]
    battle = Battle.create(tmp_path / "battle", check_scenario({"rules": "tne", "ships": ships}))
    battle.set_auto_turn(True)
    assert ready(battle, "spectator") == {"Green"}
    assert [battle.give_orders(side, [])["turn"] for side in ("Red", "Blue") * 2] == [0, 1, 1, 2]


def test_computers_alone_wait_for_the_referee(battle):
    captains = dict.fromkeys(battle.sides, "reckless")
    assert battle.configure(captains=captains, auto_turn=True)["turn"] == 0
    assert battle.run_turn()["turn"] == 1


@pytest.mark.parametrize("mended_by", ["the side", "undo"])
def test_orders_spoilt_by_an_edit_hold_the_turn_until_they_are_mended(battle, game, mended_by):
    battle.set_auto_turn(True)
    battle.give_orders(game.us, [launch(game)])
    battle.edit(emptied(game))
    assert "can no longer be carried out" in told(battle, game.us)[-1]
    assert [fault["ship"] for fault in battle.status(game.us)["order_faults"][game.us]] == [
        game.ship
    ]
    battle.give_orders(game.them, [])
    assert battle.amend_orders(game.us, [], ready=True)["turn"] == 0
    status = battle.undo() if mended_by == "undo" else battle.amend_orders(game.us, [game.burn])
    assert (status["turn"], status["order_faults"]) == (1, {})


def test_a_secret_edit_that_spoils_orders_shows_nobody_else_anything(battle, game):
    def shown():
        return [(battle.status(seat), battle.export(seat)) for seat in (game.them, "spectator")]

    battle.give_orders(game.us, [launch(game)])
    before = shown()
    battle.edit(emptied(game))
    assert ready(battle, game.us) == set()
    assert shown() == before
    battle.undo(forget_dice=True)
    assert shown() == before


def test_the_orders_of_a_ship_that_is_gone_hold_nothing_up(battle, game):
    sheet = next(each for each in battle.scenario.ships if each["name"] == game.ship)
    battle.edit({"add_ship": {**sheet, "name": "Consort", "at": game.place}})
    battle.give_orders(game.us, [launch(game)])
    assert battle.edit({"remove_ship": game.ship})["order_faults"] == {}
    assert ready(battle) == {game.us}


def test_a_player_may_hand_back_the_referees_move_in_a_template(battle, game):
    battle.amend_orders(game.us, [{"ship": game.ship, "move_to": game.place}], as_referee=True)
    battle.give_orders(game.us, battle.template(game.us))
    assert ship(play(battle, 1), game.ship)["at"] == game.place


def meanwhile(monkeypatch, change):
    """Make a change while the next orders are being judged."""
    check = OrderChecker.check

    def interrupted(*arguments):
        monkeypatch.setattr(OrderChecker, "check", check)
        change()
        return check(*arguments)

    monkeypatch.setattr(OrderChecker, "check", interrupted)


def test_orders_are_judged_while_the_battle_is_free(battle, game, monkeypatch):
    def lock():
        with closing(sqlite3.connect(battle.path, timeout=0)) as db:
            db.execute("BEGIN EXCLUSIVE")

    meanwhile(monkeypatch, lock)
    battle.give_orders(game.us, [game.burn])
    assert ready(battle) == {game.us}


def test_orders_overtaken_while_they_are_judged_are_judged_again(battle, game, monkeypatch):
    meanwhile(monkeypatch, lambda: battle.edit(emptied(game)))
    with pytest.raises(BadInput, match=game.design):
        battle.give_orders(game.us, [launch(game)])
    meanwhile(monkeypatch, battle.run_turn)
    with pytest.raises(Stale):
        battle.give_orders(game.us, [game.burn], guard=battle.status(game.us)["guard"])
    assert ready(battle) == set()


def test_playing_on_reaches_every_seat_until_the_last_turn_is_undone(game, tmp_path):
    battle = Battle.create(tmp_path / "battle", replace(scenario(game), turns=1), seed=1)

    def playing_on():
        return {battle.status(seat)["playing_on"] for seat in seats(battle)}

    with pytest.raises(BadInput, match="not over"):
        battle.play_on(game.us)
    play(battle, 1)
    assert playing_on() == {False}
    battle.play_on(game.us)
    assert playing_on() == {True}
    battle.undo()
    play(battle, 1)
    assert playing_on() == {False}
    play(battle, 1)
    assert playing_on() == {True}
