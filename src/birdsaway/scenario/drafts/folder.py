"""The folder of drafts. Each is a scenario file, which any command can be given."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path
from threading import Lock

from birdsaway.core import limits
from birdsaway.core.faults import BadInput, refuse, refusing_to
from birdsaway.core.output import replace_file, safe_stem
from birdsaway.scenario.drafts.text import read_draft
from birdsaway.scenario.files import read_text
from birdsaway.scenario.statements import top_value


class NoSuchDraft(LookupError):
    pass


@dataclass(frozen=True)
class Summary:
    """A draft as it is listed.

    `saved` is in seconds since 1970, and `to_mend` counts its faults.
    """

    name: str
    title: str
    rules: str | None
    saved: float
    to_mend: int
    sides: list[str]


@dataclass(frozen=True)
class TabEdit:
    """Which tab made a change, and how many it had made by then."""

    tab: str
    number: int


def version_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


class DraftFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = Lock()
        # The last edit to each draft, and the version that it left.
        self._last: dict[str, tuple[TabEdit, str]] = {}

    def summaries(self) -> list[Summary]:
        """List the drafts, with the latest saved first."""
        found = (_summary(name, file) for name, file in self._files().items())
        return sorted(found, key=lambda summary: summary.saved, reverse=True)

    def read(self, name: str) -> str:
        return read_text(self._file(name))

    def add(self, text: str) -> str:
        """Keep a new draft, and give its name. One that is here already is not kept twice."""
        with self._lock:
            return self._holding(text) or self._add(text)

    def save(self, name: str, text: str, version: str, edit: TabEdit) -> str:
        """Replace that version of a draft, and give the name that the text is now kept under.

        If another tab or program has changed the file since, the text becomes a new draft.
        """
        with self._lock:
            now = self._version(name)
            last, left = self._last.get(name, (edit, None))
            # A tab that is closed or reloaded may not have heard that its last edit was saved.
            ours = left is not None and left == now and last.tab == edit.tab
            if ours and last.number > edit.number:
                return name
            if ours or now in (version, version_of(text)):
                self._write(name, text)
            else:
                name = self._holding(text) or self._add(text)
            self._last[name] = edit, version_of(text)
            return name

    def archive(self, name: str) -> str:
        """Move a draft's file to the `archive` folder in this one, and return its name there."""
        with self._lock, refusing_to("archive this draft"):
            return _move(self._file(name), self.path / "archive")

    def archived(self) -> list[Summary]:
        return DraftFolder(self.path / "archive").summaries()

    def restore(self, name: str) -> str:
        """Move a draft's file back from the archive, and return its name here."""
        with self._lock, refusing_to("restore this draft"):
            return _move(DraftFolder(self.path / "archive")._file(name), self.path)

    def _files(self) -> dict[str, Path]:
        files = (file for file in self.path.glob("*.toml") if file.is_file())
        return {file.stem: file for file in files if file.stem.isprintable()}

    def _file(self, name: str) -> Path:
        if file := self._files().get(name):
            return file
        raise NoSuchDraft(name)

    def _version(self, name: str) -> str | None:
        with suppress(NoSuchDraft, BadInput):
            return version_of(self.read(name))
        return None

    def _holding(self, text: str) -> str | None:
        wanted = version_of(text)
        return next((name for name in self._files() if self._version(name) == wanted), None)

    def _add(self, text: str) -> str:
        name = _free(self.path, safe_stem(_title(text), "draft")).stem
        self._write(name, text)
        return name

    def _write(self, name: str, text: str) -> None:
        if not text.strip():
            raise refuse("This file is empty.")
        if len(text.encode()) > limits.FILE_BYTES:
            raise refuse(f"A file may be at most {limits.FILE_BYTES // 2**20} MB.")
        with refusing_to("save this draft"):
            self.path.mkdir(exist_ok=True)
            replace_file(self.path / f"{name}.toml", text)


def _move(file: Path, folder: Path) -> str:
    folder.mkdir(exist_ok=True)
    return file.rename(_free(folder, file.stem)).stem


def numbered(file: Path) -> Iterator[Path]:
    """Yield a path, and then others like it, for when it is taken."""
    yield file
    for number in count(2):
        yield file.with_stem(f"{file.stem}-{number}")


def _free(folder: Path, stem: str) -> Path:
    return next(file for file in numbered(folder / f"{stem}.toml") if not file.exists())


def _title(text: str) -> str:
    return str(top_value(text, "title") or "")


def _summary(name: str, file: Path) -> Summary:
    saved = file.stat().st_mtime
    try:
        text = read_text(file)
    except BadInput:
        return Summary(name, file.name, None, saved, 1, [])
    draft, faults = read_draft(text)
    title = str(draft.title or "") if draft else _title(text)
    rules, sides = (draft.rules, draft.sides) if draft else (None, [])
    return Summary(name, title or "Untitled battle", rules, saved, len(faults), sides)
