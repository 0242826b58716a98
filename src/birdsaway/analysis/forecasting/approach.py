"""How near each enemy contact will come to a side's ships, if it and they coast."""

from collections.abc import Iterator, Mapping
from math import ceil

from birdsaway.analysis.estimates import Approach
from birdsaway.core.board import Board
from birdsaway.core.data import XY
from birdsaway.core.views import PieceView
from birdsaway.ruleset.lookahead.sample import Knowledge

# A place and a velocity.
_Course = tuple[XY, XY]


def approaches(board: Board, known: Knowledge, ends: Mapping[str, XY]) -> list[Approach]:
    """List the nearest first. `ends` is where each ship is after the coming turn."""
    ships = {
        ship["name"]: (ship["xy"], _less(ends[ship["name"]], ship["xy"]))
        for ship in known.view["ships"]
        if ship["side"] == known.side and "off_table" not in ship
    }
    # The missiles of a salvo fly together.
    stacks: dict[_Course, list[str]] = {}
    for contact in _contacts(known) if ships else ():
        stacks.setdefault((contact["xy"], contact["vxy"]), []).append(contact["name"])
    found: list[Approach] = []
    for course, names in stacks.items():
        turns = known.last_turn - known.turn
        (_, time), ship = min((_nearest(course, own, turns), name) for name, own in ships.items())
        distance = board.distance((0, 0), _less(_after(course, time), _after(ships[ship], time)))
        turn = known.turn + ceil(round(time, 6))
        found += [{"name": n, "ship": ship, "distance": distance, "turn": turn} for n in names]
    return sorted(found, key=lambda approach: (approach["distance"], approach["turn"]))


def _contacts(known: Knowledge) -> Iterator[PieceView]:
    for missile in known.view["missiles"]:
        if not missile["fate"] and not known.alliances.allied(known.side, missile["side"]):
            yield missile
    yield from known.view["bogeys"]


def _nearest(one: _Course, other: _Course, turns: int) -> tuple[float, float]:
    """Return the square of the least distance within `turns`, and how many turns away that is."""
    (x, y), (vx, vy) = _less(one[0], other[0]), _less(one[1], other[1])
    speed = vx * vx + vy * vy
    time = min(max(-(x * vx + y * vy) / speed, 0), turns) if speed > 1e-12 else 0
    return (x + vx * time) ** 2 + (y + vy * time) ** 2, time


def _after(course: _Course, time: float) -> XY:
    (x, y), (vx, vy) = course
    return x + vx * time, y + vy * time


def _less(a: XY, b: XY) -> XY:
    return a[0] - b[0], a[1] - b[1]
