"""Looking into input that has not been checked yet."""

from collections.abc import Iterable
from typing import Any

from birdsaway.core.data import Json, KeyPath
from birdsaway.core.names import fold, is_slip, squeeze, tidy
from birdsaway.validation.checker import Checker


def peek(table: object, key: str) -> Any:
    """Return the value of a key in any spelling, or None."""
    if not isinstance(table, dict):
        return None
    wanted = squeeze(key)
    return next((value for typed, value in table.items() if squeeze(typed) == wanted), None)


def texts(tables: Iterable[object], key: str) -> list[str]:
    """List the different names under a key, each in its first spelling.

    One under a misspelt key counts, so that whatever mentions it is not a second fault.
    """
    found: dict[str, str] = {}
    for table in tables:
        if isinstance(name := peek(table, key) or _misspelt(table, key), str):
            found.setdefault(fold(name), tidy(name))
    return list(found.values())


def _misspelt(table: object, key: str) -> object:
    pairs = table.items() if isinstance(table, dict) else ()
    return next((value for typed, value in pairs if is_slip(str(typed), key)), None)


def rows(checker: Checker, path: KeyPath, given: object, most: int) -> list[Json]:
    """Return a list of tables, such as `[[ships]]`. A list that is too long is refused at once."""
    if given is None:
        return []
    if not isinstance(given, list) or not all(isinstance(row, dict) for row in given):
        checker.fault(path, f"Head each one [[{path[-1]}]], with double brackets.")
        return []
    check_count(checker, path, len(given), most, str(path[-1]))
    return given


def moved_by_hand(ship: Json) -> Json:
    """Return a ship marked `by_hand`, as companion play wants, unless it says otherwise."""
    return ship if peek(ship, "by_hand") is not None else {**ship, "by_hand": True}


def check_count(checker: Checker, path: KeyPath, count: int, most: int, things: str) -> None:
    if count > most:
        checker.fault(path, f"There are {count:,} {things}, and the most is {most:,}.")
        checker.finish()
