"""Seeds for quick dice."""

from secrets import randbelow

from birdsaway.core import limits
from birdsaway.core.faults import within


def seed_or_fresh(seed: int | None) -> int:
    """Return the given seed after checking its range, or a new one short enough to read out."""
    if seed is None:
        return randbelow(10**9)
    within(0, limits.SEED, seed, "seed")
    return seed
