"""Y5, Y6, Y8 and Y21: a missile's launch and flight, up to declaring its attack."""

from typing import Literal

from birdsaway.core.events import Event, MissileEvent
from birdsaway.core.seats import REFEREE, SPECTATOR, owner
from birdsaway.core.words import joined_with_and
from birdsaway.games.yags.labels import figure, vector
from birdsaway.games.yags.model.attack import agility_used
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.missiles import Missile
from birdsaway.games.yags.model.movement import Booster
from birdsaway.games.yags.model.orders import Launch, Pair
from birdsaway.games.yags.model.ships import Ship

Cause = Literal["target", "magazine", "launchers", "guns", "fuel", "reach"]
CAUSES: dict[Cause, str] = {
    "target": "its target is gone",
    "magazine": "the magazine has no more",
    "launchers": "no working launcher is free",
    "guns": "no other working gun is free",
    "fuel": "it has too little delta-v left to attack",
    "reach": "it can never reach its target",
}


def _salvo(names: list[str]) -> str:
    return joined_with_and(names) if len(names) < 3 else f"{names[0]} to {names[-1]}"


class Launched(Event):
    kind = "launch"
    rule = "Y6"

    def __init__(self, ship: Ship, line: Launch, missiles: list[Missile]) -> None:
        self.seats = owner(ship.side)
        self.ship, self.target = ship.name, line.target
        self.missiles = [missile.known_as(REFEREE) for missile in missiles]
        self.dodge = line.dodge
        self.standoff = missiles[0].standoff if missiles[0].design.effect.stands_off else None
        self.arrive = line.arrive or None

    def text(self) -> str:
        settings = [
            ", dodging" if self.dodge else "",
            f', to fire from {figure(self.standoff)}"' if self.standoff is not None else "",
            f", to arrive in turn {self.arrive}" if self.arrive else "",
        ]
        return f"{self.ship} launches {_salvo(self.missiles)} at {self.target}{''.join(settings)}."


class ShortLaunch(Event):
    kind = "short launch"
    rule = "Y20"

    def __init__(self, battle: BattleState, ship: Ship, line: Launch, count: int) -> None:
        self.seats = owner(ship.side)
        self.ship, self.target, self.design = ship.name, line.target, line.design
        self.ordered, self.count = line.count, count
        lacking: Cause = "launchers" if ship.magazine.get(line.design) else "magazine"
        self.cause: Cause = lacking if battle.is_enemy(ship, line.target) else "target"

    def text(self) -> str:
        went = f"{self.count or 'none'} of the {self.ordered} {self.design} ordered"
        return f"{self.ship} launches {went}: {CAUSES[self.cause]}."


class Contacts(Event):
    """One line for a ship's whole launch: a line for each order would tell designs apart."""

    rule = "Y6"

    def __init__(self, battle: BattleState, ship: Ship, missiles: list[Missile]) -> None:
        self.seats = battle.others(ship.side)
        self.ship = ship.name
        self.missiles = [missile.known_as(SPECTATOR) for missile in missiles]

    def text(self) -> str:
        return f"{self.ship} launches {_salvo(self.missiles)}."


class Steered(MissileEvent):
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


class OffSchedule(MissileEvent):
    kind = "off schedule"
    rule = "Y21"

    def __init__(self, missile: Missile) -> None:
        super().__init__(missile)
        self.arrive, self.due = missile.arrive or None, missile.due or None

    def text(self) -> str:
        if not self.due:
            return f"{self.missile} cannot reach its target on this course, and saves its fuel."
        return f"{self.missile} cannot attack in turn {self.arrive}, and aims for turn {self.due}."


class Ignition(MissileEvent):
    rule = "Y5"

    def __init__(self, missile: Missile, booster: Booster) -> None:
        super().__init__(missile)
        self.boost = [booster.x, booster.y]

    def text(self) -> str:
        return f"{self.missile} lights its booster, at {vector(self.boost)} a turn."


class Jettison(MissileEvent):
    """A missile drops its booster. Other sides see only that its size has changed."""

    rule = "Y5"

    def __init__(self, missile: Missile) -> None:
        super().__init__(missile)
        self.size = missile.design.size

    def text(self) -> str:
        return f"{self.missile} jettisons its booster, and is size {self.size}."


class Spent(MissileEvent):
    rule = "Y21"

    def __init__(self, missile: Missile) -> None:
        super().__init__(missile)
        lacking: Cause = "reach" if agility_used(missile.design, missile.fuel) else "fuel"
        self.cause: Cause = lacking if missile.target else "target"

    def text(self) -> str:
        return f"{self.missile} is spent: {CAUSES[self.cause]}."


class FlewOn(MissileEvent):
    kind = "flew on"
    rule = "Y8"

    def text(self) -> str:
        return f"{self.missile} holds its attack, and flies on."


class Declare(MissileEvent):
    def __init__(self, battle: BattleState, missile: Missile, target: Ship, closed: float) -> None:
        super().__init__(missile, battle.seats())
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
