"""The two kinds of table: places as a scenario writes them, points as drawn, and measuring."""

from math import hypot
from typing import Any, Literal, Protocol

from typing_extensions import TypedDict

from birdsaway.core import hexes
from birdsaway.core.data import XY
from birdsaway.core.sheets import Offset, Place

Grid = Literal["hex", "inch"]


class Board(Protocol):
    """A place is where something is; an offset is a velocity or a burn."""

    grid: Grid

    def place(self, xy: XY) -> Any:
        """Return the place nearest to a point on the drawn map."""

    def offset(self, xy: XY) -> Any:
        """Return the offset nearest to a vector on the drawn map."""

    def place_xy(self, place: Any) -> XY: ...

    def offset_xy(self, offset: Any) -> XY: ...

    def distance(self, a: XY, b: XY) -> float: ...

    def place_words(self, place: Any) -> str: ...

    def offset_words(self, offset: Any) -> str: ...


class HexBoard:
    grid: Grid = "hex"

    def place(self, xy: XY) -> str | list[int]:
        return hexes.write_hex(hexes.nearest_hex(*xy))

    def offset(self, xy: XY) -> dict[str, int]:
        return hexes.write_offset(hexes.nearest_hex(*xy))

    def place_xy(self, place: str | list[int]) -> XY:
        return hexes.to_xy(hexes.read_hex(place))

    def offset_xy(self, offset: dict[str, int]) -> XY:
        return hexes.to_xy(hexes.read_offset(offset))

    def distance(self, a: XY, b: XY) -> float:
        start, end = hexes.nearest_hex(*a), hexes.nearest_hex(*b)
        return float(hexes.length(end[0] - start[0], end[1] - start[1]))

    def place_words(self, place: str | list[int]) -> str:
        return str(place)

    def offset_words(self, offset: dict[str, int]) -> str:
        return " + ".join(f"{count} at {hour} o'clock" for hour, count in offset.items()) or "0"


class InchBoard:
    grid: Grid = "inch"

    def place(self, xy: XY) -> list[float]:
        return [round(xy[0], 2) + 0.0, round(xy[1], 2) + 0.0]

    def place_xy(self, place: list[float]) -> XY:
        return place[0], place[1]

    def distance(self, a: XY, b: XY) -> float:
        return hypot(b[0] - a[0], b[1] - a[1])

    def place_words(self, place: list[float]) -> str:
        return "[{:.10g}, {:.10g}]".format(*self.place(self.place_xy(place)))

    # In inches, an offset is written as a place is.
    offset, offset_xy, offset_words = place, place_xy, place_words


BOARDS: dict[Grid, Board] = {"hex": HexBoard(), "inch": InchBoard()}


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
