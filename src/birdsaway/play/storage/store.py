"""A battle file's one table: named records of compressed JSON, each proved sound as it is read."""

import json
import sqlite3
import zlib
from typing import Any, Final

SCHEMA: Final = (
    "CREATE TABLE records (key TEXT PRIMARY KEY, checksum INTEGER NOT NULL, value BLOB NOT NULL)"
)
# The list of all other keys. Without it, a record that was lost would pass for one never written.
_CONTENTS: Final = "contents"


class Damaged(Exception):
    """A battle file does not hold what was written to it."""


def pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode(), level=1)


def unpack(blob: bytes) -> Any:
    return json.loads(zlib.decompress(blob))


def _checksum(key: str, blob: bytes) -> int:
    return zlib.crc32(blob, zlib.crc32(key.encode()))


class Store:
    """A battle file's records, for one transaction. A writer calls `save` before committing."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._run = db.execute
        self._contents: list[str] = unpack(self.packed(_CONTENTS))
        self._keys = set(self._contents)
        self._changing: dict[str, Any] = {}

    @classmethod
    def create(cls, db: sqlite3.Connection) -> "Store":
        db.execute(SCHEMA)
        blob = pack([])
        row = _CONTENTS, _checksum(_CONTENTS, blob), blob
        db.execute("INSERT INTO records VALUES (?, ?, ?)", row)
        return cls(db)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self._keys if key.startswith(prefix)]

    def get(self, key: str, default: Any = None) -> Any:
        if key in self._changing:
            return self._changing[key]
        return unpack(self.packed(key)) if key in self._keys else default

    def packed(self, key: str) -> bytes:
        """Return a record as `put` stored it, or raise `Damaged` if it is missing or corrupt."""
        query = "SELECT checksum, value FROM records WHERE key = ?"
        checksum, blob = self._run(query, (key,)).fetchone() or (None, None)
        if not isinstance(blob, bytes) or checksum != _checksum(key, blob):
            raise Damaged
        return blob

    def put(self, key: str, value: object) -> None:
        self._changing.pop(key, None)
        self._keys.add(key)
        self._write(key, value)

    def change(self, key: str, default: Any = None) -> Any:
        """Return a record to change in place. It is written once, however often it changes."""
        self._changing[key] = self.get(key, default)
        self._keys.add(key)
        return self._changing[key]

    def drop(self, key: str) -> None:
        self._changing.pop(key, None)
        self._keys.discard(key)
        self._run("DELETE FROM records WHERE key = ?", (key,))

    def save(self) -> None:
        for key, value in self._changing.items():
            self._write(key, value)
        if (contents := sorted(self._keys)) != self._contents:
            self._write(_CONTENTS, contents)

    def _write(self, key: str, value: object) -> None:
        blob = pack(value)
        self._run("REPLACE INTO records VALUES (?, ?, ?)", (key, _checksum(key, blob), blob))
