"""Y5: the NERV booster."""

import math
from typing import Final

from birdsaway.games.yags.model.movement import SLACK, length, push


class Booster:
    """A booster that burns `x`, `y` in each turn from the turn `lights`, while its fuel lasts."""

    def __init__(self, x: float, y: float, fuel: float, lights: int) -> None:
        self.x: Final = x
        self.y: Final = y
        self.thrust: Final = length(x, y)
        self.fuel = fuel
        self.lights: Final = lights

    def burn(self, turn: int) -> tuple[float, float]:
        """Spend this turn's fuel, and give the change in velocity."""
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
