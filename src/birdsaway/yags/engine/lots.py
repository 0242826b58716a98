"""Where the rules cannot tell things apart, the computer draws lots: no written order decides."""

from typing import Final

from birdsaway.core.dice import Dice, Lots
from birdsaway.core.pieces import Piece

SHORTFALL: Final = Lots("Y20", "shortfall")
LAYING: Final = Lots("Y15", "laying")
FIRST_SHIP: Final = Lots("Y16", "first ship")
PICK: Final = Lots("Y16", "pick")
CONTACTS: Final = Lots("Y22", "contacts")


def shuffled(dice: Dice, lots: Lots, who: Piece, count: int) -> list[int]:
    """The numbers from 0 up to `count`, in a random order."""
    if count < 2:
        return [0] * count
    drawn = [(int(dice.draw(lots, who, Piece(who.side, n))), n) for n in range(count)]
    drawn.sort()
    return [n for _, n in drawn]
