"""Ships that arrive, leave, surrender or are captured, in both games."""

import json
import random

import pytest

import birdsaway
from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.scenario.load import check_scenario
from tests.play.battles import CONVOY, play, ship, typed
from tests.sweep import seeds

DOOR = {"name": "Door", "at": [20, 20], "radius": 2, "exit": True}


def sheet(game, name, side, at, armed=True, **more):
    """A ship at rest, like the game's `ship`."""
    like = next(each for each in typed(game)["ships"] if each["name"] == game.ship)
    dropped = (
        "velocity",
        "transponder",
        "notes",
        *(() if armed else ("lasers", "guns", "dampers")),
    )
    kept = {key: value for key, value in like.items() if key not in dropped}
    kept |= {} if game is CONVOY else {"magazine_tons": 8}
    return kept | {"name": name, "side": side, "at": at, "magazine": {game.design: 8}} | more


def plan(game, *more, hare=None, **keys):
    """Hare lies in the exit, with Hound near enough to hit it with a missile."""
    ships = [
        sheet(game, "Hare", "Blue", [20, 20], armed=False) | (hare or {}),
        sheet(game, "Hound", "Red", [20, 34] if game is CONVOY else [20, 120]),
        *more,
    ]
    data = typed(game) | {"turns": 5, "orders": [], "victory": [], "landmarks": [DOOR]}
    return check_scenario(data | {"ships": ships} | keys)


def begin(game, path, *more, **keys):
    return Battle.create(path / "battle", plan(game, *more, **keys), seed=1)


def late(game, side="Blue", **more):
    return sheet(game, "Late", side, [60, 20], arrives=3, velocity=game.offset, **more)


def salvo(game, name, target, count=1):
    return {"ship": name, "launch": [{"missile": game.design, "target": target, "count": count}]}


def turn(battle, side=None, *orders):
    if side:
        battle.give_orders(side, list(orders))
    return play(battle, 1)


def log(battle, seat):
    return [event["text"] for event in battle.view(seat)["events"]]


def test_a_due_ship_waits_and_then_comes_on_and_follows_its_orders(game, tmp_path):
    battle = begin(game, tmp_path, late(game))
    start = ship(battle, "Late", "Blue")
    assert (start["status"], start["off_table"]) == ("due in turn 3", True)
    with pytest.raises(BadInput, match="Late does not arrive until turn 3"):
        battle.give_orders("Blue", [salvo(game, "Late", "Hound")])
    assert 'ship = "Late"' not in battle.template("Blue")
    assert "due in turn 3" in birdsaway.aids(battle, side="Blue", only=["ships"])

    waiting = ship(play(battle, 2), "Late", "Blue")
    assert (waiting["xy"], "off_table" in waiting) == (start["xy"], False)
    assert ship(battle, "Late", "Red") is None
    assert 'ship = "Late"' in battle.template("Blue")

    turn(battle, "Blue", salvo(game, "Late", "Hound"))
    for seat in ("Blue", "Red", "spectator", "referee"):
        assert log(battle, seat)[0].startswith("Late arrives at ")
        arrived = ship(battle, "Late", seat)
        assert arrived["xy"] != start["xy"]
        assert not {"status", "presence"} & arrived.keys()
        assert "arrives" not in arrived["sheet"]
    assert [m["sheet"]["ship"] for m in battle.view("Blue")["missiles"]] == ["Late"]


@pytest.mark.parametrize("side", ["Blue", "Green", "Grey"])
def test_nobody_else_can_tell_that_a_ship_is_due(game, tmp_path, side):
    told = []
    for name, more in (("with", [late(game, side)]), ("without", [])):
        allies = [["Red", "Grey"]] if more and side == "Grey" else []
        goal = {"side": "Red", "disable": ["Hare", *(each["name"] for each in more)]}
        made = plan(game, *more, victory=[goal], allies=allies)
        battle = Battle.create(tmp_path / name, made, seed=1)
        play(turn(battle, "Red", salvo(game, "Hound", "Hare")), 1)
        told.append(
            [
                (
                    battle.export(seat),
                    battle.export(seat, "html"),
                    battle.status(seat),
                    battle.goals(seat),
                )
                for seat in ("Red", "spectator")
            ]
        )
        told[-1].append(battle.template("Red"))
    assert told[0] == told[1]


def test_a_hidden_ship_arrives_hidden(game, tmp_path):
    far = late(game, hidden=True) | {"at": [900, 900]}
    battle = play(begin(game, tmp_path, far), 3)
    assert log(battle, "Blue")[0].startswith("Late arrives")
    assert "Late" not in battle.export("Red") + battle.export("spectator")


def test_a_side_is_not_beaten_while_a_ship_is_due(game, tmp_path):
    battle = begin(game, tmp_path, late(game))
    battle.edit({"ship": "Hare", "set": {"damage": ship(battle, "Hare")["hull"]}})
    status = play(battle, 1).status()
    assert ([side["in_action"] for side in status["sides"]], status["decided"]) == (
        [True] * 2,
        False,
    )


def test_the_referee_can_bring_an_arrival_forward_but_not_into_the_past(game, tmp_path):
    battle = play(begin(game, tmp_path, late(game)), 1)
    for edit, words in [
        ({"ship": "Late", "set": {"arrives": 1}}, "Turn 2 is next"),
        ({"ship": "Hare", "set": {"arrives": 4}}, "Hare has already arrived"),
        ({"ship": "Late", "set": {"side": "Red"}}, "Only a ship on the table"),
        ({"add_ship": late(game) | {"name": "Later", "arrives": 1}}, "Turn 2 is next"),
        ({"add_missile": {"missile": game.design, "ship": "Hound", "target": "Late"}}, "turn 3"),
    ]:
        with pytest.raises(BadInput, match=words):
            battle.edit(edit)
    before = battle.status("Red"), battle.view("Red")
    battle.edit({"ship": "Late", "set": {"arrives": 2}})
    assert (battle.status("Red"), battle.view("Red")) == before
    assert ship(play(battle, 1), "Late", "Red")


def test_a_ship_that_leaves_is_safe_and_counts_as_in_action(game, tmp_path):
    battle = begin(game, tmp_path, victory=[{"side": "Blue", "protect": ["Hare"]}])
    battle.give_orders("Red", [salvo(game, "Hound", "Hare", 2)])
    turn(battle, "Blue", {"ship": "Hare", "leave": True})
    assert "Hare leaves the battle by Door." in log(battle, "Red")
    for side, order in (("Blue", {"ship": "Hare"}), ("Red", salvo(game, "Hound", "Hare"))):
        with pytest.raises(BadInput, match="Hare has left the battle"):
            battle.give_orders(side, [order])
    hare = ship(play(battle, 4), "Hare", "Red")
    assert (hare["status"], hare["damage"]) == ("left", 0)
    assert battle.result()["winner"] == "Blue"
    stayed = Battle.create(tmp_path / "stayed", battle.scenario, seed=1)
    play(turn(stayed, "Red", salvo(game, "Hound", "Hare", 2)), 4)
    assert {"hit", "missed"} & {missile["fate"] for missile in stayed.report()["missiles"]}
    assert not {"hit", "missed"} & {missile["fate"] for missile in battle.report()["missiles"]}


def test_a_ship_outside_an_exit_stays_and_only_its_side_is_told(game, tmp_path):
    battle = turn(begin(game, tmp_path), "Red", {"ship": "Hound", "leave": True})
    assert log(battle, "Red") == ["Hound cannot leave: it is not within an exit."]
    assert log(battle, "Blue") == []
    assert "presence" not in ship(battle, "Hound")


def test_a_ship_disabled_in_the_exit_does_not_leave(game):
    near = sheet(game, "Near", "Red", [20, 21])
    frail = {} if game is CONVOY else {"size": 10}
    orders = [{"turn": 1, "ship": "Hare", "leave": True}]
    orders += [{"turn": 1, **salvo(game, "Near", "Hare", 2), "fire": [{"target": "Hare"}]}]
    hull = birdsaway.run(plan(game, hare=frail), seed=1)["start"]["ships"][0]["hull"]
    made = plan(game, near, orders=orders, hare={"damage": hull - 1, "armour": 0, **frail}, turns=1)
    ends = [birdsaway.run(made, seed=seed)["turns"][0]["ships"][0] for seed in range(8)]
    assert any(hare["disabled"] for hare in ends)
    assert all(hare["disabled"] != ("presence" in hare) for hare in ends)


@pytest.mark.parametrize(
    ("order", "keys", "words"),
    [
        (
            {"ship": "Hare", "leave": True},
            {"landmarks": []},
            "No landmark in this battle is an exit",
        ),
        ({"ship": "Hare", "leave": True, "surrender": True}, {}, "not both"),
        ({"ship": "Late", "hold_fire": True}, {}, "Late does not arrive until turn 3"),
        ({"ship": "Hound", "fire": [{"target": "Late"}]}, {}, "Late does not arrive until turn 3"),
    ],
)
def test_a_scenarios_impossible_order_is_refused(game, order, keys, words):
    with pytest.raises(BadInput, match=words):
        plan(game, late(game), orders=[{"turn": 2, **order}], **keys)


def test_a_surrender_is_told_to_all_and_counts_as_a_loss(game, tmp_path):
    goal = {"side": "Red", "disable": ["Hare"]}
    far = {"hidden": True, "at": [900, 900]}
    battle = begin(game, tmp_path, victory=[goal], hare=far)
    turn(battle, "Blue", {"ship": "Hare", "surrender": True})
    for seat in ("Red", "spectator"):
        assert log(battle, seat) == ["Hare surrenders."]
        assert ship(battle, "Hare", seat)["status"] == "surrendered"
    assert [side["in_action"] for side in battle.status()["sides"]] == [True, False]
    turn(battle, "Blue", salvo(game, "Hare", "Hound") | {"burn": game.offset})
    assert "has surrendered" in log(battle, "Blue")[0]
    hare = ship(battle, "Hare")
    assert (hare["vxy"], hare["disabled"], battle.view()["missiles"]) == ((0, 0), False, [])
    assert play(battle, 3).result()["winner"] == "Red"


@pytest.mark.parametrize("target", ["Hare", "Guard"])
def test_a_ship_that_has_surrendered_fires_only_at_its_own_attackers(game, target):
    guard = sheet(game, "Guard", "Blue", [20, 22] if game is CONVOY else [20, 90])

    def shots(surrender):
        orders = [
            {"turn": 1, "ship": "Guard", "surrender": surrender},
            {"turn": 2, **salvo(game, "Hound", target, 2)},
        ]
        made = plan(game, guard, orders=orders, turns=8)
        turns = [each for seed in range(3) for each in birdsaway.run(made, seed=seed)["turns"]]
        return sum(event["kind"] == "shot" for each in turns for event in each["events"])

    assert shots(False) > 0
    assert (shots(True) > 0) == (target == "Guard")


def test_a_prize_is_the_same_ship_under_new_orders(game, tmp_path):
    goal = {"side": "Red", "disable": ["Hare"]}
    battle = begin(game, tmp_path, victory=[goal], hare={"damage": 1})
    turn(battle, "Blue", salvo(game, "Hare", "Hound") | {"surrender": True})
    was = ship(battle, "Hare")
    battle.edit({"ship": "Hare", "set": {"side": "red"}})
    for seat in ("Blue", "Red", "spectator"):
        assert log(battle, seat)[-1] == "Hare passes from Blue to Red."
    prize = ship(battle, "Hare", "Red")
    assert (prize["side"], prize["status"], prize["damage"]) == ("Red", "captured from Blue", 1)
    assert prize["sheet"]["magazine"] == was["sheet"]["magazine"]
    assert "magazine" not in ship(battle, "Hare", "Blue")["sheet"]
    assert battle.sides == ["Blue", "Red"] == battle.view("spectator")["sides"]
    assert [missile["side"] for missile in battle.view()["missiles"]] == ["Blue"]
    with pytest.raises(BadInput, match="takes its orders from Red"):
        battle.give_orders("Blue", [{"ship": "Hare", "burn": game.offset}])
    turn(battle, "Red", {"ship": "Hare", "burn": game.offset})
    assert ship(battle, "Hare")["vxy"] != (0, 0)
    assert "whose goal" in battle.as_it_stood(2)["text"]
    battle.edit({"ship": "Hare", "set": {"side": "Blue"}})
    assert "whose goal" not in battle.as_it_stood(2)["text"]


@pytest.mark.parametrize("seed", seeds(4))
def test_undo_takes_each_back_whole_and_every_page_can_show_them(game, tmp_path, seed):
    chance, other = random.Random(seed), {"Blue": "Red", "Red": "Blue"}
    more = late(game, chance.choice(["Blue", "Red"]), hidden=seed % 2 == 0) | {"arrives": 2}
    battle = begin(game, tmp_path, more, sheet(game, "Guard", "Blue", [21, 20]))

    def seen():
        return json.dumps([battle.view(seat) for seat in ("Blue", "Red", "spectator", "referee")])

    history = []
    for _ in range(6):
        history.append(seen())
        present = [each for each in battle.position()["ships"] if "presence" not in each]
        if chance.random() < 0.3:
            prize = chance.choice(present)
            battle.edit({"ship": prize["name"], "set": {"side": other[prize["side"]]}})
            continue
        for side in other:
            fleet = [each["name"] for each in present if each["side"] == side]
            foes = [
                s["name"]
                for s in battle.position(side)["ships"]
                if s["side"] != side and "presence" not in s
            ]
            orders = [
                {"ship": name, chance.choice(["leave", "surrender"]): chance.random() < 0.6}
                for name in fleet
            ]
            if orders and foes:
                orders[0] = salvo(game, fleet[0], chance.choice(foes))
            battle.give_orders(side, battle.template(side))
            battle.give_orders(side, orders)
        play(battle, 1)
    for seat in ("Blue", "spectator"):
        assert "<svg" in battle.export(seat, "html")
    for before in reversed(history):
        battle.undo()
        assert seen() == before


def test_the_forecast_knows_who_has_left_or_surrendered(game, tmp_path):
    def chance(order, path):
        made = plan(game, sheet(game, "Guard", "Blue", [20, 21], armed=False), late(game, "Red"))
        battle = Battle.create(tmp_path / path, made, seed=1)
        battle.give_orders("Red", [salvo(game, "Hound", "Hare", 2)])
        turn(battle, "Blue", {"ship": "Hare", **order})
        return battle.forecast("Red", trials=20, seed=1)

    staying, gone = chance({}, "staying"), chance({"leave": True}, "gone")
    assert staying["ships"]["Hare"]["mean_damage"] > 0
    assert gone["ships"].get("Hare", {"mean_damage": 0})["mean_damage"] == 0
    given_up = chance({"surrender": True}, "given up")
    assert given_up["ships"]["Hare"]["mean_damage"] > 0
    assert given_up["evading"]["Hare"] == given_up["ships"]["Hare"]


def test_a_side_with_nothing_yet_on_the_table_is_not_waited_for(game, tmp_path):
    late = sheet(game, "Cavalry", "Green", [40, 40], arrives=3)
    battle = Battle.create(tmp_path / "battle", plan(game, late), seed=1)
    battle.set_auto_turn(True)
    reached = []
    for _ in range(3):
        for side in ("Blue", "Red"):
            battle.give_orders(side, [])
        reached.append(battle.status()["turn"])
    assert reached == [1, 2, 2]
    battle.give_orders("Green", [])
    assert battle.status()["turn"] == 3
