"""The browser's forms as data, made from the declared keys, so that no page holds a rule."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import dist
from typing import Literal, Protocol

from typing_extensions import TypedDict

from birdsaway.core.schema import (
    Declaration,
    Hint,
    Named,
    Notation,
    Range,
    declarations,
    parse_hint,
)
from birdsaway.core.seats import Alliances
from birdsaway.core.sheets import BY_HAND, TablesIn
from birdsaway.core.views import MissileView, PieceView, Position, ShipView, ViewIn, flying
from birdsaway.ruleset.keys import OrderKeys, Reveal, ShipKeys

Kind = Literal[
    "number",
    # Any `options` are suggestions.
    "text",
    "switch",
    # One of `options`, or several in order.
    "one",
    "many",
    # A number for each of `options`.
    "counts",
    # A list of free words.
    "words",
    # Typed, or pointed at on the map. An offset with `options` is a count along each of them.
    "place",
    "offset",
    # A table of `fields` that may be left out, and a list of such tables.
    "form",
    "list",
]
# A value and what it is called.
Option = tuple[object, str]


@dataclass(frozen=True)
class Field:
    """One key of a form. Left empty, it is not sent, and `default` is what that comes to.

    A `folded` field is hidden until asked for. A `needed` one starts filled with its default or
    first option. An option of a field that is `pointed` names a counter, which can be clicked.
    With `only_for`, it is shown only while the `missile` beside it is one of those.
    """

    key: str
    label: str
    kind: Kind
    hint: str = ""
    rule: str = ""
    options: Sequence[Option] = ()
    default: object = None
    low: float | None = None
    high: float | None = None
    needed: bool = False
    folded: bool = False
    pointed: bool = False
    fields: Sequence["Field"] = ()
    only_for: Sequence[str] | None = None
    # A small number, with buttons that make it more or fewer by `step`.
    stepped: bool = False
    step: int = 1
    # Of "many": an option may be taken more than once.
    repeats: bool = False
    # Of a number or counts: one typed with a sign is sent as text, and changes the present value.
    relative: bool = False
    # Keys beside it that cannot go with it: they are emptied when it is filled.
    clears: Sequence[str] = ()


class Live(TypedDict, total=False):
    """The parts of a `Field` that may depend on the tables, or on the battle as it stands."""

    kind: Kind
    options: Sequence[Option]
    hint: str
    default: object
    low: float
    high: float
    step: int
    needed: bool
    pointed: bool
    repeats: bool
    only_for: Sequence[str]


# By key, as "launch" or "launch.target". None means that the key is not on offer.
LiveKeys = Mapping[str, Live | None]
# The names to choose from, by the kind that `Named` gives.
Choices = Mapping[str, Iterable[str]]

_OF_MANY: dict[Kind, Kind] = {"one": "many", "form": "list"}
# The browser supplies the first two, and has no earlier orders to cancel.
_IMPLIED = ("turn", "ship", "cancel")
_WHEN_DISABLED = ("steer", *BY_HAND)
_OFTEN_EDITED = ("at", "velocity", "damage", "fuel", "magazine", "break", "mend")


def fields_of(
    sheet: type, names: Choices | None = None, live: LiveKeys | None = None, prefix: str = ""
) -> list[Field]:
    """Return a form for a declared TypedDict: a field for each key on offer, in order."""
    names, live = names or {}, live or {}
    fields = []
    for name, declared in declarations(sheet).items():
        now = live.get(prefix + name, Live())
        if now is None or declared.key.recorded or declared.hint.base is object:
            continue
        field = _field(name, declared, names, "options" in now)
        if field.kind in ("form", "list"):
            inner = fields_of(_entry(declared.hint).base, names, live, f"{prefix}{name}.")
            field = replace(field, fields=inner)
        fields.append(replace(field, **now))
    # The keys that every game has are declared first, but the game's own matter more.
    return sorted(fields, key=lambda field: field.folded and field.key in declarations(ShipKeys))


def _field(name: str, declared: Declaration, names: Choices, chosen: bool) -> Field:
    key, hint, required = declared
    entry = _entry(hint)
    kind = _kind(entry, chosen)
    if entry is not hint:
        kind = "counts" if hint.base is dict else _OF_MANY.get(kind, "words")
    named, notation = entry.note(Named), entry.note(Notation)
    choices = list(notation.options) if notation else []
    if named and not named.open and not choices:
        choices = options(entry.args or names.get(named.kind, ()))
    span = hint.note(Range) if kind == "number" else None
    default = key.default if isinstance(key.default, str | int | float) else None
    return Field(
        name,
        key.label,
        kind,
        hint=f"Empty: {key.empty}. {key.hint}".strip()
        if key.empty and kind != "switch"
        else key.hint,
        rule=key.rule,
        options=choices,
        default=default if key.start is None else key.start,
        low=span.low if span else None,
        high=span.high if span else None,
        needed=key.start is not None
        or (required and kind in ("one", "number"))
        or (kind == "one" and default is not None),
        folded=key.folded,
        pointed=key.pointed
        or (named is not None and named.kind in ("ship", "ship or class", "missile")),
        stepped=key.stepped,
        clears=key.clears,
    )


def _entry(hint: Hint) -> Hint:
    """Return the type of a list's entries or a table's keys, or any other type unchanged."""
    several = hint.base in (list, dict) and not hint.note(Notation)
    return parse_hint(hint.args[0]) if several else hint


def _kind(hint: Hint, chosen: bool) -> Kind:
    named, notation = hint.note(Named), hint.note(Notation)
    if chosen or (named and not named.open):
        return "one"
    if notation:
        return notation.widget
    if hint.is_sheet:
        return "form"
    return "switch" if hint.base is bool else "number" if hint.base in (int, float) else "text"


def options(names: Iterable[object]) -> list[Option]:
    return [(name, str(name)) for name in names]


def among(names: Iterable[object]) -> Live:
    return {"options": options(names)}


def by_range(pieces: Iterable[PieceView], ship: PieceView) -> list[Option]:
    """Return pieces as options in a form, with the nearest to the ship first."""
    return options(each["name"] for each in sorted(pieces, key=lambda p: dist(p["xy"], ship["xy"])))


def enemies(view: Position, ship: PieceView) -> list[Option]:
    return _not_friends(view, [s for s in view["ships"] if s.get("presence") != "left"], ship)


def _not_friends(view: Position, pieces: Iterable[PieceView], ship: PieceView) -> list[Option]:
    """Return the pieces not allied to a ship as options: enemies by range, and then neutrals.

    Neutrals come last so that a form never starts with one as its target.
    """
    alliances = Alliances(view["allies"], view["neutral"])
    others = [each for each in pieces if not alliances.allied(each["side"], ship["side"])]
    neutral = [each for each in others if each["side"] in alliances.neutral]
    hostile = [each for each in others if each["side"] not in alliances.neutral]
    return by_range(hostile, ship) + by_range(neutral, ship)


def contacts(view: Position, ship: PieceView) -> list[Option]:
    return _not_friends(view, flying(view), ship)


def stocked(ship: ShipView) -> list[str]:
    """List the designs that the ship still carries."""
    return [name for name, count in ship["sheet"].get("magazine", {}).items() if count]


def names_in(view: Position) -> dict[str, Iterable[str]]:
    return {
        "ship": [ship["name"] for ship in view["ships"]],
        "side": view["sides"],
        "missile design": view["designs"],
    }


def order_form(
    sheet: type, view: Position, ship: ShipView, referee: bool, live: LiveKeys
) -> list[Field]:
    """Return a field for each key of an order that the ship can use now."""

    def usable(field: Field) -> bool:
        choices = [part for part in field.fields if part.key == "missile" or part.needed] or [field]
        return (
            ship.get("presence") != "left"
            and (not (ship["disabled"] or "surrendered" in ship) or field.key in _WHEN_DISABLED)
            and (field.key != "leave" or any(mark.get("exit") for mark in view["landmarks"]))
            and (referee or ship["sheet"].get("by_hand", False) or field.key != "move_to")
            and declarations(sheet)[field.key].key.usable_by(ship["sheet"])
            and all(each.options for each in choices if each.kind in ("one", "many"))
        )

    names = names_in(view) | {"missile design": stocked(ship)}
    fields = filter(usable, fields_of(sheet, names, {**dict.fromkeys(_IMPLIED), **live}))
    # The keys that every game has are declared first, but the game's own matter more.
    return sorted(fields, key=lambda field: field.key in declarations(OrderKeys))


def edit_form(fields: Iterable[Field], piece: ShipView | MissileView) -> list[Field]:
    """Return a form for editing a piece, with each field optional and showing its value now."""
    now = {**piece["sheet"], "at": piece["at"], "velocity": piece["velocity"]}
    return [
        replace(field, needed=False, hint="", default=now.get(field.key), relative=True)
        for field in fields
    ]


def ship_edit_form(fields: Iterable[Field], ship: ShipView) -> list[Field]:
    """Return the form for editing a ship, with the fields that are seldom changed folded away."""
    idle = set() if ship["sheet"].get("hidden") else set(declarations(Reveal))
    idle |= {"side"} if "presence" in ship else set()
    idle |= set() if "arrives" in ship["sheet"] else {"arrives"}
    by_key = {field.key: field for field in edit_form(fields, ship) if field.key not in idle}
    often = [replace(by_key.pop(key), folded=False) for key in _OFTEN_EDITED if key in by_key]
    return [*often, *(replace(field, folded=True) for field in by_key.values())]


def new_missile_form(sheet: type, view: Position, live: LiveKeys) -> list[Field]:
    its_ships: Live = {"hint": "Empty: its ship's."}
    return fields_of(sheet, names_in(view), {"at": its_ships, "velocity": its_ships, **live})


class Forms(Protocol[TablesIn, ViewIn]):
    """A rule set's `forms` module. It is given one seat's view, and a piece that is in it."""

    def order_fields(
        self, tables: TablesIn, view: ViewIn, ship: ShipView, referee: bool = False
    ) -> list[Field]:
        """Return a field for each key of an order that this ship can use now."""

    def ship_fields(self, tables: TablesIn, view: ViewIn) -> list[Field]:
        """Return the form for a whole new ship, on one of the view's sides."""

    def ship_edit_fields(self, tables: TablesIn, view: ViewIn, ship: ShipView) -> list[Field]: ...

    def missile_edit_fields(
        self, tables: TablesIn, view: ViewIn, missile: MissileView
    ) -> list[Field]: ...

    def new_missile_fields(self, tables: TablesIn, view: ViewIn) -> list[Field]: ...
