"""T9 to T13: a track found, lost and regained. The dice go to the referee alone."""

from birdsaway.core.events import MissileEvent
from birdsaway.core.hexes import length
from birdsaway.core.seats import owner
from birdsaway.games.tne.events.tasks import (
    Reason,
    Task,
    capitalised,
    secret_working,
    succeeded,
    task,
)
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.missiles import LOST_TRACK, Missile
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Rules


def _distance(missile: Missile, target: Ship) -> int:
    return length(target.q - missile.q, target.r - missile.r)


class Locked(MissileEvent):
    rule = "T9"

    def __init__(self, missile: Missile, target: Ship) -> None:
        super().__init__(missile)
        self.target, self.range = target.name, _distance(missile, target)
        self.sensor_range = missile.design.sensor_range

    def text(self) -> str:
        return (
            f"{self.missile} tracks {self.target} from launch: range {self.range}, "
            f"within its sensor range of {self.sensor_range}."
        )


class Detection(MissileEvent):
    rule = "T11"
    secrets = ("task",)
    task: Task | None = None

    def __init__(
        self, rules: Rules, missile: Missile, target: Ship, level: int, roll: int, quiet: int
    ) -> None:
        super().__init__(missile)
        self.target, self.range = target.name, _distance(missile, target)
        steps: dict[Reason, int] = {
            "signature": target.hull.signature_levels,
            "quiet": quiet,
            "active": -rules.radiating_levels if target.radiates() else 0,
        }
        self.task = task(rules, missile.asset, level, roll, steps if any(steps.values()) else None)
        self.found, self.again = succeeded(self.task), missile.state == LOST_TRACK

    def text(self) -> str:
        look = f"looks for {self.target} at range {self.range}{secret_working(self.task)}"
        found = "It regains its track" if self.again else "It is now tracking"
        return f"{self.missile} {look}. {found if self.found else 'Not detected'}."


class LostTrack(MissileEvent):
    rule = "T12"

    def __init__(self, missile: Missile, target: Ship) -> None:
        super().__init__(missile)
        self.target, self.range = target.name, _distance(missile, target)
        self.too_far, self.nose = self.range > missile.design.sensor_range, missile.nose

    def text(self) -> str:
        cone = f"outside the cone around its nose at {self.nose} o'clock"
        why = f"out of sensor range, {self.range} hexes away" if self.too_far else cone
        return f"{self.missile} loses track of {self.target}, which is {why}."


class Steerable(MissileEvent):
    rule = "T13"

    def __init__(self, missile: Missile, target: Ship, seats: list[str]) -> None:
        super().__init__(missile, seats)
        self.target = target.name

    def text(self) -> str:
        return f"{self.missile} has no track on {self.target}, and may be steered next turn."


def defenders(battle: BattleState) -> list[tuple[str, Missile]]:
    """List each missile that a defender may steer, by contact number: launch order is secret."""
    lost = [(side, missile) for missile in battle.missiles if (side := missile.defender())]
    return sorted(lost, key=lambda each: each[1].contacts[battle.sides.index(each[0])])


def steerable(battle: BattleState) -> list[Steerable]:
    """Return an event for each missile that has lost its track, for its owner and its defender."""
    lost = [(owner(m.side), m) for m in battle.missiles if m.state == LOST_TRACK and not m.fate]
    lost += [([side], missile) for side, missile in defenders(battle)]
    return [Steerable(missile, missile.target, seats) for seats, missile in lost if missile.target]


class Regain(MissileEvent):
    """A try at regaining a track. The owner sees the burn, but not whether the defender gave it."""

    rule = "T13"
    secrets = ("task", "steered")
    task: Task | None = None
    steered: bool | None = None

    def __init__(
        self, rules: Rules, missile: Missile, target: Ship, level: int, roll: int, steered: bool
    ) -> None:
        super().__init__(missile)
        self.task = task(rules, missile.asset, level, roll, {"tries": level - rules.regain})
        self.target, self.difficulty = target.name, self.task["difficulty"]
        self.kept, self.steered = succeeded(self.task), steered

    def text(self) -> str:
        working = secret_working(self.task) or f" ({capitalised(self.difficulty)})"
        mover = "Success: its owner moves it" if self.kept else "Failure: the defender moves it"
        how = "" if self.steered is None else ", as ordered" if self.steered else ", by autopilot"
        end = "" if self.kept else ", and it is lost for good"
        return f"{self.missile} tries to regain {self.target}{working}. {mover}{how}{end}."


class ShakenOff(MissileEvent):
    rule = "T13"

    def __init__(self, missile: Missile, steered: bool) -> None:
        side = missile.defender()
        super().__init__(missile, [side] if side else [])
        self.steered = steered

    def text(self) -> str:
        how = "as ordered" if self.steered else "burning away from its target"
        return f"{self.missile} fails to regain its track. The defender moves it, {how}."


class EmptyCone(MissileEvent):
    rule = "T13"

    def __init__(self, missile: Missile, target: Ship) -> None:
        super().__init__(missile)
        self.target = target.name

    def text(self) -> str:
        return f"{self.missile} ends its move with {self.target} still out of sight."


class Regained(MissileEvent):
    """A missile has its track again. This is for the side that could have steered it."""

    rule = "T13"

    def text(self) -> str:
        return f"{self.missile} has a track again."
