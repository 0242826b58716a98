"""Hidden ships and new sides in a saved battle."""

import json
import random
from itertools import pairwise

import pytest

from birdsaway.analysis.report import run_battle
from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.play.reports.headlines import headlines
from birdsaway.scenario.load import check_scenario
from tests.play.battles import lurker, play, start, typed
from tests.play.test_secrecy import act_openly, outputs, refusal

LURKER = "Lurking Thing"


def ambush(game, path, side, seed=1, place=0, **more):
    data = typed(game)
    data["ships"].insert(place, lurker(game, side))
    data["victory"] = [
        *data.get("victory", []),
        {"side": game.us, "disable": [LURKER]},
        {"side": side, "protect": [LURKER], "disable": [game.ship] * (side != game.them)},
    ]
    return Battle.create(path, check_scenario(data), seed=seed, **more)


def all_we_can_get(battle, game):
    guesses = [
        [{"ship": LURKER}],
        [{"ship": game.ship, "launch": [{"missile": game.design, "target": LURKER}]}],
        [{"ship": game.ship, "fire": [{"target": "Lurking Think"}]}],
    ]
    seen = outputs(battle, game)
    seen += [refusal(lambda o=orders: battle.give_orders(game.us, o)) for orders in guesses]
    seen.append(refusal(lambda: battle.move_ships([{"ship": LURKER}], game.us)))
    seen.append(json.dumps(battle.forecast(game.us, trials=20)))
    for seat in (game.us, "spectator"):
        views = battle.views(seat)
        news = [headlines(battle, *pair, seat) for pair in pairwise(views)]
        lists = [battle.goals(seat), battle.sides_known(seat), battle.counter_moves(seat)]
        seen.append(json.dumps([news, lists, battle.chat(seat)]))
    return seen


@pytest.mark.parametrize("whose", ["theirs", "a third side's", "brought in"])
def test_a_battle_with_an_unseen_ship_gives_the_same_bytes_as_one_without(game, tmp_path, whose):
    chance = random.Random(whose)
    seed, side = chance.randrange(999), game.them if whose == "theirs" else "Ambushers"
    plain = start(game, tmp_path / "plain", seed)
    if whose == "brought in":
        other = start(game, tmp_path / "other", seed)
        other.edit({"add_ship": lurker(game, side)})
    else:
        other = ambush(game, tmp_path / "other", side, seed)
    for damage, action in enumerate(chance.sample(["turn"] * 7 + ["orders", "edit", "undo"], 10)):
        other.edit({"ship": LURKER, "set": {"damage": damage % 2}})
        if chance.random() < 0.3:
            other.undo()
        if side != game.them:
            other.give_orders(side, [])
        for battle in (plain, other):
            act_openly(battle, game, action)
        assert plain.status(game.us) == other.status(game.us)
    assert all_we_can_get(plain, game) == all_we_can_get(other, game)
    assert LURKER in other.export(side)


def test_the_automatic_turn_waits_for_an_unseen_side_without_naming_it(game, tmp_path):
    battle = ambush(game, tmp_path / "battle", "Ambushers")
    battle.set_auto_turn(True)
    battle.give_orders(game.us, [])
    waiting = battle.give_orders(game.them, [])
    assert waiting["turn"] == 0
    assert "Ambushers" not in str(waiting)
    assert battle.give_orders("Ambushers", [])["turn"] == 1
    battle.set_captain("Ambushers", "computer")
    battle.give_orders(game.us, [])
    assert battle.give_orders(game.them, [])["turn"] == 2


def test_a_hidden_side_is_named_once_its_ship_is_revealed(game, tmp_path):
    battle = ambush(game, tmp_path / "battle", "Ambushers")
    before, goals = battle.sides_known(game.us), battle.goals(game.us)
    assert battle.sides_known() == battle.sides_known("Ambushers") == [*before, "Ambushers"]
    battle.edit({"ship": LURKER, "set": {"reveal_to": [game.us]}})
    assert [side["name"] for side in battle.status(game.us)["sides"]] == [*before, "Ambushers"]
    assert battle.goals(game.us) == battle.goals() != goals
    assert battle.sides_known(game.them) == battle.sides_known("spectator") == before


def test_a_side_whose_known_ships_are_out_looks_out_of_action(game, tmp_path):
    battle = ambush(game, tmp_path / "battle", game.them)
    for ship in battle.view()["ships"]:
        if ship["side"] == game.them and ship["name"] != LURKER:
            battle.edit({"ship": ship["name"], "set": {"damage": ship["hull"]}})

    def in_action(seat):
        return next(s["in_action"] for s in battle.status(seat)["sides"] if s["name"] == game.them)

    assert [in_action(seat) for seat in (game.us, game.them, "referee")] == [False, True, True]


def test_a_ship_removed_unseen_is_never_named(game, tmp_path):
    battle = ambush(game, tmp_path / "battle", "Ambushers")
    battle.edit({"remove_ship": LURKER})
    battle.edit({"add_ship": lurker(game, "Latecomers", "Late")})
    play(battle, 1).end()
    for seat in (game.us, "Latecomers"):
        assert "Ambushers" not in battle.sides_known(seat)
        assert LURKER not in battle.export(seat) + str(battle.goals(seat))


def test_a_new_side_has_a_seat_until_its_edit_is_undone(battle, game):
    play(battle, 2).edit({"add_ship": lurker(game, "Navy") | {"hidden": False}})
    again = Battle(battle.path)
    token = again.tokens()["Navy"]
    assert again.seat_for(token) == again.seat("navy") == again.sides_known(game.us)[-1] == "Navy"
    assert again.view("Navy", 1) == again.view("spectator", 1)
    assert LURKER in again.template("Navy")
    again.give_orders("Navy", [{"ship": LURKER, "burn": game.offset}])
    play(again, 1)
    assert json.loads(again.export("Navy"))["orders"][0]["burn"] == game.offset
    again.set_captain("Navy", "computer")
    play(again, 1)
    for _ in range(3):
        again.undo()
    assert battle.seat_for(token) is None and "Navy" not in str(battle.status())
    assert play(battle, 1).status()["turn"] == 3


@pytest.mark.parametrize("side", ["Referee", "spectator"])
def test_a_new_side_cannot_take_a_seats_name(battle, game, side):
    with pytest.raises(BadInput, match="No side may be called"):
        battle.edit({"add_ship": lurker(game, side)})


def test_there_is_a_limit_to_new_sides(battle, game):
    for number in range(10):
        battle.edit({"add_ship": lurker(game, f"Side {number}", f"Ship {number}")})
    with pytest.raises(BadInput, match="13 sides, and the most is 12"):
        battle.edit({"add_ship": lurker(game, "One more")})


def test_the_result_names_a_winner_only_to_those_who_have_seen_it(game, tmp_path):
    data = typed(game)
    data["ships"].append(lurker(game, "Ambushers"))
    data |= {"turns": 1, "victory": [{"side": "Ambushers", "protect": [LURKER]}]}
    scenario = check_scenario(data)
    battle = Battle.create(tmp_path / "battle", scenario, seed=1)
    battle.run_turn()
    assert battle.result()["winner"] == battle.result(seat="Ambushers")["winner"] == "Ambushers"
    unseen = {"winner": "an unseen side", "text": "an unseen side, whose goal was met."}
    assert battle.result(seat=game.us) == battle.result(seat="spectator") == unseen
    assert "Ambushers" not in battle.export(game.us)
    run = run_battle(scenario, 1, game.us)
    list(run.turns())
    assert run.result() == unseen
    battle.reveal()
    assert battle.result(seat=game.us) == battle.result()
