"""Y2 and Y5: distances, burns and the NERV booster.

They use only + - * / and sqrt, which every platform rounds alike.
"""

import math
from typing import Final

# Far more than floating point can lose on the largest table, and far less than anyone measures.
SLACK: Final = 1e-7


def length(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)


def within(distance: float, limit: float) -> bool:
    """Say whether a distance is within a limit. Exactly on the limit counts."""
    return distance <= limit + SLACK


def whole(amount: float) -> int:
    """Round down, but not for being a hair under a whole number."""
    return math.floor(amount + SLACK)


def further_steps(distance: float, step: float) -> int:
    """Y13: count the increments or short ranges in a distance, after the first, which is free."""
    return 0 if distance <= step else max(0, math.ceil((distance - SLACK) / step) - 1)


def throttled(x: float, y: float, most: float) -> tuple[float, float]:
    """Return the burn, or as much of it as `most` g allows."""
    wanted = length(x, y)
    if within(wanted, most):
        return x, y
    return x * most / wanted, y * most / wanted


def push(thrust: float, fuel: float, turns: int) -> float:
    """Return how far `turns` of burning one way carry a unit beyond where it would have coasted."""
    full = min(turns, math.floor(fuel / thrust))
    return thrust * (full * (full + 1) // 2) + fuel * (turns - full)


class Booster:
    """A booster that burns `x`, `y` in each turn from the turn `lights`, while its fuel lasts."""

    def __init__(self, x: float, y: float, fuel: float, lights: int) -> None:
        self.x: Final = x
        self.y: Final = y
        self.thrust: Final = length(x, y)
        self.fuel = fuel
        self.lights: Final = lights

    def burn(self, turn: int) -> tuple[float, float]:
        """Spend this turn's fuel, and return the change in velocity."""
        if turn < self.lights or self.thrust <= SLACK:
            return 0.0, 0.0
        spent = min(self.thrust, self.fuel)
        self.fuel -= spent
        return self.x * (spent / self.thrust), self.y * (spent / self.thrust)

    def carries(self, burns: int, turns: int) -> float:
        """Return how far it carries the missile in `turns` lit, if jettisoned after `burns`."""
        return push(self.thrust, min(self.fuel, self.thrust * burns), turns)

    def best_burns(self, distance: float, turns: int) -> int:
        """Return the burns before jettison that carry the missile nearest to `distance`."""
        low, high = 0, min(turns, math.ceil(self.fuel / self.thrust))
        while low < high:
            middle = (low + high) // 2
            halfway = (self.carries(middle, turns) + self.carries(middle + 1, turns)) / 2
            if distance + SLACK < halfway:
                high = middle
            else:
                low = middle + 1
        return low


def thrust_to_cover(distance: float, fuel: float, turns: int) -> float:
    """Return the steady thrust that covers `distance` in `turns` lit: the inverse of `push`."""
    thrust = 0.0
    for full in range(1, turns + 1):
        thrust = max(thrust, (distance - fuel * (turns - full)) / (full * (full + 1) // 2))
    return thrust
