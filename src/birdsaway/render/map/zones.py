"""Seeker cones, and reach and damper circles."""

from collections.abc import Iterable
from itertools import groupby
from math import cos, radians, sin
from operator import itemgetter

from birdsaway.core.data import XY
from birdsaway.core.views import PieceView, Zone
from birdsaway.render.drawing.svg import circle, group, path
from birdsaway.render.map.canvas import Canvas

DASHES = {"cone": "none", "reach": "6 4", "damper": "1.5 3"}
_TINT = {"cone": 0.07, "reach": 0.04, "damper": 0.12}
# More than this many of a kind, and their edges fade so as not to bury the counters.
_FEW = 4


def zones(canvas: Canvas, pieces: Iterable[PieceView]) -> str:
    """Draw the pieces' zones. A side's zones of a kind are one path, so overlaps are no darker."""
    frame = canvas.frame
    outlines: dict[tuple[str, str], dict[str, None]] = {}
    # The missiles of a salvo come one after another, and most lie together.
    for (side, xy, own), _ in groupby(pieces, itemgetter("side", "xy", "zones")):
        for zone in own:
            at, radius = frame.pixel(xy), zone["radius"] * frame.scale
            if radius >= 3 and frame.shows(at, radius + frame.width):
                shapes = outlines.setdefault((zone["kind"], side), {})
                shapes[outline(zone, at, radius)] = None
    parts = [
        path("".join(shapes), look(kind, canvas.colour(side), len(shapes)))
        for (kind, side), shapes in outlines.items()
    ]
    return group('class="zones"', parts)


def look(kind: str, colour: str, count: int = 1) -> str:
    edge = 0.85 if kind == "damper" else max(0.42 * min(_FEW / count, 1) ** 0.5, 0.08)
    return (
        f'class="{kind}" fill="{colour}" fill-opacity="{_TINT[kind]}" stroke="{colour}" '
        f'stroke-opacity="{edge:.2f}" stroke-dasharray="{DASHES[kind]}"'
    )


def outline(zone: Zone, at: XY, radius: float) -> str:
    x, y = at
    width = zone.get("width", 360)
    if width >= 360:
        return circle(x, y, radius)
    first, last = (
        f"{x + radius * sin(angle):.1f} {y - radius * cos(angle):.1f}"
        for angle in (radians(zone["heading"] + turn * width / 2) for turn in (-1, 1))
    )
    return f"M{x:.1f} {y:.1f}L{first}A{radius:.1f} {radius:.1f} 0 {int(width > 180)} 1 {last}Z"
