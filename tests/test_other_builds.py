"""Libraries that differ from this machine's: a newer pydantic, and a Python with less of SQLite."""

import shutil
import sqlite3
from functools import partial
from pathlib import Path

import pytest

import birdsaway
from birdsaway.play.battle import Battle
from birdsaway.play.storage import file
from birdsaway.validation.messages import explain

OLD_BATTLE = sorted((Path(__file__).parent / "play" / "fixtures").glob("*.sqlite"))[0]


class WithoutSerialize(sqlite3.Connection):
    serialize = deserialize = None


@pytest.fixture
def less_of_sqlite(monkeypatch):
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=WithoutSerialize))


def test_a_detail_that_pydantic_renames_leaves_its_own_words():
    error = {"type": "greater_than", "input": 0, "ctx": {"least": 1}, "msg": "Must exceed 1"}
    assert explain(error) == "Must exceed 1."


@pytest.mark.usefixtures("less_of_sqlite")
def test_a_battle_is_copied_without_serialize(tmp_path):
    battle = birdsaway.new_battle("duel", tmp_path / "night.battle", seed=1)
    battle.run_turn()
    file.write_copy(tmp_path / "copy.battle", file.contents(battle.path))
    assert Battle(tmp_path / "copy.battle").export() == battle.export()


@pytest.mark.usefixtures("less_of_sqlite")
def test_an_old_read_only_battle_is_read_without_serialize(tmp_path, monkeypatch):
    path = shutil.copy(OLD_BATTLE, tmp_path / "old.battle")
    connect = sqlite3.connect

    def read_only(address, **options):
        return connect(str(address).replace("mode=rw", "mode=ro"), **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert Battle(path).status()["turn"] > 0
    assert path.read_bytes() == OLD_BATTLE.read_bytes()
