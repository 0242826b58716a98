"""Burns as spans on the map, each at most `thrust` long. A game rounds them to its own table."""

from math import sqrt
from typing import Final

from birdsaway.captain.situation import ShipView, Situation, drift, gap, size
from birdsaway.core.data import XY
from birdsaway.core.views import MissileView, PieceView

# It closes no faster than so many turns of thrust can undo.
_BRAKING_TURNS: Final = 4


def course(
    situation: Situation[ShipView, MissileView],
    ship: ShipView,
    thrust: float,
    missiles: float,
    guns: float | None,
) -> XY:
    """Close to the range that suits its `missiles`, or else its `guns`. With neither, keep away."""
    if not situation.enemies:
        return 0.0, 0.0
    station = missiles if any(ship["sheet"]["magazine"].values()) else guns
    if station is None or situation.shuns_battle(ship):
        return _scaled(gap(situation.nearest(ship), ship), thrust)
    return _close(ship, situation.targets(ship)[0], station, thrust)


def _close(ship: PieceView, target: PieceView, station: float, thrust: float) -> XY:
    """Come to rest `station` from the target, or stay if already nearer."""
    toward, (vx, vy) = gap(ship, target), drift(ship, target)
    left = max(0.0, size(toward) - station)
    x, y = _scaled(toward, min(sqrt(thrust * left), left, thrust * _BRAKING_TURNS))
    wanted = x + vx, y + vy
    return _scaled(wanted, min(thrust, size(wanted)))


def sidestep(ship: PieceView, missile: PieceView, thrust: float) -> XY:
    """Across the missile's line, on the side that widens its miss: it must pay to follow."""
    (x, y), (vx, vy) = gap(ship, missile), drift(ship, missile)
    return _scaled((y, -x) if x * vy - y * vx > 0 else (-y, x), thrust)


def _scaled(span: XY, length: float) -> XY:
    was = size(span)
    return (span[0] * length / was, span[1] * length / was) if was else (0.0, 0.0)
