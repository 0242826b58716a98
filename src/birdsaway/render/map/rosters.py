"""Ships too close to tell apart are listed beside their spot, each counter with its name."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from birdsaway.core.data import XY
from birdsaway.render.drawing.svg import name_lines, text_width
from birdsaway.render.map.canvas import Canvas, stacked

_TOUCHING = 17
_COUNTER = 28
# The scale bar's strip.
_FOOT = 42


class ShipLook(NamedTuple):
    """How a ship's counter and name are drawn.

    `size` scales its counter, and `ink` is its name's colour.

    Where there is no room beside it, its name may stand off at one of `leaders`.
    """

    name: str
    # Such as "left", to write under its name.
    status: str
    size: float
    ink: str
    leaders: Sequence[float] = (28, 42, 60, 82, 110)

    @property
    def lines(self) -> list[str]:
        return [*name_lines(self.name), *(name_lines(f"({self.status})") if self.status else ())]

    @property
    def box(self) -> float:
        return 24 * self.size

    @property
    def name_size(self) -> float:
        """The name's font size. Letters shrink less than counters do, to stay readable."""
        return round(13 * (1 + self.size) / 2, 1)

    @property
    def name_gap(self) -> float:
        return 10 + 9 * self.size

    @property
    def line_height(self) -> float:
        """The height that the ship takes in a list."""
        return max(_COUNTER * self.size, 1.25 * self.name_size * len(self.lines) + 5)


def rosters(canvas: Canvas, ships: Sequence[tuple[XY, ShipLook]]) -> dict[str, tuple[XY, str]]:
    """Return where each ship's counter goes, with its label if it is in a list.

    A ship that is left out was in a stack with no room for a list.
    """
    stacks = stacked(ships, _TOUCHING * canvas.ship_size)
    for at, (first, *_) in stacks:
        canvas.reserve(*at, first.box, first.box)
    places = {looks[0].name: (at, "") for at, looks in stacks}
    for at, looks in stacks:
        if len(looks) > 1 and canvas.frame.shows(at):
            places.update(_roster(canvas, at, looks))
    return places


def _roster(
    canvas: Canvas, at: XY, looks: Sequence[ShipLook]
) -> Iterator[tuple[str, tuple[XY, str]]]:
    """Yield each stacked ship's place and label in a list, or nothing if there is no room."""
    counter, gap = _COUNTER * canvas.ship_size, max(look.name_gap for look in looks)
    widths = [max(text_width(line, s.name_size) for line in s.lines) for s in looks]
    heights = [look.line_height for look in looks]
    width, height = counter / 2 + gap + max(widths), sum(heights)
    # Near the top or bottom of the map, the list slides along to stay beside its spot.
    at = at[0], min(max(at[1], height / 2), canvas.frame.height - _FOOT - height / 2)
    spot = canvas.beside(at, width, height, (20 * canvas.ship_size, 36, 60))
    if spot is None:
        return
    outward = -1 if spot[0] < -1 else 1
    x, y = at[0] + spot[0] - outward * (width - counter) / 2, at[1] + spot[1] - height / 2
    for look, wide, high in zip(looks, widths, heights, strict=True):
        centre = outward * (gap + wide / 2), 0
        label = canvas.written(centre, look.lines, look.name_size, look.ink)
        yield look.name, ((x, y + high / 2), label)
        y += high
