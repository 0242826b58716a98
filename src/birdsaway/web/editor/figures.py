"""A game's tables laid out for house rules: rows of figures, found from the types of its form."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, Literal

from birdsaway.core.data import Json
from birdsaway.core.schema import Hint, declarations, parse_hint
from birdsaway.ruleset.forms import Field, Kind, options
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.rulebook import STANDINGS

Keys = tuple[str, ...]
_KINDS: dict[Any, Kind] = {bool: "switch", int: "number", float: "number", list: "words"}


def figures(rules: RuleSet, house_rules: Json) -> list[Json]:
    """Each table: its standing, its `rows`, and the `entries` that a new one may be a copy of."""
    tables = []
    for name, kind in _parts(parse_hint(rules.schema.tables), []).items():
        about, top = (
            rules.about_tables[name],
            _Node((name,), kind, rules.tables[name], house_rules.get(name)),
        )
        standings = about.get("standings", {})
        tables.append(
            {
                "name": name,
                "label": _label(name),
                "rule": about["rule"],
                "note": about["note"],
                "standing": about["standing"],
                "standing_words": STANDINGS[about["standing"]],
                "rows": [_row(row, standings) for row in top.rows()],
                "entries": [{"path": n.path, "value": n.value} for n in top.entries()],
            }
        )
    return tables


class _Node:
    """A place in the tables, with its type, what the game puts there and what the referee does."""

    def __init__(self, path: Keys, kind: Hint, standard: Any, own: Any) -> None:
        self.path, self.kind, self.standard, self.own = path, kind, standard, own
        standards, owns = (each if isinstance(each, dict) else {} for each in (standard, own))
        self.children = [
            _Node((*path, key), part, standards.get(key), owns.get(key))
            for key, part in _parts(kind, [*standards, *owns]).items()
        ]

    @property
    def is_table(self) -> bool:
        return self.kind.is_sheet or self.kind.base is dict

    @property
    def value(self) -> Any:
        if not self.is_table:
            return self.standard if self.own is None else self.own
        values = ((child.path[-1], child.value) for child in self.children)
        return {key: value for key, value in values if value is not None} or None

    def rows(self) -> Iterator["_Node"]:
        if self.children and all(child.is_table for child in self.children):
            for child in self.children:
                yield from child.rows()
        else:
            yield self

    def leaves(self) -> Iterator["_Node"]:
        if not self.is_table:
            yield self
        for child in self.children:
            yield from child.leaves()

    def entries(self) -> Iterator["_Node"]:
        if self.kind.base is dict:
            yield from self.children
        for child in self.children:
            yield from child.entries()


def _row(row: _Node, standings: Json) -> Json:
    depth = len(row.path)
    return {
        "path": row.path,
        "label": " · ".join(row.path[1:]),
        "added": row.standard is None,
        "standing": standings.get(".".join(row.path[1:])),
        "figures": [
            {
                "path": leaf.path,
                "standard": leaf.standard,
                "standing": standings.get(".".join(leaf.path[1:])),
                "field": asdict(_field(leaf, " · ".join(map(_label, leaf.path[depth:])))),
            }
            for leaf in row.leaves()
        ],
    }


def _field(leaf: _Node, label: str) -> Field:
    words = leaf.kind.args if leaf.kind.base is Literal else ()
    kind = "one" if words else _KINDS.get(leaf.kind.base, "text")
    return Field(leaf.path[-1], label, kind, options=options(words), needed=True)


def _label(key: str) -> str:
    return key.replace("_", " ")


def _parts(kind: Hint, present: list[str]) -> dict[str, Hint]:
    """The type under each key: a sheet's own keys, or those `present` in an open table."""
    if kind.is_sheet:
        return {name: each.hint for name, each in declarations(kind.base).items()}
    return dict.fromkeys(present, parse_hint(kind.args[1])) if kind.base is dict else {}
