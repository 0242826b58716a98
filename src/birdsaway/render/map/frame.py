"""Which part of the table a map shows, and at what scale."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from birdsaway.core.board import Grid
from birdsaway.core.data import XY
from birdsaway.core.views import EventView, TurnView, ahead
from birdsaway.render.story.summary import vessels

# Left, top, right and bottom, in hexes or inches.
Window = tuple[float, float, float, float]

# The least that a fitted map shows, so that two close ships still have some table around them.
_LEAST_SPAN: dict[Grid, float] = {"hex": 8, "inch": 14}
_SMALLEST_WINDOW = 0.01
_LANDMARK_SPANS = 2


@dataclass(frozen=True)
class Frame:
    """The part of the table that a map shows.

    `scale` is pixels to a hex or an inch; `left` and `top` are the table under pixel (0, 0).
    """

    width: int
    height: int
    scale: float
    left: float
    top: float

    @property
    def window(self) -> Window:
        right, bottom = self.left + self.width / self.scale, self.top + self.height / self.scale
        return self.left, self.top, right, bottom

    def pixel(self, xy: XY) -> XY:
        return (xy[0] - self.left) * self.scale, (xy[1] - self.top) * self.scale

    def shows(self, at: XY, margin: float = 0) -> bool:
        return -margin <= at[0] <= self.width + margin and -margin <= at[1] <= self.height + margin


def framed(window: Window, size: tuple[int, int], margin: float = 0) -> Frame:
    """Return the closest frame that holds `window`, with `margin` pixels to spare."""
    left, top, right, bottom = window
    width, height = size
    scale = min(
        (width - 2 * margin) / max(right - left, _SMALLEST_WINDOW),
        (height - 2 * margin) / max(bottom - top, _SMALLEST_WINDOW),
    )
    x, y = (left + right) / 2, (top + bottom) / 2
    return Frame(width, height, scale, x - width / scale / 2, y - height / scale / 2)


def fitted(grid: Grid, views: Sequence[TurnView], size: tuple[int, int], covered: int = 0) -> Frame:
    """Return a frame around every ship and detonation in `views`, and the missiles near them.

    Distant missiles are left out, as strays may run for ever. The pieces keep clear of the
    `covered` pixels at the right edge.
    """
    points = [ship["xy"] for view in views for ship in vessels(view)]
    wrecks = {ship["name"] for ship in views[-1]["ships"] if ship["disabled"]}
    points += [ahead(ship) for ship in vessels(views[-1]) if ship["name"] not in wrecks]
    points += [e["facts"]["xy"] for view in views for e in marked(view)]
    left, top, right, bottom = _bounds(points or [(0, 0)])
    least = _LEAST_SPAN[grid]
    slack = max(right - left, bottom - top, least) / (2 if len(views) == 1 else 6)
    near = [
        (x, y)
        for x, y in (missile["xy"] for view in views for missile in view["missiles"])
        if left - slack <= x <= right + slack and top - slack <= y <= bottom + slack
    ]
    near += _landmarks_near(views[-1], (left, top, right, bottom), least)
    x, y, half = (left + right) / 2, (top + bottom) / 2, least / 2
    corners = [(left, top), (right, bottom), (x - half, y - half), (x + half, y + half)]
    width, height = size
    clear = framed(_bounds(corners + near), (width - covered, height), margin=min(size) / 9)
    return replace(clear, width=width)


def _landmarks_near(view: TurnView, action: Window, least: float) -> Iterator[XY]:
    """Yield the corners of landmarks near the action. Distant ones would shrink it to a speck."""
    left, top, right, bottom = action
    span = max(right - left, bottom - top, least)
    for landmark in view["landmarks"]:
        (x, y), radius = landmark["xy"], min(landmark["radius"], span / 2)
        if max(left - x, x - right, top - y, y - bottom) <= _LANDMARK_SPANS * span:
            yield from ((x - radius, y - radius), (x + radius, y + radius))


def _bounds(points: Iterable[XY]) -> Window:
    across, down = zip(*points, strict=True)
    return min(across), min(down), max(across), max(down)


def marked(view: TurnView) -> list[EventView]:
    return [event for event in view["events"] if "mark" in event["facts"]]
