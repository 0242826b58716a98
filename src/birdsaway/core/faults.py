"""Bad input: what is wrong, where, and what to do about it."""

import errno
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.data import KeyPath
from birdsaway.core.names import by_fold, unknown

_Name = TypeVar("_Name", bound=str)

# What would move a terminal's cursor, start a line or turn the text around.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def escaped(text: str) -> str:
    """Return text as one line that is safe to show, with control characters escaped as in TOML."""
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


class FaultJson(TypedDict):
    file: str | None
    line: int | None
    place: str
    path: list[str | int]
    message: str
    rule: str | None


@dataclass(frozen=True)
class Fault:
    """One thing wrong. `path` leads to the value; `rule` is set when a game's rule forbids it."""

    message: str
    path: KeyPath = ()
    rule: str = ""
    file: str = ""
    line: int = 0

    def __post_init__(self) -> None:
        # A message often quotes what was typed.
        object.__setattr__(self, "message", escaped(self.message))

    @property
    def place(self) -> str:
        """The path to the value at fault, counted from 1 as people count: `ships[2].armour`."""
        steps = (
            f"[{step + 1}]" if isinstance(step, int) else f".{step[: limits.NAME_LENGTH]}"
            for step in self.path
        )
        return escaped("".join(steps).removeprefix("."))

    def __str__(self) -> str:
        file = f"{self.file}:{self.line}" if self.file and self.line else self.file
        words = f"{self.message} ({self.rule})" if self.rule else self.message
        return ": ".join(part for part in (escaped(file), self.place, words) if part)

    def as_json(self) -> FaultJson:
        return {
            "file": self.file or None,
            "line": self.line or None,
            "place": self.place,
            "path": list(self.path),
            "message": self.message,
            "rule": self.rule or None,
        }


class BadInput(Exception):
    """The request was refused and nothing changed. `faults` holds every reason."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults)
        self.faults = tuple(faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class Illegal(BadInput):
    """The input was understood, and the game's rules forbid it."""


class DiskFull(BadInput):
    """There was no room to write, which is no fault of the input."""


def is_disk_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def refusal(faults: Sequence[Fault]) -> BadInput:
    return Illegal(faults) if all(fault.rule for fault in faults) else BadInput(faults)


def refuse(message: str, *path: str | int, rule: str = "", file: str = "") -> BadInput:
    """Return the error to raise for a single fault."""
    return refusal([Fault(message, path, rule, file)])


def pick(kind: str, typed: str, names: Collection[_Name], *path: str | int) -> _Name:
    """Return the one of `names` that `typed` means, or raise a refusal that offers the nearest."""
    found = by_fold(names).find(typed)
    if found is None:
        raise refuse(unknown(kind, typed, names), *path)
    return next(name for name in names if name == found)


def within(low: float, high: float, value: float, *path: str | int) -> None:
    """Refuse a number outside its stated range; NaN is outside every range."""
    if not low <= value <= high:
        raise refuse(f"Must be from {low:,} to {high:,}, not {value}.", *path)


@contextmanager
def refusing_to(action: str) -> Iterator[None]:
    """Turn a file error into a refusal, such as "Cannot make a backup: Permission denied"."""
    try:
        yield
    except OSError as error:
        raise refuse(f"Cannot {action}: {error.strerror}.") from None
