"""T25: hidden ships, as they are looked for and found, and kept out of every other event."""

from copy import copy
from typing import Literal

from birdsaway.core.events import Event, Log
from birdsaway.core.pieces import IDENTIFIED, UNSEEN
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.games.tne.events.damage import Broken, Damage, Disabled, HitsLocated, Repaired, Sand
from birdsaway.games.tne.events.phrases import motion
from birdsaway.games.tne.events.ships import SensorsSwitched, Transponder
from birdsaway.games.tne.events.tasks import Reason, succeeded, task, working
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.knowledge import Look
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Rules

Cause = Literal["sensor", "transponder", "fire", "attacked", "track", "active"]

_CAUSES: dict[Cause, str] = {
    "sensor": "on sensors",
    "transponder": "by its transponder",
    "fire": "as it fires",
    "attacked": "as it comes under attack",
    "track": "by a missile's seeker",
    "active": "by its active sensor",
}
# The facts in which any event names a ship.
_SHIP_FACTS = ("ship", "target", "twin")
# These tell more of a ship than a bogey shows.
_OF_IDENTIFIED_SHIPS = (
    Damage,
    Disabled,
    Sand,
    HitsLocated,
    Broken,
    Repaired,
    SensorsSwitched,
    Transponder,
)


class Veil(Log):
    """Passes events on, under each seat's own names for ships. None names an unseen ship."""

    def __init__(self, battle: BattleState, log: Log) -> None:
        super().__init__()
        self._battle, self._log = battle, log

    def add(self, *events: Event) -> None:
        for event in events:
            for version in event.versions():
                self._pass_on(version)

    def _pass_on(self, event: Event) -> None:
        facts = {key: name for key in _SHIP_FACTS if isinstance(name := vars(event).get(key), str)}
        true = tuple(facts.values())
        audiences: dict[tuple[str, ...], list[str]] = {}
        for seat in event.seats:
            names = tuple(self._name_for(seat, name) for name in true)
            if all(names) and (names == true or not isinstance(event, _OF_IDENTIFIED_SHIPS)):
                audiences.setdefault(names, []).append(seat)
        for names, seats in audiences.items():
            version = copy(event)
            vars(version).update(zip(facts, names, strict=True), seats=seats)
            self._log.events.append(version)

    def _name_for(self, seat: str, name: str) -> str:
        """Return what a seat calls the ship now on the table by that name, or "" if unseen."""
        ship = self._battle.ship(name)
        unseen = ship is not None and ship.step(seat) == UNSEEN
        return "" if unseen else self._battle.name_for(seat, name)


class Search(Event):
    """A roll to find a hidden ship. Only the referee is told, as it shows the ship's signature."""

    rule = "T25"

    def __init__(self, rules: Rules, ship: Ship, look: Look, roll: int) -> None:
        self.seats = [REFEREE]
        self.ship, self.target = look.ship.name, ship.name
        steps: dict[Reason, int] = {
            "signature": ship.hull.signature_levels,
            "quiet": rules.quiet_levels if ship.quiet and not look.active else 0,
        }
        self.task = task(rules, look.asset, look.level, roll, steps, look.distance)

    def text(self) -> str:
        result = "Success" if succeeded(self.task) else "Failure"
        return f"{self.ship} looks for {self.target}: {working(self.task)}. {result}."


class Found(Event):
    rule = "T25"

    def __init__(self, ship: Ship, seat: str, former: str, cause: Cause) -> None:
        self.seats = [seat]
        self.name, self.former, self.cause = ship.known_as(seat), former, cause
        self.identified = ship.step(seat) == IDENTIFIED
        self.at, self.velocity = ship.at, ship.velocity

    def text(self) -> str:
        how, where = _CAUSES[self.cause], motion(self.at, self.velocity)
        if self.former:
            return f"{self.former} is identified {how}: it is {self.name}."
        return f"{self.name} is {'identified' if self.identified else 'seen'} {how}, at {where}."


class FoundBy(Event):
    """The referee's record that a side has found a hidden ship."""

    rule = "T25"

    def __init__(self, ship: Ship, side: str, cause: Cause) -> None:
        self.seats = [REFEREE]
        self.ship, self.side, self.cause = ship.name, side, cause
        self.bogey = "" if ship.step(side) == IDENTIFIED else ship.known_as(side)

    def text(self) -> str:
        how = _CAUSES[self.cause]
        if self.bogey:
            return f"{self.side} sees {self.ship} {how}, and calls it {self.bogey}."
        return f"{self.side} identifies {self.ship} {how}."


def found(ship: Ship, news: list[tuple[str, str]], cause: Cause) -> list[Event]:
    told: list[Event] = [Found(ship, seat, former, cause) for seat, former in news]
    return told + [FoundBy(ship, seat, cause) for seat, _ in news if seat != SPECTATOR]


class NotKnown(Event):
    """A written order names a ship that its side has not found. Only the referee is told."""

    rule = "T25"

    def __init__(self, ship: Ship, names: list[str]) -> None:
        self.seats = [REFEREE]
        self.ship, self.side, self.names = ship.name, ship.side, names

    def text(self) -> str:
        names = " or ".join(self.names)
        return f"{self.ship} does not fire at {names}: {self.side} knows too little to aim."
