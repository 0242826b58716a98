"""The steps of a captain's turn. Each game fills in its own tactics."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Generic

from birdsaway.captain.fire_plan import FirePlan, LaunchT, Opening, Rack
from birdsaway.captain.situation import MissileViewT, ShipViewT, Situation
from birdsaway.core.sheets import OrderT
from birdsaway.ruleset.captains import RECKLESS


class BaseCaptain(ABC, Generic[ShipViewT, MissileViewT, LaunchT, OrderT]):
    """Made for one side and one turn."""

    # A contact is a threat if it would coast within this distance in so many turns.
    THREAT: ClassVar[tuple[float, int]]

    def __init__(self, situation: Situation[ShipViewT, MissileViewT]) -> None:
        self.situation = situation
        self.plan: FirePlan[ShipViewT, LaunchT] = FirePlan(situation)

    def decide(self, kind: str) -> list[OrderT]:
        """An order for each ship that has something to do."""
        orders = self._reckless_orders() if kind == RECKLESS else self._planned_orders()
        return [order for order in orders if order.keys() - {"turn", "ship"}]

    def _reckless_orders(self) -> list[OrderT]:
        ships = self.situation.ships if self.situation.enemies else []
        return [self.reckless(self.rack(ship), self.situation.nearest(ship)) for ship in ships]

    def _planned_orders(self) -> list[OrderT]:
        racks = {ship["name"]: self.rack(ship) for ship in self.situation.ships}
        threats = {name: self.situation.threat(r.ship, *self.THREAT) for name, r in racks.items()}
        openings = {name: list(self.openings(r, bool(threats[name]))) for name, r in racks.items()}
        if any(openings.values()):
            self.count_flying()
            for own in openings.values():
                if forced := [opening for opening in own if opening.forced]:
                    self.plan.launch(min(forced, key=self.plan.cost))
            self.plan.share_out(opening for own in openings.values() for opening in own)
        return [self.order(rack, openings[name], threats[name]) for name, rack in racks.items()]

    @abstractmethod
    def rack(self, ship: ShipViewT) -> Rack[ShipViewT]: ...

    @abstractmethod
    def openings(
        self, rack: Rack[ShipViewT], pressed: bool
    ) -> Iterator[Opening[ShipViewT, LaunchT]]:
        """The launches worth weighing. A ship `pressed` by missiles fires while it can."""

    @abstractmethod
    def count_flying(self) -> None:
        """Tell the plan of the side's missiles that are on their way."""

    @abstractmethod
    def order(
        self,
        rack: Rack[ShipViewT],
        openings: list[Opening[ShipViewT, LaunchT]],
        threat: MissileViewT | None,
    ) -> OrderT:
        """A ship's whole order, once the plan has chosen its launches."""

    @abstractmethod
    def reckless(self, rack: Rack[ShipViewT], target: ShipViewT) -> OrderT:
        """Everything that the ship has, at that target."""
