"""Landmarks to reach, allies, and ending a battle early."""

from dataclasses import replace

import pytest

import birdsaway
from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.scenario.load import check_scenario, parse_scenario
from birdsaway.scenario.write import scenario_toml
from tests.command import birdsaway as command
from tests.play.battles import lurker, play, scenario, seats, ship, typed


def escape(game):
    """Our ship coasts through a landmark in turn 1, and is past it after turn 2."""
    data = typed(game) | {"orders": [], "turns": 3, "allies": [[game.us, "Friends"]]}
    ours = next(ship for ship in data["ships"] if ship["name"] == game.ship)
    ours |= {"at": [40, 40], "velocity": game.offset}
    data["ships"].append(lurker(game, "Friends"))
    data["landmarks"] = [{"name": "Jump point", "at": [40, 39]}]
    data["victory"] = [{"side": game.us, "reach": "jump point", "ships": [game.ship]}]
    return data


def test_a_landmark_once_reached_wins_for_the_allies_too(game, tmp_path):
    loaded = check_scenario(escape(game))
    assert parse_scenario(scenario_toml(loaded)) == loaded
    battle = play(Battle.create(tmp_path / "battle", loaded, seed=1), 1)
    battle.edit({"remove_ship": game.ship})
    result = play(battle, 2).result()
    assert result["winners"] == sorted([game.us, "Friends"])
    assert result["text"].endswith(f"whose goal was to bring {game.ship} to Jump point.")
    assert birdsaway.run(loaded, seed=1)["result"] == result


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"landmarks": [{"name": "Jump point", "at": [1, 1]}] * 2}, "Another landmark is called"),
        ({"landmarks": [{"name": f"L{n}", "at": [1, 1]} for n in range(51)]}, "the most is 50"),
        ({"landmarks": [{"name": "Jump point", "at": "here"}]}, r"landmarks\[1\].at"),
        ({"landmarks": []}, 'Unknown landmark "jump point"'),
        ({"neutral": ["Friends"]}, "Friends is named twice"),
        ({"neutral": ["Fiends"]}, 'Did you mean "Friends"'),
        ({"allies": [["Friends"]]}, r"allies\[1\]"),
        ({"victory": [{"side": "Friends", "reach": "Jump point"}]}, "ships that must reach it"),
    ],
)
def test_a_faulty_setting_is_refused(game, change, words):
    with pytest.raises(BadInput, match=words):
        check_scenario(escape(game) | change)


def disable(battle, side):
    for each in battle.view()["ships"]:
        if each["side"] == side:
            battle.edit({"ship": each["name"], "set": {"damage": each["hull"]}})


def test_an_ending_is_judged_as_it_stands_and_can_be_undone(battle, game):
    with pytest.raises(BadInput, match="only after a turn"):
        battle.end()
    disable(play(battle, 1), game.them)
    before = battle.status()
    status = battle.end(guard=before["guard"])
    assert (status["ended"], status["turns"], status["undo"]) == (True, 1, "end")
    result = battle.result()
    assert result["winner"] == game.us and "later" not in result
    assert all(battle.report(seat)["result"] == result for seat in seats(battle))
    with pytest.raises(BadInput, match="already ended"):
        battle.end()

    assert battle.play_on()["playing_on"]
    assert play(battle, 1).result()["later"]["turn"] == 2
    assert battle.undo()["ended"]
    status = battle.undo()
    assert (status["ended"], status["turns"], status["undo"]) == (False, before["turns"], "edit")
    assert battle.result() is None and ship(battle, game.enemy)["disabled"]


def test_only_the_referee_is_told_that_nothing_can_change_the_result(game, tmp_path):
    battle = Battle.create(tmp_path / "battle", replace(scenario(game), victory=[]), seed=1)
    assert not play(battle, 1).status()["decided"]
    disable(battle, game.them)
    for missile in battle.view()["missiles"]:
        assert not battle.status()["decided"]
        battle.edit({"remove_missile": missile["name"]})
    assert battle.status()["decided"] and not battle.status(game.us)["decided"]
    assert "Nothing can change the result" in command("settings", battle.path).out
    assert f"Won by {game.us}" in command("end", battle.path).out
    assert not battle.status()["decided"]
