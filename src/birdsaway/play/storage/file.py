"""The battle file: one SQLite database, changed only by whole transactions."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Final
from urllib.parse import quote

from birdsaway.core.faults import BadInput, DiskFull, Fault, is_disk_full
from birdsaway.play.storage.store import SCHEMA, Damaged, Store

FORMAT: Final = 3
_APPLICATION: Final = int.from_bytes(b"BIRD", "big")
_PATIENCE_SECONDS: Final = 30
# It holds every side's secrets.
_OWNER_ONLY: Final = 0o600
# Threads share the upgraded copies.
_COPYING: Final = Lock()

_NO_BATTLE: Final = "This is not a battle file. If it is a scenario, start a new battle from it."
_DAMAGED: Final = "This battle file is damaged or cut short. It was left as it is; use a copy."
_UNWRITABLE: Final = {
    sqlite3.SQLITE_FULL: "The disk is full, so nothing was changed. Free some room and try again.",
    sqlite3.SQLITE_IOERR: "The disk failed or is full, so nothing was changed.",
    sqlite3.SQLITE_READONLY: "This battle or its folder is read-only, so nothing was changed.",
    sqlite3.SQLITE_CANTOPEN: "Cannot open this battle. Check its name and who may read it.",
}
_TROUBLES: Final = {
    **_UNWRITABLE,
    sqlite3.SQLITE_NOTADB: _NO_BATTLE,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_BUSY: "Another program is holding this battle. Nothing was changed; try again.",
}


class BadFile(BadInput):
    """Raised when a battle file cannot be read or written. The file is left unchanged."""

    def __init__(self, path: Path, message: str) -> None:
        super().__init__([Fault(message, file=str(path))])


class _NoRoom(BadFile, DiskFull):
    pass


@contextmanager
def transaction(path: Path, *, write: bool) -> Iterator[Store]:
    """Open a battle file for one transaction. A writer has it alone, and commits all or nothing.

    A file in an older format is upgraded first. If it cannot be written, a copy is read.
    """
    with _explained(path), ExitStack() as connections:
        db = connections.enter_context(closing(_connect(path)))
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        if _format_of(db, path) < FORMAT:
            db.rollback()
            db = connections.enter_context(closing(_catch_up(db, path, write)))
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        store = _open_store(db)
        yield store
        store.save()
        db.commit()


@contextmanager
def creation(path: Path) -> Iterator[Store]:
    """Open an empty battle to fill. It appears at `path` only when full, and replaces no file."""
    with _explained(path), _drafted(path) as draft, closing(_connect(draft)) as db:
        db.execute("BEGIN")
        store = _new_store(db, path)
        yield store
        store.save()
        db.commit()


def contents(path: Path) -> bytes:
    """Return the bytes of a whole battle file, with no change half made."""
    # Some builds of Python lack SQLite's `serialize`, so the copy goes through a file.
    with _explained(path), closing(_connect(path)) as db, tempfile.TemporaryDirectory() as folder:
        db.execute("BEGIN")
        _format_of(db, path)
        file = Path(folder, "copy")
        with closing(sqlite3.connect(file)) as copy:
            db.backup(copy)
        return file.read_bytes()


def write_copy(path: Path, data: bytes) -> None:
    """Make a new file of another's `contents`. Opening it will tell whether they are sound."""
    with _explained(path), _drafted(path) as draft:
        draft.write_bytes(data)


@contextmanager
def _drafted(path: Path) -> Iterator[Path]:
    """Provide an empty file, and give it the name `path` once it has been filled."""
    # On Windows, a virus scanner may still be holding the draft.
    with tempfile.TemporaryDirectory("", ".new", path.parent, ignore_cleanup_errors=True) as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=_OWNER_ONLY)
        yield draft
        # SQLite would roll a dead battle's journal back into the new one.
        if (journal := Path(f"{path}-journal")).exists() and not path.exists():
            raise BadFile(journal, "An earlier battle left this behind. Choose another name.")
        try:
            _publish(draft, path)
        except FileExistsError:
            message = "This file already exists, and a new battle never replaces one."
            raise BadFile(path, f"{message} Choose another name.") from None


def _publish(draft: Path, path: Path) -> None:
    """Give a draft its final name by a hard link, or by copying where links are not supported."""
    try:
        path.hardlink_to(draft)
    except (OSError, NotImplementedError):
        path.touch(mode=_OWNER_ONLY, exist_ok=False)
        try:
            with path.open("wb") as file:
                file.write(draft.read_bytes())
                file.flush()
                os.fsync(file.fileno())
        except BaseException:
            path.unlink()
            raise


def _open_store(db: sqlite3.Connection) -> Store:
    if (SCHEMA,) not in db.execute("SELECT sql FROM sqlite_master").fetchall():
        raise Damaged
    return Store(db)


def _new_store(db: sqlite3.Connection, path: Path) -> Store:
    db.execute(f"PRAGMA application_id = {_APPLICATION}")
    db.execute(f"PRAGMA user_version = {FORMAT}")
    store = Store.create(db)
    store.put("place", place_of(path))
    return store


def _connect(path: Path) -> sqlite3.Connection:
    if not path.is_file():
        raise BadFile(path, "There is no such battle file.")
    # With its slashes quoted too, no part of a network path is taken for a host's name.
    address = f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode=rw"
    db = sqlite3.connect(address, uri=True, timeout=_PATIENCE_SECONDS, isolation_level=None)
    # Or damage could bring back an old record, with a checksum that still holds.
    db.execute("PRAGMA secure_delete = ON")
    return db


def _format_of(db: sqlite3.Connection, path: Path) -> int:
    application, version, pages, page_size = (
        int(db.execute(f"PRAGMA {name}").fetchone()[0])
        for name in ("application_id", "user_version", "page_count", "page_size")
    )
    if application != _APPLICATION:
        raise BadFile(path, _NO_BATTLE)
    if version > FORMAT:
        formats = f"format {version}, and this one reads up to {FORMAT}"
        raise BadFile(path, f"A newer birdsaway saved this battle ({formats}). Upgrade to open it.")
    # SQLite itself pads a last page that was cut short.
    if version < 1 or path.stat().st_size < pages * page_size:
        raise Damaged
    return version


def _catch_up(db: sqlite3.Connection, path: Path, write: bool) -> sqlite3.Connection:
    """Return the battle in today's format: the file itself, or for a reader a copy in memory."""
    try:
        _upgrade(db, path)
    except sqlite3.Error as error:
        if write or _code(error) not in _UNWRITABLE:
            raise
        db.rollback()
        saved = path.stat()
        with _COPYING:
            copy = sqlite3.connect(":memory:", isolation_level=None)
            _upgraded_copy(path.absolute(), saved.st_mtime_ns, saved.st_size).backup(copy)
        return copy
    return db


def _upgrade(db: sqlite3.Connection, path: Path) -> None:
    from birdsaway.play.storage.format_1 import move_tables
    from birdsaway.play.storage.upgrade import upgrade

    # Nothing reaches the file until all of it has been found sound.
    db.execute("PRAGMA cache_spill = OFF")
    db.execute("BEGIN IMMEDIATE")
    # Another program may have got here first.
    if (version := db.execute("PRAGMA user_version").fetchone()[0]) < FORMAT:
        if version == 1:
            if db.execute("PRAGMA table_info(records)").fetchall():
                raise Damaged
            store = _new_store(db, path)
            move_tables(db, store)
        else:
            store = _open_store(db)
            db.execute(f"PRAGMA user_version = {FORMAT}")
        upgrade(store)
        store.save()
    db.commit()


@lru_cache(maxsize=8)
def _upgraded_copy(path: Path, *_version: int) -> sqlite3.Connection:
    with closing(_connect(path)) as db, ExitStack() as on_failure:
        copy = sqlite3.connect(":memory:", check_same_thread=False)
        on_failure.callback(copy.close)
        db.backup(copy)
        _upgrade(copy, path)
        on_failure.pop_all()
    return copy


def _code(error: sqlite3.Error) -> int:
    """Return SQLite's code for an error. Text that cannot be decoded counts as corruption."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        unknown = f"SQLite cannot use this file ({error}). It was left as it is."
        full = _code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
        raise (_NoRoom if full else BadFile)(path, _TROUBLES.get(_code(error), unknown)) from None
    # SQLite's own message may quote the damaged bytes.
    except (Damaged, UnicodeDecodeError):
        raise BadFile(path, _DAMAGED) from None
    except OSError as error:
        kind = _NoRoom if is_disk_full(error) else BadFile
        raise kind(path, f"Cannot use this file: {error.strerror}.") from None


def place_of(path: Path) -> str:
    """Return a hash of where a file lies, which tells nothing of the host's folders."""
    return sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()
