"""T16: programming a missile. The referee's roll, and what comes of it, are secret."""

from birdsaway.core.events import Event
from birdsaway.core.seats import REFEREE, owner
from birdsaway.core.words import counted
from birdsaway.games.tne.events.phrases import FAULTS, dice
from birdsaway.games.tne.events.tasks import Task, succeeded, working
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.schema.ship import ProgrammedSheet, Robotics


class _ByProgrammer(Event):
    rule = "T16"
    # Only of one who has a name.
    programmer = ""

    def __init__(self, seats: list[str], ship: Ship, crew: Robotics) -> None:
        self.seats, self.ship = seats, ship.name
        if "name" in crew:
            self.programmer = crew["name"]

    @property
    def who(self) -> str:
        return f"{self.programmer} aboard {self.ship}" if self.programmer else self.ship


class Programmed(_ByProgrammer):
    def __init__(
        self,
        ship: Ship,
        crew: Robotics,
        ready: ProgrammedSheet,
        task: Task,
        package: int,
        faces: list[int],
        increase: int,
    ) -> None:
        super().__init__(owner(ship.side), ship, crew)
        self.design, self.task = ready["missile"], task
        self.dice, self.increase, self.keep = faces, increase, ready["keep"]
        self.package, self.believed = package, ready["asset"]

    def text(self) -> str:
        gain = self.believed - self.package
        rolled = f"{dice(self.dice)} gives {self.increase}" if self.dice else str(self.increase)
        if gain < self.increase:
            rolled += f", capped at {gain} with {counted(self.keep, 'slot')} kept"
        return (
            f"{self.who} programs a {self.design}: {working(self.task)}. "
            f"{'Success' if succeeded(self.task) else 'Failure'}. Increase: {rolled}. "
            f"Believed asset {self.package} + {gain} = {self.believed}."
        )


class Checked(_ByProgrammer):
    # The package's asset, if it was halved.
    halved = 0

    def __init__(
        self,
        ship: Ship,
        crew: Robotics,
        ready: ProgrammedSheet,
        task: Task,
        failures: int,
        penalty: list[int],
        halved: int,
    ) -> None:
        super().__init__([REFEREE], ship, crew)
        self.task, self.failures, self.penalty = task, failures, penalty
        self.believed, self.asset = ready["asset"], ready["true_asset"]
        if halved:
            self.halved = halved

    def text(self) -> str:
        if self.failures == 1:
            left = self.believed - sum(self.penalty)
            result = f"One roll failed: true asset {self.believed} − {dice(self.penalty)} = {left}"
            result += f", raised to {self.asset}" if left != self.asset else ""
        else:
            both = "Both rolls failed, so no increase" if self.failures else "Both rolls succeeded"
            halved = f"{self.halved} ÷ 2, rounded down, = " if self.halved else ""
            result = f"{both}: true asset {halved}{self.asset}"
        return f"The referee's secret roll for {self.who}: {working(self.task)}. {result}."


class Misguided(Event):
    rule = "T17"

    def __init__(self, ship: Ship, roll: int, modifier: int, fault: int) -> None:
        self.seats = [REFEREE]
        self.ship, self.roll, self.modifier, self.fault = ship.name, roll, modifier, fault

    def text(self) -> str:
        sign = "+" if self.modifier > 0 else "−"
        modifier = f" {sign} {abs(self.modifier)}" if self.modifier else ""
        return (
            f"The missile programmed aboard {self.ship} is misguided: die ({self.roll}){modifier} "
            f"gives result {self.fault}, {FAULTS[self.fault]}."
        )


class Wasted(Event):
    rule = "T16"

    def __init__(self, ship: Ship, design: str) -> None:
        self.seats = owner(ship.side)
        self.ship, self.design = ship.name, design

    def text(self) -> str:
        return f"{self.ship} did not launch its programmed {self.design}, and loses it."
