"""T14 and T15: a missile's attack. The roll would give away its asset, so it is the referee's."""

from birdsaway.core.events import MissileEvent
from birdsaway.core.hexes import to_xy
from birdsaway.games.tne.events.tasks import Reason, Task, secret_working, succeeded, task
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Rules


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
