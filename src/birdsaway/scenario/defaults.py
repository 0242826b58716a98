"""Telling what a scenario's author typed from the defaults that checking filled in.

A default may follow other figures, as structure follows tons. Written down, it would stop doing so.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import reduce
from operator import getitem
from typing import Any

from birdsaway.core.data import Json, KeyPath
from birdsaway.core.scenario import Scenario
from birdsaway.core.schema import Before, Hint, declarations, parse_hint
from birdsaway.games import game
from birdsaway.ruleset.checks import Context
from birdsaway.validation.checker import Checker
from birdsaway.validation.validators import key_spellings


def defaults_in(
    sheet: type, typed: Json, checked: object, *path: str | int
) -> dict[KeyPath, object]:
    """Return each value of a checked table that was not typed, by its path."""
    return dict(_filled(parse_hint(sheet), typed, checked, path))


def _filled(
    hint: Hint, typed: Any, checked: Any, path: KeyPath
) -> Iterator[tuple[KeyPath, object]]:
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


def with_implied_defaults(scenario: Scenario) -> Scenario:
    """Count as a default each figure that is what leaving it out would give.

    This is for a scenario that was made from a battle, which does not keep what was typed.
    """
    schema, found = game(scenario.rules).schema, dict(scenario.defaults)
    for index, ship in enumerate(scenario.ships):
        found |= _implied(parse_hint(schema.ship), ship, ("ships", index))
        found |= {("ships", index, key): value for key, value in _from_tables(scenario, ship)}
    for index, landmark in enumerate(scenario.landmarks):
        found |= _implied(parse_hint(schema.landmark), landmark, ("landmarks", index))
    for name, design in scenario.missiles.items():
        found |= _implied(parse_hint(schema.design), design, ("missiles", name))
    return replace(scenario, defaults=found)


def _implied(hint: Hint, checked: Any, path: KeyPath) -> Iterator[tuple[KeyPath, object]]:
    if hint.base is list and isinstance(checked, list):
        for index, entry in enumerate(checked):
            yield from _implied(parse_hint(hint.args[0]), entry, (*path, index))
    elif hint.is_sheet:
        for name, value in checked.items():
            key, inner, _ = declarations(hint.base)[name]
            default = key.default(checked) if callable(key.default) else key.default
            if value == default and (not key.waived_by or checked.get(key.waived_by)):
                yield (*path, name), value
            else:
                yield from _implied(inner, value, (*path, name))


def _from_tables(scenario: Scenario, ship: Any) -> Iterator[tuple[str, object]]:
    """Yield each of a ship's figures that its game's own checks would fill in just as it is."""
    rules = game(scenario.rules)
    known: Context = Context(scenario.tables, scenario.missiles, {}, None, True)
    for name, value in ship.items():
        key = declarations(rules.schema.ship)[name].key
        if key.empty and key.default is None:
            rest: Any = {other: each for other, each in ship.items() if other != name}
            rules.checks.check_ship(Checker(), (), rest, known)
            if rest.get(name) == value:
                yield name, value


def without_defaults(data: Json, defaults: Mapping[KeyPath, object]) -> Json:
    """Return a copy of a scenario's data, less each default that has not been changed since."""
    typed = deepcopy(data)
    for (*steps, key), value in defaults.items():
        # Whoever changed the data may have replaced the table that held it.
        with suppress(LookupError, TypeError):
            table: Any = reduce(getitem, steps, typed)  # type: ignore[arg-type]
            if table[key] == value:
                del table[key]
    return typed
