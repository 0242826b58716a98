"""Save every battle and draft in one file, and bring them back from it."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from io import BytesIO
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from birdsaway.core.faults import BadInput, refuse, refusing_to
from birdsaway.core.output import replace_file
from birdsaway.play.storage.file import contents, write_copy
from birdsaway.web.battle_store import SUFFIX, BattleStore, file_name
from birdsaway.web.host import HOST_ONLY, TheHost
from birdsaway.web.pages import attachment
from birdsaway.web.routing import JsonRoute
from birdsaway.web.security import BACKUP, BATTLE_BYTES

router = APIRouter(prefix=BACKUP, tags=["host"], dependencies=[HOST_ONLY], route_class=JsonRoute)

# A backup is a zip of these folders of the data folder, and of these files in each.
_FOLDERS = {"": SUFFIX, "archive/": SUFFIX, "drafts/": ".toml", "drafts/archive/": ".toml"}
# An empty file, whose date is the last backup's.
_STAMP = "last-backup"
_MOST_BYTES = 2 * BATTLE_BYTES
_MOST_FILES = 10_000
_NO_BACKUP = "This is not a backup, or it is damaged. Nothing was restored."


class BackupStatus(TypedDict):
    """`saved` is when the last backup was made, in seconds since 1970.

    `lacking` counts the battles and drafts that have changed since.
    """

    saved: float | None
    lacking: int


class BackupRestored(TypedDict):
    """`added` counts the battles and drafts brought back, and `present` those that were here."""

    added: int
    present: int


@router.get("", response_class=Response)
def download_backup(host: TheHost) -> Response:
    """One zip file of every battle and draft, with all their secrets and the archive."""
    packed = BytesIO()
    with refusing_to("make a backup"), ZipFile(packed, "w", ZIP_DEFLATED) as backup:
        for folder, file in _files(host.store):
            names = (name.as_posix() for name in _numbered(Path(folder, _safe(file_name(file)))))
            backup.writestr(next(n for n in names if n not in backup.namelist()), _read(file))
        (host.store.folder / _STAMP).touch()
    return Response(packed.getvalue(), headers=attachment(f"birdsaway-{date.today()}.zip"))


@router.get("/status")
def backup_status(host: TheHost) -> BackupStatus:
    """When the last backup was made, and how much work it lacks."""
    stamp = host.store.folder / _STAMP
    saved = stamp.stat().st_mtime if stamp.exists() else None
    changes = (file.stat().st_mtime for _, file in _files(host.store))
    return {"saved": saved, "lacking": sum(changed > (saved or 0) for changed in changes)}


@router.post("")
async def restore_backup(request: Request, host: TheHost) -> BackupRestored:
    """Add what is in the backup that is sent as the body. Nothing here is replaced or removed."""
    return await run_in_threadpool(_restore, host.store, await request.body())


def _files(store: BattleStore) -> list[tuple[str, Path]]:
    """List each file to back up, with the folder that it has in the backup."""
    kept = [
        (folder, file)
        for folder, suffix in _FOLDERS.items()
        for file in sorted((store.folder / folder).glob(f"*{suffix}"))
    ]
    elsewhere = [("", file) for file in store.files().values() if ("", file) not in kept]
    return [(folder, file) for folder, file in kept + elsewhere if file.is_file()]


def _read(file: Path) -> bytes:
    """Read a draft, or a battle with no change half made. A damaged battle is read as it is."""
    if file.suffix != ".toml":
        with suppress(BadInput):
            return contents(file)
    return file.read_bytes()


def _safe(name: str) -> str:
    """Return a file's name without the characters that some system would read as a path."""
    plain = Path(re.sub(r"[^\w. -]", "-", name))
    return plain.stem[:80] + (".toml" if plain.suffix == ".toml" else SUFFIX)


def _unpack(data: bytes) -> list[tuple[str, bytes]]:
    """Return the path and bytes of each battle and draft, once all have been found whole."""
    try:
        with ZipFile(BytesIO(data)) as backup:
            entries = backup.infolist()
            if len(entries) > _MOST_FILES or sum(e.file_size for e in entries) > _MOST_BYTES:
                most = f"{_MOST_FILES:,} files and {_MOST_BYTES // 2**20:,} MB"
                raise refuse(f"Too large: a backup may hold {most}.")
            found = []
            for entry in entries:
                name = entry.filename.rpartition("/")[2]
                folder = entry.filename.removesuffix(name)
                if folder in _FOLDERS and name.endswith(_FOLDERS[folder]):
                    found.append((folder + _safe(name), backup.read(entry)))
    # A zip with a password, or packed in an unknown way, gives a RuntimeError.
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise refuse(_NO_BACKUP) from None
    if not found:
        raise refuse("This file holds no battles or drafts.")
    return found


def _restore(store: BattleStore, data: bytes) -> BackupRestored:
    found = _unpack(data)
    added = 0
    with refusing_to("restore this backup"):
        present = {_read(file) for _, file in _files(store)}
        for name, held in found:
            if held in present:
                continue
            file = next(each for each in _numbered(store.folder / name) if not each.exists())
            file.parent.mkdir(parents=True, exist_ok=True)
            (write_copy if file.suffix == SUFFIX else replace_file)(file, held)
            added += 1
    return {"added": added, "present": len(found) - added}


def _numbered(file: Path) -> Iterator[Path]:
    """Yield a path, and then others like it, for when it is taken."""
    yield file
    for number in count(2):
        yield file.with_stem(f"{file.stem}-{number}")
