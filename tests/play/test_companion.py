"""Companion play: the group moves its ships, and only the missiles are flown."""

import io
import re
from math import cos, dist, sin, tau

import pytest

from birdsaway.core.board import BOARDS
from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.play.reports.counters import counter_moves
from birdsaway.scenario.load import check_scenario, load_scenario
from birdsaway.web.companion import companion_form
from tests.command import birdsaway
from tests.play.battles import play, ship, typed


@pytest.fixture
def table(game, tmp_path):
    ships = [
        {"name": "Archer", "side": "Blue", "at": [10, 10], "magazine": {game.design: 6}},
        {"name": "Mark", "side": "Red", "at": [22, 10]},
    ]
    data = {key: typed(game)[key] for key in ("rules", "missiles")}
    scenario = check_scenario(data | {"companion": True, "ships": ships})
    return Battle.create(tmp_path / "battle", scenario, seed=1)


def launch(table, game, count=3):
    salvo = {"missile": game.design, "count": count, "target": "Mark"}
    table.give_orders("Blue", [{"ship": "Archer", "launch": [salvo]}])


def test_a_course_holds_and_a_move_leaves_the_other_orders(table, game):
    launch(table, game)
    moves = [{"ship": "archer", "heading": 6, "speed": 2}, {"ship": "Mark", "move_to": [22, 11]}]
    table.move_ships(moves)
    assert len(play(table, 1).view()["missiles"]) == 3
    table.move_ships([{"ship": "Mark", "heading": 12, "speed": 9}], "Red")
    table.move_ships([{"ship": "Mark"}], "Red")
    play(table, 5)
    board = table.rules.board
    assert ship(table, "Archer")["at"] == board.place(board.place_xy([10, 22]))
    assert ship(table, "Mark")["at"] == board.place(board.place_xy([22, 16]))
    assert "hit" in {missile["fate"] for missile in table.report()["missiles"]}
    assert (ship(table, "Mark")["damage"], ship(table, "Mark")["disabled"]) == (0, False)


def test_a_bad_move_changes_nothing(table):
    before = table.status()
    for seat, move, words in [
        ("Blue", {"ship": "Mark", "move_to": [1, 1]}, r"moves\[2\].ship: Mark takes its orders"),
        ("referee", {"ship": "Mark", "heading": 13, "speed": 1}, r"moves\[2\].heading"),
        ("referee", {"ship": "Mark", "launch": []}, 'Unknown key "launch"'),
    ]:
        with pytest.raises(BadInput, match=words):
            table.move_ships([{"ship": "Archer", "move_to": [9, 9]}, move], seat)
    assert table.status() == before


def test_a_captain_fights_the_ships_that_people_move(table):
    table.set_captain("Blue", "reckless")
    table.move_ships([{"ship": "Archer", "move_to": [11, 10]}])
    play(table, 1)
    assert table.view()["missiles"]
    assert ship(table, "Archer")["xy"] == table.rules.board.place_xy([11, 10])


def test_a_ship_that_joins_needs_no_more_than_the_others(table):
    table.edit({"add_ship": {"name": "Late", "side": "Red", "at": [5, 5]}})
    assert ship(table, "Late")["sheet"]["by_hand"]


def test_each_seat_has_its_own_list(table, game):
    assert table.counter_moves() == []
    launch(table, game)
    play(table, 1)
    (ours,), (theirs,) = table.counter_moves("Blue"), table.counter_moves("Red")
    assert ours["text"].startswith(f"{game.design} 1 to 3: new")
    assert theirs["text"].startswith("Contact 1 to 3: new")
    assert play(table, 1).counter_moves("Blue", 1) == [ours]


def listed(grid, start, end, numbers=(2,), **more):
    moved = {"side": "Blue", "from_xy": start, "xy": end, "fate": None, "sheet": {}} | more
    missiles = [{"name": f"Dart {number}", **moved} for number in numbers]
    view = {"missiles": missiles, "ships": [{"name": "Mark", "side": "Red", "xy": (40, -9.75)}]}
    return [move["text"] for move in counter_moves(BOARDS[grid], view, view)]


def test_the_list_is_in_a_players_words():
    start, end = map(BOARDS["hex"].place_xy, ("0911", "1211"))
    assert listed("hex", start, end, sheet={"nose": 4}) == ["Dart 2: 0911 to 1211, nose 4 o'clock"]
    assert listed("hex", end, end) == ["Dart 2: stays at 1211"]
    assert listed("hex", end, end, fate="hit", status="hit Mark") == [
        "Dart 2: hit Mark; take it off"
    ]
    assert listed("inch", (0, 0), (16.9, -9.75), range(3, 7)) == [
        "Dart 3 to 6: 19½ inches at 2 o'clock, ending 23 from Mark, at [17, -10]"
    ]
    assert "1 inch at 12 o'clock" in listed("inch", (0, 0), (-0.01, -1))[0]


def test_it_is_played_from_the_command_line(table, game, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    launch(table, game, 1)
    birdsaway("settings", table.path, "--stop-before-attacks")
    assert birdsaway("move", table.path, "Mark", "--heading", 12, "--speed", 1).code == 0
    assert birdsaway("move", table.path, "Archer", "--to", "[10, 11]").code == 0
    for _ in range(5):
        if "--stopped" in (out := birdsaway("turn", table.path).out):
            break
    assert re.search(rf"Move the counters:\n  {game.design} 1\b", out)
    done = birdsaway("choose", table.path, "--stopped", f"{game.design} 1").out
    assert "take it off" in done
    assert "take it off" in birdsaway("show", table.path, "--moves", "--side", "Red").out


@pytest.mark.parametrize("name", ["own-map", "tape-measure"])
def test_a_file_of_orders_keeps_a_move_unless_it_gives_another(name, tmp_path):
    battle = Battle.create(tmp_path / "battle", load_scenario(name))
    ship, side = next(iter(battle.scenario.side_of.items()))

    def course_after(line):
        status = battle.give_orders(side, f'[[orders]]\nship = "{ship}"\n{line}')
        (order,) = status["orders"][side]["orders"]
        return order["heading"], order["speed"]

    battle.move_ships([{"ship": ship, "heading": 5, "speed": 3}])
    assert course_after("hold_fire = true") == (5, 3)
    assert course_after("heading = 7\nspeed = 2") == (7, 2)


def test_moves_listed_at_the_stop_are_not_listed_again_after_it(table, game):
    birdsaway("settings", table.path, "--stop-before-attacks")
    launch(table, game, 1)
    while not table.status()["before_attacks"]:
        launch(table, game, 1)
        table.run_turn()
    assert any(not move["gone"] for move in table.counter_moves())
    table.choose({})
    for seat in ("referee", "Red"):
        for turn in (None, table.status()["turn"]):
            assert {move["gone"] for move in table.counter_moves(seat, turn)} == {True}


def test_the_rounding_of_bearings_does_not_add_up(tmp_path):
    ships = [
        {"name": "Archer", "side": "Blue", "at": [0, 0], "magazine": {"Dart": 1}},
        {"name": "Mark", "side": "Red", "at": [37, -300]},
    ]
    dart = {"tl": 10, "class": "light", "warhead": "kinetic"}
    data = {"rules": "yags", "companion": True, "missiles": {"Dart": dart}, "ships": ships}
    battle = Battle.create(tmp_path / "battle", check_scenario(data), seed=1)
    battle.give_orders(
        "Blue", [{"ship": "Archer", "launch": {"missile": "Dart", "target": "Mark"}}]
    )
    x = y = 0
    for _ in range(8):
        (missile,) = play(battle, 1).view()["missiles"]
        (move,) = battle.counter_moves()
        words = re.search(r"(\S+) inches at (\S+) o'clock.* at \[(\S+), (\S+)\]", move["text"])
        inches, hour, *place = (float(each.replace("½", ".5")) for each in words.groups())
        x, y = x + inches * sin(hour / 12 * tau), y - inches * cos(hour / 12 * tau)
        # One move's rounding, at most: a quarter of an hour and a quarter of an inch.
        assert dist((x, y), missile["xy"]) <= inches * tau / 48 + 0.3
        assert dist(place, missile["xy"]) < 0.36


def test_a_counter_has_one_number_on_every_screen(game, tmp_path):
    ships = [
        {"name": name, "side": name, "at": [across, 10], "magazine": {game.design: 2}}
        for name, across in (("Blue", 10), ("Red", 60))
    ]
    data = {key: typed(game)[key] for key in ("rules", "missiles")}
    battle = Battle.create(
        tmp_path / "battle", check_scenario(data | {"companion": True, "ships": ships}), seed=1
    )
    for side, enemy in (("Blue", "Red"), ("Red", "Blue")):
        salvo = {"missile": game.design, "target": enemy}
        battle.give_orders(side, [{"ship": side, "launch": [salvo]}])
    play(battle, 1)
    labels = [
        {move["side"]: move["text"].rpartition("(")[2] for move in battle.counter_moves(seat)}
        for seat in ("referee", "spectator", "Blue", "Red")
    ]
    assert sorted(labels[0].values()) == ["counter 1)", "counter 2)"]
    assert labels == [labels[0]] * 4


def test_a_ship_moved_by_hand_is_enough_for_the_list(game, tmp_path):
    data = typed(game)
    data["ships"][0]["by_hand"] = True
    battle = Battle.create(tmp_path / "battle", check_scenario(data), seed=1)
    assert "counter" in birdsaway("turn", battle.path).out


@pytest.mark.parametrize("typed", ["10:30", "10½", "10½ o'clock", "10.5"])
def test_a_bearing_is_taken_as_the_list_prints_it(typed, tmp_path):
    battle = Battle.create(tmp_path / "battle", load_scenario("tape-measure"))
    name, side = next(iter(battle.scenario.side_of.items()))
    assert birdsaway("move", battle.path, name, "--heading", typed, "--speed", "4½").code == 0
    (order,) = battle.status()["orders"][side]["orders"]
    assert (order["heading"], order["speed"]) == (10.5, 4.5)
    status = battle.give_orders(side, f'[[orders]]\nship = "{name}"\nheading = 11:30\nspeed = 2')
    assert status["orders"][side]["orders"][0]["heading"] == 11.5


def test_what_makes_a_ship_easy_to_hit_is_asked_for_and_can_be_edited(table):
    key, value = {"yags": ("size", 15), "tne": ("class", "Gazelle")}[table.rules.name]
    assert key in [field.key for field in companion_form(table.rules.name).fields]
    table.edit({"ship": "Mark", "set": {key: value}})
    assert ship(table, "Mark")["sheet"][key] == value
