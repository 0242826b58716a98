"""Writing scenarios and orders as TOML, laid out as a person would type them."""

from collections.abc import Collection, Mapping, Sequence
from textwrap import wrap
from typing import Any

import tomlkit
from tomlkit.items import Item

from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import Tables
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.rulebook import STANDINGS
from birdsaway.ruleset.tables import AboutTable, changes, subtable
from birdsaway.scenario.defaults import without_defaults

# Keys whose tables each get a header; deeper tables are written on one line.
_SECTIONS = ("missiles", "house_rules")


def scenario_toml(scenario: Scenario) -> str:
    """Write a file that loads as the same scenario, leaving out what was filled in by default."""
    plain = ("title", "briefing", "rules", "turns", "system_damage", "companion", "sequel")
    sides = ("captains", "allies", "neutral")
    headed = ("house_rules", "missiles", "landmarks", "ships", "victory", "orders")
    data = without_defaults(scenario.as_json(), scenario.defaults)
    return to_toml({key: data[key] for key in (*plain, *sides, *headed) if data.get(key)})


def orders_toml(orders: Sequence[Mapping[str, object]]) -> str:
    return to_toml({"orders": orders} if orders else {})


def tables_toml(games: Sequence[tuple[RuleSet, Tables]]) -> str:
    """Return a house-rules file to start from, with each game's figures and their sources."""
    sections = [
        "# House rules. Change a figure, or add an entry beside its fellows; the rest can go.\n"
        '# A scenario in the same folder uses them with:  house_rules = "THIS-FILE.toml"\n'
    ]
    for rules, tables in games:
        game = f"{rules.name}." if len(games) > 1 else ""
        sections.append(f"# ==== {rules.title} ====\n")
        changed = changes(rules.tables, tables)
        for name in tables:
            rows = _marked(subtable(tables, name), subtable(changed, name))
            sections.append(f"{_source(rules.about_tables[name])}[{game}{_key(name)}]\n{rows}")
    return "\n".join(sections)


def _source(about: AboutTable) -> str:
    notes = [f"{about['rule']} ({STANDINGS[about['standing']]}). {about['note']}"]
    notes += [f"{entry}: {STANDINGS[s]}." for entry, s in about.get("standings", {}).items()]
    return "".join(f"# {line}\n" for note in notes for line in wrap(note, 96))


def _marked(table: Tables, changed: Collection[str]) -> str:
    return "".join(
        lines({key: value}).rstrip() + ("  # house rule\n" if key in changed else "\n")
        for key, value in table.items()
    )


def to_toml(data: Mapping[str, Any]) -> str:
    """Write data as TOML. Top-level lists of tables become `[[rows]]`; None values are left out."""
    plain: list[str] = []
    headed: list[str] = []
    for key, value in data.items():
        if key in _SECTIONS and _all_tables(value.values() if isinstance(value, dict) else ()):
            headed += [f"[{_key(key)}.{_key(name)}]\n{lines(t)}" for name, t in value.items()]
        elif isinstance(value, list) and _all_tables(value):
            headed += [f"[[{_key(key)}]]\n{lines(row)}" for row in value]
        else:
            plain.append(lines({key: value}))
    return "\n".join(part for part in ("".join(plain), *headed) if part)


def lines(table: Mapping[str, object]) -> str:
    """Write a table as one `key = value` on each line."""
    return "".join(
        f"{_key(key)} = {_value(value, top=True).as_string()}\n"
        for key, value in table.items()
        if value is not None
    )


def as_toml(value: object) -> str:
    return _value(value).as_string()


def _all_tables(values: Collection[object]) -> bool:
    return bool(values) and all(isinstance(value, dict) for value in values)


def _key(key: str) -> str:
    return tomlkit.key(key).as_string()


def _value(value: Any, top: bool = False) -> Item:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _value(v) for key, v in value.items() if v is not None})
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(_value(row) for row in value)
        return array.multiline(top and len(value) > 1 and _all_tables(value))
    item: Item = tomlkit.item(value)
    return item
