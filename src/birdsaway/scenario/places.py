"""Pointing a fault at its file and line."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from birdsaway.core.data import KeyPath
from birdsaway.core.faults import BadInput, Fault, refusal
from birdsaway.core.names import squeeze
from birdsaway.scenario.statements import key_lines


@contextmanager
def placed(file: str, text: str = "") -> Iterator[None]:
    """Give the faults raised inside this file's name, and their lines in `text`."""
    try:
        yield
    except BadInput as refused:
        # Only a file that is valid TOML has faults with a path.
        lines = key_lines(text) if any(f.path and not f.file for f in refused.faults) else {}
        faults = [fault if fault.file else _place(fault, file, lines) for fault in refused.faults]
        raise refusal(sorted(faults, key=lambda fault: (fault.file, fault.line))) from None


def _place(fault: Fault, file: str, lines: dict[KeyPath, int]) -> Fault:
    path = tuple(squeeze(step) if isinstance(step, str) else step for step in fault.path)
    known = (lines[path[:depth]] for depth in range(len(path), 0, -1) if path[:depth] in lines)
    return replace(fault, file=file, line=next(known, fault.line))
