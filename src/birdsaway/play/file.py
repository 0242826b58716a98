"""The battle file: one SQLite database, changed only by whole transactions."""

import json
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Final

from birdsaway.core.faults import BadInput, Fault

FORMAT: Final = 1
_APPLICATION: Final = int.from_bytes(b"BIRD", "big")
_PATIENCE_SECONDS: Final = 30

_SCHEMA: Final = f"""
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE battle (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
CREATE TABLE seats (
    place INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, token TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0, real_dice INTEGER NOT NULL, captain TEXT
);
CREATE TABLE steps (
    step INTEGER PRIMARY KEY, turn INTEGER NOT NULL, kind TEXT NOT NULL,
    cause BLOB NOT NULL, events BLOB NOT NULL, state BLOB NOT NULL
);
CREATE INDEX steps_by_turn ON steps (turn);
CREATE TABLE orders (
    turn INTEGER, side TEXT, orders BLOB NOT NULL, PRIMARY KEY (turn, side)
) WITHOUT ROWID;
CREATE TABLE answers (
    turn INTEGER, roll TEXT, faces TEXT NOT NULL, PRIMARY KEY (turn, roll)
) WITHOUT ROWID;
CREATE TABLE notices (seat TEXT NOT NULL, turn INTEGER NOT NULL, text TEXT NOT NULL);
"""

_NO_BATTLE: Final = "This is not a battle file. Start one with: birdsaway new SCENARIO BATTLE"
_DAMAGED: Final = "This battle file is damaged or cut short. It was left as it is; use a copy."
_TROUBLES: Final = {
    sqlite3.SQLITE_NOTADB: _NO_BATTLE,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_FULL: "The disk is full, so nothing was changed. Free some room and try again.",
    sqlite3.SQLITE_IOERR: "The disk failed or is full, so nothing was changed.",
    sqlite3.SQLITE_READONLY: "This battle or its folder is read-only, so nothing was changed.",
    sqlite3.SQLITE_CANTOPEN: "Cannot open this battle. Check its name and who may read it.",
    sqlite3.SQLITE_BUSY: "Another program is holding this battle. Nothing was changed; try again.",
}


class BadFile(BadInput):
    """The battle file cannot be read or written. It is as it was."""

    def __init__(self, path: Path, message: str) -> None:
        super().__init__([Fault(message, file=str(path))])


def pack(value: object) -> bytes:
    """Compressed JSON, whose checksum shows up a damaged page."""
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode(), level=1)


def unpack(blob: object) -> Any:
    return json.loads(inflate(blob))


def inflate(blob: object) -> bytes:
    if not isinstance(blob, bytes):
        raise sqlite3.DatabaseError("a record has lost its contents")
    return zlib.decompress(blob)


@contextmanager
def transaction(path: Path, *, write: bool) -> Iterator[sqlite3.Connection]:
    """One consistent look at the file. A writer has it alone, and commits all or nothing."""
    with _explained(path), closing(_connect(path)) as db:
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        _inspect(db, path)
        yield db
        db.commit()


@contextmanager
def creation(path: Path) -> Iterator[sqlite3.Connection]:
    """An empty battle to fill. It takes its name only when whole, and never another file's."""
    with _explained(path), tempfile.TemporaryDirectory(dir=path.parent, prefix=".new") as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        with closing(_connect(draft)) as db:
            db.executescript(f"BEGIN; {_SCHEMA}")
            yield db
            db.commit()
        # SQLite would roll a dead battle's journal back into the new one.
        if (journal := Path(f"{path}-journal")).exists() and not path.exists():
            raise BadFile(journal, "An earlier battle left this behind. Choose another name.")
        try:
            path.hardlink_to(draft)
        except FileExistsError:
            message = "This file already exists, and a new battle never replaces one."
            raise BadFile(path, f"{message} Choose another name.") from None
        except OSError as error:
            message = f"Cannot start a battle in this folder: {error.strerror}."
            raise BadFile(path, f"{message} Start it in another, then move the file.") from None


def _connect(path: Path) -> sqlite3.Connection:
    if not path.is_file():
        raise BadFile(path, "There is no such battle file.")
    address = f"{path.absolute().as_uri()}?mode=rw"
    return sqlite3.connect(address, uri=True, timeout=_PATIENCE_SECONDS, isolation_level=None)


def _inspect(db: sqlite3.Connection, path: Path) -> None:
    application, version, pages, page_size = (
        db.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("application_id", "user_version", "page_count", "page_size")
    )
    if application != _APPLICATION:
        raise BadFile(path, _NO_BATTLE)
    if version > FORMAT:
        formats = f"format {version}, and this one reads up to {FORMAT}"
        raise BadFile(path, f"A newer birdsaway saved this battle ({formats}). Upgrade to open it.")
    # SQLite itself pads a last page that was cut short.
    if path.stat().st_size < pages * page_size:
        raise BadFile(path, _DAMAGED)


def audit(db: sqlite3.Connection, path: Path) -> None:
    """Check the small tables. `steps` grows with the battle, and is checked as it is read."""
    for table in ("battle", "seats", "orders", "notices"):
        if db.execute(f"PRAGMA quick_check({table})").fetchone() != ("ok",):
            raise BadFile(path, _DAMAGED)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        primary = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        raise BadFile(path, _TROUBLES.get(primary, f"{_DAMAGED} ({error})")) from None
    except zlib.error:
        raise BadFile(path, _DAMAGED) from None
    except OSError as error:
        raise BadFile(path, f"Cannot use this file: {error.strerror}.") from None
