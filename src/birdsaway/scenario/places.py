"""Pointing a fault at its file and line."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from birdsaway.core.data import Path
from birdsaway.core.faults import BadInput, Fault, refusal
from birdsaway.core.names import squeeze
from birdsaway.scenario.files import KEY_PARTS

_HEADER = re.compile(r"\s*(\[\[?)([^\[\]=,{]+)\]\]?\s*(#.*)?$")
_KEY = re.compile(r"""[{,]?([\w\s."'-]+)=""")


@contextmanager
def placed(file: str, text: str = "") -> Iterator[None]:
    """Give the faults raised inside this file's name, and their lines in `text`."""
    try:
        yield
    except BadInput as refused:
        lines = _lines(text)
        faults = [fault if fault.file else _place(fault, file, lines) for fault in refused.faults]
        raise refusal(sorted(faults, key=lambda fault: (fault.file, fault.line))) from None


def _place(fault: Fault, file: str, lines: dict[Path, int]) -> Fault:
    path = tuple(squeeze(step) if isinstance(step, str) else step for step in fault.path)
    known = (lines[path[:depth]] for depth in range(len(path), 0, -1) if path[:depth] in lines)
    return replace(fault, file=file, line=next(known, fault.line))


def _lines(text: str) -> dict[Path, int]:
    """The line of each header and key; tomllib keeps none. A row of an inline list has its own."""
    lines: dict[Path, int] = {}
    counts: Counter[Path] = Counter()
    table: Path = ()
    key: Path = ()
    for number, line in enumerate(text.split("\n"), 1):
        if header := _HEADER.match(line[:400]):
            table = _header_path(header[2], header[1] == "[[", counts)
            _note(lines, table, number)
        elif line.lstrip().startswith("{"):
            lines[(*key, counts[key])] = number
            counts[key] += 1
        elif found := _KEY.match(line[:400]):
            key = (*table, *_steps(found[1]))
            _note(lines, key, number)
    return lines


def _note(lines: dict[Path, int], path: Path, number: int) -> None:
    """A table with no header of its own is placed at its first part."""
    for depth in range(len(path)):
        lines.setdefault(path[: depth + 1], number)


def _steps(dotted: str) -> list[str]:
    return [squeeze(step.strip().strip("\"'")) for step in dotted.split(".")][:KEY_PARTS]


def _header_path(dotted: str, new_row: bool, counts: Counter[Path]) -> Path:
    path: Path = ()
    steps = _steps(dotted)
    for depth, step in enumerate(steps, 1):
        path = (*path, step)
        if new_row and depth == len(steps):
            counts[path] += 1
        if counts[path]:
            path = (*path, counts[path] - 1)
    return path
