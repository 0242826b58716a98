"""A ship's stance in a turn, and the departures from habit that the veteran tries out."""

from enum import Enum
from typing import Final, NamedTuple

from birdsaway.core.data import XY

HEADINGS: Final = 6


class Move(Enum):
    """How a ship moves. Each value is the words that advice uses for it, as are those below."""

    USUAL = ""
    CHARGE = "charging in"
    RETREAT = "falling back"
    COAST = "coasting"
    DODGE = "dodging"
    DASH = "swerving hard"


class Missiles(Enum):
    USUAL = ""
    ALL_OUT = "launching all that it can"
    WAIT = "holding its missiles for a turn"
    POINT_BLANK = "keeping its missiles for close range"
    SPARING = "launching no more than it needs"
    TOGETHER = "timing its missiles to land together"


class Guns(Enum):
    USUAL = ""
    ALL_OUT = "turning every gun on the enemy"
    DEFEND = "keeping its guns on guard"


class Stance(Enum):
    """What a ship has set out to do in a turn."""

    HOLDING = "holding"
    ATTACKING = "attacking"
    GUARDING = "guarding"
    SEARCHING = "searching"
    RUNNING = "running"
    LYING_QUIET = "lying quiet"
    # These three make off: by the ship's own judgement, as briefed, and because of its damage.
    WITHDRAWING = "withdrawing"
    FLEEING = "fleeing"
    BREAKING_OFF = "breaking off"
    # The ship has the damage that its brief gives up at, and cannot get away.
    SURRENDERING = "surrendering"


class Doctrine(NamedTuple):
    """How a ship fights from `turn` on."""

    turn: int = 0
    move: Move = Move.USUAL
    missiles: Missiles = Missiles.USUAL
    guns: Guns = Guns.USUAL
    # The ship to go for first, and the design to launch first.
    target: str = ""
    design: str = ""
    # One of the game's own, such as a silent run.
    trick: Enum | None = None
    # A dash coasts for `delay` turns, and then burns hard on its `heading` for `burns` turns.
    heading: XY = (0.0, 0.0)
    delay: int = 0
    burns: int = 1


def move_in(doctrine: Doctrine, turn: int) -> Move:
    """Return the move that a doctrine calls for in a turn."""
    if doctrine.move is not Move.DASH:
        return doctrine.move
    burned = turn - doctrine.turn - doctrine.delay
    return Move.COAST if burned < 0 else Move.DASH if burned < doctrine.burns else Move.USUAL


HABIT: Final = Doctrine()
# By ship. One that is left out keeps to `HABIT`.
Doctrines = dict[str, Doctrine]
