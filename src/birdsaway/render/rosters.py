"""Ships too close to tell apart are listed beside their spot, each counter with its name."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from birdsaway.core.data import XY
from birdsaway.core.views import PieceView
from birdsaway.render.canvas import Canvas
from birdsaway.render.stacks import stacked
from birdsaway.render.svg import text_width

NAME_SIZE = 13
NAME_GAP = 19
NAME_LINE = 24
SHIP_BOX = 24
_TOUCHING = 17
_COUNTER = 28


def rosters(canvas: Canvas, ships: Sequence[PieceView]) -> dict[str, tuple[XY, str]]:
    """Where each ship's counter goes, with its label if it is in a list.

    A ship that is left out was in a stack with no room for a list.
    """
    stacks = stacked(((canvas.frame.pixel(ship["xy"]), ship["name"]) for ship in ships), _TOUCHING)
    for at, _ in stacks:
        canvas.reserve(*at, SHIP_BOX, SHIP_BOX)
    places = {names[0]: (at, "") for at, names in stacks}
    for at, names in stacks:
        if len(names) > 1 and canvas.frame.shows(at):
            places.update(_roster(canvas, at, names))
    return places


def _roster(canvas: Canvas, at: XY, names: Sequence[str]) -> Iterator[tuple[str, tuple[XY, str]]]:
    """Nothing if there is no room for the list."""
    blocks = [wrap(name, NAME_LINE) for name in names]
    widths = [max(text_width(line, NAME_SIZE) for line in block) for block in blocks]
    heights = [max(_COUNTER, 16 * len(block) + 6) for block in blocks]
    width, height = _COUNTER / 2 + NAME_GAP + max(widths), sum(heights)
    spot = canvas.beside(at, width, height, (20, 36, 60, 90))
    if spot is None:
        return
    outward = -1 if spot[0] < -1 else 1
    x, y = at[0] + spot[0] - outward * (width - _COUNTER) / 2, at[1] + spot[1] - height / 2
    for name, block, wide, high in zip(names, blocks, widths, heights, strict=True):
        centre = outward * (NAME_GAP + wide / 2), 0
        yield name, ((x, y + high / 2), canvas.written(centre, block, NAME_SIZE, canvas.theme.ink))
        y += high
