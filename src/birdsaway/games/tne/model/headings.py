"""T4: a course kept as a heading and a speed."""

from mypy_extensions import i64

from birdsaway.core.hexes import Hex
from birdsaway.games.tne.model.geometry import direction


def held_move(heading: i64, speed: i64, clockwise_next: bool) -> Hex:
    """One turn's move. An odd hour takes the even hours beside it in turn, a hex at a time."""
    if heading % 2 == 0:
        q, r = direction(heading)
        return q * speed, r * speed
    before, after = direction(heading - 1), direction(heading + 1)
    later = (speed + 1) // 2 if clockwise_next else speed // 2
    earlier = speed - later
    return before[0] * earlier + after[0] * later, before[1] * earlier + after[1] * later


def zigzags(heading: i64, speed: i64) -> bool:
    """Whether one turn's move differs from the next."""
    return heading % 2 == 1 and speed % 2 == 1
