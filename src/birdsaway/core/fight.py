"""A battle in memory, as the rest of the program sees any rule set's engine."""

from collections.abc import Sequence
from typing import Generic

from birdsaway.core.choices import AUTOPILOT, Chooser
from birdsaway.core.data import Json
from birdsaway.core.dice import Dice
from birdsaway.core.edits import Edit
from birdsaway.core.events import Log
from birdsaway.core.pieces import IDENTIFIED, Vessel
from birdsaway.core.sheets import OrderT
from birdsaway.core.standing import ShipStatus
from birdsaway.core.views import MissileView, ViewT

# A missile's fate or "in flight", and the ship that it hit or missed or that stopped it, if any.
MissileEnd = tuple[str, str]


class Fight(Generic[OrderT, ViewT]):
    """A battle, changed in place. A turn that stops part way spoils it, so keep a `dump`."""

    def __init__(self, turn: int) -> None:
        self.turn = turn
        # Who makes the choices that come up in mid-turn.
        self.chooser: Chooser = AUTOPILOT
        # Whether any seat will view it. If not, it skips what only views and forecasts need.
        self.watched = True

    def play(self, dice: Dice, log: Log | None, orders: dict[str, list[OrderT]] | None) -> None:
        """Run the next turn. `orders` are checked ones by side; other sides follow the scenario.

        An order that events have overtaken, a removed ship's too, is carried out as far as it can
        be. The battle goes the same way with or without a log.
        """
        raise NotImplementedError

    def view(self, seat: str) -> ViewT:
        raise NotImplementedError

    def missiles_seen(self, seat: str) -> Sequence[MissileView]:
        """Return the missiles in a seat's view, without building the rest of the view."""
        raise NotImplementedError

    def as_known(self, side: str, orders: list[OrderT]) -> list[OrderT]:
        """Return a side's orders from the scenario, less any name that the side may not know."""
        return orders

    def dump(self) -> Json:
        """Return the whole state, for `Setup.resume`.

        Battle files store it, so its form must last.
        """
        raise NotImplementedError

    def edit(self, edit: Edit, log: Log) -> None:
        """Apply a checked edit by the referee, telling each seat only what it may know."""
        raise NotImplementedError

    def standing(self) -> list[ShipStatus]:
        """Return how each of `everyone` stands."""
        raise NotImplementedError

    def everyone(self) -> Sequence[Vessel]:
        """Return every ship that is, was or will be on the table, always in the same order."""
        raise NotImplementedError

    def vessels(self) -> Sequence[Vessel]:
        """Return the ships on the table."""
        raise NotImplementedError

    def any_due(self) -> bool:
        """Return whether a ship has yet to arrive."""
        return any(ship.presence == "due" for ship in self.everyone())

    def unknown_to(self, seat: str) -> list[str]:
        """Return the ids of the ships that the seat has not identified."""
        return [ship.id for ship in self.everyone() if ship.step(seat) != IDENTIFIED]

    def armed(self) -> Sequence[Vessel]:
        """Return the ships, even disabled, with a missile left or a gun that can hit a ship."""
        raise NotImplementedError

    def any_in_flight(self) -> bool:
        """Say whether any missile is truly still in flight, whatever the sides believe."""
        raise NotImplementedError

    def fates(self) -> list[str]:
        """Return each of the `endings` without its ship."""
        return [fate for fate, _ in self.endings()]

    def endings(self) -> list[MissileEnd]:
        """Return how each missile has truly ended, of those that have flown since this began."""
        raise NotImplementedError

    def settled(self) -> bool:
        """Say whether the written orders can no longer change any damage, fate or arrival."""
        raise NotImplementedError


class Setup(Generic[OrderT, ViewT]):
    """A scenario made ready once, to be fought any number of times."""

    def start(self) -> Fight[OrderT, ViewT]:
        raise NotImplementedError

    def resume(self, state: Json, like: Fight[OrderT, ViewT] | None = None) -> Fight[OrderT, ViewT]:
        """Take up a fight from its `dump`.

        `like` is one already resumed from the same state and never played. Sharing its unchanging
        parts makes each trial of a look-ahead far quicker to start.
        """
        raise NotImplementedError

    def with_orders(self, orders: list[OrderT]) -> "Setup[OrderT, ViewT]":
        """Return this setup with other orders in place of the scenario's, reusing all else."""
        raise NotImplementedError
