"""Who is whose enemy."""

from collections.abc import Sequence
from typing import Final


class Alliances:
    """A side is in at most one group of `allies`, and a `neutral` one is in none."""

    def __init__(self, allies: Sequence[Sequence[str]] = (), neutral: Sequence[str] = ()) -> None:
        self.allies: Final = [list(group) for group in allies]
        self.neutral: Final = list(neutral)
        self._groups: Final = {side: group for group in self.allies for side in group}

    def team(self, side: str) -> list[str]:
        """Return a side and its allies, in the same order whichever of them is given."""
        return self._groups.get(side) or [side]

    def allied(self, side: str, other: str) -> bool:
        """Say whether two sides are allies. A side counts as its own ally."""
        return side == other or (side in self._groups and other in self._groups[side])

    def hostile(self, side: str, other: str) -> bool:
        """Say whether two sides fire on each other unprovoked."""
        return not (self.allied(side, other) or side in self.neutral or other in self.neutral)
