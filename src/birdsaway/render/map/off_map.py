"""Pointers at the map's edge to the pieces beyond it."""

from collections.abc import Sequence
from math import atan2, degrees, inf

from birdsaway.core.data import XY
from birdsaway.core.views import PieceView, TurnView, flying
from birdsaway.render.drawing.svg import group, path, pin, shortened
from birdsaway.render.map.canvas import Canvas, stacked
from birdsaway.render.map.landmarks import as_piece
from birdsaway.render.story.summary import piece_names

_INSET = 10


def off_map_pointers(canvas: Canvas, view: TurnView) -> str:
    frame = canvas.frame
    beyond: dict[tuple[str, str], list[tuple[XY, PieceView]]] = {}
    kinds: dict[str, Sequence[PieceView]] = {
        "ships": view["ships"],
        "bogeys": view["bogeys"],
        "missiles": flying(view),
        "landmarks": [as_piece(landmark) for landmark in view["landmarks"]],
    }
    for kind, pieces in kinds.items():
        for piece in pieces:
            if not frame.shows(at := frame.pixel(piece["xy"])):
                beyond.setdefault((kind, piece["side"]), []).append((_edge(canvas, at), piece))
    parts = [
        _pointer(canvas, at, kind, stack)
        for (kind, _), edges in beyond.items()
        for at, stack in stacked(edges, 70)
    ]
    return group('class="strays"', parts)


def _edge(canvas: Canvas, at: XY) -> XY:
    """Return where the line from the map's centre to a point leaves the map."""
    x, y = canvas.frame.width / 2, canvas.frame.height / 2
    across, down = at[0] - x, at[1] - y
    part = min(
        (half - _INSET) / abs(span) if span else inf for half, span in ((x, across), (y, down))
    )
    return x + across * part, y + down * part


def _pointer(canvas: Canvas, at: XY, kind: str, stack: list[PieceView]) -> str:
    frame, colour = canvas.frame, canvas.colour(stack[0]["side"])
    heading = degrees(atan2(at[0] - frame.width / 2, frame.height / 2 - at[1]))
    look = f'fill="none" stroke="{colour}" stroke-width="1.6" transform="rotate({heading:.0f})"'
    words = shortened(piece_names(stack), 10.5, 150) if len(stack) == 1 else f"{len(stack)} {kind}"
    canvas.reserve(*at, 12, 12)
    label = canvas.label(at, [words], 10.5, colour, (11, 22))
    return pin(at, path("M-5 0L0-5L5 0M-5 5L0 0L5 5", look) + label)
