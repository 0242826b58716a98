"""Draw the areas on a map: landmarks, seeker cones, and reach and damper circles."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import cos, radians, sin
from operator import itemgetter

from birdsaway.core.data import XY
from birdsaway.core.views import LandmarkView, PieceView, Zone
from birdsaway.render.drawing import symbols
from birdsaway.render.drawing.svg import circle, group, name_lines, path
from birdsaway.render.map.canvas import Canvas
from birdsaway.render.map.counters import MapCounter

_BOX = 12
# A disc wider than this has room for its name at its centre.
_ROOMY = 70
_DASHES = {"cone": "none", "reach": "6 4", "damper": "1.5 3"}
_TINT = {"cone": 0.07, "reach": 0.04, "damper": 0.12}
# More than this many of a kind, and their edges fade so as not to bury the counters.
_FEW = 4


def discs(canvas: Canvas, landmarks: Sequence[LandmarkView]) -> str:
    frame = canvas.frame
    outlines = [
        circle(*frame.pixel(landmark["xy"]), _radius(canvas, landmark))
        for landmark in landmarks
        if _radius(canvas, landmark) > _BOX / 2
    ]
    if not outlines:
        return ""
    return group('class="landmarks"', [path("".join(outlines), symbols.disc(canvas.theme))])


def as_piece(landmark: LandmarkView) -> PieceView:
    """Return a landmark as a piece that belongs to no side and never moves."""
    return {
        "name": landmark["name"],
        "side": "",
        "at": landmark["at"],
        "velocity": (),
        "xy": landmark["xy"],
        "vxy": (0, 0),
        "zones": [],
        "details": [],
    }


def _radius(canvas: Canvas, landmark: LandmarkView) -> float:
    """Return a landmark's radius in pixels. On hexes it takes in the whole of the last hex."""
    return (landmark["radius"] + (0.5 if canvas.grid == "hex" else 0)) * canvas.frame.scale


def landmark_counters(canvas: Canvas, landmarks: Sequence[LandmarkView]) -> list[MapCounter]:
    """Return the landmarks' counters. Each stays on its spot, under whatever else is there."""
    counters = []
    for landmark in landmarks:
        at, name = canvas.frame.pixel(landmark["xy"]), landmark["name"]
        radius = _radius(canvas, landmark)
        canvas.reserve(*at, _BOX, _BOX)
        gaps = (*(() if radius > _ROOMY else (max(radius, _BOX / 2) + 4,)), 10, 22, 38, 60)
        lines = (*name_lines(name), "(exit)") if landmark.get("exit") else name_lines(name)
        label = canvas.label(at, lines, 12, canvas.theme.muted, gaps)
        face = symbols.landmark(canvas.theme)
        piece = as_piece(landmark)
        counters.append(MapCounter("landmark", [piece], at, piece["xy"], (0, 0), face, name, label))
    return counters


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
                shapes[zone_outline(zone, at, radius)] = None
    parts = [
        path("".join(shapes), zone_look(kind, canvas.colour(side), len(shapes)))
        for (kind, side), shapes in outlines.items()
    ]
    return group('class="zones"', parts)


def zone_look(kind: str, colour: str, count: int = 1) -> str:
    edge = 0.85 if kind == "damper" else max(0.42 * min(_FEW / count, 1) ** 0.5, 0.08)
    return (
        f'class="{kind}" fill="{colour}" fill-opacity="{_TINT[kind]}" stroke="{colour}" '
        f'stroke-opacity="{edge:.2f}" stroke-dasharray="{_DASHES[kind]}"'
    )


def zone_outline(zone: Zone, at: XY, radius: float) -> str:
    x, y = at
    width = zone.get("width", 360)
    if width >= 360:
        return circle(x, y, radius)
    first, last = (
        f"{x + radius * sin(angle):.1f} {y - radius * cos(angle):.1f}"
        for angle in (radians(zone["heading"] + turn * width / 2) for turn in (-1, 1))
    )
    return f"M{x:.1f} {y:.1f}L{first}A{radius:.1f} {radius:.1f} 0 {int(width > 180)} 1 {last}Z"
