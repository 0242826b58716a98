"""One side's view of a battle, as a captain reads it: figures alone, with no text to build.

Each game's lookout fills it in, and keeps it up to date from turn to turn. Nothing here refers back
to the battle, and only an `OwnShip` has a place for what a side keeps secret.
"""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import Any, Final, Generic, TypeVar

from birdsaway.captain.terms import Terms
from birdsaway.core.pieces import Vessel
from birdsaway.core.sheets import DesignT
from birdsaway.core.standing import Judged, ShipStatus
from birdsaway.ruleset.keys import Brief


class Track:
    """A place and a velocity on the map."""

    def __init__(self) -> None:
        self.x = 0.0
        self.y = 0.0
        self.vx = 0.0
        self.vy = 0.0


class Contact(Track):
    """An enemy missile or a bogey, under the number that the side has given it."""

    def __init__(self, number: int, x: float, y: float, vx: float, vy: float) -> None:
        self.number: Final = number
        self.x = x
        self.y = y
        self.vx = vx
        self.vy = vy


def file_contact(contacts: list[Contact], contact: Contact) -> None:
    """Insert a contact in the order of its number, since the order of launch is a secret."""
    at = len(contacts)
    while at and contacts[at - 1].number > contact.number:
        at -= 1
    contacts.insert(at, contact)


class KnownShip(Track):
    """What anyone who has identified a ship knows. `index` is its place in the view's `ships`."""

    def __init__(
        self, index: int, name: str, side: str, hull: int, launchers: bool, guns: bool
    ) -> None:
        super().__init__()
        self.index: Final = index
        self.name: Final = name
        self.side: Final = side
        self.hull: Final = hull
        # Whether it has any that are not broken.
        self.launchers = launchers
        self.guns = guns
        self.thrust = 0.0
        self.damage = 0
        self.disabled = False
        self.surrendered = False
        # The state of its weapons and defences, as an index into all those that it was seen in.
        self.condition = 0
        self.conditions: Final[list[tuple[Any, ...]]] = []
        # The landmarks that a goal has it reach, and that it has.
        self.reached: list[str] = []
        # Whether goals count it as disabled.
        self.lost = False
        self.can_leave = True

    def see_condition(self, figures: tuple[Any, ...]) -> None:
        if figures not in self.conditions:
            self.conditions.append(figures)
        self.condition = self.conditions.index(figures)

    def see_standing(self, ship: Vessel) -> None:
        # A captain neither commands nor attacks a ship that has surrendered.
        self.disabled = ship.disabled or ship.surrendered
        self.surrendered = ship.surrendered
        self.lost = self.disabled or ship.captured
        self.reached, self.can_leave = ship.reached, ship.can_leave()


class Stock:
    """How many of one design a ship holds."""

    def __init__(self, missile: str) -> None:
        self.missile: Final = missile
        self.held = 0


class OwnShip:
    def __init__(self, ship: KnownShip, thrust: float, missiles: list[str], brief: Brief) -> None:
        self.ship: Final = ship
        # What it could spend in every turn of a search, as it was when the battle began.
        self.steady_thrust: Final = thrust
        self.magazine: Final = [Stock(missile) for missile in missiles]
        self.brief: Final = brief
        # As its sheet says, which need not mean that nobody has found it.
        self.hidden = False
        # Whether it has given itself away, by burning, launching or firing.
        self.stirred = False


class SideView:
    """One side's view for the coming `turn`.

    It is replaced when the side's list of ships changes.
    """

    def __init__(self, side: str, ships: list[KnownShip], terms: Terms) -> None:
        self.side: Final = side
        self.terms: Final = terms
        self.ships: Final = ships
        self.named: Final = {ship.name: ship for ship in ships}
        self.turn = 0
        self.contacts: Final[list[Contact]] = []
        self.bogeys: Final[list[Contact]] = []
        # By id, the ships that goals still count though they have left or are yet to come.
        self.away: dict[str, ShipStatus] = {}

    def judged(self) -> Mapping[str, Judged]:
        """Return every ship that the side's goals may name."""
        return {**self.away, **self.named} if self.away else self.named


TrackT = TypeVar("TrackT", bound=Track)
KnownT = TypeVar("KnownT", bound=KnownShip)
OwnT = TypeVar("OwnT", bound=OwnShip)
MissileT = TypeVar("MissileT")


class GameView(SideView, Generic[KnownT, OwnT, MissileT, DesignT]):
    """A side's view, with a game's own figures for its ships, missiles and designs."""

    def __init__(
        self,
        side: str,
        known: list[KnownT],
        own: list[OwnT],
        designs: dict[str, DesignT],
        terms: Terms,
    ) -> None:
        super().__init__(side, list(known), terms)
        self.known: Final = known
        self.own: Final = own
        # Only the designs in the side's own magazines.
        self.designs: Final = {s.missile: designs[s.missile] for each in own for s in each.magazine}
        self.missiles: Final[list[MissileT]] = []


def likeness(sheet: Mapping[str, object]) -> str:
    """Return a ship's sheet as text that is the same for its sisters, wherever they are."""
    own = ("name", "side", "at", "velocity", "damage")
    return repr([item for item in sheet.items() if item[0] not in own])


def size(x: float, y: float) -> float:
    """Return a vector's length, by a sum that every platform rounds alike."""
    return sqrt(x * x + y * y)


def apart(one: Track, other: Track) -> float:
    return size(other.x - one.x, other.y - one.y)


def nearest_to(ship: Track, others: Sequence[TrackT]) -> TrackT | None:
    nearest: TrackT | None = None
    for other in others:
        if nearest is None or apart(ship, other) < apart(ship, nearest):
            nearest = other
    return nearest


def parting(one: Track, other: Track) -> float:
    """Return a figure above 0 if two tracks would coast farther apart, and below 0 if nearer."""
    return (other.x - one.x) * (other.vx - one.vx) + (other.y - one.y) * (other.vy - one.vy)


def now_or_never(ship: KnownShip, target: KnownShip, thrust: float) -> bool:
    """Say whether a ship with so much thrust cannot expect to get any nearer."""
    opening = parting(ship, target)
    return thrust <= target.thrust if opening > 0.0 else opening == 0.0 and thrust == 0.0


def closes(ship: Track, missile: Track, within: float, turns: float) -> bool:
    """Say whether a missile is closing, and would coast `within` range in so many `turns`."""
    along = parting(ship, missile)
    if along >= 0.0:
        return False
    vx, vy = missile.vx - ship.vx, missile.vy - ship.vy
    soonest = min(turns, -along / (vx * vx + vy * vy))
    return size(missile.x - ship.x + vx * soonest, missile.y - ship.y + vy * soonest) <= within
