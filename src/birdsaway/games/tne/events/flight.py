"""T8, T10, T23 and T32: a missile's launch and its flight, by itself or under control."""

from typing import Literal

from birdsaway.core.events import MissileEvent
from birdsaway.core.hexes import Hex, write_offset
from birdsaway.games.tne.events.phrases import FAULTS, mission, motion, offset, place
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Rules

Cause = Literal["dropped", "range", "director", "channels", "ship"]

_CAUSES: dict[Cause, str] = {
    "dropped": "{ship} drops it, to free a channel of director {director}",
    "range": "it is beyond the range of director {director} aboard {ship}",
    "director": "director {director} aboard {ship} no longer works",
    "channels": "director {director} aboard {ship} no longer has a channel for it",
    "ship": "{ship} can no longer guide it",
}


class Launch(MissileEvent):
    rule = "T8"
    secrets = ("asset", "fault")
    # Only of a programmed missile.
    believed: int | None = None
    asset: int | None = None
    fault = 0

    def __init__(self, rules: Rules, missile: Missile) -> None:
        super().__init__(missile)
        self.ship, self.order = missile.launcher, missile.mission.for_one()
        self.slots, self.memory = missile.mission.slots(rules.slots), missile.design.memory
        if missile.programmed:
            self.believed, self.asset, self.fault = missile.believed, missile.asset, missile.fault

    def text(self) -> str:
        words = (
            f"{self.ship} launches {self.missile} {mission(self.order)} "
            f"({self.slots} of {self.memory} memory slots)."
        )
        if self.believed is not None:
            truth = "" if self.asset is None else f", true asset {self.asset}"
            words += f" It is programmed: believed asset {self.believed}{truth}."
        return words + (f" Misguided: {FAULTS[self.fault]}." if self.fault else "")


class Burn(MissileEvent):
    rule = "T23"

    def __init__(self, missile: Missile, burn: Hex) -> None:
        super().__init__(missile)
        self.burn, self.fuel = write_offset(burn), missile.fuel
        self.at, self.velocity = missile.at, missile.velocity

    def text(self) -> str:
        now = motion(self.at, self.velocity)
        return f"{self.missile} burns {offset(self.burn)}; now at {now}, fuel {self.fuel}."


class Woke(MissileEvent):
    rule = "T10"

    def __init__(self, missile: Missile) -> None:
        super().__init__(missile)
        self.at, self.active = missile.at, missile.active

    def text(self) -> str:
        act = "goes active" if self.active else "starts to search"
        return f"{self.missile} ends its silent run at {place(self.at)} and {act}."


class Stranded(MissileEvent):
    rule = "T23"

    def text(self) -> str:
        return f"{self.missile} can no longer reach any ship, and is lost."


class ControlledLaunch(MissileEvent):
    kind = "launch"
    rule = "T32"

    def __init__(self, missile: Missile) -> None:
        super().__init__(missile)
        self.ship, self.order = missile.launcher, missile.mission.for_one()
        self.director, self.operator = missile.director, missile.operator

    def text(self) -> str:
        return (
            f"{self.ship} launches {self.missile} at {self.order['target']}, "
            f"guided by director {self.director} on asset {self.operator}."
        )


class Guided(MissileEvent):
    rule = "T32"

    def __init__(self, missile: Missile, target: Ship) -> None:
        super().__init__(missile)
        self.ship, self.target = missile.launcher, target.name

    def text(self) -> str:
        return f"{self.ship} now guides {self.missile} at {self.target}."


class HandedOver(MissileEvent):
    rule = "T32"

    def __init__(self, missile: Missile) -> None:
        super().__init__(missile)
        self.ship = missile.launcher

    def text(self) -> str:
        return f"{self.missile} is now independent, which frees a channel aboard {self.ship}."


class ControlLost(MissileEvent):
    rule = "T32"

    def __init__(self, missile: Missile, cause: Cause) -> None:
        super().__init__(missile)
        self.ship, self.director, self.cause = missile.launcher, missile.director, cause

    def text(self) -> str:
        cause = _CAUSES[self.cause].format(ship=self.ship, director=self.director)
        return f"{self.missile} is lost: {cause}."
