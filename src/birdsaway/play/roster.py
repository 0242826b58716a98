"""Every ship that has been in a battle, and who knows of it."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from birdsaway.core.data import Json
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.standing import ShipStatus
from birdsaway.core.victory import result
from birdsaway.core.views import Result


@dataclass(frozen=True)
class Roster:
    """A summary of a step's state, stored beside it so that a status need not restore a fight."""

    ships: list[ShipStatus] = field(default_factory=list)
    # By seat: the ids of the ships that it has not identified.
    unknown: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def of(cls, fight: Fight) -> "Roster":
        ships = fight.standing()
        seats = dict.fromkeys([*(side for ship in ships for side in ship.sides), SPECTATOR])
        return cls(ships, {seat: fight.unknown_to(seat) for seat in seats})

    @classmethod
    def from_json(cls, stored: Json) -> "Roster":
        ships = [ShipStatus(*map(_frozen, row)) for row in stored["ships"]]
        return cls(ships, stored["unknown"])

    def unknown_to(self, seat: str) -> list[str]:
        """List the ships unknown to a seat. A side yet to join knows what a spectator does."""
        return [] if seat == REFEREE else self.unknown.get(seat, self.unknown.get(SPECTATOR, []))

    def known_to(self, seat: str) -> list[ShipStatus]:
        unknown = set(self.unknown_to(seat))
        return [ship for ship in self.ships if ship.id not in unknown]

    def sides(self, scenario: Scenario, seat: str = REFEREE) -> list[str]:
        """Return the sides that the seat knows of: the scenario's, then any that joined in play."""
        known = dict.fromkeys(side for ship in self.known_to(seat) for side in ship.sides)
        return list(dict.fromkeys([*(side for side in scenario.sides if side in known), *known]))

    def in_action(self, seat: str = REFEREE) -> set[str]:
        """Return the sides that still have a ship to command, as far as the seat knows."""
        return {ship.side for ship in self.known_to(seat) if ship.takes_orders}

    def result(self, scenario: Scenario, known: Collection[str]) -> Result:
        """Return the true result, in words for a seat that knows of those sides."""
        return scenario.result(self.ships, self.unknown_to(SPECTATOR), known)

    def result_as_known(self, scenario: Scenario, seat: str) -> Result:
        """Return the result if the ships that the seat knows of were all that there are."""
        goals = scenario.goals_less(self.unknown_to(seat), self.sides(scenario, seat))
        return result(goals, self.known_to(seat), scenario.alliances)


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
