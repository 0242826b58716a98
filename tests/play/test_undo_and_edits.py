"""Taking back, and changing the table by hand."""

import json

import pytest

from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.play.turns.edits import parse_values
from birdsaway.scenario.write import to_toml
from tests.play.battles import CONVOY, everything, play, seats, ship, start


def test_undo_restores_every_turn_exactly_and_the_same_orders_meet_the_same_dice(game, tmp_path):
    battle = start(game, tmp_path / "battle", seed=None)
    battle.give_orders(game.us, [game.burn])
    history = [everything(battle)] + [everything(play(battle, 1)) for _ in range(6)]
    rolled = json.loads(battle.export())["dice"]
    for earlier in history[-2::-1]:
        battle.undo()
        assert everything(battle) == earlier
    with pytest.raises(BadInput, match="nothing to undo"):
        battle.undo()
    assert everything(play(battle, 6)) == history[-1]
    assert json.loads(battle.export())["dice"] == rolled != []


def test_every_seat_is_told_of_an_undone_turn(battle):
    play(battle, 2).undo()
    notice = {"turn": 1, "text": "The referee undid turn 2."}
    for seat in seats(battle):
        assert battle.status(seat)["notices"] == [notice]
        assert json.loads(battle.export(seat))["notices"] == [notice]
        for format in ("markdown", "html"):
            assert "undid turn 2" in battle.export(seat, format)
    assert "undid turn 2" in play(battle, 1).export("spectator", "markdown", since=2)


def test_an_edit_is_logged_survives_turns_and_restarts_and_is_undone(battle, game):
    before = everything(battle)
    values = {"at": game.place, "velocity": game.offset, "damage": 3, "magazine": {game.design: 1}}
    battle.edit({"ship": game.ship, "set": values})
    edited = ship(battle, game.ship)
    assert (edited["at"], edited["velocity"]) == (game.place, game.offset)
    for seat in seats(battle):
        assert any(game.ship in event["text"] for event in battle.view(seat)["events"])

    later = ship(play(Battle(battle.path), 1), game.ship)
    assert later["xy"] == pytest.approx((edited["xy"][0], edited["xy"][1] - 1))
    assert (later["damage"], later["sheet"]["magazine"][game.design]) == (3, 1)

    battle.undo()
    assert ship(battle, game.ship) == edited
    assert ship(play(battle, 1), game.ship) == later
    battle.undo()
    assert battle.undo()["undo"] is None
    assert everything(battle) == before
    assert battle.status(game.them)["notices"][-1]["text"] == "The referee undid an edit."


def test_a_ships_fuel_can_be_edited(tmp_path):
    battle = start(CONVOY, tmp_path / "battle")
    battle.edit({"ship": "Warden", "set": {"fuel": 7}})
    battle.give_orders("Convoy", [CONVOY.burn])
    assert ship(play(battle, 1), "Warden")["sheet"]["fuel"] == 6


def test_an_added_ship_takes_orders_and_fires(battle, game):
    sheet = next(ship for ship in battle.scenario.ships if ship["name"] == game.ship)
    battle.edit({"add_ship": {**sheet, "name": "Latecomer", "at": game.place}})
    launch = {"missile": game.design, "target": game.enemy}
    battle.give_orders(game.us, [{"ship": "latecomer", "launch": [launch]}])
    play(Battle(battle.path), 1)
    assert ship(battle, "Latecomer", game.them)["side"] == game.us
    assert [m["side"] for m in battle.view()["missiles"]].count(game.us) == 1


@pytest.mark.parametrize("turns", [0, 2])
def test_a_removed_ship_is_gone_with_its_orders_and_missiles_about(battle, game, turns):
    play(battle, turns).give_orders(game.us, [game.burn])
    for name in (game.ship, game.enemy):
        battle.edit({"remove_ship": name})
        battle.template(game.us)
        assert ship(play(battle, 3), name) is None
    for seat in seats(battle):
        assert battle.export(seat, "html") != battle.export(seat, "markdown")


def flying(battle):
    return {m["name"]: m for m in battle.view()["missiles"] if m["fate"] is None}


def test_a_missile_is_added_changed_and_removed(battle, game):
    new = {"ship": game.ship, "missile": game.design, "at": game.place, "target": game.enemy}
    battle.edit({"add_missile": new})
    [name] = flying(battle)
    battle.edit({"missile": name, "set": {"fuel": 5, "velocity": game.offset}})
    missile = flying(Battle(battle.path))[name]
    assert (missile["side"], missile["at"], missile["velocity"]) == (
        game.us,
        game.place,
        game.offset,
    )
    assert missile["sheet"]["fuel"] == 5
    battle.edit({"remove_missile": name})
    assert name not in flying(battle)
    battle.undo()
    assert flying(battle) == {name: missile}
    assert name in [m["name"] for m in play(battle, 1).view()["missiles"]]


def test_one_bad_edit_among_several_changes_nothing(battle, game):
    before = battle.path.read_bytes()
    text = to_toml({"edits": [game.damage, {"ship": game.ship, "set": {"damage": -1}}]})
    with pytest.raises(BadInput, match=r"^e.toml:7: edits\[2\].set.damage: "):
        battle.edit(text, file="e.toml")
    assert battle.path.read_bytes() == before


def test_values_are_read_as_a_shell_leaves_them():
    words = ["at=0510", "fuel=3", "velocity={4=1}", "magazine.Long Tom=2", "name=A=B", "on=true"]
    assert parse_values(words) == {
        "at": "0510",
        "fuel": 3,
        "velocity": {"4": 1},
        "magazine": {"Long Tom": 2},
        "name": "A=B",
        "on": True,
    }
    for bad in (["fuel"], ["fuel=1", "fuel=2"], ["magazine=1", "magazine.Dart=2"]):
        with pytest.raises(BadInput):
            parse_values(bad)
