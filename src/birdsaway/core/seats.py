"""Who is looking, and who is whose enemy.

A seat is a side's name, or the referee or the spectator, whose names no side may take.
"""

from collections.abc import Sequence
from typing import Final, Literal

from birdsaway.core.faults import pick

REFEREE: Final = "referee"
# A shared screen: it shows only what every side already knows.
SPECTATOR: Final = "spectator"
# In a view, the side of a missile whose own side the seat does not know of.
UNKNOWN_SIDE: Final = ""


def pick_seat(typed: str | None, sides: Sequence[str]) -> str:
    """Return the seat that `typed` means, or the referee's if none is named."""
    return REFEREE if typed is None else pick("side", typed, [*sides, SPECTATOR, REFEREE], "side")


def owner(side: str) -> list[str]:
    """Return the seats that are told a side's secrets: the side and the referee."""
    return [side, REFEREE]


def audience_of(seat: str, side: str) -> Literal["all", "owner", "referee"]:
    """Return which keys a seat may see of a ship or missile that belongs to `side`."""
    return "referee" if seat == REFEREE else "owner" if seat == side else "all"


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
