"""Ships and missiles on the map: stacked, nudged apart and named."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from math import atan2, degrees

from birdsaway.core.data import XY
from birdsaway.core.views import MissileView, PieceView, ShipView, TurnView, flying
from birdsaway.core.words import broken_words
from birdsaway.render.drawing import symbols
from birdsaway.render.drawing.svg import (
    circle,
    group,
    line,
    name_lines,
    path,
    pin,
    safe,
    text,
    text_width,
)
from birdsaway.render.map.canvas import Canvas, stacked
from birdsaway.render.map.rosters import ShipLook, rosters
from birdsaway.render.map.tracks import ship_arrow
from birdsaway.render.story.summary import hidden_from, piece_names, vessels

_MISSILE_BOX = 15
_WRECK_SIZE = 0.6
_MOST_IN_TOOLTIP = 8
_to_json = json.JSONEncoder(ensure_ascii=False).encode


@dataclass
class MapCounter:
    """One piece, or a side's missiles on one spot. It is drawn `nudge` pixels from `at`."""

    kind: str
    pieces: Sequence[PieceView]
    at: XY
    came_from: XY
    nudge: XY
    face: str
    tooltip: str
    label: str = ""

    @property
    def drawn_at(self) -> XY:
        return self.at[0] + self.nudge[0], self.at[1] + self.nudge[1]


@dataclass(kw_only=True)
class ShipCounter(MapCounter):
    look: ShipLook


def ship_counters(
    canvas: Canvas, views: Sequence[TurnView], wrecks: Collection[str] = ()
) -> list[ShipCounter]:
    """Return the counters of ships and bogeys.

    `wrecks`, and ships off the table, are drawn small and dim, and have last claim on the room.
    """
    wrecks = {*wrecks, *(ship["name"] for ship in views[-1]["ships"] if "presence" in ship)}
    before = {ship["name"]: ship["xy"] for view in views[-2:-1] for ship in vessels(view)}
    ships = sorted(vessels(views[-1]), key=lambda ship: ship["name"] in wrecks)
    looks = [(canvas.frame.pixel(s["xy"]), _look(canvas, s, wrecks)) for s in ships]
    places = rosters(canvas, looks)
    identified = {ship["name"]: ship for ship in views[-1]["ships"]}
    counters = []
    for ship, (at, look) in zip(ships, looks, strict=True):
        if look.name in places:
            (x, y), label = places[look.name]
            nudge = x - at[0], y - at[1]
        else:
            nudge, label = canvas.settle(at, look.box, look.box, rings=6), ""
        kind, face, tooltip = "bogey", symbols.bogey(canvas.theme), look.name
        if known := identified.get(look.name):
            kind, tooltip = "ship", _ship_tooltip(known)
            face = symbols.ship(*canvas.livery(ship["side"]), known["disabled"])
            face += _hull_bar(canvas, known)
            if unaware := hidden_from(known):
                face, tooltip = symbols.hidden(face, canvas.theme), f"{tooltip}; {unaware}"
        if look.name in wrecks:
            face = group('class="wreck" stroke-opacity=".75"', [face])
        elif any(ship["vxy"]) and not ship_arrow(canvas, ship):
            face += symbols.creeping(*canvas.livery(ship["side"]), _course(ship))
        if look.size != 1:
            face = group(f'transform="scale({look.size:g})"', [face])
        came_from = before.get(look.name, ship["xy"])
        counters.append(
            ShipCounter(kind, [ship], at, came_from, nudge, face, tooltip, label, look=look)
        )
    return counters


def _look(canvas: Canvas, ship: PieceView, wrecks: Collection[str]) -> ShipLook:
    name, status = ship["name"], str(ship.get("status", ""))
    if name in wrecks:
        return ShipLook(name, status, _WRECK_SIZE, canvas.theme.muted, leaders=[28])
    return ShipLook(name, status, canvas.ship_size, canvas.theme.ink)


def _ship_tooltip(ship: ShipView) -> str:
    named = f"{ship['name']} ({ship['side']})"
    if "status" in ship:
        named += f", {ship['status']}"
    if ship["disabled"]:
        return f"{named}: disabled"
    told = f"{named}: damage {ship['damage']} of {ship['hull']}" if ship["hull"] else named
    broken = broken_words(ship["sheet"].get("broken", ()))
    return f"{told}; broken: {broken}" if broken else told


def _hull_bar(canvas: Canvas, ship: ShipView) -> str:
    """Draw a bar that shows how much of a damaged ship is left."""
    if ship["disabled"] or not ship["damage"] or not ship["hull"]:
        return ""
    left = 20 * max(1 - ship["damage"] / ship["hull"], 0)
    whole = path("M-10 14h20", f'stroke="{canvas.theme.faint}" stroke-width="3"')
    return whole + path(f"M-10 14h{left:.1f}", f'stroke="{canvas.theme.ink}" stroke-width="3"')


def add_missiles(canvas: Canvas, view: TurnView, ships: Sequence[ShipCounter]) -> list[MapCounter]:
    """Lay out missile counters and ships' names. Missiles go first, unless there is a crowd."""
    stacks = _stacks(canvas, flying(view))
    if crowded := _crowded(canvas, [at for at, _ in stacks]):
        _name_ships(canvas, ships)
    counters = [_missile_counter(canvas, at, stack) for at, stack in stacks]
    if not crowded:
        _name_ships(canvas, ships)
    return counters


def quiet_counters(canvas: Canvas, missiles: Sequence[MissileView]) -> str:
    """Draw missiles small and faint, with one shape each, as there may be hundreds."""
    parts = []
    for at, stack in _stacks(canvas, missiles):
        index, theme = canvas.livery(stack[0]["side"])
        dart = symbols.quiet_missile(index, _heading(stack[0]))
        parts.append(
            f'<path class="piece missile quiet" d="{dart}" fill="{theme.sides[index]}" '
            f"{_placed(stack, at, (0, 0))}><title>{safe(_told(stack))}</title></path>"
        )
    return group('fill-opacity=".4"', parts)


def _crowded(canvas: Canvas, places: Sequence[XY]) -> bool:
    frame = canvas.frame
    return sum(map(frame.shows, places)) > 5 + frame.width * frame.height / 40_000


def _missile_counter(canvas: Canvas, at: XY, stack: list[MissileView]) -> MapCounter:
    first = stack[0]
    heading = _heading(first)
    count = f"×{len(stack)}" if len(stack) > 1 else ""
    width = text_width(count, 11)
    # The count goes on the side that the dart does not point to.
    hand = -1 if 20 < heading % 360 < 160 else 1
    middle = at[0] + hand * width / 2, at[1]
    nudge = canvas.settle(middle, _MISSILE_BOX + width, _MISSILE_BOX, rings=4)
    face = symbols.missile(*canvas.livery(first["side"]), heading)
    if count:
        x = hand * (7 + width / 2)
        figure = text(x, 4, count, 'font-size="11" font-weight="700" text-anchor="middle"')
        face += canvas.haloed(figure, canvas.colour(first["side"]))
    return MapCounter("missile", stack, at, first["from_xy"], nudge, face, _told(stack))


def _told(stack: Sequence[MissileView]) -> str:
    lines = [f"{missile['name']}: {missile['status']}" for missile in stack[:_MOST_IN_TOOLTIP]]
    if len(stack) > _MOST_IN_TOOLTIP:
        lines.append(f"and {len(stack) - _MOST_IN_TOOLTIP} more")
    return "\n".join(lines)


def _heading(missile: MissileView) -> float:
    """Return the way that a missile's nose points if that is known, or else its course."""
    for zone in missile["zones"]:
        if "heading" in zone:
            return zone["heading"]
    return _course(missile)


def _course(piece: PieceView) -> float:
    across, down = piece["vxy"]
    return degrees(atan2(across, -down)) if across or down else 0


def _name_ships(canvas: Canvas, counters: Sequence[ShipCounter]) -> None:
    places = [counter.drawn_at for counter in counters]
    for counter, (x, y) in zip(counters, places, strict=True):
        (ship,), look = counter.pieces, counter.look
        lines, gaps = look.lines, (look.name_gap, *look.leaders)
        near = [(a - x, b - y) for a, b in places if abs(a - x) < 60 and abs(b - y) < 60]
        counter.label = counter.label or canvas.label(
            (x, y), lines, look.name_size, look.ink, gaps, ship["vxy"], near
        )


def name_missiles(canvas: Canvas, counters: Sequence[MapCounter]) -> None:
    """Label missile counters, unless there are so many that names would hide the battle."""
    if _crowded(canvas, [counter.at for counter in counters]):
        return
    for counter in counters:
        counter.label = _stack_label(canvas, counter.drawn_at, counter.pieces)


def _stack_label(canvas: Canvas, at: XY, stack: Sequence[PieceView]) -> str:
    lines = name_lines(piece_names(stack))
    if len(lines) > 4:
        return ""
    return canvas.label(at, lines, 11, canvas.colour(stack[0]["side"]), (13, 28), stack[0]["vxy"])


def echoes(canvas: Canvas, missiles: Sequence[MissileView]) -> str:
    """Draw missiles that are gone, faint and named, where each last ended a move."""
    parts = []
    for at, stack in _stacks(canvas, missiles):
        canvas.reserve(*at, _MISSILE_BOX, _MISSILE_BOX)
        face = symbols.missile(*canvas.livery(stack[0]["side"]), _heading(stack[0]))
        parts.append(pin(at, group(symbols.FADED, [face]) + _stack_label(canvas, at, stack)))
    return group('class="trails echoes"', parts)


def _stacks(canvas: Canvas, missiles: Sequence[MissileView]) -> list[tuple[XY, list[MissileView]]]:
    sides: dict[str, list[tuple[XY, MissileView]]] = {}
    for missile in missiles:
        sides.setdefault(missile["side"], []).append((canvas.frame.pixel(missile["xy"]), missile))
    return [stack for side in sides.values() for stack in stacked(side, _MISSILE_BOX - 3)]


def tethers(canvas: Canvas, counters: Iterable[MapCounter]) -> str:
    """Draw a line from each nudged counter to its true place, to go under every counter."""
    sides: dict[str, list[str]] = {}
    for counter in counters:
        if counter.nudge != (0, 0):
            tether = line([counter.at, counter.drawn_at]) + circle(*counter.at, 1)
            sides.setdefault(counter.pieces[0]["side"], []).append(tether)
    lines = (path("".join(each), f'stroke="{canvas.colour(side)}"') for side, each in sides.items())
    return group('class="tethers" stroke-width=".8" stroke-opacity=".7"', lines)


def drawn(canvas: Canvas, counter: MapCounter) -> str:
    (x, y), (from_x, from_y) = counter.at, canvas.frame.pixel(counter.came_from)
    weight = 600 if counter.kind in ("ship", "bogey") else 400
    body = counter.face + counter.label
    if counter.nudge != (0, 0):
        body = group('transform="translate({:.1f} {:.1f})"'.format(*counter.nudge), [body])
    return (
        f'<g class="piece {counter.kind}" {_placed(counter.pieces, counter.at, counter.nudge)} '
        f'data-dx="{from_x - x:.1f}" data-dy="{from_y - y:.1f}">'
        f"<title>{safe(counter.tooltip)}</title>"
        f'<g class="pin" font-weight="{weight}">{body}</g></g>'
    )


def _placed(pieces: Sequence[PieceView], at: XY, nudge: XY) -> str:
    """Return the attributes that place a counter, and that tell a page what was clicked."""
    first, names = pieces[0], _to_json([piece["name"] for piece in pieces])
    return (
        f'transform="translate({at[0]:.1f} {at[1]:.1f})" '
        f'data-name="{safe(first["name"])}" data-names="{safe(names)}" '
        f'data-side="{safe(first["side"])}" data-x="{first["xy"][0]}" data-y="{first["xy"][1]}" '
        f'data-nudge="{nudge[0]:.1f} {nudge[1]:.1f}"'
    )
