"""Burns as spans on the map, each at most `thrust` long. A game rounds them to its own table."""

from math import sqrt
from typing import Final

from birdsaway.captain.situation import Destination
from birdsaway.captain.view import Track, apart, nearest_to, size

Span = tuple[float, float]
# Less than a landmark allows for rounding.
_SLACK: Final = 1e-7
# The share of its fuel that it counts on, as some goes in rounding and in turning.
_USABLE: Final = 0.65
_SINE: Final = sqrt(3) / 2
_HEADINGS: Final[list[Span]] = [
    (0.0, -1.0), (_SINE, -0.5), (_SINE, 0.5), (0.0, 1.0), (-_SINE, 0.5), (-_SINE, -0.5),
]  # fmt: skip


def close(
    ship: Track, target: Track, station: float, thrust: float, fuel: float, turns: int
) -> Span:
    """Return the burn that brings a ship to rest `station` from the target, or keeps it if nearer.

    If there is no time to stop there within `turns`, the ship at least gets there.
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


def arrive(ship: Track, place: Destination, thrust: float, turns: int) -> Span:
    """Burn so as to end a move on the place as soon as it can, at whatever speed."""
    turn = arrival_turn(ship, place, thrust, turns)
    x, y = place.x - ship.x - ship.vx * turn, place.y - ship.y - ship.vy * turn
    share = max(float(turn), size(x, y) / thrust)
    return x / share, y / share


def arrival_turn(ship: Track, place: Destination, thrust: float, turns: int) -> int:
    """Count the turns that the ship needs to reach the place, up to all the `turns` left."""
    for turn in range(1, turns):
        if _short_of(ship, (0.0, 0.0), place, turn) <= thrust * (turn * (turn + 1) // 2) + _SLACK:
            return turn
    return turns


def can_reach(ship: Track, place: Destination, thrust: float, turns: int) -> bool:
    """Say whether the ship can end a move on the place within so many turns."""
    turn = arrival_turn(ship, place, thrust, turns)
    return _short_of(ship, (0.0, 0.0), place, turn) <= thrust * (turn * (turn + 1) // 2) + _SLACK


def keeps_time(ship: Track, burn: Span, place: Destination, thrust: float, turns: int) -> bool:
    """Say whether the ship can still reach the place as early after making this burn."""
    turn = arrival_turn(ship, place, thrust, turns)
    return _short_of(ship, burn, place, turn) <= thrust * (turn * (turn - 1) // 2) + _SLACK


def _short_of(ship: Track, burn: Span, place: Destination, turns: int) -> float:
    """Return how far outside the place the ship ends, if it burns once and then coasts."""
    x, y = ship.x + (ship.vx + burn[0]) * turns, ship.y + (ship.vy + burn[1]) * turns
    return size(place.x - x, place.y - y) - place.radius


def flee(ship: Track, threats: list[Track], thrust: float) -> Span:
    """Burn straight away from the nearest threat, or for a gap if that leads toward another."""
    nearest = nearest_to(ship, threats)
    if nearest is None:
        return 0.0, 0.0
    best = _away(ship, nearest, thrust)
    if all((t.x - ship.x) * best[0] + (t.y - ship.y) * best[1] <= 0.0 for t in threats):
        return best
    # It looks far enough ahead to have left the nearest threat behind on any heading.
    turns = 1.0 + sqrt(4.0 * apart(ship, nearest) / thrust)
    most = _clearance(ship, best, threats, turns)
    for sixths in range(len(_HEADINGS)):
        x, y = heading(sixths, thrust)
        for burn in [(x, y), (-y, x)]:
            clearance = _clearance(ship, burn, threats, turns)
            if clearance > most:
                best, most = burn, clearance
    return best


def _clearance(ship: Track, burn: Span, threats: list[Track], turns: float) -> float:
    """Return the range to the nearest threat after burning for so many turns, if they coast."""
    push = turns * (turns + 1.0) / 2.0
    x, y = ship.x + ship.vx * turns + burn[0] * push, ship.y + ship.vy * turns + burn[1] * push
    return min([size(t.x + t.vx * turns - x, t.y + t.vy * turns - y) for t in threats])


def _away(ship: Track, enemy: Track, thrust: float) -> Span:
    x, y = ship.x - enemy.x, ship.y - enemy.y
    return scaled(x, y, thrust) if x or y else heading(0, thrust)


def sidestep(ship: Track, missile: Track, thrust: float) -> Span:
    """Return a burn across a missile's line, on the side that widens its miss and costs it fuel."""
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
