"""The counters and signs, each drawn around (0, 0). Sides differ by shape as well as colour."""

from collections.abc import Sequence
from functools import cache
from math import cos, radians, sin

from birdsaway.core.data import XY
from birdsaway.render.drawing.svg import circle, group, line, path, text
from birdsaway.render.drawing.theme import COLOUR_NAMES, THEMES, Theme, ThemeName

SHIP_RADIUS = 9.0
_SMALL_DART = ((0, -9), (2.5, -3.2), (-2.5, -3.2))
FADED = 'opacity=".5"'


def _ring(corners: int, *radii: float, turn: float = 0) -> list[XY]:
    """Return the corners of a polygon, which take each of `radii` in turn."""
    angles = (radians(turn + 360 * step / corners) for step in range(corners))
    return [
        (radii[step % len(radii)] * sin(angle), -radii[step % len(radii)] * cos(angle))
        for step, angle in enumerate(angles)
    ]


# The first side's is a circle.
_SHAPES: tuple[list[XY], ...] = (
    [],
    _ring(4, 1.25),
    _ring(4, 1.25, turn=45),
    _ring(3, 1.35),
    _ring(10, 1.35, 0.62),
    _ring(3, 1.35, turn=180),
    _ring(12, 1.2, 1.2, 0.56, turn=-15),
    _ring(6, 1.1),
    [(-1, -1), (1, -1), (0.3, 0), (1, 1), (-1, 1), (-0.3, 0)],
    _ring(8, 1.4, 0.55, turn=45),
    [(0, -1.2), (1.1, -0.2), (1.1, 1.1), (0, 0.3), (-1.1, 1.1), (-1.1, -0.2)],
    [(-0.55, -0.8), (1.35, -0.8), (0.55, 0.8), (-1.35, 0.8)],
)


@cache
def shape(index: int, radius: float) -> str:
    corners = _SHAPES[index]
    if not corners:
        return circle(0, 0, radius)
    return line((x * radius, y * radius) for x, y in corners) + "Z"


def ship(index: int, theme: Theme, disabled: bool = False) -> str:
    outline, colour = shape(index, SHIP_RADIUS), theme.sides[index]
    if disabled:
        hulk = path(outline, f'fill="{theme.ground}" stroke="{colour}" stroke-width="1.5"')
        return hulk + path("M-11 11L11-11", f'stroke="{theme.ink}" stroke-width="2"')
    return path(outline, f'fill="{colour}" stroke="{theme.ground}" stroke-width="2"')


def bogey(theme: Theme) -> str:
    """Draw a ship that is not yet identified. Every bogey looks the same."""
    ring = (
        f'fill="{theme.ground}" stroke="{theme.ink}" stroke-width="1.5" stroke-dasharray="3.5 2.2"'
    )
    look = f'font-size="13" font-weight="700" text-anchor="middle" fill="{theme.ink}"'
    return path(circle(0, 0, SHIP_RADIUS + 1), ring) + text(0, 4.5, "?", look)


def hidden(face: str, theme: Theme) -> str:
    """Draw a counter faded and ringed, to tell the referee that a side has yet to identify it."""
    ring = f'fill="none" stroke="{theme.muted}" stroke-dasharray="2 3"'
    return group('class="hidden-ship" opacity=".6"', [face]) + path(circle(0, 0, 14), ring)


def landmark(theme: Theme) -> str:
    """Draw the centre of a landmark."""
    look = f'fill="{theme.ground}" stroke="{theme.muted}" stroke-width="1.3"'
    return path(circle(0, 0, 3.5) + "M-7 0h14M0-7v14", look)


def disc(theme: Theme) -> str:
    """Return the style attributes for a landmark's whole extent."""
    return f'fill="{theme.muted}" fill-opacity=".14" stroke="{theme.muted}" stroke-opacity=".6"'


def ghost(index: int, theme: Theme) -> str:
    """Draw the outline that marks where a ship will be if it coasts."""
    look = f'fill="none" stroke="{theme.sides[index]}" stroke-dasharray="2.5 2.5"'
    return path(shape(index, SHIP_RADIUS - 2), look)


def creeping(index: int, theme: Theme, heading: float) -> str:
    """Draw a pointer on the rim of a ship that moves too little for an arrow."""
    look = f'fill="none" stroke="{theme.sides[index]}" stroke-width="1.8"'
    return path("M-4-13L0-17L4-13", f'class="vectors" {look} transform="rotate({heading:.0f})"')


def quiet_missile(index: int, heading: float) -> str:
    """Return a small dart and its tail as path data."""
    across, down = sin(radians(heading)), cos(radians(heading))
    dart = ((x * down - y * across, x * across + y * down) for x, y in _SMALL_DART)
    return f"{line(dart)}Z{shape(index, 2.6)}"


def missile(index: int, theme: Theme, heading: float) -> str:
    """Draw a dart that points along `heading`, with its side's shape for a tail."""
    colour = theme.sides[index]
    dart = path("M0-13L3.6-3.5H-3.6Z", f'fill="{colour}" transform="rotate({heading:.0f})"')
    tail = path(shape(index, 3.8), f'fill="{theme.ground}" stroke="{colour}" stroke-width="1.5"')
    return dart + tail


def mark(kind: str, theme: Theme, size: float = 1) -> str:
    """Draw a detonation that struck, one that did not, or a missile shot down."""
    if kind == "hit":
        burst = line(_ring(20, 19 * size, 12 * size, 16 * size, 12 * size)) + "Z"
        return path(burst, f'fill="{theme.blast}" fill-opacity=".3" stroke="{theme.blast}"')
    if kind == "miss":
        look = f'fill="none" stroke="{theme.blast}" stroke-width="1.2" stroke-dasharray="2 3"'
        return path(circle(0, 0, 15 * size), look)
    return path("M-4-4L4 4M4-4L-4 4", f'stroke="{theme.beam}" stroke-width="2"')


def liveries(sides: Sequence[str]) -> dict[str, int]:
    """Give each side the index of its colour and shape.

    A side that is named for a colour has that one, and the rest take what is left, in order. Pass
    only the sides that the viewer knows of, so that no gap gives a hidden one away.
    """
    named: dict[int, str] = {}
    for side in sides:
        colours = (COLOUR_NAMES[word] for word in side.lower().split() if word in COLOUR_NAMES)
        if (colour := next(colours, None)) is not None:
            named.setdefault(colour, side)
    own = {side: index for index, side in named.items()}
    free = (index for index in range(len(_SHAPES)) if index not in named)
    return {side: own[side] if side in own else next(free) for side in sides}


def side_icons(sides: Sequence[str]) -> dict[str, str]:
    """Draw each side's counter, to set beside its name on a screen."""
    return {side: side_icon(index) for side, index in liveries(sides).items()}


def side_colour(index: int, theme: ThemeName = "dark") -> str:
    """Return the colour of one of the `liveries`."""
    return THEMES[theme].sides[index]


def side_icon(index: int, theme: ThemeName = "dark") -> str:
    """Draw a side's counter, to set beside its name in a page."""
    counter = path(shape(index, SHIP_RADIUS), f'fill="{side_colour(index, theme)}"')
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" class="side-icon" width="16" height="16" '
        f'viewBox="-13 -13 26 26" aria-hidden="true">{counter}</svg>'
    )
