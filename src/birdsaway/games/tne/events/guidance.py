"""T32: what its own side is told of a controlled missile."""

from typing import Literal

from birdsaway.core.events import MissileEvent
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Ship

Cause = Literal["dropped", "range", "director", "channels", "ship"]

_CAUSES: dict[Cause, str] = {
    "dropped": "{ship} drops it, to free a channel of director {director}",
    "range": "it is beyond the range of director {director} aboard {ship}",
    "director": "director {director} aboard {ship} no longer works",
    "channels": "director {director} aboard {ship} no longer has a channel for it",
    "ship": "{ship} can no longer guide it",
}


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
