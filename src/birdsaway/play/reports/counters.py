"""A turn as a short list for moving counters on the group's own map, from one seat's views."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import atan2, cos, dist, sin, tau
from typing import Any

from typing_extensions import TypedDict

from birdsaway.core.board import Board
from birdsaway.core.data import XY
from birdsaway.core.views import MissileView, Position, ShipView
from birdsaway.render.story.summary import listed


class CounterMove(TypedDict):
    """One line of the list: some `missiles` that all make the same move, or are all `gone`."""

    side: str
    missiles: list[str]
    gone: bool
    text: str


def uses_own_map(view: Position) -> bool:
    """Say whether the group keeps a map of its own, on which it moves some of these ships."""
    return any(ship["sheet"].get("by_hand") for ship in view["ships"])


def turns_to_recall(board: Board, after: Position) -> int:
    """Count the `earlier` views that `counter_moves` needs. Hexes are exact, so need none."""
    if board.grid == "hex":
        return 0
    sheets: list[Mapping[str, Any]] = [missile["sheet"] for missile in after["missiles"]]
    launches: list[int] = [sheet["launched"] for sheet in sheets]
    return max(0, after["turn"] - 1 - min(launches, default=after["turn"]))


def counter_moves(
    board: Board, before: Position, after: Position, earlier: Sequence[Position] = ()
) -> list[CounterMove]:
    """List the moves from one view to the next.

    A move in inches is rounded, so it starts from where the moves of the `earlier` turns have left
    the counter. No error builds up.
    """
    placed = {missile["name"] for missile in before["missiles"]}
    starts = _starts([*earlier, before, after])
    groups: dict[tuple[str, bool, str], list[MissileView]] = {}
    for missile in after["missiles"]:
        new, gone = missile["name"] not in placed, missile["fate"] is not None
        if gone:
            words = missile["status"]
        elif board.grid == "hex":
            words = _in_hexes(board, missile, new)
        else:
            words = _in_inches(board, missile, starts[missile["name"]], after, new)
        groups.setdefault((missile["side"], gone, words), []).append(missile)
    return [
        _listing(side, missiles, words, gone)
        for (side, gone, words), missiles in sorted(groups.items(), key=lambda group: group[0][1])
    ]


def _listing(side: str, missiles: list[MissileView], words: str, gone: bool) -> CounterMove:
    names = [missile["name"] for missile in missiles]
    removal = f"; take {'them' if len(names) > 1 else 'it'} off" if gone else ""
    numbers = sorted(missile["counter"] for missile in missiles if "counter" in missile)
    counters = f" ({_names(side, [f'counter {n}' for n in numbers])})" if numbers else ""
    text = f"{_names(side, names)}: {words}{removal}{counters}"
    return {"side": side, "missiles": names, "gone": gone, "text": text}


def _names(side: str, names: list[str]) -> str:
    """Join names to be read aloud, as in "Sunrise 3 to 6", saying their side only once."""
    whose = f" ({side})"
    runs = re.sub(r"(?<=\d)–(?=\d)", " to ", listed(name.removesuffix(whose) for name in names))
    return runs + whose if any(name.endswith(whose) for name in names) else runs


def _in_hexes(board: Board, missile: MissileView, new: bool) -> str:
    start, end = (board.place_words(board.place(xy)) for xy in (missile["from_xy"], missile["xy"]))
    move = f"new at {end}" if new else f"stays at {end}" if start == end else f"{start} to {end}"
    sheet: Mapping[str, object] = missile["sheet"]
    return f"{move}, nose {sheet['nose']} o'clock" if "nose" in sheet else move


def _starts(views: Sequence[Position]) -> dict[str, XY]:
    """Return where each counter of the last view stands, if it has made every move as listed."""
    starts = {missile["name"]: missile["from_xy"] for missile in views[0]["missiles"]}
    for before, after in pairwise(views):
        ends = {missile["name"]: missile["xy"] for missile in before["missiles"]}
        for missile in after["missiles"]:
            name, start = missile["name"], missile["from_xy"]
            # A missile that is new, or that the referee has moved, is put where it truly is.
            starts[name] = _as_moved(starts[name], start) if ends.get(name) == start else start
    return starts


def _measured(start: XY, end: XY) -> tuple[float, float]:
    """Round a move to half an inch, and to half an hour from 1 o'clock to half past 12."""
    half_hours = round(atan2(end[0] - start[0], start[1] - end[1]) / tau * 24)
    return round(dist(start, end) * 2) / 2, (half_hours - 2) % 24 / 2 + 1


def _as_moved(start: XY, end: XY) -> XY:
    inches, hour = _measured(start, end)
    return start[0] + inches * sin(hour / 12 * tau), start[1] - inches * cos(hour / 12 * tau)


def _in_inches(board: Board, missile: MissileView, start: XY, view: Position, new: bool) -> str:
    x, y = missile["xy"]
    inches, hour = _measured(start, (x, y))
    unit = "inches" if inches > 1 else "inch"
    move = f"{_halves(inches)} {unit} at {_halves(hour)} o'clock" if inches else "stays"
    if new:
        launcher = missile["sheet"].get("ship")
        move = f"new, {move} from where {launcher} began" if launcher else f"new, {move}"
    place = board.place_words(board.place((round(x * 2) / 2, round(y * 2) / 2)))
    if mark := _measured_from(missile, view):
        return f"{move}, ending {_halves(dist(mark['xy'], (x, y)))} from {mark['name']}, at {place}"
    return f"{move}, ending at {place}"


def _measured_from(missile: MissileView, view: Position) -> ShipView | None:
    """Return a missile's target if the seat knows it, or else the nearest other side's ship."""
    ships = [ship for ship in view["ships"] if ship["name"] == missile["sheet"].get("target")]
    ships = ships or [ship for ship in view["ships"] if ship["side"] != missile["side"]]
    return min(ships, key=lambda ship: dist(ship["xy"], missile["xy"]), default=None)


def _halves(number: float) -> str:
    """Write a number to the nearest half, as a tape measure reads: 19½."""
    whole, half = divmod(round(number * 2), 2)
    return f"{whole or ''}½" if half else str(whole)
