"""Comparing a game's tables with the standard ones."""

from collections.abc import Iterator
from typing import Any, NotRequired, TypedDict

from birdsaway.core.data import Json
from birdsaway.ruleset.rulebook import Standing


class AboutTable(TypedDict):
    """Where a table comes from. `standings` is for the entries whose standing differs."""

    rule: str
    standing: Standing
    note: str
    standings: NotRequired[dict[str, Standing]]


class HouseRule(TypedDict):
    """One changed figure. `standard` is None where the entry is new."""

    rule: str
    entry: str
    value: Any
    standard: Any


def changes(standard: Json, tables: Json) -> Json:
    """The entries of `tables` that differ from the standard ones."""
    return {
        key: changes(standard[key], value) if isinstance(standard.get(key), dict) else value
        for key, value in tables.items()
        if standard.get(key) != value
    }


def house_rules(standard: Json, about: Json, tables: Json) -> list[HouseRule]:
    """Each change, with the number of the rule whose table it is in."""
    return [
        {"rule": about[name]["rule"], "entry": entry, "value": value, "standard": was}
        for name, changed in changes(standard, tables).items()
        for entry, value, was in _leaves(name, changed, standard.get(name))
    ]


def _leaves(entry: str, changed: Any, standard: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(changed, dict) and isinstance(standard, dict):
        for key, value in changed.items():
            yield from _leaves(f"{entry}.{key}", value, standard.get(key))
    else:
        yield entry, changed, standard
