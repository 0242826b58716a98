"""The parts of a ship's view that are the same in every game, and its details from its keys."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from birdsaway.core.pieces import IDENTIFIED, Vessel
from birdsaway.core.schema import declarations
from birdsaway.core.views import ShipView
from birdsaway.core.words import spelled

# Label and value, ready to show: ("Fuel", "9 of 12").
Details = list[tuple[str, str]]
# Every page shows these in its own way.
_SHOWN_ELSEWHERE = (
    "name",
    "side",
    "at",
    "velocity",
    "damage",
    "hidden",
    "arrives",
    "by_hand",
    "brief",
)


def add_standing(view: ShipView, ship: Vessel, turn: int) -> None:
    """Add whatever is out of the ordinary in how the ship stands, after `turn` turns."""
    words = []
    if ship.reached:
        view["reached"] = ship.reached.copy()
    if ship.presence != "present":
        view["presence"], view["zones"] = ship.presence, []
        words.append("left" if ship.arrives is None else f"due in turn {ship.arrives}")
        if ship.arrives != turn + 1:
            view["off_table"] = True
    if ship.presence == "left":
        view["vxy"] = (0.0, 0.0)
    if ship.surrendered:
        view["surrendered"] = True
        words.append("surrendered")
    if ship.captured:
        view["captured_from"] = ship.former_sides[0]
        words.append(f"captured from {ship.former_sides[0]}")
    if words:
        view["status"] = ", ".join(words)
        view["details"].insert(0, ("Status", view["status"]))


def removed_names(ships: Sequence[Vessel], seat: str) -> list[str]:
    """Return the names of the removed ships that the seat knew, so that a message can say so."""
    return [s.name for s in ships if s.presence == "removed" and s.step(seat) == IDENTIFIED]


class Line(NamedTuple):
    """A game's own wording for a key. `words` is given the whole sheet; "" drops the line."""

    label: str
    words: Callable[[Any], str]


def details(schema: type, sheet: Mapping[str, object], lines: Mapping[str, Line | None]) -> Details:
    """Describe the keys in `sheet`, which holds only what the reader may know.

    Keys in `lines` come first, and None there leaves a key out. Any other key is shown under its
    label, unless it has its default value.
    """
    shown = [
        (line.label, line.words(sheet)) for key, line in lines.items() if line and key in sheet
    ]
    for name, (key, _, _) in declarations(schema).items():
        plain = name not in lines and name not in _SHOWN_ELSEWHERE
        if plain and sheet.get(name) and sheet[name] != key.default:
            shown.append((key.label, spelled(sheet[name])))
    return [(label, words) for label, words in shown if words]
