"""A battle on disk is the battle that was played."""

import json
import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from birdsaway.analysis.report import run_battle
from birdsaway.api.public import new_battle, open_battle
from birdsaway.core.events import Event
from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.play.status import Stale
from tests.play.battles import everything, play, scenario, seats, start
from tests.sweep import seeds


@pytest.mark.parametrize("seed", [0, 7, 2**63 - 1])
def test_a_seeded_battle_reopened_every_turn_is_the_run_of_that_seed(game, tmp_path, seed):
    battle = start(game, tmp_path / "battle", seed=seed)
    for _ in range(battle.scenario.turns):
        open_battle(battle.path).run_turn()
    for seat in seats(battle):
        assert json.dumps(battle.report(seat)) == json.dumps(
            run_battle(scenario(game), seed, seat).whole()
        )


@pytest.mark.parametrize("seed", seeds(3))
def test_a_random_battle_reopens_as_it_was_at_every_step(game, tmp_path, seed):
    battle, chance = (
        start(game, tmp_path / "battle", seed=seed, real_dice=[game.us]),
        random.Random(seed),
    )
    for _ in range(20):
        status = battle.status()
        if status["roll"]:
            steps = [lambda: battle.answer(None), battle.roll_rest, battle.undo]
        else:
            steps = [
                *[battle.run_turn] * 3,
                lambda: battle.give_orders(game.us, [game.burn]),
                lambda: battle.withdraw_orders(game.us),
                lambda: battle.edit(game.damage),
                *([battle.undo] if status["undo"] else []),
            ]
        chance.choice(steps)()
        reopened = open_battle(battle.path)
        assert (reopened.status(), reopened.report()) == (battle.status(), battle.report())


def event_classes(base):
    return [base, *(kind for each in base.__subclasses__() for kind in event_classes(each))]


def test_stored_turns_are_read_and_never_played_again(battle, monkeypatch):
    play(battle, 4)
    before = everything(battle)
    fight = battle.rules.prepare(battle.scenario).start()
    monkeypatch.setattr(type(fight), "play", None)
    for kind in event_classes(Event):
        monkeypatch.setattr(kind, "text", None)
    assert everything(open_battle(battle.path)) == before


def test_a_range_of_turns_reads_no_others(battle):
    play(battle, 4)
    report = battle.report()
    with closing(sqlite3.connect(battle.path)) as db, db:
        db.execute("UPDATE records SET value = x'00' WHERE key GLOB '* [01]'")
    assert battle.views(first=2, last=3) == report["turns"][1:3]
    assert open_battle(battle.path).view() == report["turns"][3]
    with pytest.raises(BadInput, match="damaged"):
        battle.report()
    with pytest.raises(BadInput, match="from 0 to 4, not 5"):
        battle.view(turn=5)


def test_a_new_battle_has_unforeseeable_dice_and_no_seed(game, tmp_path):
    battles = [play(start(game, tmp_path / name, seed=None), 8) for name in "ab"]
    first, second = (json.loads(battle.export()) for battle in battles)
    assert first["seed"] is None
    assert first["dice"] != second["dice"]


def test_tokens_survive_a_restart_and_name_their_seats(battle, game, tmp_path):
    tokens = battle.tokens()
    reopened = open_battle(battle.path)
    assert [reopened.seat_for(token) for token in tokens.values()] == list(tokens)
    assert set(tokens) == set(seats(battle))
    assert min(map(len, tokens.values())) == 24
    for stranger in ("", "é\ud800", *start(game, tmp_path / "other").tokens().values()):
        assert reopened.seat_for(stranger) is None


def test_a_battle_goes_on_past_its_last_turn_up_to_the_limit(game, tmp_path, monkeypatch):
    monkeypatch.setattr("birdsaway.core.limits.TURNS", 3)
    battle = Battle.create(tmp_path / "battle", replace(scenario(game), turns=2), seed=1)
    assert play(battle, 1).report()["result"] is None
    assert play(battle, 2).report()["result"] is not None
    for change in (battle.run_turn, lambda: battle.give_orders(game.us, [])):
        with pytest.raises(BadInput, match="at most 3 turns"):
            change()


def test_house_rules_are_kept_in_the_battle(tmp_path, game):
    from birdsaway.scenario.files import built_in

    (tmp_path / "ours.toml").write_text(game.house_rule)
    mine = tmp_path / "mine.toml"
    mine.write_text('house_rules = "ours.toml"\n' + built_in()[game.scenario].read_text("utf-8"))
    battle = new_battle(mine, tmp_path / "battle", seed=3)
    expected = run_battle(battle.scenario, 3).whole()
    (tmp_path / "ours.toml").unlink()
    mine.unlink()
    assert play(open_battle(battle.path), 12).report() == expected
    assert expected["turns"] != run_battle(scenario(game), 3).whole()["turns"]


def test_a_doubled_change_applies_once(battle, game):
    side_changes = [
        lambda guard: battle.give_orders(game.us, [game.burn], guard=guard),
        lambda guard: battle.withdraw_orders(game.us, guard=guard),
    ]
    referee_changes = [
        lambda guard: battle.run_turn(guard=guard),
        lambda guard: battle.edit(game.damage, guard=guard),
        lambda guard: battle.undo(guard=guard),
        lambda guard: battle.set_real_dice(game.us, True, guard=guard),
        lambda guard: battle.set_captain(game.us, "reckless", guard=guard),
        lambda guard: battle.reveal(guard=guard),
    ]
    for seat, changes in ((game.us, side_changes), ("referee", referee_changes)):
        for change in changes:
            guard = battle.status(seat)["guard"]
            assert change(guard) == battle.status(seat)
            once = battle.path.read_bytes()
            with pytest.raises(Stale):
                change(guard)
            assert battle.path.read_bytes() == once


def test_a_stale_look_is_refused_even_when_undo_brings_its_turn_back(battle, game):
    guard = battle.status(game.us)["guard"]
    play(battle, 1).undo()
    with pytest.raises(Stale):
        battle.give_orders(game.us, [game.burn], guard=guard)


def test_orders_coming_in_do_not_make_the_referee_stale(battle, game):
    guard = battle.status()["guard"]
    battle.give_orders(game.us, [game.burn])
    assert battle.run_turn(guard=guard)["turn"] == 1


def test_the_hash_seed_changes_nothing(game, tmp_path):
    code = (
        "import sys; from birdsaway.api.public import new_battle\n"
        "battle = new_battle(*sys.argv[1:], seed=5)\n"
        "for _ in range(6): battle.run_turn()\n"
        "print(battle.export())"
    )
    there = subprocess.check_output(
        [sys.executable, "-c", code, game.scenario, tmp_path / "there"],
        env={**os.environ, "PYTHONHASHSEED": "1"},
        text=True,
    )
    assert there.strip() == play(start(game, tmp_path / "here", seed=5), 6).export().strip()
