"""Draw the table's hexes or inches, and at its edges the rulers and pointers to pieces beyond."""

from collections.abc import Sequence
from math import atan2, ceil, degrees, floor, inf, log10
from zlib import crc32

from birdsaway.core import hexes
from birdsaway.core.data import XY
from birdsaway.core.hexes import COLUMN_WIDTH
from birdsaway.core.views import PieceView, TurnView, flying
from birdsaway.render.drawing.svg import group, path, pin, shortened, text, text_width
from birdsaway.render.map.areas import as_piece
from birdsaway.render.map.canvas import Canvas, stacked
from birdsaway.render.story.summary import piece_names

# In pixels: smaller hexes give way to a square grid, and only larger ones hold a number.
_SMALLEST_HEX = 11
_NUMBERED_HEX = 30
_MOST_NUMBERS = 1500
# How many times its own size the grid runs on each way, for a page that pans.
_OVERRUN = 20
_INSET = 10


def round_step(least: float) -> int:
    """Return the smallest of 1, 2, 5, 10, 20, 50 and so on that is `least` or more."""
    power: int = 10 ** floor(log10(max(least, 1)))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


def grid(canvas: Canvas, caption: str) -> str:
    frame = canvas.frame
    hexed = canvas.grid == "hex" and frame.scale >= _SMALLEST_HEX
    reach = max(frame.width, frame.height) * (_OVERRUN if canvas.bare else 1)
    lines = _hexes(canvas, reach, caption) if hexed else _squares(canvas, reach)
    return group('class="grid"', [lines])


def _hexes(canvas: Canvas, reach: int, caption: str) -> str:
    width, height, tile = _hex_tile(canvas)
    x, y = canvas.frame.pixel((0, 0))
    box = f'x="{x % width:.3f}" y="{y % height:.3f}" width="{width:.5f}" height="{height:.5f}"'
    # Each map in a page needs an id of its own: a hidden map's pattern paints nothing.
    name = f"grid-{crc32((caption + box + tile).encode()):08x}"
    return (
        f'<defs><pattern id="{name}" {box} patternUnits="userSpaceOnUse">{tile}'
        f'</pattern></defs><rect x="{-reach}" y="{-reach}" width="{2 * reach}" '
        f'height="{2 * reach}" fill="url(#{name})"/>'
    )


def _hex_tile(canvas: Canvas) -> tuple[float, float, str]:
    """Return the width, height and drawing of the repeating tile: two columns by one row."""
    height = canvas.frame.scale
    side = height * COLUMN_WIDTH * 2 / 3
    half, middle = side / 2, height / 2
    outline = (
        f"M0 {middle:.2f}H{half:.2f}L{side:.2f} 0h{side:.2f}l{half:.2f} {middle:.2f}h{half:.2f}"
        f"m{-half:.2f} 0l{-half:.2f} {middle:.2f}h{-side:.2f}L{half:.2f} {middle:.2f}"
    )
    return 3 * side, height, path(outline, f'fill="none" stroke="{canvas.theme.hex_edge}"')


def _squares(canvas: Canvas, reach: int) -> str:
    """Draw an inch grid, with bold lines where the rulers have numbers and fine ones between.

    Each set of lines is one very broad dashed stroke, which paints far sooner than a pattern.
    """
    step, frame, theme = _ruler_step(canvas), canvas.frame, canvas.theme
    parts = step if step <= 10 else 4 if str(step).startswith("2") else 5
    x, y = frame.pixel((0, 0))
    axes = (x, _column(canvas), "M{:.3f} 0H{}"), (y, 1, "M0 {:.3f}V{}")
    strokes = []
    for units, thick, colour in ((step / parts, 0.6, theme.grid), (step, 1, theme.bold_grid)):
        for origin, stretch, outline in axes:
            gap = units * stretch * frame.scale
            first = (origin + reach) % gap - reach - thick / 2
            look = f'stroke="{colour}" stroke-dasharray="{thick} {gap - thick:.6f}"'
            strokes.append(path(outline.format(first, reach), look))
    return group(f'stroke-width="{2 * reach}"', strokes)


def _column(canvas: Canvas) -> float:
    return COLUMN_WIDTH if canvas.grid == "hex" else 1


def _ruler_step(canvas: Canvas) -> int:
    return round_step(70 / canvas.frame.scale)


def numbers(canvas: Canvas) -> str:
    """Draw every hex's number where they fit, or in smaller hexes every second or fifth."""
    frame = canvas.frame
    if canvas.grid != "hex" or frame.scale < 2 * _SMALLEST_HEX:
        return '<g class="numbers"></g>'
    left, top, right, bottom = frame.window
    crowd = (right - left) * (bottom - top) / COLUMN_WIDTH / _MOST_NUMBERS
    step = round_step(max(_NUMBERED_HEX / frame.scale, crowd**0.5))
    size = min(max(frame.scale / 5.6, 7.5), 11)
    lift = frame.scale / 2 - size - 1 if frame.scale >= _NUMBERED_HEX else -size / 3
    parts = []
    for column in _multiples(step, left / COLUMN_WIDTH - 1, right / COLUMN_WIDTH + 1):
        for row in _multiples(step, top - 1, bottom + 1):
            at = hexes.hex_at(column, row)
            name = hexes.write_hex(at)
            name = name if isinstance(name, str) else f"{column},{row}"
            x, y = frame.pixel(hexes.to_xy(at))
            if len(name) * size / 2 <= frame.scale:
                parts.append(f'<text x="{x:.0f}" y="{y - lift:.0f}">{name}</text>')
    look = f'font-size="{size:.1f}" text-anchor="middle" fill="{canvas.theme.faint}"'
    return group(f'class="numbers" {look} aria-hidden="true"', parts)


def _multiples(step: int, low: float, high: float) -> range:
    return range(ceil(low / step) * step, floor(high) + 1, step)


def rulers(canvas: Canvas, numbered: bool) -> str:
    """Draw inches along the top and left; or columns and rows, unless each hex is `numbered`."""
    frame, theme = canvas.frame, canvas.theme
    if numbered and canvas.grid == "hex" and frame.scale >= _NUMBERED_HEX:
        return ""
    left, top, right, bottom = frame.window
    step, column = _ruler_step(canvas), _column(canvas)
    unit = "″" if canvas.grid == "inch" else ""
    parts = []
    for number in _multiples(step, left / column, right / column):
        x, words = frame.pixel((number * column, 0))[0], f"{number:,}{unit}"
        if x > 40 and canvas.claim(x, 10, text_width(words, 10), 12):
            parts.append(text(x, 14, words, 'text-anchor="middle"'))
    for number in _multiples(step, top, bottom):
        y, words = frame.pixel((0, number))[1], f"{number:,}{unit}"
        width = text_width(words, 10)
        if canvas.claim(5 + width / 2, y, width, 12):
            parts.append(text(5, y + 3.5, words))
    figures = canvas.haloed("".join(parts), theme.muted)
    return group('class="rulers" font-size="10" aria-hidden="true"', [figures])


def scale_bar(canvas: Canvas) -> str:
    frame, theme = canvas.frame, canvas.theme
    span = round_step(50 / frame.scale)
    length = span * frame.scale
    if length > frame.width / 2:
        return ""
    one, many = ("hex", "hexes") if canvas.grid == "hex" else ("inch", "inches")
    words = f"{span:,} {one if span == 1 else many}"
    right, y = frame.width - 16, frame.height - 14
    width = max(length, text_width(words, 11))
    canvas.reserve(right - width / 2, y - 10, width + 8, 28)
    bar = path(f"M{right} {y - 5}v5h{-length:.1f}v-5", f'fill="none" stroke="{theme.ink}"')
    caption = canvas.haloed(text(right - 4, y - 7, words), theme.ink)
    return group('class="scale" font-size="11" text-anchor="end"', [caption, bar])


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
