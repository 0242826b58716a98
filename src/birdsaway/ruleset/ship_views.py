"""The parts of a view of ships that are the same in every game."""

from collections.abc import Sequence

from birdsaway.core.pieces import IDENTIFIED, Vessel
from birdsaway.core.views import ShipView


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
