"""Every ship that has been in a battle, and who knows of it."""

from collections.abc import Collection
from dataclasses import dataclass, field

from birdsaway.core.fight import Arrival, Fight, ShipStatus
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.victory import result
from birdsaway.core.views import Result


@dataclass(frozen=True)
class Roster:
    """A ship that has left the table is `gone`, and stays as it last stood and was last known."""

    ships: list[ShipStatus] = field(default_factory=list)
    gone: list[str] = field(default_factory=list)
    arrivals: list[Arrival] = field(default_factory=list)
    # By seat: the ships that it has not identified.
    unknown: dict[str, list[str]] = field(default_factory=dict)

    def after(self, fight: Fight) -> "Roster":
        present = {ship[0]: ship for ship in fight.standing()}
        ships = {ship[0]: ship for ship in self.ships} | present
        gone = [name for name in ships if name not in present]
        seats = dict.fromkeys([*(side for _, side, _, _ in ships.values()), SPECTATOR])
        arrivals = [arrival for arrival in self.arrivals if arrival[0] in gone] + fight.arrivals()
        unknown = {
            seat: [name for name in self.unknown_to(seat) if name in gone] + fight.unknown_to(seat)
            for seat in seats
        }
        return Roster(list(ships.values()), gone, arrivals, unknown)

    def unknown_to(self, seat: str) -> list[str]:
        """A side that had not yet joined knows what the shared screen does."""
        return [] if seat == REFEREE else self.unknown.get(seat, self.unknown.get(SPECTATOR, []))

    def known_to(self, seat: str) -> list[ShipStatus]:
        unknown = set(self.unknown_to(seat))
        return [ship for ship in self.ships if ship[0] not in unknown]

    def sides(self, scenario: Scenario, seat: str = REFEREE) -> list[str]:
        """Those that the seat knows of: the scenario's, and then any that joined in play."""
        known = dict.fromkeys(side for _, side, _, _ in self.known_to(seat))
        return list(dict.fromkeys([*(side for side in scenario.sides if side in known), *known]))

    def in_action(self, seat: str = REFEREE) -> set[str]:
        """The sides that still have a ship in action, as far as the seat knows."""
        gone = set(self.gone)
        return {side for name, side, _, out in self.known_to(seat) if not (out or name in gone)}

    def result(self, scenario: Scenario, known: Collection[str]) -> Result:
        """The true result, in words for a seat that knows of those sides."""
        return scenario.result(self.ships, self.arrivals, self.unknown_to(SPECTATOR), known)

    def result_as_known(self, scenario: Scenario, seat: str) -> Result:
        """What the result would be if the ships that the seat knows of were all that there are."""
        goals = scenario.goals_less(self.unknown_to(seat), self.sides(scenario, seat))
        return result(goals, self.known_to(seat), scenario.alliances, self.arrivals)
