"""What a game shows while an order is being written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from birdsaway.core.data import XY
from birdsaway.core.dice import Why
from birdsaway.core.events import Event
from birdsaway.core.fight import Fight
from birdsaway.core.sheets import DesignIn, OrderT, TablesIn
from birdsaway.core.views import ViewIn


@dataclass(frozen=True)
class Meter:
    """A bar that shows how much of something an order uses, as labelled `parts` out of `most`.

    `key` is the part of the order that it is shown beside.
    """

    label: str
    parts: Sequence[tuple[str, float]]
    most: float
    rule: str
    key: str = "launch"


@dataclass(frozen=True)
class Circumstances:
    """How a plotted attack differs from what its order says, as `options` for the game's odds."""

    options: Mapping[str, object] = field(default_factory=dict)
    warnings: Sequence[str] = ()


class Preview(Protocol[TablesIn, DesignIn, OrderT, ViewIn]):
    """A rule set's `preview` module. An `order` is well formed, but the rules may yet forbid it."""

    def design_summary(self, tables: TablesIn, design: DesignIn) -> str:
        """Describe a design briefly, with enough to choose between it and another."""

    def spare_thrust(self, view: ViewIn, order: OrderT) -> float:
        """Return the longest burn that the rest of the order leaves room for."""

    def meters(self, tables: TablesIn, view: ViewIn, order: OrderT) -> list[Meter]: ...

    def launch_meters(
        self, tables: TablesIn, view: ViewIn, order: OrderT, index: int
    ) -> list[Meter]:
        """Return the meters for the order's launch at `index`."""

    def advice(self, tables: TablesIn, view: ViewIn, order: OrderT) -> dict[str, list[str]]:
        """Return lines of advice to show beside the keys of a legal order."""

    def places(self, fight: Fight[OrderT, Any]) -> dict[str, XY]:
        """Return where each ship is, without the work of a view."""

    def lucky_face(self, why: Why) -> int:
        """Return the face with which a missile finds all it can, and every gun misses it."""

    def circumstances(self, events: Sequence[Event]) -> Circumstances:
        """Read an attack's circumstances from the log of the turn in which one missile attacked."""
