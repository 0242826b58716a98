"""What the browser needs from a rule set, as data, so that no page holds a rule.

Every game's order has `burn`, the referee's `move_to`, and `launch`: a list of tables with
`missile`, `count` and `target`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import dist
from typing import Any, Literal, Protocol

from birdsaway.core.data import Json
from birdsaway.core.sheets import TablesT
from birdsaway.core.views import MissileView, PieceView, Position, ShipView, ViewT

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
Option = tuple[Any, str]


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
    default: Any = None
    low: float | None = None
    high: float | None = None
    needed: bool = False
    folded: bool = False
    pointed: bool = False
    fields: Sequence["Field"] = ()
    only_for: Sequence[str] | None = None
    # A small number, with buttons for one more and one fewer.
    stepped: bool = False
    # Of "many": an option may be taken more than once.
    repeats: bool = False
    # Of a number or counts: one typed with a sign is sent as text, and changes the present value.
    relative: bool = False
    # Keys beside it that cannot go with it: they are emptied when it is filled.
    clears: Sequence[str] = ()


def options(names: Iterable[Any]) -> list[Option]:
    return [(name, str(name)) for name in names]


def by_range(pieces: Iterable[PieceView], ship: PieceView) -> list[Option]:
    """Pieces to choose from, the nearest to the ship first."""
    return options(each["name"] for each in sorted(pieces, key=lambda p: dist(p["xy"], ship["xy"])))


def enemies(view: Position, ship: PieceView) -> list[Option]:
    return by_range((other for other in view["ships"] if other["side"] != ship["side"]), ship)


def flying(view: Position) -> list[MissileView]:
    return [missile for missile in view["missiles"] if missile["fate"] is None]


def stocked(ship: ShipView) -> list[str]:
    """The designs that the ship still carries."""
    return [name for name, count in ship["sheet"].get("magazine", {}).items() if count]


COUNT = Field("count", "How many", "number", default=1, low=1, stepped=True)
COURSE = (Field("at", "Place", "place"), Field("velocity", "Velocity", "offset"))


def ship_basics(view: Position, course: Sequence[Field] = COURSE) -> list[Field]:
    """What every game's ship has; the last is its magazine."""
    sides = options(dict.fromkeys(ship["side"] for ship in view["ships"]))
    return [
        Field("name", "Name", "text"),
        Field("side", "Side", "one", options=sides, needed=True),
        *course,
        Field("magazine", "Magazine", "counts", options=options(view["designs"])),
    ]


def origin_fields(view: Position, course: Sequence[Field] = COURSE) -> list[Field]:
    """What every game asks of a missile that the referee adds."""
    ships = options(ship["name"] for ship in view["ships"])
    return [
        Field("missile", "Design", "one", options=options(view["designs"]), needed=True),
        Field("ship", "From", "one", options=ships, needed=True, pointed=True),
        *(replace(field, hint="Empty: its ship's.") for field in course),
    ]


def changes_to(
    fields: Iterable[Field],
    piece: ShipView | MissileView,
    common: Sequence[str],
    rare: Sequence[str] = (),
) -> list[Field]:
    """Those keys of a form, as an edit: each may be left alone, and shows its value now."""
    now = {**piece["sheet"], "at": piece["at"], "velocity": piece["velocity"]}
    by_key = {field.key: field for field in fields}
    return [
        replace(
            by_key[key],
            needed=False,
            hint="",
            default=now.get(key),
            folded=key in rare,
            relative=True,
        )
        for key in (*common, *rare)
        if key in by_key
    ]


class Forms(Protocol[TablesT, ViewT]):
    """A rule set's `forms` module. It is given one seat's view and nothing else.

    An `order` here is well formed, but the game's rules may yet forbid it.
    """

    def order_fields(
        self, tables: Json, view: Position, ship: ShipView, referee: bool = False
    ) -> list[Field]:
        """Only the keys that this ship can use now."""

    def ship_fields(self, tables: Json, view: Position) -> list[Field]:
        """A whole ship, on one of the view's sides."""

    def ship_edit_fields(self, tables: Json, view: Position, ship: ShipView) -> list[Field]: ...

    def missile_edit_fields(
        self, tables: Json, view: Position, missile: MissileView
    ) -> list[Field]: ...

    def new_missile_fields(self, tables: Json, view: Position) -> list[Field]: ...
