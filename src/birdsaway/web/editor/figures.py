"""A game's tables laid out for house rules: rows of figures, found from the types of its form."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from birdsaway.core.book import STANDINGS
from birdsaway.core.console import Field, Kind, options
from birdsaway.core.data import Json
from birdsaway.core.forms import Form
from birdsaway.core.ruleset import RuleSet

Keys = tuple[str, ...]
_KINDS: dict[Any, Kind] = {bool: "switch", int: "number", float: "number", list: "words"}


def figures(rules: RuleSet, house_rules: Json) -> list[Json]:
    """Each table: its standing, its `rows`, and the `entries` that a new one may be a copy of."""
    tables = []
    for name, kind in _parts(rules.forms.Tables, []).items():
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

    def __init__(self, path: Keys, kind: Any, standard: Any, own: Any) -> None:
        self.path, self.kind, self.standard, self.own = path, kind, standard, own
        standards, owns = (each if isinstance(each, dict) else {} for each in (standard, own))
        self.children = [
            _Node((*path, key), part, standards.get(key), owns.get(key))
            for key, part in _parts(kind, [*standards, *owns]).items()
        ]

    @property
    def is_table(self) -> bool:
        return _is_form(self.kind) or _outer(self.kind) is dict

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
        if _outer(self.kind) is dict:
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
    kind = _KINDS.get(_outer(leaf.kind), "text")
    words = _words_allowed(leaf.kind) if kind == "text" else []
    return Field(
        leaf.path[-1], label, "one" if words else kind, options=options(words), needed=True
    )


@cache
def _words_allowed(kind: Any) -> list[str]:
    """A key that takes one of a few words lists them when it refuses another."""
    try:
        TypeAdapter(kind).validate_python("?", context={})
    except ValidationError as refused:
        return list(refused.errors()[0].get("ctx", {}).get("names", ()))
    return []


def _label(key: str) -> str:
    return key.replace("_", " ")


def _bare(kind: Any) -> Any:
    """A type without its annotations, and without None."""
    if get_origin(kind) in (Annotated, Union, UnionType):
        return _bare(next(each for each in get_args(kind) if each is not NoneType))
    return kind


def _outer(kind: Any) -> Any:
    return get_origin(_bare(kind)) or _bare(kind)


def _is_form(kind: Any) -> bool:
    return isinstance(outer := _outer(kind), type) and issubclass(outer, Form)


def _parts(kind: Any, present: list[str]) -> dict[str, Any]:
    """The type under each key: a form's own keys, or those `present` in an open table."""
    if _is_form(kind):
        fields = _bare(kind).model_fields.items()
        return {field.alias or name: field.rebuild_annotation() for name, field in fields}
    return dict.fromkeys(present, get_args(_bare(kind))[1]) if _outer(kind) is dict else {}
