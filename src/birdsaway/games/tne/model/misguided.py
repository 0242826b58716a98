"""T17: the lines of the table of misguided missiles, and what two of them do to the numbers."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import Hex
from birdsaway.games.tne.model.geometry import scaled
from birdsaway.games.tne.model.tables import Rules

WILL_NOT_LAUNCH: Final = 1
NEVER_ARMS: Final = 2
RUNS_AWAY: Final = 3
LOSES_PROFILE: Final = 4
ERRATIC: Final = 5
EXPLODES_EARLY: Final = 6
SHORT_FUSE: Final = 7
TURNS_ABOUT: Final = 8


def hits_scored(rules: Rules, rolled: i64, fault: i64) -> i64:
    """Return the number of laser hits (T14), less those lost to result 6."""
    return max(0, rolled - rules.hits_lost) if fault == EXPLODES_EARLY else rolled


def erratic_burn(meant: Hex, rolled: i64, thrust: i64, fuel: i64) -> Hex:
    """Result 5: return a burn of the dice's thrust, in the direction that was meant."""
    return scaled(meant[0], meant[1], min(rolled, min(thrust, fuel)))
