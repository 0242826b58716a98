"""T17: misguided missiles. An owner learns of a fault only as it shows in flight."""

from typing import Literal

from birdsaway.core.events import Event, MissileEvent
from birdsaway.core.hexes import to_xy
from birdsaway.core.seats import REFEREE, owner
from birdsaway.core.words import counted
from birdsaway.games.tne.events.phrases import FAULTS, dice, place
from birdsaway.games.tne.model.missiles import LOSES_PROFILE, SHORT_FUSE, Missile
from birdsaway.games.tne.model.ships import Ship

Symptom = Literal["jammed", "dud", "runaway", "burnt_out", "refused", "turnabout"]

_SYMPTOMS: dict[Symptom, str] = {
    "jammed": "will not launch. It blocks a launcher of {ship} until it is defused",
    "dud": "reaches {ship} without arming, and goes dead",
    "runaway": "drops all tracking and accelerates straight ahead",
    "burnt_out": "has burnt all its fuel, and is lost",
    "refused": "has lost its only target profile, and refuses to engage",
    "turnabout": "turns about",
}


class Foretold(MissileEvent):
    rule = "T17"

    def __init__(self, missile: Missile, roll: int) -> None:
        super().__init__(missile, [REFEREE])
        self.fault, self.roll = missile.fault, roll

    def text(self) -> str:
        missile, roll, fault = self.missile, self.roll, self.fault
        if fault == LOSES_PROFILE:
            return f"Unknown to its owner, {missile} loses profile {roll} of those loaded."
        span = counted(roll, "hex", "hexes") if fault == SHORT_FUSE else counted(roll, "turn")
        return f"The referee rolls {roll} for {missile}: after {span} {FAULTS[fault]}."


class FaultShown(MissileEvent):
    kind = "fault"
    rule = "T17"

    def __init__(self, missile: Missile, how: Symptom, reached: Ship | None = None) -> None:
        super().__init__(missile)
        self.how, self.ship = how, reached.name if reached else missile.launcher

    def text(self) -> str:
        return f"{self.missile} {_SYMPTOMS[self.how].format(ship=self.ship)}."


class Erratic(MissileEvent):
    """A missile thrusts erratically. Its owner is not told if the dice give what it needed."""

    rule = "T17"
    secrets = ("dice",)
    dice: list[int] | None = None

    def __init__(self, missile: Missile, faces: list[int], wanted: int, got: int) -> None:
        super().__init__(missile, [REFEREE] if got == wanted else owner(missile.side))
        self.wanted, self.got, self.dice = wanted, got, faces

    def text(self) -> str:
        got = f"{dice(self.dice)} gives {self.got}" if self.dice else f"it burns {self.got}"
        return f"{self.missile} thrusts erratically: it needs {self.wanted} G, and {got}."


class Exploded(MissileEvent):
    rule = "T17"

    def __init__(self, missile: Missile) -> None:
        super().__init__(missile, owner(missile.side) + missile.watchers())
        self.at, self.mark, self.xy = missile.at, "miss", list(to_xy((missile.q, missile.r)))

    def text(self) -> str:
        return f"{self.missile} explodes harmlessly at {place(self.at)}."


class Engaged(MissileEvent):
    rule = "T17"
    secrets = ("among", "roll")
    among: list[str] | None = None
    roll = 0

    def __init__(self, missile: Missile, ships: list[Ship], roll: int) -> None:
        super().__init__(missile)
        self.target = ships[roll - 1].name
        self.among, self.roll = [ship.name for ship in ships], roll

    def text(self) -> str:
        among = self.among or ()
        pick = f": die ({self.roll}) among {', '.join(among)}" if len(among) > 1 else ""
        return f"{self.missile} turns on {self.target} and tracks it{pick}."


class Defused(Event):
    rule = "T17"

    def __init__(self, ship: Ship, count: int) -> None:
        self.seats = owner(ship.side)
        self.ship, self.count = ship.name, count

    def text(self) -> str:
        return f"{self.ship} defuses and clears {counted(self.count, 'launcher')}."
