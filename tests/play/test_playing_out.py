"""Finishing a battle with no more orders, and automatic turns with no referee present."""

from dataclasses import replace

import pytest

import birdsaway
from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from tests.command import birdsaway as command
from tests.play.battles import lurker, play, roll_up_to, scenario, ship, start
from tests.play.test_endings import disable
from tests.play.test_readiness import emptied, launch, ready, told


@pytest.fixture
def battle(game, tmp_path):
    return Battle.create(tmp_path / "battle", replace(scenario(game), turns=4), seed=1)


def test_a_disabled_sides_missiles_still_win_the_battle(tmp_path):
    """Lamprey is disabled in the turn that it launches, and its Barbs then reach Marigold."""
    loaded = replace(birdsaway.load("ambush"), orders=[], captains={"Traders": "computer"})
    battle = Battle.create(tmp_path / "battle", loaded, seed=1)
    battle.edit({"remove_ship": "Vigil"})
    barbs = {"missile": "Barb", "count": 4, "target": "Marigold"}
    battle.give_orders("Pirates", [{"ship": "Lamprey", "launch": [barbs]}])
    battle.run_turn()
    disable(battle, "Pirates")
    assert battle.missiles_flying() == {"Pirates": 4} and battle.status()["no_orders_left"]
    assert not battle.status("Pirates")["no_orders_left"]
    ended = command("end", battle.path).out
    assert ended.startswith("Missiles are still flying: 4 from Pirates.") and "by Traders" in ended
    battle.undo()
    assert "Won by Pirates" in command("end", battle.path, "--play-out").out


def test_playing_out_is_running_each_turn_and_asks_nobody(game, tmp_path):
    loaded = replace(scenario(game), turns=5)
    slowly = play(Battle.create(tmp_path / "slowly", loaded, seed=1), 5)
    ask = {side: ["steer", "attack", "defence"] for side in loaded.sides} | {"referee": ["stop"]}
    real = [*loaded.sides, "referee"]
    at_once = Battle.create(tmp_path / "at once", loaded, seed=1, ask=ask, real_dice=real)
    assert at_once.play_out()["turn"] == 5
    assert at_once.report() == slowly.report()
    with pytest.raises(BadInput, match="no turn is left"):
        at_once.play_out()


def test_the_last_side_to_have_no_more_orders_finishes_the_battle(battle, game):
    battle.set_auto_turn(True)
    battle.set_no_more_orders(game.us)
    assert ready(battle, game.them) == {game.us}
    assert battle.give_orders(game.them, [])["turn"] == 1
    assert ready(battle) == {game.us}
    battle.set_no_more_orders(game.us, False)
    assert battle.set_no_more_orders(game.them)["turn"] == 1
    said = command("orders", battle.path, "--side", game.us, "--no-more").out
    assert "turns 2 to 4 were played" in said and battle.result()["text"] in said
    assert told(battle, "spectator") == ["Turns 2 to 4 were played out, with no more orders."]
    assert ready(battle) == set()


def test_sending_orders_takes_it_back(battle, game):
    battle.set_no_more_orders(game.us)
    battle.give_orders(game.us, [game.burn])
    assert ready(play(battle, 1)) == set()


def test_without_automatic_turns_the_referee_is_offered_it(battle):
    for side in battle.sides:
        assert not battle.status()["no_orders_left"]
        assert battle.set_no_more_orders(side)["turn"] == 0
    assert "end --play-out" in command("settings", battle.path).out


def test_spoiled_last_orders_must_be_mended_first_and_nobody_else_is_told(battle, game):
    battle.set_auto_turn(True)
    battle.give_orders(game.us, [launch(game)])
    battle.set_no_more_orders(game.us)
    before = battle.status(game.them)
    battle.edit(emptied(game))
    assert battle.status(game.them) == before
    assert battle.set_no_more_orders(game.them)["turn"] == 0
    assert battle.amend_orders(game.us, [game.burn])["turn"] == 4


def test_a_battle_of_wrecks_finishes_itself_and_one_undo_takes_that_back(battle):
    play(battle, 1)
    for side in battle.sides:
        disable(battle, side)
    assert battle.set_auto_turn(True)["turn"] == 4
    assert battle.undo()["turn"] == 1
    assert told(battle, "spectator")[-1] == "The referee undid turns 2 to 4."
    assert battle.reveal()["turn"] == 1
    assert battle.set_no_more_orders(battle.sides[0])["turn"] == 4


@pytest.mark.parametrize("name", ["own-map", "tape-measure"])
def test_a_battle_with_no_last_turn_stops_when_nothing_more_can_happen(name, tmp_path):
    battle = Battle.create(tmp_path / "battle", replace(birdsaway.load(name), turns=200), seed=1)
    status = battle.play_out()
    assert status["ended"] and 1 < status["turn"] < 40 and battle.missiles_flying() == {}
    status = battle.undo()
    assert (status["turn"], status["open_ended"]) == (0, True)


def test_the_autopilot_steers_for_an_absent_referee(tmp_path):
    loaded = replace(birdsaway.load("shake-off"), orders=[])
    hunter, prey = loaded.ships
    hounds = {"missile": "Hound", "count": 3, "target": "Swift"}
    ask = {side: ["steer"] for side in loaded.sides}
    battle = Battle.create(tmp_path / "battle", loaded, seed=1, ask=ask)
    battle.give_orders(hunter["side"], [{"ship": hunter["name"], "launch": [hounds]}])
    play(battle, 1).give_orders(prey["side"], [{"ship": "Swift", "burn": {"12": 6}}])
    while not (question := battle.run_turn()["question"]) or question["side"] != "referee":
        assert battle.status()["turn"] < loaded.turns
        if question:
            battle.choose()
    turn = battle.status()["turn"]
    assert battle.set_auto_turn(True)["turn"] == turn + 1
    battle.undo()
    for side in battle.sides:
        battle.give_orders(side, [])
    while question := battle.status()["question"]:
        battle.choose(seat=question["side"])
        assert question["side"] != "referee"
    assert battle.status()["turn"] == turn + 1


def test_the_computer_throws_for_a_side_that_was_handed_to_it(game, tmp_path):
    battle = start(game, tmp_path / "battle", real_dice=[game.us])
    battle.set_captain(game.us, "computer")
    roll_up_to(battle, game.us)
    turn = battle.status()["turn"]
    assert battle.set_auto_turn(True)["turn"] == turn + 1
    battle.undo(forget_dice=True)
    assert battle.give_orders(game.them, battle.template(game.them))["turn"] == turn + 1


@pytest.mark.parametrize("early", [True, False])
def test_a_late_send_runs_no_turn_once_the_battle_is_over(battle, game, early):
    turns = 1 if early else 4
    play(battle, turns).set_auto_turn(True)
    battle.give_orders(game.them, [])
    if early:
        battle.end()
    assert battle.give_orders(game.us, [])["turn"] == turns
    assert battle.play_on(game.us)["turn"] == turns + 1


def test_undoing_a_new_side_says_what_went_with_it_and_runs_no_turn(battle, game):
    battle.set_auto_turn(True)
    battle.edit({"add_ship": lurker(game, "Customs")})
    for side in (game.us, game.them):
        battle.give_orders(side, [])
    assert battle.undo()["turn"] == 0
    assert "has gone, with its link and any orders" in told(battle, "referee")[-1]
    assert told(battle, game.us) == []
    battle.edit({"add_ship": lurker(game, "Customs")})
    assert battle.give_orders("Customs", [])["turn"] == 1


@pytest.mark.parametrize("as_referee", [False, True])
def test_a_move_by_hand_lapses_with_the_edit_that_allowed_it(game, tmp_path, as_referee):
    battle, coasting = (start(game, tmp_path / name) for name in ("battle", "coasting"))
    battle.edit({"ship": game.ship, "set": {"by_hand": True}})
    move = {"ship": game.ship, "heading": 9, "speed": 12}
    battle.give_orders(game.us, [move], as_referee=as_referee)
    [fault] = battle.undo()["order_faults"][game.us]
    assert fault["message"] == "Only the referee can move a ship by hand."
    assert "can no longer be carried out" in told(battle, game.us)[-1]
    with pytest.raises(BadInput, match="Only the referee"):
        battle.give_orders(game.us, [move])
    coasting.give_orders(game.us, [])
    assert ship(play(battle, 1), game.ship) == ship(play(coasting, 1), game.ship)


def test_a_player_may_hand_back_a_course_that_the_referee_gave(battle, game):
    battle.move_ships([{"ship": game.ship, "heading": 9, "speed": 12}])
    assert battle.give_orders(game.us, battle.template(game.us))["order_faults"] == {}


@pytest.mark.parametrize("move", [{"heading": 3, "speed": 1}, {}])
def test_a_captain_commands_the_rest_when_an_edit_has_a_ship_moved_by_hand(move, tmp_path):
    battle = birdsaway.new_battle("convoy", tmp_path / "battle", seed=1, captains=["Convoy"])
    battle.edit({"ship": "Amber Moon", "set": {"by_hand": True}})
    battle.move_ships([{"ship": "Amber Moon", **move}])
    orders = command("export", play(battle, 1).path, "--format", "json").json["orders"]
    assert {"Amber Moon", "Warden"} <= {order["ship"] for order in orders}


def test_a_captain_fights_a_damaged_ship_that_keeps_no_damage(tmp_path):
    battle = birdsaway.new_battle("own-map", tmp_path / "battle", seed=1, captains=["Guild"])
    battle.edit({"ship": "Aurora", "set": {"damage": 1}})
    assert "Guild" in play(battle, 1).missiles_flying()


def test_the_scenarios_orders_are_reported_when_events_overtake_them(battle, game):
    [order, *_] = battle.status()["orders"][game.them]["orders"]
    emptied = dict.fromkeys((line["missile"] for line in order["launch"]), 0)
    status = battle.edit({"ship": order["ship"], "set": {"magazine": emptied}})
    assert status["orders"][game.them]["overtaken"][0]["ship"] == order["ship"]
    assert "overtaken" not in battle.give_orders(game.them, [])["orders"][game.them]
    assert battle.withdraw_orders(game.them)["orders"][game.them] == status["orders"][game.them]
    assert "overtaken" not in battle.set_captain(game.them, "computer")["orders"][game.them]
