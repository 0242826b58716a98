"""Planets, stations and jump points."""

from collections.abc import Sequence

from birdsaway.core.views import LandmarkView, PieceView
from birdsaway.render.drawing import symbols
from birdsaway.render.drawing.svg import circle, group, name_lines, path
from birdsaway.render.map.canvas import Canvas
from birdsaway.render.map.counters import MapCounter

_BOX = 12
# A disc wider than this has room for its name at its centre.
_ROOMY = 70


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
