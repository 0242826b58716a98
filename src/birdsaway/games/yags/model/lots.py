"""Where the rules cannot tell things apart, the computer draws lots: no written order decides."""

from typing import Final

from birdsaway.core.dice import Dice, Lots
from birdsaway.core.pieces import Piece
from birdsaway.games.yags.model.missiles import Missile, sort_by_rank

SHORTFALL: Final = Lots("Y20", "shortfall")
LAYING: Final = Lots("Y15", "laying")
FIRST_SHIP: Final = Lots("Y16", "first ship")
PICK: Final = Lots("Y16", "pick")
CONTACTS: Final = Lots("Y22", "contacts")


def shuffled(dice: Dice, lots: Lots, who: Piece, count: int) -> list[int]:
    """Return the numbers from 0 up to `count`, in a random order."""
    if count == 1:
        return [0]
    drawn = [int(dice.draw(lots, who, Piece(who.side, n))) * count + n for n in range(count)]
    drawn.sort()
    return [lot % count for lot in drawn]


def line_up(dice: Dice, ship: Piece, missiles: list[Missile]) -> None:
    """Y16: sort missiles by rank, and equals by lot."""
    for missile in missiles:
        missile.tie_break = dice.draw(PICK, ship, missile)
    sort_by_rank(missiles)
