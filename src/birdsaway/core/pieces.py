"""Ships and missiles as any game has them: their dice, and what each seat calls them."""

from collections.abc import Sequence
from typing import Final, TypeVar
from zlib import crc32

from mypy_extensions import i64

from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.sheets import Offset, Place
from birdsaway.core.standing import Presence, ShipStatus

# What a side calls an enemy missile, before its number.
CONTACT: Final = "Contact"
# And a ship that it has seen but not identified.
BOGEY_NAME: Final = "Bogey"

# How much a seat knows of a ship.
UNSEEN: Final = 0
BOGEY: Final = 1
IDENTIFIED: Final = 2

# Shared by every ship, as its lists of names are only ever replaced.
_NO_NAMES: Final[list[str]] = []


def name_key(name: str) -> i64:
    return crc32(name.encode())


def launch_key(ship_key: i64, turn: i64, nth: i64) -> i64:
    """Return a missile's dice key, made from its ship, its turn and its place in that launch.

    None of these depends on another ship's secrets.
    """
    return (ship_key + (turn * 8192 + nth + 1) * 0x3C6EF35F) & 0xFFFFFFFF


class Piece:
    """A counter on the table. `key` picks its dice, whatever else is rolled around it."""

    def __init__(self, side: str, key: i64) -> None:
        self.side: Final = side
        self.key: Final = key

    def known_as(self, seat: str) -> str:
        """Return the name by which a seat knows this piece."""
        raise NotImplementedError


class Vessel(Piece):
    """A ship. One that starts `hidden` is unseen by every other side, whenever that side joins.

    So is one that is due, until the turn in which it `arrives`.
    """

    def __init__(self, side: str, key: i64, name: str, hidden: bool, arrives: int | None) -> None:
        super().__init__(side, key)
        self.name: Final = name
        # Each seat's number for it as a bogey, or 0 once identified. None if all have done so.
        self.sightings: dict[str, int] | None = {} if hidden else None
        # Whether it has burned, launched or fired since its captain was last briefed.
        self.stirred = False
        self.arrives = arrives
        # `ShipStatus` explains the rest.
        self.id = name
        self.disabled = False
        self.began_disabled = False
        self.presence: Presence = "present" if arrives is None else "due"
        self.reached: list[str] = _NO_NAMES
        self.surrendered = False
        self.former_sides: list[str] = _NO_NAMES
        self.captured = False

    @property
    def at(self) -> Place:
        raise NotImplementedError

    @property
    def velocity(self) -> Offset:
        raise NotImplementedError

    def status(self, damage: int) -> ShipStatus:
        return ShipStatus(
            self.name,
            self.side,
            damage,
            self.disabled,
            self.id,
            tuple(self.reached),
            self.presence,
            self.began_disabled,
            self.surrendered,
            tuple(self.former_sides),
            self.captured,
        )

    def can_leave(self) -> bool:
        """Say whether the ship is fit to use an exit."""
        return True

    def step(self, seat: str) -> i64:
        if self.arrives is not None and seat not in (self.side, REFEREE):
            return UNSEEN
        sightings = self.sightings
        if sightings is None or seat == self.side or seat == REFEREE:
            return IDENTIFIED
        if seat not in sightings:
            return UNSEEN
        return BOGEY if sightings[seat] else IDENTIFIED

    def sight(self, seat: str, bogey: int = 0) -> None:
        """Show a hidden ship to a seat as the bogey of that number, or identify it if `bogey` is 0.

        A seat never loses what it already knows.
        """
        if self.sightings is not None and not (bogey and seat in self.sightings):
            self.sightings[seat] = bogey

    def known_as(self, seat: str) -> str:
        if self.sightings is None or self.step(seat) == IDENTIFIED:
            return self.name
        return f"{BOGEY_NAME} {self.sightings[seat]}" if seat in self.sightings else "a ship"


VesselT = TypeVar("VesselT", bound=Vessel)


def on_table(ships: list[VesselT]) -> list[VesselT]:
    return [ship for ship in ships if ship.presence == "present"]


def in_view(ships: list[VesselT], seat: str) -> list[VesselT]:
    """Return the ships that a seat has identified, on the table or not, unless removed."""
    return [s for s in ships if s.presence != "removed" and s.step(seat) == IDENTIFIED]


def arriving(ships: list[VesselT], turn: int) -> list[VesselT]:
    """Return the ships that come onto the table as a turn begins."""
    return [ship for ship in ships if ship.arrives == turn and ship.presence == "due"]


def off_table(ships: list[VesselT], seat: str, turn: int) -> list[VesselT]:
    """Return the ships that a seat knows to have left, or to be due after `turn`."""
    away = [ship for ship in in_view(ships, seat) if ship.presence != "present"]
    return [ship for ship in away if ship.arrives != turn]


def last_named(ships: list[VesselT], name: str, seat: str = REFEREE) -> VesselT | None:
    """Return the last ship of that name that the seat has seen, or failing that the last of all.

    So a namesake that a seat has not seen changes nothing for it.
    """
    named = [ship for ship in ships if ship.name == name]
    seen = [ship for ship in named if ship.step(seat) != UNSEEN] or named
    return seen[-1] if seen else None


def witnesses(ships: Sequence[Vessel], sides: Sequence[str], owner: str) -> list[str]:
    """Return the sides that must all know of `owner`'s piece before the shared screen shows it.

    Only a side with a ship on that screen counts: to wait for any other would give it away.
    """
    shown = {ship.side for ship in ships if ship.step(SPECTATOR) != UNSEEN}
    return [side for side in sides if side != owner and side in shown]
