"""T9 and T25: missiles sent to search for a ship that the side has not identified."""

from typing import Final

from birdsaway.captain import helm
from birdsaway.captain.doctrine import HEADINGS
from birdsaway.captain.sweep import nearest_first
from birdsaway.captain.view import Contact, apart, size
from birdsaway.core.data import XY
from birdsaway.core.hexes import column_row, nearest_hex, write_hex
from birdsaway.core.names import fold
from birdsaway.core.pieces import BOGEY_NAME
from birdsaway.games.tne.captain.arms import Launchers, TneSupply
from birdsaway.games.tne.schema.order import LaunchSheet
from birdsaway.games.tne.schema.values import FARTHEST

# A ship sends no more than one in so many of its missiles to search, and so many to a landmark.
_SHARE: Final = 3
_TO_A_LANDMARK: Final = 2
# With no landmark to look at, a missile is sent so many times its seeker's range.
_RANGES: Final = 2.0
# A missile is taken to need so many turns to reach a bogey.
_FLIGHT: Final = 2.0


class Scouts:
    """A ship's. Each launch is worked out from the view, as a captain remembers none."""

    def __init__(self, launchers: Launchers, supplies: list[TneSupply]) -> None:
        self._launchers: Final = launchers
        self._supplies: Final = supplies
        self._ship: Final = launchers.own.ship

    def fan_out(self, heading: int, sight: float) -> list[LaunchSheet]:
        """Return launches at landmarks out of sight, then all round, lastly on `heading`."""
        ship, supply = self._ship, self._best_seeker()
        if supply is None:
            return []
        reach, out = float(supply.design.sensor_range), self._launchers.own.scouts
        marks = nearest_first((ship.x, ship.y), list(self._launchers.view.terms.landmarks.values()))
        far = [mark for mark in marks if sight < size(mark[0] - ship.x, mark[1] - ship.y)]
        places = far * _TO_A_LANDMARK
        for sixths in (3, 5, 1, 4, 2, 0) if not far else ():
            x, y = helm.heading((heading + sixths) % HEADINGS, _RANGES * reach)
            places.append((ship.x + x, ship.y + y))
        allowed = (sum([each.stock.held for each in self._supplies]) + out) // _SHARE
        count = min(allowed - out, supply.stock.held, supply.room())
        going = places[out : out + max(0, count)]
        return self._lines(supply, {place: going.count(place) for place in going})

    def attack(self, bogey: Contact) -> list[LaunchSheet]:
        """Return launches of all that can go at a bogey which seekers will soon have in range."""
        supply = self._best_seeker()
        if supply is None:
            return self._guided_at(bogey)
        if apart(self._ship, bogey) > _RANGES * float(supply.design.sensor_range):
            return []
        place = bogey.x + bogey.vx * _FLIGHT, bogey.y + bogey.vy * _FLIGHT
        return self._lines(supply, {place: min(supply.stock.held, supply.room())})

    def _guided_at(self, bogey: Contact) -> list[LaunchSheet]:
        """T32: return a launch of guided missiles, which an operator takes straight to a bogey."""
        for supply in self._supplies:
            count = min(supply.stock.held, supply.room())
            near = apart(self._ship, bogey) <= self._launchers.own.control_range
            if supply.design.guided and count > 0 and near:
                target = f"{BOGEY_NAME} {bogey.number}"
                line: LaunchSheet = {"missile": supply.stock.missile, "target": target}
                if count > 1:
                    line["count"] = count
                return [line]
        return []

    def _best_seeker(self) -> TneSupply | None:
        best: TneSupply | None = None
        for supply in self._supplies:
            ready = supply.stock.held > 0 and supply.room() > 0 and not supply.design.guided
            better = best is None or supply.design.sensor_range > best.design.sensor_range
            if ready and better and self._targeting(supply) is not None:
                best = supply
        return best

    def _targeting(self, supply: TneSupply) -> LaunchSheet | None:
        """Return a scout's targeting, with no profile that a known ship would match, or None."""
        launchers = self._launchers
        slots, memory = launchers.rules.slots, supply.memory()
        others = [ship.class_key for ship in launchers.view.known if ship is not self._ship]
        if not others and slots.description <= memory:
            return {"missile": supply.stock.missile, "any": True}
        classes = [name for name in launchers.own.profiles if fold(name) not in others]
        fitting = classes[: memory // max(1, int(slots.class_profile))]
        return {"missile": supply.stock.missile, "seek": fitting} if fitting else None

    def _lines(self, supply: TneSupply, counts: dict[XY, int]) -> list[LaunchSheet]:
        lines: list[LaunchSheet] = []
        for (x, y), count in counts.items():
            line, toward = self._targeting(supply), nearest_hex(x, y)
            column, row = column_row(toward)
            # A ship can coast farther than an order may point.
            if line is not None and max(abs(column), abs(row)) <= FARTHEST:
                line["toward"] = write_hex(toward)
                if count > 1:
                    line["count"] = count
                lines.append(line)
        return lines
