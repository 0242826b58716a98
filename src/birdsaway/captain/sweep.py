"""The course on which a ship looks for an enemy that its side has never seen.

It passes each landmark, and then spirals outward. It is plotted from where the ship began the
battle, so a captain that remembers nothing still knows where it has been.
"""

from math import sqrt
from typing import Final

from birdsaway.captain import helm
from birdsaway.captain.doctrine import HEADINGS
from birdsaway.captain.helm import Span
from birdsaway.captain.view import Track, size
from birdsaway.core.data import XY

# The spiral's first corner, and the gap between its laps, in the distance that the ship can see.
_FIRST_CORNER: Final = 0.7
_LAP: Final = 1.6
# It turns for the next corner at this share of the spiral's radius from the last.
_NEAR: Final = 0.4
# It goes a little faster than could hold the curve, as swinging wide covers more ground.
_PACE: Final = 1.2


def first_heading(velocity: Span, rank: int, fleet: int) -> int:
    """Return the heading on which a ship starts to search.

    The first of a fleet's ships looks the way that it was going, and the rest fan out.
    """
    ways = [helm.heading(sixths, 1.0) for sixths in range(HEADINGS)]
    along = [x * velocity[0] + y * velocity[1] for x, y in ways]
    return (along.index(max(along)) + rank * HEADINGS // min(fleet, HEADINGS)) % HEADINGS


def nearest_first(start: XY, places: list[XY]) -> list[XY]:
    """Order places into a tour from `start`, each being the nearest to the one before."""
    left, tour = sorted(places), [start]
    while left:
        distances = [size(x - tour[-1][0], y - tour[-1][1]) for x, y in left]
        tour.append(left.pop(distances.index(min(distances))))
    return tour[1:]


class SearchPattern:
    """A ship's search: a tour of the landmarks, and then a widening spiral.

    `sight` is how far off the ship can expect to find a hidden one.
    """

    def __init__(
        self,
        start: tuple[XY, XY],
        landmarks: list[XY],
        heading: int,
        thrust: float,
        sight: float,
    ) -> None:
        self._landmarks: Final = nearest_first(start[0], landmarks)
        self._centre: Final = self._landmarks[-1] if landmarks else start[0]
        self._heading: Final = heading
        self._thrust: Final = thrust
        self._sight: Final = sight
        self._passed = 0
        self._plot: Final[list[tuple[XY, XY]]] = [start]

    def point(self, turn: int) -> Track:
        """Return where the ship should be as a turn begins, and the move to make from there."""
        while len(self._plot) <= turn:
            self._plot_a_turn()
        point = Track()
        point.x, point.y = self._plot[turn - 1][0]
        point.vx, point.vy = self._plot[turn][1]
        return point

    def _radius(self) -> float:
        """Return the spiral's radius at the corner that the ship is making for."""
        corner = max(0, self._passed - len(self._landmarks))
        return self._sight * (_FIRST_CORNER + _LAP * corner / HEADINGS)

    def _waypoint(self) -> XY:
        corner = self._passed - len(self._landmarks)
        if corner < 0:
            return self._landmarks[self._passed]
        x, y = helm.heading((self._heading + corner) % HEADINGS, self._radius())
        return self._centre[0] + x, self._centre[1] + y

    def _plot_a_turn(self) -> None:
        (x, y), (vx, vy) = self._plot[-1]
        to_x, to_y = self._waypoint()
        if size(to_x - x, to_y - y) <= max(size(vx, vy), self._radius() * _NEAR):
            self._passed += 1
            to_x, to_y = self._waypoint()
        curve = max(self._radius(), size(to_x - x, to_y - y))
        # Any faster, and it could pass a ship between one look and the next.
        speed = min(self._sight * _LAP, _PACE * sqrt(self._thrust * curve))
        wanted_x, wanted_y = helm.scaled(to_x - x, to_y - y, speed)
        burn = min(self._thrust, size(wanted_x - vx, wanted_y - vy))
        burn_x, burn_y = helm.scaled(wanted_x - vx, wanted_y - vy, burn)
        vx, vy = vx + burn_x, vy + burn_y
        self._plot.append(((x + vx, y + vy), (vx, vy)))
