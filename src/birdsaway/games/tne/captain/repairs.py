"""T34: which broken system a captain has the engineer work on."""

from typing import Final

from birdsaway.games.tne.captain.view import Own
from birdsaway.games.tne.model.systems import DRIVE, JUMP_DRIVE, kind_of

_TO_GET_AWAY: Final = (JUMP_DRIVE, DRIVE)
_TO_LAUNCH: Final = ("director", "launcher")
_USUAL: Final = (DRIVE, "laser", "damper", "sandcaster", "sensor", *_TO_LAUNCH, JUMP_DRIVE)


def first_repair(own: Own, getting_away: bool) -> str:
    """Return what the ship most needs: its way out, then its sight, then a way to launch."""
    wanted: list[str] = list(_TO_GET_AWAY) if getting_away else []
    if not own.known.sheet.get("sensor"):
        wanted.append("sensor")
    if any(stock.held for stock in own.magazine):
        wanted += _TO_LAUNCH
    wanted += _USUAL
    return min(own.broken, key=lambda system: wanted.index(kind_of(system)))
