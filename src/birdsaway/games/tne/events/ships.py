"""T3, T4 and T9: what a ship does with its drive and its transponder."""

from birdsaway.core.events import Event
from birdsaway.core.hexes import Hex, write_offset
from birdsaway.core.seats import owner
from birdsaway.core.words import counted
from birdsaway.games.tne.events.phrases import motion, offset, place
from birdsaway.games.tne.events.tasks import Task, succeeded, working
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.ships import Ship


class Manoeuvre(Event):
    rule = "T3"

    def __init__(self, ship: Ship, burn: Hex) -> None:
        self.seats = owner(ship.side)
        self.ship, self.at, self.velocity = ship.name, ship.at, ship.velocity
        self.burn, self.evade, self.fuel = write_offset(burn), ship.evade, ship.fuel

    def text(self) -> str:
        acts = [f"burns {offset(self.burn)}"] if self.burn else []
        acts += [f"spends {counted(self.evade, 'G-turn')} on evasion"] if self.evade else []
        now = motion(self.at, self.velocity)
        return f"{self.ship} {' and '.join(acts)}; now at {now}, fuel {self.fuel}."


class Piloting(Event):
    rule = "T29"

    def __init__(self, ship: Ship, roll: Task, bought: int, levels: int) -> None:
        self.seats = owner(ship.side)
        self.ship, self.task, self.bought, self.levels = ship.name, roll, bought, levels

    def text(self) -> str:
        result = "Success" if succeeded(self.task) else "Failure"
        if self.levels > self.bought:
            result += f" by {self.task['target'] - self.task['roll']}"
        levels = counted(self.levels, "level")
        return f"The pilot of {self.ship} evades: {working(self.task)}. {result}: {levels}."


class Placed(Event):
    rule = "T4"
    # Only of a ship that holds a heading.
    heading = 0
    speed = 0

    def __init__(self, ship: Ship) -> None:
        self.seats = owner(ship.side)
        self.ship, self.at, self.velocity = ship.name, ship.at, ship.velocity
        self.evade = ship.evade
        if ship.course:
            self.heading, self.speed = ship.course, ship.pace

    def text(self) -> str:
        evasion = f" It spends {counted(self.evade, 'G-turn')} on evasion." if self.evade else ""
        if self.heading:
            course = f"heading {self.heading} o'clock at speed {self.speed}"
            return f"{self.ship} takes {course}; now at {place(self.at)}.{evasion}"
        return f"{self.ship} is moved by hand to {motion(self.at, self.velocity)}.{evasion}"


class Course(Event):
    """A ship changes course. Other sides are told this, and not the order behind it."""

    rule = "T3"

    def __init__(self, battle: BattleState, ship: Ship) -> None:
        self.seats = battle.others(ship.side)
        self.ship, self.at, self.velocity = ship.name, ship.at, ship.velocity

    def text(self) -> str:
        return f"{self.ship} changes course; now at {motion(self.at, self.velocity)}."


class SensorsSwitched(Event):
    rule = "T31"

    def __init__(self, battle: BattleState, ship: Ship) -> None:
        self.seats = battle.seats()
        self.ship, self.active = ship.name, ship.active

    def text(self) -> str:
        return f"{self.ship} switches its active sensors {'on' if self.active else 'off'}."


class Transponder(Event):
    rule = "T9"

    def __init__(self, battle: BattleState, ship: Ship) -> None:
        self.seats = battle.seats()
        self.ship, self.code = ship.name, ship.answer

    def text(self) -> str:
        state = f"now answers {self.code}" if self.code else "falls silent"
        return f"The transponder of {self.ship} {state}."
