"""Comparing a game's tables with the standard ones."""

from collections.abc import Iterator, Mapping
from typing import NotRequired

from typing_extensions import TypedDict

from birdsaway.core.sheets import Tables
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
    value: object
    standard: object


def subtable(table: Tables, key: str) -> Tables:
    """Return the table under a key, or an empty one if there is none."""
    inner = table.get(key)
    return inner if isinstance(inner, dict) else {}


def changes(standard: Tables, tables: Tables) -> dict[str, object]:
    """Return the entries of `tables` that differ from the standard ones."""
    return {
        key: changes(was, subtable(tables, key)) if isinstance(was, dict) else value
        for key, value in tables.items()
        if (was := standard.get(key)) != value
    }


def list_house_rules(
    standard: Tables, about: Mapping[str, AboutTable], tables: Tables
) -> list[HouseRule]:
    """List each change from the standard tables, with the number of the rule that it belongs to."""
    return [
        {"rule": about[name]["rule"], "entry": entry, "value": value, "standard": was}
        for name, changed in changes(standard, tables).items()
        for entry, value, was in _leaves(name, changed, standard.get(name))
    ]


def _leaves(entry: str, changed: object, standard: object) -> Iterator[tuple[str, object, object]]:
    if isinstance(changed, dict) and isinstance(standard, dict):
        for key, value in changed.items():
            yield from _leaves(f"{entry}.{key}", value, standard.get(key))
    else:
        yield entry, changed, standard
