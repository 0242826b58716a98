"""What the planner needs from a rule set: the choices that a salvo has, and orders for one.

The planner simulates every candidate and drops any that the checker refuses, so these are only
suggestions.
"""

from collections.abc import Iterator, Sequence
from typing import Protocol

from birdsaway.core.data import XY
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import DesignT, LaunchSheet, OrderT, ShipT, TablesT


class Timing(Protocol[TablesT, DesignT, ShipT, OrderT]):
    """One way to spread a salvo over the turns."""

    def __iter__(self) -> Iterator[object]:
        """Yield the timing's choices, which the search changes one at a time."""

    def orders(
        self,
        scenario: Scenario[TablesT, DesignT, ShipT, OrderT],
        ship: ShipT,
        salvo: OrderT,
        busy: OrderT,
    ) -> list[OrderT]:
        """Return orders that make the salvo's launches in turn, as far as there is time.

        The launches of `busy` take up launchers in its own turn.
        """


class Planning(Protocol[TablesT, DesignT, ShipT, OrderT]):
    """A rule set's `planning` module."""

    # The keys of the ship's own orders that a plan replaces.
    REPLACES: list[str]
    COST_UNIT: str

    def cost(self, tables: TablesT, design: DesignT) -> float: ...

    def launches(
        self, scenario: Scenario[TablesT, DesignT, ShipT, OrderT], target: ShipT, missile: str
    ) -> Sequence[LaunchSheet]:
        """List each way to aim and set a missile of that design, the likeliest to do well first."""

    def timings(
        self,
        scenario: Scenario[TablesT, DesignT, ShipT, OrderT],
        ship: ShipT,
        turns: range,
        starts: list[int],
    ) -> Sequence[Timing[TablesT, DesignT, ShipT, OrderT]]:
        """List each way to time a salvo within `turns`, beginning in one of `starts`."""

    def describe(self, orders: list[OrderT]) -> list[str]:
        """Return what is worth saying of some orders, besides their designs and turns."""

    def escape(self, tables: TablesT, ship: ShipT, heading: XY, evading: bool) -> OrderT:
        """Return an order to burn flat out after any evasion. `heading` is 1 or 0 long."""
