"""Nothing is ever lost: kills, rival writers, bad disks and bad files."""

import errno
import multiprocessing
import os
import random
import shutil
import signal
import sqlite3
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from birdsaway.core.faults import BadInput
from birdsaway.play.battle import Battle
from birdsaway.play.status import Stale
from birdsaway.play.storage.file import FORMAT, BadFile
from birdsaway.play.storage.records import Records
from tests.command import birdsaway
from tests.play.battles import play, scenario, start
from tests.sweep import cases

forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
NOBODY = 65534


def processes(count=1):
    return ProcessPoolExecutor(count, mp_context=multiprocessing.get_context("fork"))


def play_until_killed(battle, pipe):
    """Reports each turn as it starts to be written. A small cache makes it spill to disk early."""
    add_step = Records.add_step

    def announced(records, step):
        records._store._run("PRAGMA cache_size = 1")
        pipe.send(step.turn)
        add_step(records, step)

    Records.add_step = announced
    while True:
        battle.run_turn()


@forks
def test_killed_at_random_moments_it_opens_at_the_turn_before_or_after(game, tmp_path):
    whole = play(start(game, tmp_path / "whole"), 30).views()
    fresh = start(game, tmp_path / "fresh")
    path, chance, fork = tmp_path / "battle", random.Random(4), multiprocessing.get_context("fork")
    torn = 0
    for kill in range(cases(100)):
        if kill % 5 == 0:
            shutil.copy(fresh.path, path)
        reader, writer = fork.Pipe(duplex=False)
        child = fork.Process(target=play_until_killed, args=(Battle(path), writer))
        child.start()
        begun = [reader.recv()]
        time.sleep(chance.random() ** 2 * 0.004)
        child.kill()
        child.join()
        while reader.poll():
            begun.append(reader.recv())
        torn += Path(f"{path}-journal").exists()

        battle = Battle(path)
        turn = battle.status()["turn"]
        assert child.exitcode == -signal.SIGKILL
        assert turn in (begun[-1] - 1, begun[-1])
        assert battle.views(first=turn - 1, last=30) == whole[max(turn - 1, 0) : turn + 1]
        with closing(sqlite3.connect(path)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert torn, "no kill landed inside a write"


def run_turns(path, count):
    play(Battle(path), count)


@forks
def test_two_processes_writing_at_once_lose_nothing(battle, game, tmp_path):
    with processes(2) as pool:
        list(pool.map(run_turns, [battle.path] * 2, [10, 10]))
    assert battle.report() == play(start(game, tmp_path / "alone"), 20).report()


def test_orders_sent_at_once_both_arrive_and_a_turn_sent_eight_times_runs_once(battle):
    guard = battle.status()["guard"]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda side: battle.give_orders(side, []), battle.sides))
        assert [side["ready"] for side in battle.status()["sides"]] == [True, True]
        tries = [pool.submit(battle.run_turn, guard=guard) for _ in range(8)]
    assert sum(isinstance(attempt.exception(), Stale) for attempt in tries) == 7
    assert battle.status()["turn"] == 1


def refusal_of(change):
    try:
        change()
    except BadFile as refused:
        return str(refused)
    return None


def limit_files_to(room):
    import resource

    # Or a module that is first imported now would be cached cut short, for every later run.
    sys.dont_write_bytecode = True
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))


def fill_the_disk(path, game, room):
    battle = Battle(path)
    limit_files_to(room)
    for _ in range(50):
        before = path.read_bytes()
        if refused := refusal_of(battle.run_turn):
            limit_files_to(min(room, 4096))
            return before, refused, refusal_of(lambda: start(game, path.with_name("second")))
    return None


@forks
@pytest.mark.parametrize("share", [0, 0.1, 1])
def test_a_full_disk_is_refused_and_changes_nothing(battle, game, share):
    room = int(play(battle, 2).path.stat().st_size * share)
    with processes() as pool:
        before, *refusals = pool.submit(fill_the_disk, battle.path, game, room).result()
    assert all("full, so nothing was changed" in refused for refused in refusals)
    turn = battle.status()["turn"]
    assert battle.path.read_bytes() == before
    assert [file.name for file in battle.path.parent.iterdir()] == ["battle"]
    assert battle.run_turn()["turn"] == turn + 1


def with_little_room(*command):
    limit_files_to(100)
    return birdsaway(*command)


@forks
def test_an_export_to_a_full_disk_leaves_the_earlier_one_whole(battle):
    post = battle.path.with_name("post.md")
    birdsaway("export", battle.path, post)
    before = post.read_bytes()
    with processes() as pool:
        refused = pool.submit(with_little_room, "export", play(battle, 1).path, post).result()
    assert ("Cannot write this file" in refused.err, refused.code) == (True, 1)
    assert post.read_bytes() == before


@forks
def test_a_turn_on_a_full_disk_is_not_blamed_on_the_input(battle):
    with processes() as pool:
        refused = pool.submit(with_little_room, "turn", battle.path).result()
    assert ("nothing was changed" in refused.err, refused.code) == (True, 1)


def try_as_a_plain_user(path, side):
    if os.getuid() == 0:
        os.seteuid(NOBODY)
    battle = Battle(path)
    changes = (battle.run_turn, battle.undo, lambda: battle.withdraw_orders(side))
    return battle.report(), [refusal_of(change) for change in changes]


@forks
@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555)])
def test_a_read_only_battle_can_be_read_but_not_changed(game, file_mode, folder_mode):
    # Not in tmp_path, which only its owner may enter.
    with tempfile.TemporaryDirectory() as folder:
        battle = play(start(game, Path(folder, "battle")), 2)
        report, before = battle.report(), battle.path.read_bytes()
        battle.path.chmod(file_mode)
        battle.path.parent.chmod(folder_mode)
        with processes() as pool:
            read, refusals = pool.submit(try_as_a_plain_user, battle.path, game.us).result()
        assert read == report
        assert all("read-only" in refused for refused in refusals), refusals
        assert battle.path.read_bytes() == before


def assert_refused_untouched(battle, content, words):
    battle.path.write_bytes(content)
    for use in (lambda: Battle(battle.path), battle.report, battle.run_turn, battle.undo):
        with pytest.raises(BadFile, match=words):
            use()
    assert battle.path.read_bytes() == content
    assert list(battle.path.parent.iterdir()) == [battle.path]


def test_a_truncated_file_is_refused_untouched(battle):
    whole = play(battle, 3).path.read_bytes()
    for size in (100, 4096, len(whole) // 2, len(whole) - 4096, len(whole) - 1):
        assert_refused_untouched(battle, whole[:size], "damaged or cut short")


@pytest.mark.parametrize("content", [b"", b"x", b'title = "Convoy"\n' * 99, bytes(8192)], ids=len)
def test_a_file_that_is_no_battle_is_refused_untouched(battle, content):
    assert_refused_untouched(battle, content, "not a battle file")


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_another_programs_database_is_refused_untouched(battle, journal):
    battle.path.unlink()
    with closing(sqlite3.connect(battle.path)) as db:
        db.executescript(f"PRAGMA journal_mode = {journal}; CREATE TABLE battle (key, value);")
    assert_refused_untouched(battle, battle.path.read_bytes(), "not a battle file")


def test_a_file_from_a_newer_version_is_refused_untouched(battle):
    with closing(sqlite3.connect(battle.path)) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    assert_refused_untouched(battle, battle.path.read_bytes(), "newer birdsaway")


def test_a_damaged_page_gives_the_true_battle_or_a_clear_error(battle):
    whole, report = play(battle, 3).path.read_bytes(), battle.export()
    refused = 0
    for page in range(0, len(whole), 4096):
        for start_at, end in ((0, 4096), (3000, 4096), (8, 16), (4000, 4090)):
            damaged = bytearray(whole)
            damaged[page + start_at : page + end] = bytes(end - start_at)
            battle.path.write_bytes(damaged)
            try:
                assert Battle(battle.path).export() == report
            except BadFile:
                refused += 1
    assert refused


def test_new_never_replaces_a_file(battle, game, tmp_path):
    before = play(battle, 1).path.read_bytes()
    (tmp_path / "empty").touch()
    (tmp_path / "link").symlink_to("nowhere")
    for name in ("battle", "empty", "link", "."):
        with pytest.raises(BadFile, match="already exists"):
            start(game, tmp_path / name)
    assert battle.path.read_bytes() == before
    assert sorted(file.name for file in tmp_path.iterdir()) == ["battle", "empty", "link"]


def test_of_several_creating_one_file_at_once_just_one_succeeds(game, tmp_path):
    with ThreadPoolExecutor(4) as pool:
        tries = {n: pool.submit(start, game, tmp_path / "battle", seed=n) for n in range(4)}
    winners = [seed for seed, attempt in tries.items() if not attempt.exception()]
    assert winners == [Battle(tmp_path / "battle").report()["seed"]]


def test_a_new_battle_is_whole_from_the_moment_it_has_a_name(game, tmp_path):
    path, sizes = tmp_path / "battle", set()

    def look(*_):
        if path.exists():
            sizes.add(path.stat().st_size)

    scenario(game)
    sys.setprofile(look)
    try:
        start(game, path)
    finally:
        sys.setprofile(None)
    assert sizes == {path.stat().st_size}


@pytest.fixture
def memory_stick(monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr("os.link", refuse)


@pytest.mark.usefixtures("memory_stick")
def test_a_battle_starts_on_a_disk_without_links_and_replaces_nothing(game, tmp_path):
    battle = play(start(game, tmp_path / "battle"), 1)
    with pytest.raises(BadFile, match="already exists"):
        start(game, battle.path)
    assert battle.status()["turn"] == 1
    assert list(tmp_path.iterdir()) == [battle.path]


@pytest.mark.usefixtures("memory_stick")
def test_a_stick_that_fills_up_is_left_with_no_half_battle(game, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BadFile, match="No space left"):
        start(game, tmp_path / "battle")
    assert not list(tmp_path.iterdir())


def test_a_battle_starts_though_a_scanner_holds_its_draft(game, tmp_path, monkeypatch):
    def held(*_, **__):
        raise OSError(errno.EBUSY, "Used by another process")

    with monkeypatch.context() as patch:
        patch.setattr("os.unlink", held)
        battle = start(game, tmp_path / "battle")
    assert battle.run_turn()["turn"] == 1


@pytest.mark.skipif(os.name == "nt", reason="stands in for a network path")
def test_a_battle_on_a_network_drive_opens(battle, monkeypatch):
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file://nas{path}")
    assert Battle(f"/{battle.path}").run_turn()["turn"] == 1


def test_an_unknown_trouble_is_not_called_damage(battle, monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr("sqlite3.connect", lambda _, **how: connect("file://nas/battle", **how))
    with pytest.raises(BadFile, match="invalid uri authority") as refused:
        battle.status()
    assert "damaged" not in str(refused.value)


def test_a_new_battle_does_not_inherit_a_dead_ones_journal(game, tmp_path):
    (tmp_path / "battle-journal").write_bytes(b"left behind")
    with pytest.raises(BadFile, match="earlier battle"):
        start(game, tmp_path / "battle")


def test_missing_files_and_folders_are_named_and_not_made(game, tmp_path):
    with pytest.raises(BadInput, match="lost: There is no such battle file"):
        Battle(tmp_path / "lost")
    with pytest.raises(BadInput, match="No such file or directory"):
        start(game, tmp_path / "lost" / "battle")
    assert not list(tmp_path.iterdir())


def test_any_file_name_will_do(game, tmp_path):
    path = tmp_path / "бой #1 100% é?mode=ro"
    assert start(game, path).run_turn()["turn"] == 1
    assert list(tmp_path.iterdir()) == [path]
