"""Ships that arrive, leave by an exit, or surrender. The rule is the same in every game."""

from collections.abc import Sequence
from typing import Any

from birdsaway.core.events import Event
from birdsaway.core.pieces import BOGEY, UNSEEN, Vessel, VesselT
from birdsaway.core.seats import owner
from birdsaway.ruleset.battlefield import Battlefield


def arrive(rule: str, battle: Battlefield[VesselT, Any], ship: VesselT) -> None:
    """Bring a ship that is due onto the table. A hidden one is still hidden."""
    ship.presence, ship.arrives = "present", None
    battle.muster(battle.everyone)
    if battle.logging:
        board = battle.setting.board
        where = f"{board.place_words(ship.at)}, velocity {board.offset_words(ship.velocity)}"
        for name, told in _by_name(ship, battle.seats()).items():
            battle.log.add(Arrived(rule, told, name, where.replace("-", "−")))


def leave(rule: str, battle: Battlefield[VesselT, Any], ship: VesselT) -> bool:
    """Take a ship off the table if it can go, and say whether it went."""
    landmark = battle.setting.exit_at(battle.setting.board.place_xy(ship.at))
    if ship.disabled:
        reason = "it is disabled"
    elif landmark is None:
        reason = "it is not within an exit"
    elif not ship.can_leave():
        reason = "its jump drive is broken"
    else:
        ship.presence = "left"
        battle.muster(battle.everyone)
        if battle.logging:
            for name, told in _by_name(ship, battle.seats()).items():
                battle.log.add(Left(rule, told, name, landmark))
        return True
    if battle.logging:
        battle.log.add(Stayed(rule, ship, reason))
    return False


def surrender(rule: str, battle: Battlefield[VesselT, Any], ship: VesselT) -> None:
    """Surrender a ship. Everyone is told, so a hidden ship is revealed."""
    audiences: dict[str, list[str]] = {}
    for seat in battle.seats():
        bogey = ship.known_as(seat) if ship.step(seat) == BOGEY else ""
        audiences.setdefault(bogey, []).append(seat)
    ship.surrendered, ship.sightings = True, None
    if battle.logging:
        for bogey, told in audiences.items():
            battle.log.add(Surrendered(rule, told, ship.name, bogey))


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
        self.rule, self.seats = rule, owner(ship.side)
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
