"""Flat-topped hexes, numbered as on Traveller maps. A hex or an offset is an axial pair (q, r)."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

Hex = tuple[i64, i64]

COLUMN_WIDTH: Final = sqrt(3) / 2
# The six clock hours that cross a hex side, clockwise.
STEPS: Final[dict[int, Hex]] = {
    12: (0, -1),
    2: (1, -1),
    4: (1, 0),
    6: (0, 1),
    8: (-1, 1),
    10: (-1, 0),
}


def hex_at(column: i64, row: i64) -> Hex:
    """Return the hex at a column and row.

    Rows count downwards; even columns sit half a hex lower.
    """
    return column, row - ((column + 1) >> 1)


def column_row(at: Hex) -> tuple[int, int]:
    return at[0], at[1] + ((at[0] + 1) >> 1)


def length(q: i64, r: i64) -> i64:
    """Return how many hexes an offset spans."""
    across = q if q > 0 else -q
    down = r if r > 0 else -r
    slant = q + r if q + r > 0 else -q - r
    return (across + down + slant) >> 1


def read_hex(place: str | list[int]) -> Hex:
    """Return the hex for a checked place, such as `"0510"` or `[5, 10]`."""
    if isinstance(place, str):
        return hex_at(int(place[:2]), int(place[2:]))
    return hex_at(place[0], place[1])


def write_hex(at: Hex) -> str | list[int]:
    """Return a hex as `"0510"` where four digits can name it, and otherwise as `[column, row]`."""
    column, row = column_row(at)
    return f"{column:02}{row:02}" if 0 <= column < 100 and 0 <= row < 100 else [column, row]


def read_offset(clock: dict[str, int]) -> Hex:
    """Return the offset for checked hexes by even clock hour, such as `{"4": 1, "6": 2}`."""
    q: i64 = 0
    r: i64 = 0
    for hour, count in clock.items():
        step = STEPS[int(hour)]
        q += step[0] * count
        r += step[1] * count
    return q, r


def write_offset(offset: Hex) -> dict[str, int]:
    """Return an offset as hexes by clock hour, using at most two neighbouring hours."""
    for hour, first in STEPS.items():
        next_hour = hour % 12 + 2
        second = STEPS[next_hour]
        along = offset[0] * second[1] - offset[1] * second[0]
        beside = first[0] * offset[1] - first[1] * offset[0]
        if along > 0 and beside >= 0:
            return {str(hour): along, str(next_hour): beside} if beside else {str(hour): along}
    return {}


def to_xy(at: Hex) -> tuple[float, float]:
    """Return a hex's centre, or an offset's vector, on a map where neighbours are 1 apart."""
    q, r = float(at[0]), float(at[1])
    return round(q * COLUMN_WIDTH, 4), r + q / 2


def nearest_hex(x: float, y: float) -> Hex:
    q = x / COLUMN_WIDTH
    r = y - q / 2
    whole_q, whole_r, whole_s = round(q), round(r), round(-q - r)
    off_q, off_r, off_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s + q + r)
    if off_q > off_r and off_q > off_s:
        return -whole_r - whole_s, whole_r
    if off_r > off_s:
        return whole_q, -whole_q - whole_s
    return whole_q, whole_r
