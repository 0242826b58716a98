"""Ships that arrive, leave by an exit, or surrender. The rule is the same in every game.

Each function changes the ship and returns the events. The engine then musters its ships again.
"""

from collections.abc import Sequence

from birdsaway.core.board import Board
from birdsaway.core.events import Event
from birdsaway.core.pieces import BOGEY, UNSEEN, Vessel
from birdsaway.core.seats import REFEREE
from birdsaway.core.sheets import Offset, Place


def arrive(
    rule: str, board: Board, seats: Sequence[str], ship: Vessel, at: Place, velocity: Offset
) -> list[Event]:
    """Bring a ship that is due onto the table. A hidden one is still hidden."""
    ship.presence, ship.arrives = "present", None
    where = f"{board.place_words(at)}, velocity {board.offset_words(velocity)}".replace("-", "−")
    return [Arrived(rule, told, name, where) for name, told in _by_name(ship, seats).items()]


def leave(rule: str, seats: Sequence[str], ship: Vessel, landmark: str | None) -> list[Event]:
    """Take a ship off the table if it can go. `landmark` is the exit that it is within, if any."""
    if ship.disabled:
        return [Stayed(rule, ship, "it is disabled")]
    if landmark is None:
        return [Stayed(rule, ship, "it is not within an exit")]
    if not ship.can_leave():
        return [Stayed(rule, ship, "its jump drive is broken")]
    ship.presence = "left"
    return [Left(rule, told, name, landmark) for name, told in _by_name(ship, seats).items()]


def surrender(rule: str, seats: Sequence[str], ship: Vessel) -> list[Event]:
    """Surrender a ship and return the events. Everyone is told, so a hidden ship is revealed."""
    audiences: dict[str, list[str]] = {}
    for seat in seats:
        bogey = ship.known_as(seat) if ship.step(seat) == BOGEY else ""
        audiences.setdefault(bogey, []).append(seat)
    ship.surrendered, ship.sightings = True, None
    return [Surrendered(rule, told, ship.name, bogey) for bogey, told in audiences.items()]


def _by_name(ship: Vessel, seats: Sequence[str]) -> dict[str, list[str]]:
    """Group the seats that have the ship on their maps by what they call it."""
    audiences: dict[str, list[str]] = {}
    for seat in seats:
        if ship.step(seat) != UNSEEN:
            audiences.setdefault(ship.known_as(seat), []).append(seat)
    return audiences


class Arrived(Event):
    def __init__(self, rule: str, seats: list[str], ship: str, where: str) -> None:
        self.rule, self.seats = rule, seats
        self.ship, self.where = ship, where

    def text(self) -> str:
        return f"{self.ship} arrives at {self.where}."


class Left(Event):
    def __init__(self, rule: str, seats: list[str], ship: str, landmark: str) -> None:
        self.rule, self.seats = rule, seats
        self.ship, self.landmark = ship, landmark

    def text(self) -> str:
        return f"{self.ship} leaves the battle by {self.landmark}."


class Stayed(Event):
    """A ship failed to leave. Only its own side and the referee are told."""

    def __init__(self, rule: str, ship: Vessel, reason: str) -> None:
        self.rule, self.seats = rule, [ship.side, REFEREE]
        self.ship, self.reason = ship.name, reason

    def text(self) -> str:
        return f"{self.ship} cannot leave: {self.reason}."


class Surrendered(Event):
    """A ship surrendered. `bogey` is what these seats called it, if they had not identified it."""

    def __init__(self, rule: str, seats: list[str], ship: str, bogey: str) -> None:
        self.rule, self.seats = rule, seats
        self.ship, self.bogey = ship, bogey

    def text(self) -> str:
        if self.bogey:
            return f"{self.bogey} surrenders: it is {self.ship}."
        return f"{self.ship} surrenders."
