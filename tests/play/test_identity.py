"""A ship is not its name: a namesake, a wreck or a removal confuses no goal, result or secret."""

from dataclasses import replace

import pytest

import birdsaway
from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.play.reports.carry_on import next_scenario
from birdsaway.scenario.load import check_scenario
from tests.play.battles import CONVOY, lurker, play, scenario, start, typed


def told(battle, seat):
    status = battle.status(seat)
    return status["sides"], battle.goals(seat), battle.position(seat), battle.as_it_stood(0, seat)


def hunt(game):
    victory = [{"side": game.us, "disable": [game.enemy]}]
    return replace(scenario(game), turns=1, orders=[], victory=victory)


def test_a_hidden_namesake_changes_nothing_that_others_see(game, tmp_path):
    battle = Battle.create(tmp_path / "battle", hunt(game), seed=1)
    for ship in battle.position()["ships"]:
        if ship["side"] == game.them:
            battle.edit({"remove_ship": ship["name"]})
    before = [told(battle, seat) for seat in (game.us, "spectator")]
    battle.edit({"add_ship": lurker(game, "Pirates", game.enemy)})
    assert [told(battle, seat) for seat in (game.us, "spectator")] == before


@pytest.mark.parametrize("turns", [0, 2])
def test_nor_do_written_orders_against_the_old_ship_give_a_namesake_away(game, tmp_path, turns):
    launch = [{"missile": game.design, "target": game.enemy}]
    order = {"ship": game.ship, "launch": launch, "fire": [{"target": game.enemy}]}
    data = typed(game) | {"orders": [{"turn": turn, **order} for turn in {1, turns + 1}]}
    seen = []
    for name, more in (("with", [lurker(game, "Pirates", game.enemy)]), ("without", [])):
        battle = play(Battle.create(tmp_path / name, check_scenario(data), seed=1), turns)
        battle.edit({"remove_ship": game.enemy})
        for ship in more:
            battle.edit({"add_ship": ship})
        before = battle.status(game.us), battle.template(game.us)
        seen.append((before, play(battle, 2).export(game.us), battle.export("spectator")))
    assert seen[0] == seen[1]


def test_nor_do_they_tell_a_side_what_a_bogey_is_called(tmp_path):
    game = CONVOY
    launch = [{"missile": game.design, "target": game.enemy}]
    order = {"turn": 1, "ship": game.ship, "launch": launch, "fire": [{"target": game.enemy}]}
    seen = []
    for name in (game.enemy, "Stranger"):
        plan = check_scenario(typed(game) | {"orders": [order]})
        battle = Battle.create(tmp_path / name, plan, seed=1)
        battle.edit({"remove_ship": game.enemy})
        battle.edit({"add_ship": lurker(game, "Pirates", name)})
        battle.edit({"ship": name, "set": {"bogey_to": [game.us]}})
        before = battle.status(game.us), battle.template(game.us)
        seen.append((before, play(battle, 1).export(game.us)))
    assert seen[0] == seen[1]


def test_a_goal_is_not_met_by_disabling_a_namesake(game, tmp_path):
    battle = Battle.create(tmp_path / "battle", hunt(game), seed=1)
    battle.edit({"remove_ship": game.enemy})
    battle.edit({"add_ship": lurker(game, game.them, game.enemy) | {"hidden": False}})
    (hull,) = (s["hull"] for s in battle.position()["ships"] if s["name"] == game.enemy)
    battle.edit({"ship": game.enemy, "set": {"damage": hull}})
    assert "whose goal" not in play(battle, 1).result()["text"]


def test_undo_brings_a_removed_ship_back_as_it_was(game, tmp_path):
    battle = play(start(game, tmp_path / "battle"), 2)
    before = battle.position()
    battle.edit({"remove_ship": game.enemy})
    battle.edit({"add_ship": lurker(game, game.us, game.enemy)})
    battle.undo()
    battle.undo()
    assert battle.position() == before


def test_last_weeks_wreck_is_no_loss_until_it_is_repaired(game, tmp_path):
    data = typed(game) | {"turns": 1, "orders": [], "victory": []}
    data["ships"].append(lurker(game, game.them, "Hulk") | {"hidden": False})
    first = Battle.create(tmp_path / "first", check_scenario(data), seed=1)
    wreck = {"ship": "Hulk", "set": {"damage": first.position()["ships"][-1]["hull"]}}
    first.edit(wreck)
    assert play(first, 1).result()["winner"] == game.us

    sequel = next_scenario(first)
    assert birdsaway.run(sequel, seed=1)["result"]["winner"] is None
    assert birdsaway.simulate(sequel, trials=5, seed=1)["draws"]["count"] == 5
    second = Battle.create(tmp_path / "second", sequel, seed=1)
    second.edit({"ship": "Hulk", "set": {"notes": "Still adrift"}})
    assert second.as_it_stood(0)["winner"] is None
    second.edit({"ship": "Hulk", "set": {"damage": 0}})
    second.edit(wreck)
    assert second.as_it_stood(0)["winner"] == game.us


def test_a_removed_ship_is_said_to_be_gone_only_to_those_who_knew_it(game, tmp_path):
    battle = start(game, tmp_path / "battle")
    battle.edit({"add_ship": lurker(game, game.them, "Secret")})

    def refusal(target):
        launch = {"missile": game.design, "target": target}
        with pytest.raises(BadInput) as refused:
            battle.give_orders(game.us, [{"ship": game.ship, "launch": [launch]}])
        return refused.value.faults[0].message

    battle.edit({"remove_ship": "Secret"})
    battle.edit({"remove_ship": game.enemy})
    gone = f"{game.enemy} was removed from the battle by the referee."
    assert refusal(game.enemy.lower()) == gone
    assert refusal("Secret").startswith('Unknown ship "Secret"')
    with pytest.raises(BadInput, match=gone):
        battle.edit({"ship": game.enemy, "set": {"damage": 1}})
