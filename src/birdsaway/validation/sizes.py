"""Measuring input before any work is done on it."""

from itertools import chain

from birdsaway.core import limits

FILE_TOO_LARGE = f"A file may be at most {limits.FILE_BYTES // 2**20} MB."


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
