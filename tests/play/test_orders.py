"""Handing in orders, templates and captains."""

import re
import tomllib
from dataclasses import replace

import pytest

from birdsaway.analysis.report import run_battle
from birdsaway.core.faults import BadInput, Illegal
from birdsaway.play.battle import Battle
from birdsaway.scenario.load import built_in, load_scenario
from birdsaway.scenario.write import orders_toml
from tests.play.battles import play, scenario, ship, start


def launched(battle, side):
    return sum(missile["side"] == side for missile in battle.report()["missiles"])


def test_the_scenarios_orders_apply_until_replaced_and_again_once_withdrawn(battle, game):
    planned = battle.status(game.them)["orders"][game.them]
    assert planned["source"] == "scenario"
    assert [order["ship"] for order in planned["orders"]] == [game.enemy]

    status = battle.give_orders(game.them, [])
    assert status["orders"] == {game.them: {"source": "given", "orders": []}}
    assert launched(play(battle, 1), game.them) == 0

    battle.undo()
    assert battle.withdraw_orders(game.them)["orders"][game.them] == planned
    assert launched(play(battle, 1), game.them) == 2


def test_the_last_orders_given_are_the_ones_carried_out_and_only_for_that_turn(battle, game):
    before = ship(battle, game.ship)["vxy"]
    battle.give_orders(game.us, [])
    battle.give_orders(game.us.upper(), [game.burn])
    after = ship(play(battle, 1), game.ship)["vxy"]
    assert (after[0] - before[0], after[1] - before[1]) == pytest.approx((0, -1))
    assert not any(side["ready"] for side in battle.status()["sides"])


def test_orders_are_read_as_people_type_them(battle, game):
    text = orders_toml([{**game.burn, "ship": f" {game.ship.lower()} "}])
    status = battle.give_orders(game.us, text.replace("\n", "\r\n"))
    assert status["orders"] == {game.us: {"source": "given", "orders": [{"turn": 1, **game.burn}]}}


def test_bad_orders_are_refused_and_the_earlier_ones_stand(battle, game):
    standing = battle.give_orders(game.us, [game.burn])
    for side, orders, words in [
        (game.us, [{"ship": game.enemy}], f"takes its orders from {game.them}"),
        (game.us, [{**game.burn, "turn": 2}], "turn 1 is next"),
        (game.us, [{"ship": game.ship, "brun": 1}], 'Did you mean "burn"'),
        (game.us, "[[orders", "not valid TOML"),
        (game.us, [{"ship": game.ship[:-1]}], f'Did you mean "{game.ship}"'),
        (game.us, [game.burn, {"ship": game.enemy}], "takes its orders from"),
        ("referee", [], "Unknown side"),
    ]:
        with pytest.raises(BadInput, match=words):
            battle.give_orders(side, orders)
    assert battle.status(game.us) == standing


def test_a_fault_in_a_file_of_orders_has_its_line(battle, game):
    text = f'# Mine\n[[orders]]\nship = "{game.ship}"\nbrun = 1\n'
    with pytest.raises(BadInput, match=r"^mine.toml:4: orders\[1\].brun: "):
        battle.give_orders(game.us, text, file="mine.toml")


def test_only_the_referee_moves_a_ship_by_hand(battle, game):
    move = {"ship": game.ship, "move_to": game.place}
    with pytest.raises(Illegal):
        battle.give_orders(game.us, [move])
    with pytest.raises(BadInput, match=f"not a ship of {game.them}"):
        battle.give_orders(game.them, [move], as_referee=True)
    battle.give_orders(game.us, [move], as_referee=True)
    assert ship(play(battle, 1), game.ship)["at"] == game.place


def test_templates_handed_in_unchanged_play_the_scenario(battle, game):
    for _ in range(battle.scenario.turns):
        for side in battle.sides:
            battle.give_orders(side, battle.template(side))
        battle.run_turn()
    played, planned = battle.report(), run_battle(scenario(game), 1).whole()
    assert played["missiles"] == planned["missiles"]
    assert played["turns"][-1]["ships"] == planned["turns"][-1]["ships"]


@pytest.mark.parametrize("name", built_in())
def test_a_template_is_plain_ascii(name, tmp_path):
    battle = Battle.create(tmp_path / "battle", load_scenario(name), seed=1)
    for _ in range(2):
        play(battle, 1)
        assert [c for side in battle.sides for c in battle.template(side) if not c.isascii()] == []


def test_a_template_holds_the_orders_given(battle, game):
    battle.give_orders(game.us, [game.burn])
    assert {"turn": 1, **game.burn} in tomllib.loads(battle.template(game.us))["orders"]


@pytest.mark.parametrize("turns", [0, 3])
def test_each_example_in_a_template_is_a_legal_order(battle, turns):
    play(battle, turns)
    tried = set()
    for side in battle.sides:
        battle.give_orders(side, [])
        lines = battle.template(side).splitlines()
        for at, line in enumerate(lines):
            if example := re.match(r"# (\w+) = ", line):
                battle.give_orders(side, "\n".join([*lines[:at], line[2:], *lines[at + 1 :]]))
                tried.add(example[1])
    assert {"burn", "launch"} <= tried


@pytest.mark.parametrize("kind", ["computer", "reckless"])
def test_a_captain_plays_as_he_does_in_run(battle, game, kind):
    battle.set_captain(game.us, kind)
    assert battle.status(game.us)["orders"][game.us]["source"] == "captain"
    expected = run_battle(replace(scenario(game), captains={game.us: kind}), 1).whole()
    assert play(battle, 12).report() == expected


def test_given_orders_overrule_a_captain_and_he_can_be_relieved(game, tmp_path):
    captained = replace(scenario(game), captains={game.them: "reckless"})
    battle = Battle.create(tmp_path / "battle", captained, seed=1)
    battle.give_orders(game.them, [])
    assert launched(play(battle, 1), game.them) == 0
    battle.undo()
    battle.withdraw_orders(game.them)
    battle.set_captain(game.them, None)
    assert play(battle, 2).report() == play(start(game, tmp_path / "plain"), 2).report()
