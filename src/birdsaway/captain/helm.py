"""Burns as spans on the map, each at most `thrust` long. A game rounds them to its own table."""

from collections.abc import Callable
from math import sqrt
from typing import Final

from birdsaway.captain.view import Track, size

Span = tuple[float, float]
# The length of a span, by a game's rules.
Measure = Callable[[float, float], float]
# The share of its fuel that it counts on, as some goes in rounding and in turning.
_USABLE: Final = 0.65
_SINE: Final = sqrt(3) / 2
_HEADINGS: Final[list[Span]] = [
    (0.0, -1.0), (_SINE, -0.5), (_SINE, 0.5), (0.0, 1.0), (-_SINE, 0.5), (-_SINE, -0.5),
]  # fmt: skip


def close(
    ship: Track, target: Track, station: float, thrust: float, fuel: float, turns: int
) -> Span:
    """Come to rest `station` from the target, or stay if already nearer.

    If there is no time to stop there within so many `turns`, it at least gets there.
    """
    x, y = target.x - ship.x, target.y - ship.y
    vx, vy = target.vx - ship.vx, target.vy - ship.vy
    distance = size(x, y)
    left = max(0.0, distance - station)
    # The most from which it can still stop in time, with its thrust and with its fuel.
    speed = min(left, sqrt(thrust * thrust / 4.0 + 2.0 * thrust * left) - thrust / 2.0)
    if left:
        closing = -(x * vx + y * vy) / distance
        # Its way across the line has to be stopped as well.
        speed = max(speed / 2.0, speed - abs(x * vy - y * vx) / distance)
        speed = max(min(speed, (fuel * _USABLE + closing) / 2.0), left / turns)
    x, y = scaled(x, y, speed)
    return scaled(x + vx, y + vy, min(thrust, size(x + vx, y + vy)))


def arrive(
    ship: Track, place: Track, thrust: float, fuel: float, turns: int, measure: Measure
) -> Span:
    """End a move on the place as soon as it can, at whatever speed."""
    x, y = place.x - ship.x, place.y - ship.y
    reach = gained = 0.0
    turn = 0
    while turn < turns:
        turn += 1
        x -= ship.vx
        y -= ship.vy
        gained = min(fuel, gained + thrust)
        reach += gained
        if measure(x, y) <= reach + 1e-6:
            break
    share = max(float(turn), measure(x, y) / thrust)
    return x / share, y / share


def away(ship: Track, enemy: Track, thrust: float) -> Span:
    x, y = ship.x - enemy.x, ship.y - enemy.y
    return scaled(x, y, thrust) if x or y else heading(0, thrust)


def sidestep(ship: Track, missile: Track, thrust: float) -> Span:
    """Across the missile's line, on the side that widens its miss: it must pay to follow."""
    x, y = missile.x - ship.x, missile.y - ship.y
    if x * (missile.vy - ship.vy) - y * (missile.vx - ship.vx) > 0.0:
        return scaled(y, -x, thrust)
    return scaled(-y, x, thrust)


def heading(sixths: int, thrust: float) -> Span:
    x, y = _HEADINGS[sixths]
    return x * thrust, y * thrust


def scaled(x: float, y: float, length: float) -> Span:
    was = size(x, y)
    return (x * length / was, y * length / was) if was else (0.0, 0.0)
