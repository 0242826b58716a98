"""Companion play: the group moves its ships, and only the missiles are flown."""

import io
import re

import pytest

from birdsaway.core.board import BOARDS
from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.play.reports.counters import counter_moves
from birdsaway.scenario.load import check_scenario, load_scenario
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
        "Dart 3 to 6: 19½ inches at 2 o'clock, ending 23 from Mark"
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
