"""A battle saved by any released version still opens, reads the same, and plays on."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from birdsaway.play.battle import Battle
from birdsaway.play.storage.store import Store
from tests.play.make_fixtures import FOLDER, facts, make


def with_keys_of(expected, actual):
    """A later version may add keys."""
    if isinstance(expected, dict):
        return {key: with_keys_of(value, actual[key]) for key, value in expected.items()}
    if isinstance(expected, list):
        return [with_keys_of(*pair) for pair in zip(expected, actual, strict=True)]
    return actual


def opens_and_plays_on(path, copy):
    battle = Battle(shutil.copy(path, copy))
    expected = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    assert with_keys_of(expected, facts(battle)) == expected

    turn = battle.status()["turn"]
    battle.answer([11])
    for _ in range(5):
        status = battle.run_turn()
        if status["roll"]:
            battle.roll_rest()
    assert battle.status()["turn"] >= turn + 5
    while battle.status()["turn"] > turn:
        battle.undo()
    assert len(battle.views()) == len(expected["referee"]["turns"])
    assert "<svg" in battle.export(format="html")


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.sqlite")), ids=lambda path: path.stem)
def test_a_kept_battle_opens_and_plays_on(path, tmp_path):
    opens_and_plays_on(path, tmp_path / "copy")


def test_so_does_one_made_today(game, tmp_path):
    opens_and_plays_on(make(game, tmp_path), tmp_path / "copy")


@pytest.mark.parametrize("path", sorted(FOLDER.glob("format-2*.sqlite")), ids=lambda p: p.stem)
def test_an_older_battle_keeps_its_figures_and_gains_new_entries_and_keys(path, tmp_path):
    copy = shutil.copy(path, tmp_path / "copy")
    with closing(sqlite3.connect(copy)) as db, db:
        store = Store(db)
        scenario = store.change("scenario")
        tables = scenario["tables"]
        newer_table = next(iter(tables))
        rows = tables["warheads"]
        own_row, newer_row = list(rows)[:2]
        own_figure = next(key for key, value in rows[own_row].items() if type(value) is int)
        figure = rows[own_row][own_figure] = rows[own_row][own_figure] + 1
        del tables[newer_table], rows[newer_row]
        del scenario["ships"][0]["damage"], store.change("state 0")["ships"][0]["sheet"]["damage"]
        store.save()
    battle = Battle(copy)
    tables, standard = battle.scenario.tables, battle.rules.tables
    assert tables[newer_table] == standard[newer_table]
    assert tables["warheads"][newer_row] == standard["warheads"][newer_row]
    assert tables["warheads"][own_row][own_figure] == figure
    assert battle.scenario.ships[0]["damage"] == battle.view(turn=0)["ships"][0]["damage"] == 0


@pytest.mark.parametrize("path", sorted(FOLDER.glob("format-2*.sqlite")), ids=lambda p: p.stem)
def test_a_ship_that_an_older_battle_removed_still_counts(path, tmp_path):
    copy = shutil.copy(path, tmp_path / "copy")
    with closing(sqlite3.connect(copy)) as db, db:
        store = Store(db)
        gone = store.change(f"state {len(store.get('steps')) - 1}")["ships"].pop()["sheet"]
        store.save()
    battle = Battle(copy)
    assert gone["name"] not in [ship["name"] for ship in battle.position()["ships"]]
    assert battle.position()["removed"] == [gone["name"]]
    assert gone["side"] in battle.sides_known()
    assert battle.goals() == battle.scenario.victory
