"""Make the editor's forms for a draft, and its tables of house rules, from the declared keys."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from birdsaway.core import limits
from birdsaway.core.faults import pick
from birdsaway.core.names import by_fold, fold
from birdsaway.core.schema import Hint, declarations, parse_hint
from birdsaway.core.views import Position
from birdsaway.ruleset.captains import LEVELS
from birdsaway.ruleset.forms import Field, Kind, Live, fields_of, options
from birdsaway.ruleset.keys import OrderKeys
from birdsaway.ruleset.rulebook import STANDINGS, Standing
from birdsaway.scenario.drafts.draft import Draft
from birdsaway.scenario.outline import Outline

# In the order of the map's colours.
_SIDE_NAMES = (
    *("Blue", "Red", "Green", "Violet", "Amber", "Teal"),
    *("Pink", "Lime", "Indigo", "Tan", "White", "Magenta"),
)

# The page has controls of its own for these, but for the game, which does not change.
_OWN_CONTROLS = ("briefing", "rules", "captains", "allies", "neutral")
# Of the keys that are folded away, these are wanted most, and so come first.
_HANDY = ("hidden", "arrives", "notes")
_VICTORY = (
    "A side wins by meeting one. If none does, the side that lost the least share of its ships."
)
Keys = tuple[str, ...]
_KINDS: dict[object, Kind] = {bool: "switch", int: "number", float: "number", list: "words"}


@dataclass(frozen=True)
class DraftForms:
    outline: list[Field]
    captains: list[Field]
    victory: list[Field]
    setting: list[Field]
    landmark: list[Field]
    ship: list[Field]
    design: list[Field]


def draft_forms(draft: Draft, opening: Position) -> DraftForms:
    rules, tables = draft.game, draft.usable_tables()
    live: dict[str, Live | None] = {**dict.fromkeys(_OWN_CONTROLS), "victory": {"hint": _VICTORY}}
    if not draft.landmarks:
        live |= dict.fromkeys(("victory.reach", "victory.ships", "victory.reach_at_least"))
    fields = fields_of(Outline, draft.names, live)
    kinds = [(kind, f"The computer: {level.lower()}") for kind, level in LEVELS.items()]
    return DraftForms(
        outline=[field for field in fields if field.key != "victory" and not field.folded],
        captains=[
            Field(side, side, "one", options=kinds, default="its players, or its orders")
            for side in draft.sides
        ],
        victory=[field for field in fields if field.key == "victory"],
        setting=[replace(field, folded=False) for field in fields if field.folded],
        landmark=fields_of(rules.schema.landmark, live={"name": None}),
        ship=sorted(rules.forms.ship_fields(tables, opening), key=lambda f: f.key not in _HANDY),
        design=rules.designer.fields(tables),
    )


def written_order_form(draft: Draft, opening: Position, name: str) -> list[Field]:
    """Return the form for a written order: its turn, and what the ship can do at the start."""
    ships = {ship["name"]: ship for ship in opening["ships"]}
    ship = ships[pick("ship", name, ships, "ship")]
    return [
        *(field for field in fields_of(OrderKeys) if field.key == "turn"),
        *draft.game.forms.order_fields(draft.tables(), opening, ship, referee=True),
    ]


def next_side(draft: Draft) -> str | None:
    """Return a name for one more side, or None if there is no room for one."""
    used, first = by_fold(draft.sides), len(draft.sides)
    free = (name for name in (*_SIDE_NAMES[first:], *_SIDE_NAMES) if fold(name) not in used)
    return next(free) if first < limits.SIDES else None


@dataclass(frozen=True)
class Figure:
    path: Keys
    standard: object
    standing: Standing | None
    field: Field


@dataclass(frozen=True)
class FigureRow:
    """One row of a table's figures. It is `added` if the standard tables lack it."""

    path: Keys
    label: str
    added: bool
    standing: Standing | None
    figures: list[Figure]


@dataclass(frozen=True)
class TableEntry:
    path: Keys
    value: object


@dataclass(frozen=True)
class FigureTable:
    """One of a game's tables. A new entry may be made as a copy of one of its `entries`."""

    name: str
    label: str
    rule: str
    note: str
    standing: Standing
    standing_words: str
    rows: list[FigureRow]
    entries: list[TableEntry]


def figure_tables(draft: Draft) -> Iterator[FigureTable]:
    rules = draft.game
    for name, kind in _parts(parse_hint(rules.schema.tables), []).items():
        about = rules.about_tables[name]
        top = _Node((name,), kind, rules.tables[name], draft.house_rules.get(name))
        yield FigureTable(
            name=name,
            label=_label(name),
            rule=about["rule"],
            note=about["note"],
            standing=about["standing"],
            standing_words=STANDINGS[about["standing"]],
            rows=[_row(row, about.get("standings", {})) for row in top.rows()],
            entries=[TableEntry(node.path, node.value) for node in top.entries()],
        )


class _Node:
    """One place in the tables, with its type, its standard value and the referee's value."""

    def __init__(self, path: Keys, kind: Hint, standard: object, own: object) -> None:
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
    def value(self) -> object:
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


def _row(row: _Node, standings: Mapping[str, Standing]) -> FigureRow:
    def standing(node: _Node) -> Standing | None:
        return standings.get(".".join(node.path[1:]))

    figures = [
        Figure(leaf.path, leaf.standard, standing(leaf), _field(leaf, leaf.path[len(row.path) :]))
        for leaf in row.leaves()
    ]
    label = " · ".join(row.path[1:])
    return FigureRow(row.path, label, row.standard is None, standing(row), figures)


def _field(leaf: _Node, keys: Keys) -> Field:
    label = " · ".join(map(_label, keys))
    words = leaf.kind.args if leaf.kind.base is Literal else ()
    kind = "one" if words else _KINDS.get(leaf.kind.base, "text")
    return Field(leaf.path[-1], label, kind, options=options(words), needed=True)


def _label(key: str) -> str:
    return key.replace("_", " ")


def _parts(kind: Hint, present: list[str]) -> dict[str, Hint]:
    """Return the type under each key: a sheet's own keys, or those `present` in an open table."""
    if kind.is_sheet:
        return {name: each.hint for name, each in declarations(kind.base).items()}
    return dict.fromkeys(present, parse_hint(kind.args[1])) if kind.base is dict else {}
