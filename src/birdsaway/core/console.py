"""What the browser needs from a rule set, as data, so that no page holds a rule.

Every game's order has `burn`, and `launch`: a list of tables with `missile`, `count` and `target`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from birdsaway.core.data import XY, Json
from birdsaway.core.views import Position, ShipView

Kind = Literal[
    "number",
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


def options(names: Any) -> list[Option]:
    return [(name, str(name)) for name in names]


@dataclass(frozen=True)
class Meter:
    """How much of something an order uses: each part's label and size, out of `most`."""

    label: str
    parts: Sequence[tuple[str, float]]
    most: float
    rule: str


@dataclass(frozen=True)
class Reach:
    """Where a ship can end its move: `places` on a grid, else anywhere within `radius`."""

    centre: XY
    radius: float
    places: Sequence[XY] = ()


class Console(Protocol):
    """A rule set's `console` module. It is given one seat's view and nothing else."""

    def order_fields(self, tables: Json, view: Position, ship: ShipView) -> list[Field]: ...
