"""Telling what a scenario's author typed from the defaults that checking filled in.

A default may follow other figures, as structure follows tons. Written down, it would stop doing so.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any

from birdsaway.core.data import Json, Path
from birdsaway.core.schema import Before, Hint, declarations, parse_hint
from birdsaway.validation.validators import key_spellings


def defaults_in(sheet: type, typed: Json, checked: object, *path: str | int) -> dict[Path, object]:
    """Return each value of a checked table that was not typed, by its path."""
    return dict(_filled(parse_hint(sheet), typed, checked, path))


def _filled(hint: Hint, typed: Any, checked: Any, path: Path) -> Iterator[tuple[Path, object]]:
    if hint.base is list:
        entry = parse_hint(hint.args[0])
        if not isinstance(checked, list):
            yield from _filled(entry, typed, checked, path)
            return
        listed = typed if isinstance(typed, list | tuple) else [typed]
        for index, pair in enumerate(zip(listed, checked, strict=False)):
            yield from _filled(entry, *pair, (*path, index))
    elif hint.is_sheet:
        shorthand, spellings = hint.note(Before), key_spellings(hint.base)
        table = shorthand.rewrite(typed) if shorthand else typed
        given = {spellings.find(key): value for key, value in table.items()}
        for key, value in checked.items():
            if given.get(key) is None:
                yield (*path, key), value
            elif isinstance(value, dict | list):
                yield from _filled(
                    declarations(hint.base)[key].hint, given[key], value, (*path, key)
                )


def without_defaults(data: Json, defaults: Mapping[Path, object]) -> Json:
    """Return a copy of a scenario's data, less each default that has not been changed since."""
    typed = deepcopy(data)
    for (*steps, key), value in defaults.items():
        # Whoever changed the data may have replaced the table that held it.
        with suppress(LookupError, TypeError):
            table: Any = reduce(getitem, steps, typed)  # type: ignore[arg-type]
            if table[key] == value:
                del table[key]
    return typed
