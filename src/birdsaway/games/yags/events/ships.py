"""Y2, Y20 and Y23: ships' moves and sightings, and orders that cannot be followed."""

from typing import Literal

from birdsaway.core.events import Event
from birdsaway.core.pieces import IDENTIFIED
from birdsaway.core.seats import REFEREE, owner
from birdsaway.core.words import counted, joined_with_and
from birdsaway.games.yags.events.flight import CAUSES, Cause
from birdsaway.games.yags.labels import course_words, figure, vector
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.orders import Fire, Order, Pair
from birdsaway.games.yags.model.ships import Ship

Telltale = Literal["burn", "launch", "fire", "near", "attacked"]
_TELLTALES: dict[Telltale, str] = {
    "burn": "as it burns",
    "launch": "as it launches",
    "fire": "as it fires",
    "near": "near an enemy ship",
    "attacked": "as it is attacked",
}


class Identified(Event):
    rule = "Y23"

    def __init__(self, battle: BattleState, ship: Ship, telltale: Telltale) -> None:
        self.seats = battle.seats()
        self.ship, self.side, self.cause = ship.name, ship.side, telltale

    def text(self) -> str:
        return f"{self.ship}, of {self.side}, is identified {_TELLTALES[self.cause]}."


class Lapsed(Event):
    rule = "Y23"

    def __init__(self, order: Order, targets: list[str]) -> None:
        self.seats = (REFEREE,)
        self.ship, self.targets = order.ship, targets

    def text(self) -> str:
        targets = joined_with_and(self.targets)
        return f"{self.ship} cannot attack {targets}, which its side has not seen."


class Moved(Event):
    rule = "Y2"
    by_hand = False

    def __init__(self, battle: BattleState, ship: Ship) -> None:
        self.seats = [seat for seat in battle.seats() if ship.step(seat) == IDENTIFIED]
        self.ship, self.at, self.velocity = ship.name, ship.at, ship.velocity
        if ship.hull.by_hand:
            self.by_hand = True

    def text(self) -> str:
        moved = f"{self.ship} is moved to {vector(self.at)}"
        if self.by_hand:
            return f"{moved}, and holds its course: {course_words(*self.velocity)}."
        return f"{moved}; its velocity is {vector(self.velocity)}."


class Burn(Event):
    rule = "Y2"

    def __init__(self, battle: BattleState, ship: Ship, burn: Pair) -> None:
        self.seats = battle.seats()
        self.ship, self.burn, self.velocity = ship.name, list(burn), ship.velocity

    def text(self) -> str:
        return f"{self.ship} burns {vector(self.burn)}; its velocity is {vector(self.velocity)}."


class ShortBurn(Event):
    kind = "short burn"
    rule = "Y20"

    def __init__(self, ship: Ship, ordered: Pair) -> None:
        self.seats = owner(ship.side)
        self.ship, self.ordered, self.thrust = ship.name, list(ordered), ship.thrust

    def text(self) -> str:
        short = f"{self.ship} cannot burn all of {vector(self.ordered)}"
        return f"{short}: it has {figure(self.thrust)} g."


class ShortFire(Event):
    kind = "short fire"
    rule = "Y20"

    def __init__(self, battle: BattleState, ship: Ship, line: Fire, count: int) -> None:
        self.seats = owner(ship.side)
        self.ship, self.target, self.count = ship.name, line.target, count
        self.cause: Cause = "guns" if battle.is_enemy(ship, line.target) else "target"

    def text(self) -> str:
        guns = f"only {counted(self.count, 'gun')}" if self.count else "no gun"
        return f"{self.ship} fires {guns} at {self.target}: {CAUSES[self.cause]}."


class Unheeded(Event):
    rule = "Y20"

    def __init__(self, order: Order, ship: Ship | None) -> None:
        self.seats = owner(order.side)
        self.ship, self.disabled, self.state = order.ship, False, "is gone"
        if ship is not None and ship.side != order.side and order.side in ship.former_sides:
            self.state = "has changed sides"
        elif ship is not None and ship.side == order.side and ship.presence == "due":
            self.state = "has not yet arrived"
        elif ship is not None and ship.side == order.side and ship.presence == "present":
            self.disabled = ship.disabled
            self.state = "is disabled" if ship.disabled else "has surrendered"

    def text(self) -> str:
        return f"{self.ship} {self.state}, and cannot follow its orders."
