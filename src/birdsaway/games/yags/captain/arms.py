"""Y6 and Y21: what a ship's mounts can send, and whether a missile can reach a ship."""

from typing import Final, NamedTuple

from birdsaway.captain.fire_plan import Arm, Supply, Target
from birdsaway.captain.lethality import Lethality
from birdsaway.captain.view import Stock
from birdsaway.core import limits
from birdsaway.games.yags.captain.view import SeenShip
from birdsaway.games.yags.model.attack import agility_used
from birdsaway.games.yags.model.autopilot import Pursuit
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.launchers import room
from birdsaway.games.yags.schema.order import LaunchSheet

# The longest flight, in turns, while the ship could still close.
_COMFORTABLE: Final = 6
# The turns that a missile may be slowed by, to land with others.
_PATIENCE: Final = 2


class LaunchSetting(NamedTuple):
    """How a missile is set as it is launched, and what comes of that."""

    dodge: bool
    standoff: float | None
    odds: Lethality


class PlannedSalvo:
    def __init__(self, arm: "YagsArm", due: int) -> None:
        self.arm: Final = arm
        self.due: Final = due
        self.count = 0

    def line(self, careful: bool, dodge: bool) -> LaunchSheet:
        arm = self.arm
        line: LaunchSheet = {"missile": arm.supply.stock.missile, "target": arm.target.ship.name}
        if self.count > 1:
            line["count"] = self.count
        if dodge:
            line["dodge"] = True
        if arm.setting.standoff is not None:
            line["standoff"] = arm.setting.standoff
        if careful and arm.design.boosted:
            line["boost_at_launch"] = True
        if arm.soonest < self.due <= limits.TURNS:
            line["arrive"] = self.due
        return line


class Launchers:
    """A ship's, through a turn's launches."""

    def __init__(self, ship: SeenShip) -> None:
        self.ship: Final = ship
        self.lights = 0
        self.heavies = 0
        self.salvoes: Final[list[PlannedSalvo]] = []


class YagsSupply(Supply):
    def __init__(self, stock: Stock, design: Design, launchers: Launchers) -> None:
        super().__init__(stock)
        self.design: Final = design
        self.launchers: Final = launchers

    def room(self) -> int:
        launchers = self.launchers
        most = launchers.ship.salvoes
        return room(most, launchers.lights, launchers.heavies, self.design.launches_heavy)

    def fits(self) -> bool:
        """Say whether the ship has a mount for this design, and the design can attack (Y9)."""
        mounted = room(self.launchers.ship.best_salvoes, 0, 0, self.design.launches_heavy) > 0
        return mounted and agility_used(self.design, self.design.delta_v) > 0


class YagsArm(Arm):
    def __init__(self, supply: YagsSupply, target: Target, setting: LaunchSetting) -> None:
        super().__init__(supply, target, setting.odds)
        self.design: Final = supply.design
        self.setting: Final = setting
        self._launchers: Final = supply.launchers
        self._reserve: Final = float(agility_used(supply.design, supply.design.delta_v))

    def flight(self, most: int) -> int:
        design, ship, enemy = self.design, self._launchers.ship, self.target.ship
        vx, vy = enemy.vx - ship.vx, enemy.vy - ship.vy
        gap = (enemy.x - ship.x + vx, enemy.y - ship.y + vy)
        standoff = design.effect.short_range
        approach = Pursuit(gap, (vx, vy), design.thrust, design.delta_v, standoff, most)
        if design.boosted:
            approach.offer(design.booster_thrust, design.booster_delta_v, 0)
        soonest = 1 if design.attacks_at_launch else 2
        if soonest > most or not approach.plan(soonest, 0, self._reserve + enemy.thrust):
            return 0
        return approach.turns

    def ripe(self, turns: int) -> bool:
        if self.design.attacks_at_launch:
            return turns == 1
        outrun = turns * self.target.ship.thrust > self.design.delta_v / 2.0
        return turns == 2 or (turns <= _COMFORTABLE and not outrun)

    def can_wait(self) -> int:
        return 0 if self.design.attacks_at_launch else _PATIENCE

    def launch(self, due: int) -> None:
        launchers = self._launchers
        if self.design.launches_heavy:
            launchers.heavies += 1
        else:
            launchers.lights += 1
        for salvo in launchers.salvoes:
            if salvo.arm is self and salvo.due == due:
                break
        else:
            salvo = PlannedSalvo(self, due)
            launchers.salvoes.append(salvo)
        salvo.count += 1
