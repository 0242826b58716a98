"""What a game shows while an order is being written."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from birdsaway.core.data import Json
from birdsaway.core.events import Event
from birdsaway.core.sheets import DesignT, OrderT, ShipT, TablesT
from birdsaway.core.views import Position, ShipView, ViewT


@dataclass(frozen=True)
class Meter:
    """How much of something an order uses: each part's label and size, out of `most`.

    `key` is the part of the order that it is shown beside.
    """

    label: str
    parts: Sequence[tuple[str, float]]
    most: float
    rule: str
    key: str = "launch"


@dataclass(frozen=True)
class Rehearsal:
    """A battle that starts from a view, in which no ship defends itself and `order` is for turn 1.

    Every die shows `face`, or its highest, so that a missile finds whatever it could find.
    """

    ships: list[Json]
    order: Json
    face: int


class Preview(Protocol[TablesT, DesignT, ShipT, OrderT, ViewT]):
    """A rule set's `preview` module. An `order` is well formed, but the rules may yet forbid it."""

    def design_words(self, tables: Json, design: Json) -> str:
        """Enough to choose between two designs."""

    def spare_thrust(self, ship: ShipView, order: Json) -> float:
        """The longest burn that the rest of the order leaves room for."""

    def meters(self, tables: Json, view: Position, ship: ShipView, order: Json) -> list[Meter]: ...

    def launch_meters(
        self, tables: Json, view: Position, ship: ShipView, launch: Json
    ) -> list[Meter]: ...

    def advice(
        self, tables: Json, view: Position, ship: ShipView, order: Json
    ) -> dict[str, list[str]]:
        """Lines to show beside keys of a legal order."""

    def rehearsal(self, view: Position, order: Json) -> Rehearsal: ...

    def hindrances(self, events: Sequence[Event]) -> dict[str, str]:
        """Switches of the game's odds that a rehearsed attack turns on, each with a warning."""
