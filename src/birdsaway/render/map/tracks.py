"""Where pieces have been, and where they are going."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import dist

from birdsaway.core.data import XY
from birdsaway.core.views import PieceView, TurnView, ahead, flying
from birdsaway.render.drawing import symbols
from birdsaway.render.drawing.svg import circle, group, line, path, pin
from birdsaway.render.map.canvas import Canvas
from birdsaway.render.story.summary import vessels

# A track is by side and name, and holds where the piece stood after each turn.
Tracks = dict[tuple[str, str], list[XY]]

# With more missile tracks than this, each is fainter.
_FEW = 12


def trails(canvas: Canvas, views: Sequence[TurnView]) -> str:
    ships: Tracks = {}
    missiles: Tracks = {}
    for view in views:
        for ship in vessels(view):
            ships.setdefault((ship["side"], ship["name"]), []).append(ship["xy"])
        for missile in view["missiles"]:
            key = missile["side"], missile["name"]
            missiles.setdefault(key, [missile["from_xy"]]).append(missile["xy"])
    parts = []
    for side, tracks in _by_side(canvas, missiles).items():
        look = f'stroke="{canvas.colour(side)}" opacity="{_strength(len(tracks), 0.55):.2f}"'
        parts.append(path("".join(map(line, tracks)), f'class="missile-trail" {look}'))
    for side, tracks in _by_side(canvas, ships).items():
        colour = canvas.colour(side)
        look = f'stroke="{colour}" stroke-width="2.2" opacity=".5"'
        stops = "".join(circle(x, y, 2.4) for track in tracks for x, y in _spaced(track))
        parts.append(path("".join(map(line, tracks)), f'class="ship-trail" {look}'))
        parts.append(path(stops, f'fill="{canvas.theme.ground}" stroke="{colour}"'))
    return group('class="trails" fill="none"', parts)


def _by_side(canvas: Canvas, tracks: Tracks) -> dict[str, dict[tuple[XY, ...], None]]:
    """Return each side's tracks in pixels, with a salvo that flew together counted once."""
    sides: dict[str, dict[tuple[XY, ...], None]] = {}
    for (side, track), _ in groupby((side, each) for (side, _), each in tracks.items()):
        pixels = tuple(map(canvas.frame.pixel, track))
        if len(set(pixels)) > 1:
            sides.setdefault(side, {})[pixels] = None
    return sides


def _spaced(track: Sequence[XY]) -> list[XY]:
    """Return the stops along a track, less those that would touch the next."""
    return [here for here, there in pairwise(track) if dist(here, there) >= 9]


def _strength(count: int, most: float) -> float:
    return max(most * float(min(_FEW / count, 1) ** 0.5), 0.16)


def turn_numbers(canvas: Canvas, views: Sequence[TurnView]) -> str:
    """Draw beside each stop on a ship's track the turn that ended there, if there is room."""
    last = {ship["name"]: canvas.frame.pixel(ship["xy"]) for ship in views[-1]["ships"]}
    parts = []
    for view in views[:-1]:
        for ship in view["ships"]:
            at = canvas.frame.pixel(ship["xy"])
            before = last.get(ship["name"], at)
            if dist(at, before) >= 22:
                last[ship["name"]] = at
                words, colour = [str(view["turn"] or "start")], canvas.colour(ship["side"])
                if label := canvas.label(at, words, 10, colour, [5], ship["vxy"]):
                    parts.append(pin(at, label))
    return group('class="trails turn-numbers"', parts)


def vectors(canvas: Canvas, view: TurnView) -> str:
    """Draw an arrow from each piece to where it will be after a turn of coasting."""
    pixel = canvas.frame.pixel
    darts: dict[str, dict[str, None]] = {}
    # A salvo that flies together has one arrow.
    for (side, start, end), _ in groupby((m["side"], m["xy"], ahead(m)) for m in flying(view)):
        darts.setdefault(side, {})[arrow(pixel(start), pixel(end), 0, 4.5)] = None
    parts = [
        path(
            "".join(arrows),
            f'stroke="{canvas.colour(side)}" stroke-dasharray="5 3" '
            f'opacity="{_strength(len(arrows), 0.75):.2f}"',
        )
        for side, arrows in darts.items()
    ]
    for ship in vessels(view):
        end = pixel(ahead(ship))
        if shaft := ship_arrow(canvas, ship):
            parts.append(path(shaft, f'stroke="{canvas.colour(ship["side"])}" stroke-width="1.5"'))
            parts.append(pin(end, symbols.ghost(*canvas.livery(ship["side"]))))
    return group('class="vectors" fill="none"', parts)


def ship_arrow(canvas: Canvas, ship: PieceView) -> str:
    pixel = canvas.frame.pixel
    return arrow(pixel(ship["xy"]), pixel(ahead(ship)), symbols.SHIP_RADIUS, 6)


def arrow(start: XY, end: XY, short: float, head: float) -> str:
    """Return path data for an arrow that stops `short` of its end, or "" if it is too short."""
    length = dist(start, end)
    if length < short + 12:
        return ""
    across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    x, y = end[0] - across * short, end[1] - down * short
    barbs = (
        line([(x, y), (x - head * (across + turn * down), y - head * (down - turn * across))])
        for turn in (0.55, -0.55)
    )
    return line([start, (x, y)]) + "".join(barbs)
