"""Y2: distances and burns. Only + - * / and sqrt, which every platform rounds alike."""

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
