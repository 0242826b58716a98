"""Y5, Y8 and Y21: a missile's flight, up to declaring its attack."""

from birdsaway.core.events import Event, MissileEvent
from birdsaway.games.yags.events.audiences import OwnMissileEvent, everyone, owner
from birdsaway.games.yags.events.phrases import CAUSES, Cause
from birdsaway.games.yags.labels import figure, vector
from birdsaway.games.yags.model.attack import agility_used
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.booster import Booster
from birdsaway.games.yags.model.missiles import Missile
from birdsaway.games.yags.model.orders import Pair
from birdsaway.games.yags.model.ships import Ship


class Steered(OwnMissileEvent):
    rule = "Y21"

    def __init__(self, missile: Missile, ordered: Pair, burn: Pair) -> None:
        super().__init__(missile)
        self.ordered, self.burn = list(ordered), list(burn)

    def text(self) -> str:
        if self.burn == self.ordered:
            return f"{self.missile} burns {vector(self.burn)} as ordered."
        return f"{self.missile} can burn only {vector(self.burn)} of {vector(self.ordered)}."


class Unsteered(Event):
    rule = "Y20"

    def __init__(self, side: str, missile: str) -> None:
        self.seats = owner(side)
        self.missile = missile

    def text(self) -> str:
        return f"{self.missile} is not in flight, and cannot be steered."


class OffSchedule(OwnMissileEvent):
    kind = "off schedule"
    rule = "Y21"

    def __init__(self, missile: Missile) -> None:
        super().__init__(missile)
        self.arrive, self.due = missile.arrive or None, missile.due or None

    def text(self) -> str:
        if not self.due:
            return f"{self.missile} cannot reach its target on this course, and saves its fuel."
        return f"{self.missile} cannot attack in turn {self.arrive}, and aims for turn {self.due}."


class Ignition(OwnMissileEvent):
    rule = "Y5"

    def __init__(self, missile: Missile, booster: Booster) -> None:
        super().__init__(missile)
        self.boost = [booster.x, booster.y]

    def text(self) -> str:
        return f"{self.missile} lights its booster, at {vector(self.boost)} a turn."


class Jettison(OwnMissileEvent):
    """Others see only the change of size, in their view."""

    rule = "Y5"

    def __init__(self, missile: Missile) -> None:
        super().__init__(missile)
        self.size = missile.design.size

    def text(self) -> str:
        return f"{self.missile} jettisons its booster, and is size {self.size}."


class Spent(OwnMissileEvent):
    rule = "Y21"

    def __init__(self, missile: Missile) -> None:
        super().__init__(missile)
        lacking: Cause = "reach" if agility_used(missile.design, missile.fuel) else "fuel"
        self.cause: Cause = lacking if missile.target else "target"

    def text(self) -> str:
        return f"{self.missile} is spent: {CAUSES[self.cause]}."


class FlewOn(OwnMissileEvent):
    kind = "flew on"
    rule = "Y8"

    def text(self) -> str:
        return f"{self.missile} holds its attack, and flies on."


class Declare(MissileEvent):
    def __init__(self, battle: BattleState, missile: Missile, target: Ship, closed: float) -> None:
        super().__init__(missile, everyone(battle))
        design = missile.design
        self.rule = design.effect.rule
        self.target, self.warhead, self.dodge = target.name, design.warhead, missile.dodge
        self.closed = closed
        self.distance = missile.distance if design.effect.stands_off else None

    def text(self) -> str:
        closes = f'closes {figure(self.closed)}" and ' if round(self.closed, 2) else ""
        away = f' from {figure(self.distance)}"' if self.distance is not None else ""
        kind = f"{self.warhead} warhead{', dodging' if self.dodge else ''}"
        return f"{self.missile} {closes}declares its attack on {self.target}{away}: {kind}."
