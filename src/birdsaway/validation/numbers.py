"""Checks on raw input: numbers as people type them, and the size of the whole."""

import re
from itertools import chain

from birdsaway.core import limits

_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{3}")
_PLAIN = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_COMMA = re.compile(r"[+-]?[0-9.]+(,[0-9.]+)+")
# As the list of counters' moves prints it: 10½.
_HALF = re.compile(r" ?½$")
NO_COMMA = "Write a number as 1500 or 1.5, with no comma"
FILE_TOO_LARGE = f"A file may be at most {limits.FILE_BYTES // 2**20} MB."


class _MaybeThousands(float):
    """Typed like 1.000 or 2.500, which in much of the world are thousands."""


def read_float(typed: str) -> float:
    return _MaybeThousands(typed) if _GROUPED.fullmatch(typed) else float(typed)


def real(value: object) -> object:
    """Convert text that is plainly a number, refuse other text and booleans, and keep the rest."""
    if isinstance(value, bool):
        raise ValueError("Must be a number, not true or false")
    if isinstance(value, str):
        text = value.strip().replace("−", "-")
        text = _HALF.sub(".5", text)
        if _COMMA.fullmatch(text):
            raise ValueError(NO_COMMA)
        if not _PLAIN.fullmatch(text):
            raise ValueError(f'Must be a number, not "{value[:40]}"')
        return float(text)
    return float(value) if isinstance(value, float) else value


def large(value: object) -> object:
    """Convert as `real` does, for a large number: refuse one whose point may mark thousands."""
    if isinstance(value, str) and _GROUPED.fullmatch(value.strip()):
        value = read_float(value.strip())
    if isinstance(value, _MaybeThousands):
        whole = f"{value:.3f}".replace(".", "")
        raise ValueError(f"{value:.3f} could mean {value:g} or {whole}. Write the one you mean")
    return real(value)


def too_large(data: object, most: int) -> str:
    """Return why `data` is refused if it holds more than `most` values, or else "".

    Long text counts as several values. Counting stops at `most`, however large the data is.
    """
    waiting, count = [data], 1
    while waiting and count <= most:
        value = waiting.pop()
        if isinstance(value, str):
            count += len(value) // limits.TEXT_LENGTH
        elif isinstance(value, dict | list | tuple):
            count += len(value)
            if count <= most:
                waiting += chain(value, value.values()) if isinstance(value, dict) else value
    return f"This is too large: it may hold at most {most:,} values." if count > most else ""
