"""T33 and T34: everyone sees which system is hit, but not what a tank or magazine held."""

from birdsaway.core.events import Event
from birdsaway.core.seats import owner
from birdsaway.core.words import broken_words, counted
from birdsaway.games.tne.events.phrases import dice
from birdsaway.games.tne.events.tasks import Task, succeeded, working
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.systems import DRIVE, JUMP_DRIVE


class HitsLocated(Event):
    rule = "T33"

    def __init__(
        self, battle: BattleState, ship: Ship, faces: list[int], places: list[str]
    ) -> None:
        self.seats = battle.seats()
        self.ship, self.places = ship.name, places
        self.dice, self.die = faces, battle.rules.rolls.location.sides

    def text(self) -> str:
        crew = " The referee settles what happens to the crew." if "crew" in self.places else ""
        rolled = dice(self.dice, self.die)
        return f"Where {self.ship} is hit, on {rolled}: {', '.join(self.places)}.{crew}"


class Broken(Event):
    rule = "T33"

    def __init__(self, battle: BattleState, ship: Ship, systems: list[str]) -> None:
        self.seats = battle.seats()
        self.ship, self.systems, self.thrust = ship.name, systems, ship.hull.thrust

    def text(self) -> str:
        words = f"{self.ship} loses: {broken_words(self.systems)}."
        words += f" Its thrust is now {self.thrust} G." if DRIVE in self.systems else ""
        return words + (" It cannot leave by an exit." if JUMP_DRIVE in self.systems else "")


class StoreLost(Event):
    """A ship loses some `fuel`, or one missile of a `design`."""

    rule = "T33"

    def __init__(self, ship: Ship, fuel: int, design: str) -> None:
        self.seats = owner(ship.side)
        self.ship, self.fuel, self.design = ship.name, fuel, design
        self.left = ship.magazine[design] if design else ship.fuel

    def text(self) -> str:
        lost = f"one {self.design}" if self.design else f"{counted(self.fuel, 'G-turn')} of fuel"
        return f"{self.ship} loses {lost}, and has {self.left} left."


class Repair(Event):
    rule = "T34"

    def __init__(self, ship: Ship, system: str, roll: Task) -> None:
        self.seats = owner(ship.side)
        self.ship, self.system, self.task = ship.name, system, roll

    def text(self) -> str:
        result = "Success" if succeeded(self.task) else "Failure"
        work = f"works on its {self.system}: {working(self.task)}"
        return f"The engineer of {self.ship} {work}. {result}."


class Repaired(Event):
    rule = "T34"

    def __init__(self, battle: BattleState, ship: Ship, system: str) -> None:
        self.seats = battle.seats()
        self.ship, self.system, self.thrust = ship.name, system, ship.hull.thrust

    def text(self) -> str:
        thrust = f" Its thrust is now {self.thrust} G." if self.system == DRIVE else ""
        return f"{self.ship} repairs its {self.system}.{thrust}"
