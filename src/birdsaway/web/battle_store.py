"""The battles that a table offers: those in its folder, and any file named when it started."""

import re
import secrets
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from os import fsencode
from pathlib import Path

from fastapi import HTTPException

from birdsaway.core.faults import BadInput, refuse
from birdsaway.core.scenario import Scenario
from birdsaway.play.battle import Battle
from birdsaway.play.storage.records import reading

SUFFIX = ".battle"
NO_SEAT = "This link leads to no seat. Ask the referee for a new one."


def _name(path: Path) -> str:
    """Return what a battle is called in links: a hash that says nothing of its file."""
    return sha256(fsencode(path)).hexdigest()[:10]


def file_name(path: Path) -> str:
    """Return a file's name for display. A name on disk need not be valid text."""
    return fsencode(path.name).decode(errors="replace")


def _move(path: Path, to: Path, whither: str) -> None:
    try:
        to.parent.mkdir(exist_ok=True)
        path.rename(to)
    except FileNotFoundError:
        raise HTTPException(404, NO_SEAT) from None
    except OSError as error:
        raise refuse(f"Cannot move this battle {whither}: {error.strerror}.") from None


class BattleStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._files: dict[str, Path] = {}
        self._elsewhere: dict[str, Path] = {}
        self._set_aside: dict[str, Path] = {}
        self._open: dict[str, tuple[Battle, dict[str, str]]] = {}

    def files(self) -> dict[str, Path]:
        own = {_name(Path(path.name)): path for path in self.folder.glob(f"*{SUFFIX}")}
        self._files = own | self._elsewhere
        return self._files

    def add_file(self, path: Path) -> str:
        """Offer a battle that is kept elsewhere, and give its name."""
        Battle(path)
        path = path.resolve()
        if path.parent == self.folder.resolve() and path.suffix == SUFFIX:
            return _name(Path(path.name))
        self._elsewhere[_name(path)] = path
        return _name(path)

    def create(
        self, scenario: Scenario, real_dice: Collection[str], ask: Mapping[str, Collection[str]]
    ) -> str:
        words = re.findall("[a-z0-9]+", scenario.title.lower())
        file = Path(f"{'-'.join(words)[:40] or 'battle'}-{secrets.token_hex(3)}{SUFFIX}")
        Battle.create(self.folder / file, scenario, real_dice=real_dice, ask=ask)
        return _name(file)

    def archive(self, name: str) -> str:
        """Take a battle off the list, and return its name in the archive, where its file is kept.

        A file that is kept elsewhere stays there.
        """
        path = self._path(name)
        if name in self._elsewhere:
            self._set_aside[name] = self._elsewhere.pop(name)
            archived = name
        else:
            file = f"{path.stem}-{secrets.token_hex(4)}{SUFFIX}"
            _move(path, self.folder / "archive" / file, "to the archive folder")
            archived = _name(Path("archive", file))
        self._open.pop(name, None)
        self.files()
        return archived

    def archived(self) -> Iterator[tuple[str, str, float]]:
        """Yield the name and title of each archived battle, and when it was last saved."""
        for name, path in self._archived_files().items():
            saved = path.stat().st_mtime
            try:
                yield name, Battle(path).scenario.title, saved
            except BadInput:
                yield name, file_name(path), saved

    def restore(self, name: str) -> str:
        """Put an archived battle back on the list, and return its name there."""
        path = self._archived_files().get(name)
        if path is None:
            raise HTTPException(404, "There is no such battle in the archive.")
        if self._set_aside.pop(name, None):
            return self.add_file(path)
        # Links are made from the file's name, so it gets its old one back if that is free.
        restored = self.free_path(re.sub(r"-[0-9a-f]{8}$", "", path.stem))
        _move(path, restored, "out of the archive folder")
        return _name(Path(restored.name))

    def free_path(self, stem: str) -> Path:
        """Return a path in the folder that no file has, as near to `stem` as can be."""
        path = self.folder / f"{stem}{SUFFIX}"
        return path.with_stem(f"{stem}-{secrets.token_hex(3)}") if path.exists() else path

    def _archived_files(self) -> dict[str, Path]:
        paths = (self.folder / "archive").glob(f"*{SUFFIX}")
        files = {_name(Path("archive", path.name)): path for path in paths} | self._set_aside
        return {name: path for name, path in files.items() if path.is_file()}

    def open(self, name: str) -> Battle:
        with self.reading(name) as battle:
            return battle

    @contextmanager
    def reading(self, name: str) -> Iterator[Battle]:
        """Open a battle for reading. Nothing can change it until the block ends."""
        path = self._path(name)
        battle, tokens = self._open.get(name, (None, None))
        with reading(path):
            # A new battle may have taken the old one's file name.
            if battle is None or battle.tokens() != tokens:
                battle = Battle(path)
                self._open[name] = battle, battle.tokens()
            yield battle

    def _path(self, name: str) -> Path:
        path = self._files.get(name) or self.files().get(name)
        if path is None or not path.is_file():
            raise HTTPException(404, NO_SEAT)
        return path
