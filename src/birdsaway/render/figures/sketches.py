"""Shapes for the browser to lay over the map while an order is written (static/shapes.js)."""

from collections.abc import Sequence
from math import dist
from typing import Literal, Required

from typing_extensions import TypedDict

from birdsaway.analysis.forecasting.flights import Flight
from birdsaway.core import hexes
from birdsaway.core.board import Grid
from birdsaway.core.data import XY
from birdsaway.core.views import ShipView, ahead

_MOST_DOTTED = 12
# A missile that attacks nothing is drawn for only so many turns.
_AIMLESS_TURNS = 6


class Shape(TypedDict, total=False):
    """An area, dots and a path have `points`; the rest are `at` one. `style` is a CSS class."""

    kind: Required[Literal["area", "circle", "dots", "label", "path", "ring"]]
    style: str
    points: Sequence[XY]
    at: XY
    radius: float
    # A ring is round a `ship`, or of so many `pixels`.
    ship: str
    pixels: int
    # A label's words, and how many pixels above its point they stand.
    text: str
    rise: int


def reach(grid: Grid, centre: XY, most: float) -> list[Shape]:
    if not most:
        return []
    if grid == "inch":
        return [{"kind": "circle", "at": centre, "radius": most, "style": "reach"}]
    (q, r), steps = hexes.nearest_hex(*centre), int(most)
    corners = [hexes.to_xy((q + a * steps, r + b * steps)) for a, b in hexes.STEPS.values()]
    span = range(-steps, steps + 1) if steps <= _MOST_DOTTED else range(0)
    dots = [hexes.to_xy((q + a, r + b)) for a in span for b in span if hexes.length(a, b) <= steps]
    return [
        {"kind": "area", "points": corners, "style": "reach"},
        {"kind": "dots", "points": dots, "style": "reach"},
    ]


def move(ship: ShipView, end: XY) -> list[Shape]:
    """Return shapes for the chosen ship, and for its move if it is not just coasting."""
    start = ship["xy"]
    chosen: Shape = {"kind": "ring", "at": start, "ship": ship["name"]}
    if dist(end, ahead(ship)) < 0.001:
        return [chosen]
    line: Shape = {"kind": "path", "points": [start, end], "style": "move"}
    return [chosen, line, {"kind": "ring", "at": end, "pixels": 8, "style": "move"}]


def flight(flown: Flight, style: str) -> list[Shape]:
    path = flown.path if flown.turn else flown.path[: _AIMLESS_TURNS + 1]
    shapes: list[Shape] = [
        {"kind": "path", "points": path, "style": style},
        {"kind": "dots", "points": path[1:], "style": style},
    ]
    for xy in dict.fromkeys(shot.xy for shot in flown.shots if shot.xy in path):
        shapes.append({"kind": "ring", "at": xy, "pixels": 6, "style": "fire"})
    if flown.turn:
        shapes.append({"kind": "path", "points": flown.course, "style": "course"})
        (x0, y0), (x1, y1) = path[-2:]
        midway, words = ((x0 + x1) / 2, (y0 + y1) / 2), f"turn {flown.turn}"
        shapes.append({"kind": "label", "at": midway, "text": words, "style": style, "rise": 9})
    return shapes
