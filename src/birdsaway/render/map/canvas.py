"""What every layer of a map draws with, and the bookkeeping that keeps labels off each other."""

from collections.abc import Iterable, Sequence
from math import cos, radians, sin
from typing import TypeVar

from birdsaway.core.board import Grid
from birdsaway.core.data import XY
from birdsaway.render.drawing.svg import line, path, text, text_width
from birdsaway.render.drawing.symbols import liveries
from birdsaway.render.drawing.theme import Theme
from birdsaway.render.map.frame import Frame

_CELL = 3
_WAYS = tuple((cos(radians(a)), sin(radians(a))) for a in (0, 180, -90, 90, -45, 45, -135, 135))
_LEADING = 1.2
Thing = TypeVar("Thing")
_AROUND = [(across, down) for across in (0, -1, 1) for down in (0, -1, 1)]


class Canvas:
    """One map's frame, colours and free room.

    A `bare` map is for a page. `ship_size` scales the ships' counters, names and marks.
    """

    def __init__(
        self,
        grid: Grid,
        sides: Sequence[str],
        frame: Frame,
        theme: Theme,
        *,
        bare: bool = False,
        ship_size: float = 1,
    ) -> None:
        self.bare = bare
        self.ship_size = ship_size
        self.grid = grid
        self.frame = frame
        self.theme = theme
        self.sides = liveries(sides)
        # What is taken: a row of cells is one integer, and a cell is one bit of it.
        self._rows = [0] * (frame.height // _CELL + 1)

    def colour(self, side: str) -> str:
        index, theme = self.livery(side)
        return theme.sides[index]

    def livery(self, side: str) -> tuple[int, Theme]:
        """Return a side's shape and colours. A piece whose side is not known is grey."""
        return (self.sides[side], self.theme) if side in self.sides else (0, self.theme.plain)

    def haloed(self, texts: str, colour: str) -> str:
        """Draw text with a halo, so that it stays legible over lines.

        In a file it is drawn twice, as only browsers are sure to know paint-order.
        """
        ground = self.theme.ground
        halo = f'stroke="{ground}" stroke-width="3.5" stroke-opacity=".85"'
        if self.bare:
            return f'<g fill="{colour}" {halo} paint-order="stroke">{texts}</g>'
        under = f'<g fill="{ground}" {halo} aria-hidden="true">{texts}</g>'
        return f'{under}<g fill="{colour}">{texts}</g>'

    def reserve(self, x: float, y: float, width: float, height: float) -> None:
        """Take the box centred on (x, y), free or not."""
        rows, cells = self._cells(x, y, width, height)
        for row in rows:
            self._rows[row] |= cells

    def claim(self, x: float, y: float, width: float, height: float) -> bool:
        """Take the box centred on (x, y), if it is free and wholly on the map."""
        across, down = width / 2, height / 2
        if not (across <= x <= self.frame.width - across and down <= y <= self.frame.height - down):
            return False
        if self._rows[int(y) // _CELL] >> int(x) // _CELL & 1:
            return False
        rows, cells = self._cells(x, y, width, height)
        for row in rows:
            if self._rows[row] & cells:
                return False
        self.reserve(x, y, width, height)
        return True

    def _cells(self, x: float, y: float, width: float, height: float) -> tuple[range, int]:
        first = max(int(x - width / 2) // _CELL, 0)
        last = min(int(x + width / 2), self.frame.width) // _CELL
        top = max(int(y - height / 2) // _CELL, 0)
        bottom = min(int(y + height / 2) // _CELL + 1, len(self._rows))
        return range(top, bottom), ((1 << last - first + 1) - 1) << first if last >= first else 0

    def beside(
        self, at: XY, width: float, height: float, gaps: Iterable[float], ways: Sequence[XY] = _WAYS
    ) -> XY | None:
        """Claim the first free box at one of `gaps` from a point, and return its offset."""
        for gap in gaps:
            for across, down in ways:
                x = across * gap + round(across) * width / 2
                y = down * gap + round(down) * height / 2
                if self.claim(at[0] + x, at[1] + y, width, height):
                    return x, y
        return None

    def settle(self, at: XY, width: float, height: float, rings: int) -> XY:
        """Return how far to nudge a counter clear of the others. In a crush it stays put."""
        if not self.frame.shows(at, -width) or self.claim(*at, width, height):
            return 0, 0
        gaps = (height * (0.7 + 0.6 * ring) for ring in range(rings))
        return self.beside(at, width, height, gaps) or (0, 0)

    def label(
        self,
        at: XY,
        lines: Sequence[str],
        size: float,
        colour: str,
        gaps: Sequence[float],
        course: XY = (0, 0),
        neighbours: Sequence[XY] = (),
    ) -> str:
        """Draw a label near `at` and relative to it, or nothing if there is no room.

        The label keeps off the line of `course`, where tracks and arrows run, unless it could then
        be taken for the name of one of `neighbours`, which are offsets from `at`. Past the first of
        `gaps` it gets a leader line, which avoids the neighbours if it can.
        """
        if not lines or not self.frame.shows(at):
            return ""
        width, height = _extent(lines, size)
        column = [down for across, down in neighbours if down and abs(across) < 40]
        ways = [*_out_of(column, course), *_clear_of(course)]
        if spot := self.beside(at, width, height, gaps[:1], ways):
            return self.written(spot, lines, size, colour)
        crossing = [way for way in ways if any(_on_the_way(way, each) for each in neighbours)]
        for some in ([way for way in ways if way not in crossing], crossing):
            if spot := self.beside(at, width, height, gaps[1:], some):
                return self.written(spot, lines, size, colour, gaps[0] - 3)
        return ""

    def written(
        self, spot: XY, lines: Sequence[str], size: float, colour: str, leader_from: float = 0
    ) -> str:
        """Draw a label centred on `spot`, aligned to the edge that is nearest (0, 0)."""
        width, height = _extent(lines, size)
        lean = (spot[0] > 1) - (spot[0] < -1)
        x, top = spot[0] - lean * width / 2, spot[1] - height / 2
        rows = (text(x, top + size * (0.95 + _LEADING * n), row) for n, row in enumerate(lines))
        nearest = x, min(max(0, top), top + height)
        leader = _leader(nearest, leader_from, colour) if leader_from else ""
        anchor = ("middle", "start", "end")[lean]
        return (
            f'<g class="label" font-size="{size:g}" text-anchor="{anchor}">'
            f"{leader}{self.haloed(''.join(rows), colour)}</g>"
        )


def _extent(lines: Sequence[str], size: float) -> XY:
    return max(text_width(words, size) for words in lines), size * _LEADING * len(lines)


def _on_the_way(way: XY, offset: XY) -> bool:
    along, aside = way[0] * offset[0] + way[1] * offset[1], way[0] * offset[1] - way[1] * offset[0]
    return along > 0 and abs(aside) < 10


def _out_of(column: Sequence[float], course: XY) -> list[XY]:
    """List ways to label a ship in a column: astern, then off the column's end, then ahead."""
    if not column:
        return []
    astern, ahead = sorted(_WAYS[:2], key=lambda way: way[0] * course[0])
    ends = [way for way in _WAYS[2:4] if all(way[1] * down < 0 for down in column)]
    return [astern, *ends, ahead] if abs(course[0]) > abs(course[1]) else [astern, ahead]


def _clear_of(course: XY) -> list[XY]:
    """List ways to place a label clear of a course: square to one side first, then on a slant."""
    across, down = course if any(course) else (1, 0)
    steep = abs(down) > 0.4 * abs(across)
    right, left, above, below = _WAYS[:4]
    square = (right, left) if steep else (above, below) if any(course) else (below, above)
    rest = (way for way in _WAYS if way not in square)
    return [*square, *sorted(rest, key=lambda way: round(abs(way[0] * across + way[1] * down), 6))]


def _leader(end: XY, clear: float, colour: str) -> str:
    length = abs(complex(*end))
    points = [(end[0] * part, end[1] * part) for part in (clear / length, 1 - 2 / length)]
    return path(line(points), f'stroke="{colour}" stroke-width=".7" opacity=".6"')


def stacked(things: Iterable[tuple[XY, Thing]], within: float) -> list[tuple[XY, list[Thing]]]:
    """Group things into stacks. Each joins an earlier stack `within` so many pixels each way."""
    stacks: dict[tuple[float, float], tuple[XY, list[Thing]]] = {}
    for (x, y), thing in things:
        column, row = x // within, y // within
        for across, down in _AROUND:
            near = stacks.get((column + across, row + down))
            if near and abs(near[0][0] - x) <= within and abs(near[0][1] - y) <= within:
                near[1].append(thing)
                break
        else:
            stacks[column, row] = (x, y), [thing]
    return list(stacks.values())
