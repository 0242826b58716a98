"""T14, T15, T18, T19 and T21: missiles attack, and ships see them and fire.

An attack's roll would give away the missile's asset, so only the referee is told it.
"""

from birdsaway.core.events import Event, MissileEvent
from birdsaway.core.hexes import to_xy, write_hex
from birdsaway.core.seats import REFEREE, owner
from birdsaway.games.tne.events.phrases import place
from birdsaway.games.tne.events.tasks import Reason, Task, secret_working, succeeded, task, working
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.knowledge import Look
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Gun, Ship
from birdsaway.games.tne.model.tables import Rules
from birdsaway.games.tne.schema.values import Place


def target_steps(rules: Rules, target: Ship, twin: bool = False) -> dict[Reason, int]:
    """Return the levels by which a ship is harder to hit, by reason."""
    return {
        "evasion": target.evasion,
        "size": target.hull.size_levels,
        "twin": rules.twin_levels if twin else 0,
    }


class Attack(MissileEvent):
    """A missile detonates. Everyone sees that, even if they had not seen the missile."""

    rule = "T14"
    secrets = ("task",)
    task: Task | None = None

    def __init__(
        self, battle: BattleState, missile: Missile, target: Ship, twin: bool, level: int, roll: int
    ) -> None:
        super().__init__(missile, battle.seats())
        rules = battle.rules
        steps = target_steps(rules, target, twin)
        self.task = task(rules, missile.attack_asset(), level, roll, steps)
        self.target, self.hit = target.name, succeeded(self.task)
        self.mark, self.xy = "hit" if self.hit else "miss", list(to_xy((target.q, target.r)))

    def text(self) -> str:
        working = secret_working(self.task) or " (the roll is secret, T24)"
        return f"{self.missile} attacks {self.target}{working}. {'Hit' if self.hit else 'Miss'}."


class WrongShip(MissileEvent):
    rule = "T15"
    secrets = ("task",)
    task: Task | None = None

    def __init__(
        self, rules: Rules, missile: Missile, target: Ship, twin: Ship, level: int, roll: int
    ) -> None:
        super().__init__(missile)
        self.target, self.twin = target.name, twin.name
        self.task = task(rules, missile.asset, level, roll, target_steps(rules, target, twin=True))

    def text(self) -> str:
        return (
            f"{self.missile} attacks {self.target}{secret_working(self.task)}. "
            f"Catastrophic failure: it does not detonate, and tracks {self.twin} instead."
        )


class Sighting(MissileEvent):
    """A roll to see a missile. A side never learns of one that it failed to see."""

    rule = "T18"
    secrets = ("contact",)
    at: Place = ""
    contact = ""

    def __init__(self, battle: BattleState, missile: Missile, look: Look, roll: int) -> None:
        super().__init__(missile, [REFEREE])
        rules, ship = battle.rules, look.ship
        steps: dict[Reason, int] = {
            "missile": rules.sighting_levels,
            "active": -rules.active_levels if missile.active else 0,
        }
        self.ship = ship.name
        self.task = task(rules, look.asset, look.level, roll, steps, look.distance)
        if succeeded(self.task):
            self.seats = [*battle.setting.alliances.team(ship.side), REFEREE]
            self.at, self.contact = write_hex(missile.spot()), missile.known_as(ship.side)

    def text(self) -> str:
        if not succeeded(self.task):
            return f"{self.ship} fails to see {self.missile}: {working(self.task)}."
        name = f"{self.missile} as {self.contact}" if self.contact else self.missile
        return f"{self.ship} sees {name} at {place(self.at)}: {working(self.task)}."


class Shot(MissileEvent):
    rule = "T19"

    def __init__(
        self,
        rules: Rules,
        ship: Ship,
        gun: Gun,
        missile: Missile,
        distance: int,
        level: int,
        roll: int,
    ) -> None:
        super().__init__(missile, owner(missile.side) + missile.watchers())
        self.ship, self.gun = ship.name, gun.name
        added = rules.defence_levels
        steps: dict[Reason, int] = {"missile": added, "fire control": -gun.cancels(added, 0)}
        self.task = task(rules, gun.asset, level, roll, steps, distance)
        self.mark = "kill" if missile.end else "beam"
        self.from_xy, self.xy = list(to_xy((ship.q, ship.r))), list(to_xy(missile.spot()))

    def text(self) -> str:
        result = "Shot down" if succeeded(self.task) else "Miss"
        return f"{self.ship} fires {self.gun} at {self.missile}: {working(self.task)}. {result}."


class Stopped(MissileEvent):
    """A missile is stopped by the group's own point defence, at the stop before the attacks."""

    rule = "T19"

    def __init__(self, missile: Missile) -> None:
        super().__init__(missile, owner(missile.side) + missile.watchers())
        self.mark, self.xy = "kill", list(to_xy(missile.spot()))

    def text(self) -> str:
        return f"{self.missile} is stopped by point defence."


class Fire(Event):
    """A ship fires at a ship. With no chance of a hit there is no roll, and no beam to see."""

    rule = "T21"

    def __init__(
        self,
        battle: BattleState,
        ship: Ship,
        gun: Gun,
        target: Ship,
        distance: int,
        level: int,
        roll: int,
    ) -> None:
        rules = battle.rules
        self.seats = battle.seats() if roll else owner(ship.side)
        self.ship, self.gun, self.target = ship.name, gun.name, target.name
        steps = target_steps(rules, target)
        steps["fire control"] = -gun.cancels(target.evasion, target.hull.size_levels)
        self.task = task(rules, gun.asset, level, roll, steps, distance)
        self.from_xy = list(to_xy((ship.q, ship.r)))
        if roll:
            self.mark, self.xy = "beam", list(to_xy((target.q, target.r)))

    def text(self) -> str:
        result = "Hit" if succeeded(self.task) else "Miss"
        return f"{self.ship} fires {self.gun} at {self.target}: {working(self.task)}. {result}."
