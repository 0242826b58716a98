"""A turn as a short list for moving counters on the group's own map, from one seat's views."""

import re
from collections.abc import Mapping
from math import atan2, dist, tau

from typing_extensions import TypedDict

from birdsaway.core.board import Board
from birdsaway.core.views import MissileView, Position, ShipView
from birdsaway.render.story.name_lists import listed


class CounterMove(TypedDict):
    """`text` names the `missiles`, which all make the same move, or are all `gone`."""

    side: str
    missiles: list[str]
    gone: bool
    text: str


def counter_moves(board: Board, before: Position, after: Position) -> list[CounterMove]:
    placed = {missile["name"] for missile in before["missiles"]}
    groups: dict[tuple[str, bool, str], list[str]] = {}
    for missile in after["missiles"]:
        new, gone = missile["name"] not in placed, missile["fate"] is not None
        if gone:
            words = missile["status"]
        elif board.grid == "hex":
            words = _in_hexes(board, missile, new)
        else:
            words = _in_inches(missile, after, new)
        groups.setdefault((missile["side"], gone, words), []).append(missile["name"])
    return [
        {"side": side, "missiles": names, "gone": gone, "text": _text(side, names, words, gone)}
        for (side, gone, words), names in sorted(groups.items(), key=lambda group: group[0][1])
    ]


def _text(side: str, names: list[str], words: str, gone: bool) -> str:
    removal = f"; take {'them' if len(names) > 1 else 'it'} off" if gone else ""
    return f"{_names(side, names)}: {words}{removal}"


def _names(side: str, names: list[str]) -> str:
    """Made to be read aloud: "Sunrise 3 to 6". A side that tells two names apart is said once."""
    whose = f" ({side})"
    runs = re.sub(r"(?<=\d)–(?=\d)", " to ", listed(name.removesuffix(whose) for name in names))
    return runs + whose if any(name.endswith(whose) for name in names) else runs


def _in_hexes(board: Board, missile: MissileView, new: bool) -> str:
    start, end = (board.place_words(board.place(xy)) for xy in (missile["from_xy"], missile["xy"]))
    move = f"new at {end}" if new else f"stays at {end}" if start == end else f"{start} to {end}"
    sheet: Mapping[str, object] = missile["sheet"]
    return f"{move}, nose {sheet['nose']} o'clock" if "nose" in sheet else move


def _in_inches(missile: MissileView, view: Position, new: bool) -> str:
    (from_x, from_y), (x, y) = missile["from_xy"], missile["xy"]
    inches = _halves(dist((from_x, from_y), (x, y)))
    # Half hours from 1 o'clock round to half past 12.
    hour = _halves((round(atan2(x - from_x, from_y - y) / tau * 24) - 2) % 24 / 2 + 1)
    unit = "inch" if inches in ("½", "1") else "inches"
    move = "stays" if inches == "0" else f"{inches} {unit} at {hour} o'clock"
    if new:
        launcher = missile["sheet"].get("ship")
        move = f"new, {move} from where {launcher} began" if launcher else f"new, {move}"
    if mark := _measured_from(missile, view):
        return f"{move}, ending {_halves(dist(mark['xy'], (x, y)))} from {mark['name']}"
    return move


def _measured_from(missile: MissileView, view: Position) -> ShipView | None:
    """Its target, if the seat knows that, or else the nearest ship of another side."""
    ships = [ship for ship in view["ships"] if ship["name"] == missile["sheet"].get("target")]
    ships = ships or [ship for ship in view["ships"] if ship["side"] != missile["side"]]
    return min(ships, key=lambda ship: dist(ship["xy"], missile["xy"]), default=None)


def _halves(number: float) -> str:
    """To the nearest half, as a tape measure reads: 19½."""
    whole, half = divmod(round(number * 2), 2)
    return f"{whole or ''}½" if half else str(whole)
