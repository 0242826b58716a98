"""Who is looking. A seat is a side's name, or one of these two, which no side may take."""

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


def audience_of(seat: str, owner: str) -> Literal["all", "owner", "referee"]:
    """Return which keys a seat may see of a ship or missile that belongs to `owner`."""
    return "referee" if seat == REFEREE else "owner" if seat == owner else "all"
