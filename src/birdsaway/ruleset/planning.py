"""What the planner needs from a rule set: the choices that a salvo has, and orders for one.

The planner flies every candidate in real battles and drops any that the checker refuses, so
these are only suggestions. `ship` and `target` are as a `Scenario` holds them.
"""

from typing import Protocol

from birdsaway.core.data import Json
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import DesignT, OrderT, ShipT, TablesT


class Planning(Protocol[TablesT, DesignT, ShipT, OrderT]):
    """A rule set's `tactics` module."""

    # The keys of the ship's own orders that a plan replaces.
    REPLACES: list[str]
    COST_UNIT: str

    def cost(self, tables: Json, design: Json) -> float: ...

    def settings(self, scenario: Scenario, target: Json, design: Json) -> list[Json]:
        """Each way to aim and set a launch of that design, the likeliest to do well first."""

    def timings(self, scenario: Scenario, ship: Json, starts: list[int]) -> list[Json]:
        """Each way to time a salvo that begins in one of those turns. All have the same keys."""

    def orders(
        self, scenario: Scenario, ship: Json, launches: list[Json], timing: Json
    ) -> list[Json]:
        """Orders that send `launches` off in turn, leaving out what there is no time for."""

    def words(self, orders: list[Json]) -> list[str]:
        """What is worth saying of those orders, besides their designs and turns."""
