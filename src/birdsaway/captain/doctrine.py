"""A ship's stance in a turn, and the departures from habit that the veteran tries out."""

from enum import Enum
from typing import Final, NamedTuple

USUAL: Final = 0

# How it moves. From `DASH` on, it burns hard on one of the `HEADINGS`.
CHARGE: Final = 1
RETREAT: Final = 2
COAST: Final = 3
DODGE: Final = 4
DASH: Final = 5
HEADINGS: Final = 6

# How it uses its missiles, and its guns. `WAIT` holds its missiles for one turn, and `TOGETHER`
# slows or holds each launch so that as many as possible attack in one turn.
ALL_OUT: Final = 1
WAIT: Final = 2
POINT_BLANK: Final = 3
SPARING: Final = 4
TOGETHER: Final = 5
DEFEND: Final = 2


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


class Choices(NamedTuple):
    move: int = USUAL
    missiles: int = USUAL
    guns: int = USUAL
    # The ship to go for first, and the design to launch first.
    target: str = ""
    design: str = ""
    # One of the game's own, such as a silent run.
    trick: int = USUAL
    # The turns for which it coasts before a `DASH`, and for which it then holds the heading.
    delay: int = 0
    burns: int = 1


class Doctrine:
    """The `choices` that a ship follows from `turn` on."""

    def __init__(self, choices: Choices, turn: int) -> None:
        self.turn: Final = turn
        self.move: Final = choices.move
        self.missiles: Final = choices.missiles
        self.guns: Final = choices.guns
        self.target: Final = choices.target
        self.design: Final = choices.design
        self.trick: Final = choices.trick
        self.dash_turn: Final = turn + choices.delay
        self.dash_ends: Final = self.dash_turn + choices.burns


HABIT: Final = Doctrine(Choices(), 0)
# By ship. One that is left out keeps to `HABIT`.
Doctrines = dict[str, Doctrine]
