"""Noses, cones and paths on the hex map, worked on offsets (q, r) in whole numbers."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import Hex


class _Nose:
    """A nose's direction. Compiled code reads an object's numbers far sooner than a tuple's."""

    def __init__(self, q: i64, r: i64) -> None:
        self.q: Final = q
        self.r: Final = r


# The twelve directions, from 12 o'clock. Odd hours point through a hex's corner.
_NOSES: Final = [
    _Nose(0, -1), _Nose(1, -2), _Nose(1, -1), _Nose(2, -1), _Nose(1, 0), _Nose(1, 1),
    _Nose(0, 1), _Nose(-1, 2), _Nose(-1, 1), _Nose(-2, 1), _Nose(-1, 0), _Nose(-1, -1),
]  # fmt: skip
# No path is this long, and the square of anything smaller fits in 64 bits.
_WIDE_MISS: Final = 1_000_000_000


def square(q: i64, r: i64) -> i64:
    """Return the square of an offset's straight-line length."""
    return q * q + q * r + r * r


def double_dot(q: i64, r: i64, other_q: i64, other_r: i64) -> i64:
    """Return twice the dot product, which is a whole number."""
    return q * (2 * other_q + other_r) + r * (2 * other_r + other_q)


def direction(hour: i64) -> Hex:
    nose = _NOSES[hour % 12]
    return nose.q, nose.r


def about_turn(hour: i64) -> i64:
    return (hour + 5) % 12 + 1


def rotated(q: i64, r: i64, sixths: i64) -> Hex:
    """Return the offset turned clockwise by so many hex sides."""
    for _ in range(sixths % 6):
        q, r = -r, q + r
    return q, r


def _first_sector(q: i64, r: i64) -> tuple[i64, i64, i64]:
    """Turn a non-zero offset back to lie from 4 to 6 o'clock. Return it, and the sides turned."""
    sixths: i64 = 0
    while q <= 0 or r < 0:
        q, r = q + r, -q
        sixths += 1
    return q, r, sixths


def nose_on(q: i64, r: i64, otherwise: i64) -> i64:
    """T12: return the hour nearest to an offset. No offset lies exactly between two."""
    if q == 0 and r == 0:
        return otherwise
    along, beside, sixths = _first_sector(q, r)
    hour: i64 = 5
    if _within_15_degrees(along, beside):
        hour = 4
    elif _within_15_degrees(beside, along):
        hour = 6
    return (hour + 2 * sixths - 1) % 12 + 1


def _within_15_degrees(along: i64, beside: i64) -> bool:
    # At exactly 15 degrees, along = (1 + sqrt 3) * beside.
    spare = along - beside
    return spare > 0 and spare * spare > 3 * beside * beside


def in_cone(nose: i64, q: i64, r: i64, edge: float) -> bool:
    """T12: say whether an offset is in the cone, counting its edges and the missile's own hex.

    `edge` comes from `tables.cone_edge`.
    """
    nose_q, nose_r = direction(nose)
    ahead = float(double_dot(q, r, nose_q, nose_r))
    return ahead * abs(ahead) >= edge * float(square(nose_q, nose_r) * square(q, r))


def passes(q: i64, r: i64, vq: i64, vr: i64) -> bool:
    """T14: say whether a move by (vq, vr), begun at offset (q, r), comes within half a hex."""
    if (q == 0 and r == 0) or (q + vq == 0 and r + vr == 0):
        return True
    aside = q * vr - r * vq
    if aside > _WIDE_MISS or aside < -_WIDE_MISS:
        return False
    span = square(vq, vr)
    return 3 * aside * aside <= span and 0 < -double_dot(q, r, vq, vr) < 2 * span


def passes_by(q: int, r: int, vq: int, vr: int, part: int, whole: int) -> bool:
    """Say whether a move that `passes` has done so once `part` of its `whole` is flown."""
    if -int(double_dot(q, r, vq, vr)) * whole <= 2 * int(square(vq, vr)) * part:
        return True
    then_q, then_r = q * whole + vq * part, r * whole + vr * part
    return 4 * (then_q * then_q + then_q * then_r + then_r * then_r) <= whole * whole


def scaled(q: i64, r: i64, size: i64) -> Hex:
    """Return the offset of `size` hexes that points most nearly along (q, r).

    A tie goes to the nearer hex side, and clockwise only from a hex's corner.
    """
    if q == 0 and r == 0:
        return 0, 0
    along, beside, sixths = _first_sector(q, r)
    half = along + beside - 1 if beside < along else along + beside
    share = (2 * size * beside + half) // (2 * (along + beside))
    return rotated(size - share, share, sixths)


def held_move(heading: i64, speed: i64, clockwise_next: bool) -> Hex:
    """Return one turn's move. An odd hour takes the even hours beside it in turn, hex by hex."""
    if heading % 2 == 0:
        q, r = direction(heading)
        return q * speed, r * speed
    before, after = direction(heading - 1), direction(heading + 1)
    later = (speed + 1) // 2 if clockwise_next else speed // 2
    earlier = speed - later
    return before[0] * earlier + after[0] * later, before[1] * earlier + after[1] * later


def zigzags(heading: i64, speed: i64) -> bool:
    """Say whether one turn's move differs from the next."""
    return heading % 2 == 1 and speed % 2 == 1
