"""What the veteran takes an enemy to have, since it cannot see into a magazine."""

from collections.abc import Mapping
from math import ceil
from typing import Final, NamedTuple

from birdsaway.captain.doctrine import ALL_OUT, CHARGE, COAST, DEFEND, Choices
from birdsaway.ruleset.keys import Brief


class Facts(NamedTuple):
    """What a side's captain knows beyond its view.

    `attacks` are as a `Moment` has them. `loads` are the magazines that its own ships began with.
    """

    side: str
    briefs: Mapping[str, Brief]
    attacks: Mapping[str, str]
    loads: Mapping[str, Mapping[str, int]]


class Guess(NamedTuple):
    """An enemy is armed `like_us`, or with the game's sample design of that `number`.

    One that is `in_step` has launched as much as its sister ship on our side has.
    """

    like_us: bool
    number: int
    reply: Choices
    in_step: bool = False


GUESSES: Final = (
    Guess(True, 0, Choices()),
    Guess(True, 1, Choices()),
    Guess(False, 0, Choices(guns=DEFEND)),
    Guess(True, 2, Choices(move=CHARGE, missiles=ALL_OUT), in_step=True),
)
# Where a missile is best sent in mid-turn depends on whether its target has the fuel to run.
MID_TURN_GUESSES: Final = (*GUESSES, Guess(True, 0, Choices(move=COAST)))
# No design that a scenario names can be called this.
SAMPLE: Final = " sample"


def magazine(guess: Guess, rate: int, ours: Mapping[str, int], our_rate: int) -> dict[str, int]:
    """Guess the magazine of an enemy that launches `rate` a turn.

    `ours` is all that our side has.
    """
    if guess.like_us and our_rate:
        return {name: ceil(held * rate / our_rate) for name, held in ours.items()}
    return {SAMPLE: rate}
