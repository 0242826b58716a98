"""Measuring on the drawn map."""

from typing_extensions import TypedDict

from birdsaway.core.board import Board
from birdsaway.core.data import XY
from birdsaway.core.sheets import Offset, Place
from birdsaway.core.views import PieceView


class Measurement(TypedDict):
    """The place nearest a point, with its offset and distance from the place nearest an origin."""

    place: Place
    offset: Offset
    xy: XY
    from_xy: XY
    distance: float
    words: str


def measure(board: Board, origin: XY, point: XY) -> Measurement:
    place = board.place(point)
    start, end = board.place_xy(board.place(origin)), board.place_xy(place)
    distance = board.distance(start, end)
    unit = {"hex": " hex" if distance == 1 else " hexes", "inch": '"'}[board.grid]
    return {
        "place": place,
        "offset": board.offset((end[0] - start[0], end[1] - start[1])),
        "xy": end,
        "from_xy": start,
        "distance": distance,
        "words": f"{round(distance, 1):,.10g}{unit}",
    }


def ahead(piece: PieceView) -> XY:
    """Return where a piece will be after a turn of coasting."""
    return piece["xy"][0] + piece["vxy"][0], piece["xy"][1] + piece["vxy"][1]
