"""T16: the crew who program missiles."""

from typing import Final

from birdsaway.core.names import fold
from birdsaway.core.pieces import Piece
from birdsaway.core.schema import each_of
from birdsaway.games.tne.schema.order import Program
from birdsaway.games.tne.schema.ship import Robotics, ShipSheet


def programmers(sheet: ShipSheet) -> list[Robotics]:
    """List the crew aboard who have Robotics skill."""
    crew: list[Robotics] = each_of(sheet.get("robotics"))
    return [member for member in crew if member["skill"] >= 1]


def assigned(programs: list[Program], crew: list[Robotics]) -> list[int]:
    """Return each program's index in `crew`, or -1. Those that name nobody take whoever is left."""
    if len(programs) == 1 and "by" not in programs[0]:
        return [0 if crew else -1]
    free = {fold(member.get("name", "")): place for place, member in enumerate(crew)}
    named = [free.pop(fold(each["by"]), -1) if "by" in each else -1 for each in programs]
    left = iter(free.values())
    return [named[at] if "by" in each else next(left, -1) for at, each in enumerate(programs)]


class Programmer(Piece):
    """Who is asked for the dice. They are the ship's own, whatever the programmer's name."""

    def __init__(self, ship: Piece, name: str) -> None:
        super().__init__(ship.side, ship.key)
        self._ship: Final = ship
        self._name: Final = name

    def known_as(self, seat: str) -> str:
        return f"{self._name} aboard {self._ship.known_as(seat)}"
