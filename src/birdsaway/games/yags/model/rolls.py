"""Every roll that the rules ask for, and the lots drawn where they cannot tell things apart.

No roll is made for a reason that its roller may not know, and no written order decides a tie.
"""

from functools import cache
from typing import Final

from birdsaway.core.dice import Dice, Lots, Why, by_lot
from birdsaway.core.pieces import Piece
from birdsaway.games.yags.model.attack import D20
from birdsaway.games.yags.model.missiles import Missile, sort_by_rank

ATTACK: Final = Why("Y10", "attack", D20, "{who} attacks {against}")
EVADE: Final = Why("Y10", "evade", D20, "{who} dodges {against}")
EVADE_GUN: Final = Why("Y10", "evade gun", D20, "{who} dodges gun {nth} of {against}")
DODGE_GUN: Final = Why("Y11", "dodge gun", D20, "{who} dodges gun {nth} of {against}")
DODGE_DAMPER: Final = Why("Y11", "dodge damper", D20, "{who} dodges damper {nth} of {against}")
GUN: Final = Why("Y15", "gun", D20, "Gun {nth} of {who} fires at {against}")
DAMPER: Final = Why("Y17", "damper", D20, "Damper {nth} of {who} fires at {against}")
DAMAGE: Final = Why("Y18", "damage", D20, "Damage done by {who} to {against}")
SOAK: Final = Why("Y18", "soak", D20, "{who} soaks the hit from {against}")
GUN_DAMAGE: Final = Why("Y18", "gun damage", D20, "Damage done by gun {nth} of {who} to {against}")
GUN_SOAK: Final = Why("Y18", "gun soak", D20, "{who} soaks the hit from gun {nth} of {against}")

SHORTFALL: Final = Lots("Y20", "shortfall")
LAYING: Final = Lots("Y15", "laying")
FIRST_SHIP: Final = Lots("Y16", "first ship")
PICK: Final = Lots("Y16", "pick")
CONTACTS: Final = Lots("Y22", "contacts")


@cache
def system_roll(working: int) -> Why:
    """Y14: return a roll of a die with a face for each working system."""
    words = "Which working system of {against} is shut down by {who} (pick {nth})"
    return Why("Y14", "system", working, words)


@cache
def break_roll(sound: int) -> Why:
    """Y27: return a roll of a die with a face for each system that is not broken yet."""
    return Why("Y27", "breakage", sound, "Which unbroken system of {who} breaks (pick {nth})")


def shuffled(dice: Dice, lots: Lots, who: Piece, count: int) -> list[int]:
    """Return the numbers from 0 up to `count`, in a random order."""
    if count == 1:
        return [0]
    numbers = list(range(count))
    return by_lot(numbers, [dice.draw(lots, who, Piece(who.side, n)) for n in numbers])


def line_up(dice: Dice, ship: Piece, missiles: list[Missile]) -> None:
    """Y16: sort missiles by rank, and equals by lot."""
    for missile in missiles:
        missile.tie_break = dice.draw(PICK, ship, missile)
    sort_by_rank(missiles)
