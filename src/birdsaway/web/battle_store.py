"""The battles that a table offers: those in its folder, and any file named when it started."""

import re
import secrets
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from os import fsencode
from pathlib import Path

from fastapi import HTTPException

from birdsaway.core.faults import refuse
from birdsaway.core.scenario import Scenario
from birdsaway.play.battle import Battle
from birdsaway.play.storage.reading import reading

SUFFIX = ".battle"
NO_SEAT = "This link leads to no seat. Ask the referee for a new one."


def _name(path: Path) -> str:
    """What a battle is called in links. It says nothing of the file."""
    return sha256(fsencode(path)).hexdigest()[:10]


def file_name(path: Path) -> str:
    """To show. A name on disk need not be text."""
    return fsencode(path.name).decode(errors="replace")


class BattleStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._files: dict[str, Path] = {}
        self._elsewhere: dict[str, Path] = {}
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

    def archive(self, name: str) -> None:
        """Take a battle off the list. Its file is kept, in the `archive` folder."""
        path = self._path(name)
        if not self._elsewhere.pop(name, None):
            archive = self.folder / "archive"
            try:
                archive.mkdir(exist_ok=True)
                path.rename(archive / f"{path.stem}-{secrets.token_hex(4)}{SUFFIX}")
            except FileNotFoundError:
                raise HTTPException(404, NO_SEAT) from None
            except OSError as error:
                message = f"Cannot move this battle to the archive folder: {error.strerror}."
                raise refuse(message) from None
        self._open.pop(name, None)
        self.files()

    def open(self, name: str) -> Battle:
        with self.reading(name) as battle:
            return battle

    @contextmanager
    def reading(self, name: str) -> Iterator[Battle]:
        """The battle, held still: it can be read, and not changed, until this ends."""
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
