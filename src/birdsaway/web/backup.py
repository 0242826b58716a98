"""Download one battle's file or a backup of everything, and take either back in."""

import re
import zlib
from contextlib import ExitStack, suppress
from datetime import date
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from birdsaway.core.faults import BadInput, refuse, refusing_to
from birdsaway.core.output import replace_file, safe_stem
from birdsaway.core.seats import REFEREE
from birdsaway.play.battle import Battle
from birdsaway.play.storage.file import contents, write_copy
from birdsaway.scenario.drafts.folder import numbered
from birdsaway.web import security
from birdsaway.web.battle_store import SUFFIX, BattleStore, file_name
from birdsaway.web.bodies import JsonRoute, Word
from birdsaway.web.host import HOST_ONLY, TheHost
from birdsaway.web.pages import attachment
from birdsaway.web.seats import seat_link

router = APIRouter(tags=["host"], dependencies=[HOST_ONLY], route_class=JsonRoute)

# A backup is a zip of these folders of the data folder, and of these files in each.
_FOLDERS = {"": SUFFIX, "archive/": SUFFIX, "drafts/": ".toml", "drafts/archive/": ".toml"}
# An empty file, whose date is the last backup's.
_STAMP = "last-backup"
_MOST_FILES = 10_000
_NO_BACKUP = "This is not a backup, or it is damaged. Nothing was restored."
_NOT_MADE = "No backup was made, since it could not be restored. Download each battle instead."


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


@router.get(security.BACKUP, response_class=Response)
def download_backup(host: TheHost) -> Response:
    """One zip file of every battle and draft, with all their secrets and the archive."""
    packed, files = BytesIO(), _files(host.store)
    with refusing_to("make a backup"):
        _check_size([file.stat().st_size for _, file in files], 0, _NOT_MADE)
        with ZipFile(packed, "w", ZIP_DEFLATED) as backup:
            for folder, file in files:
                names = map(Path.as_posix, numbered(Path(folder, _safe(file_name(file)))))
                backup.writestr(next(n for n in names if n not in backup.namelist()), _read(file))
        _check_size([entry.file_size for entry in backup.infolist()], packed.tell(), _NOT_MADE)
        (host.store.folder / _STAMP).touch()
    return Response(packed.getvalue(), headers=attachment(f"birdsaway-{date.today()}.zip"))


@router.get(security.BACKUP + "/status")
def backup_status(host: TheHost) -> BackupStatus:
    """When the last backup was made, and how much work it lacks."""
    stamp = host.store.folder / _STAMP
    saved = stamp.stat().st_mtime if stamp.exists() else None
    changes = (file.stat().st_mtime for _, file in _files(host.store))
    return {"saved": saved, "lacking": sum(changed > (saved or 0) for changed in changes)}


@router.post(security.BACKUP)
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


def _check_size(sizes: list[int], zipped: int, outcome: str) -> None:
    """Refuse a backup that is too large to restore, given its files' sizes and its own."""
    most = security.BATTLE_BYTES
    if zipped > most or sum(sizes) > 2 * most or len(sizes) > _MOST_FILES:
        size = f"{most // 2**20:,} MB, or {2 * most // 2**20:,} MB unpacked"
        raise refuse(f"Too large: a backup may hold {_MOST_FILES:,} files and {size}. {outcome}")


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
            _check_size([entry.file_size for entry in entries], len(data), "Nothing was restored.")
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
            file = next(each for each in numbered(store.folder / name) if not each.exists())
            file.parent.mkdir(parents=True, exist_ok=True)
            (write_copy if file.suffix == SUFFIX else replace_file)(file, held)
            added += 1
    return {"added": added, "present": len(found) - added}


class UploadedBattle(TypedDict):
    """A battle that was uploaded. `link` opens the referee's seat."""

    name: str
    link: str


@router.get(security.BATTLE_FILES + "/{name}", response_class=Response)
def download_battle(host: TheHost, name: str) -> Response:
    """A battle's file, with every secret, as the command line reads it."""
    path = host.store.open(name).path
    return Response(contents(path), headers=attachment(file_name(path)))


@router.post(security.BATTLE_FILES, status_code=201)
async def upload_battle(request: Request, host: TheHost, file: Word = "") -> UploadedBattle:
    """Add a copy of the battle file that is sent as the body. Its seats get new links.

    It keeps the name of its `file`, as far as that is safe and free.
    """
    return await run_in_threadpool(_add_battle, host.store, await request.body(), file)


def _add_battle(store: BattleStore, data: bytes, file: str) -> UploadedBattle:
    path = store.free_path(safe_stem(file.removesuffix(SUFFIX), "battle"))
    write_copy(path, data)
    with ExitStack() as on_failure:
        on_failure.callback(path.unlink)
        battle = Battle(path)
        battle.status()
        on_failure.pop_all()
    name = store.add_file(path)
    return {"name": name, "link": seat_link(name, battle.tokens()[REFEREE])}
