"""A damaged file is refused or read truly, and an old one is upgraded whole or not at all."""

import json
import multiprocessing
import os
import random
import shutil
import signal
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from birdsaway.play.battle import Battle
from birdsaway.play.storage.file import FORMAT, BadFile, transaction
from birdsaway.play.storage.store import Store
from tests.play.battles import play
from tests.play.make_fixtures import FOLDER
from tests.play.test_faults import NOBODY, forks, processes, refusal_of

PAGE = 4096
# SQLite's own header, which comes before the first page's.
HEADER = 100


@pytest.fixture(params=["tne", "yags"])
def old(request, tmp_path):
    return Path(shutil.copy(FOLDER / f"format-1-{request.param}.sqlite", tmp_path / "old"))


def format_of(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def held(path):
    """Everything in the file, by the way in that every reader takes."""
    with transaction(path, write=False) as store:
        return {key: store.packed(key) for key in store.keys("")}


def flips(whole, count):
    """Copies with one bit changed: a third each in headers, in other bytes in use, and anywhere."""
    chance = random.Random(11)
    pages = [HEADER, *range(PAGE, len(whole), PAGE)]
    headers = [*range(HEADER), *(page + at for page in pages for at in range(16))]
    used = [at for at, byte in enumerate(whole) if byte]
    for places in (headers, used, range(len(whole))):
        for at in chance.choices(places, k=count // 3):
            damaged = bytearray(whole)
            damaged[at] ^= 1 << chance.randrange(8)
            yield bytes(damaged)


def readings(path, count):
    """What each damaged copy is read as. One that is refused must be left as it is."""
    for damaged in flips(path.read_bytes(), count):
        path.write_bytes(damaged)
        try:
            yield held(path)
        except BadFile:
            assert path.read_bytes() == damaged


def test_a_flipped_bit_is_refused_or_changes_nothing(battle, game):
    play(battle, 2).edit(game.damage)
    play(battle, 1).undo()
    battle.give_orders(game.us, [game.burn])
    truth = held(battle.path)
    read = list(readings(battle.path, 600))
    assert all(each == truth for each in read)
    assert 0 < len(read) < 500


def test_a_flipped_bit_in_format_1_never_changes_the_turns_played(old):
    """That format has no checksum on tokens, guards, notices and real dice."""

    def checked(records):
        unchecked = ("seats", "notices", "answers")
        return {key: blob for key, blob in records.items() if not key.startswith(unchecked)}

    whole = old.read_bytes()
    truth = checked(held(old))
    old.write_bytes(whole)
    read = list(readings(old, 90))
    assert all(checked(each) == truth for each in read)
    assert 0 < len(read) < 80


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM steps WHERE step = 2",
        "UPDATE steps SET turn = 0 WHERE step = (SELECT max(step) FROM steps)",
        "UPDATE steps SET kind = 'edit' WHERE step = 2",
        "UPDATE steps SET events = x'00' WHERE step = 2",
        "UPDATE battle SET key = 'seee' WHERE key = 'seed'",
        "UPDATE seats SET name = 'Refere' WHERE place = 1",
        "UPDATE seats SET token = CAST(x'ff' AS TEXT)",
        "UPDATE notices SET turn = turn + 4",
        "UPDATE orders SET turn = turn - 1",
        "ALTER TABLE seats RENAME token TO tokem",
    ],
)
def test_a_format_1_file_that_makes_no_sense_is_refused_untouched(old, damage):
    with closing(sqlite3.connect(old)) as db, db:
        db.execute(damage)
    before = old.read_bytes()
    with pytest.raises(BadFile, match="damaged"):
        Battle(old)
    assert old.read_bytes() == before


def test_a_lost_record_is_not_taken_for_one_never_written(battle, game):
    battle.give_orders(game.us, [game.burn])
    with closing(sqlite3.connect(battle.path)) as db, db:
        db.execute("DELETE FROM records WHERE key = 'orders 1'")
    with pytest.raises(BadFile, match="damaged"):
        battle.run_turn()


def test_an_upgrade_keeps_the_links(old):
    with closing(sqlite3.connect(old)) as db:
        tokens = dict(db.execute("SELECT name, token FROM seats"))
    assert Battle(old).tokens() == tokens
    assert format_of(old) == FORMAT


def die_while_upgrading(path, writes):
    """The cache is made to spill, so that the file itself is half changed."""
    write = Store._write

    def fatal(store, key, value):
        nonlocal writes
        store._run("PRAGMA cache_size = 1")
        store._run("PRAGMA cache_spill = 1")
        write(store, key, value)
        if not (writes := writes - 1) or key == "contents":
            os.kill(os.getpid(), signal.SIGKILL)

    Store._write = fatal
    Battle(path)


@forks
@pytest.mark.parametrize("writes", [1, 15, 1000])
def test_an_upgrade_that_is_killed_leaves_format_1_whole(old, writes):
    whole = old.read_bytes()
    truth = held(old)
    old.write_bytes(whole)
    child = multiprocessing.get_context("fork").Process(
        target=die_while_upgrading, args=(old, writes)
    )
    child.start()
    child.join()
    assert child.exitcode == -signal.SIGKILL
    assert Path(f"{old}-journal").exists()
    assert format_of(old) == 1
    assert held(old) == truth


def read_as_a_plain_user(path):
    if os.getuid() == 0:
        os.seteuid(NOBODY)
    battle = Battle(path)
    return json.loads(battle.export()), battle.status(), refusal_of(battle.undo)


@forks
@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555)])
def test_a_read_only_format_1_file_is_read_as_it_is(old, file_mode, folder_mode):
    # Not in tmp_path, which only its owner may enter.
    with tempfile.TemporaryDirectory() as folder:
        path, before = Path(shutil.copy(old, folder)), old.read_bytes()
        battle = Battle(old)
        expected = json.loads(battle.export()), battle.status()
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        with processes() as pool:
            *read, refusal = pool.submit(read_as_a_plain_user, path).result()
        assert tuple(read) == expected
        assert "read-only" in refusal
        assert path.read_bytes() == before
