"""Each ship's order: its burn, its salvoes and its guns."""

from enum import Enum
from typing import Final

from birdsaway.captain import helm
from birdsaway.captain.commander import Commander, Habits
from birdsaway.captain.computer import Computer
from birdsaway.captain.doctrine import Doctrine, Move, Stance
from birdsaway.captain.fire_plan import Arm, Target
from birdsaway.captain.lethality import Lethality
from birdsaway.captain.matchup import BatteryShot, Matchup
from birdsaway.captain.situation import Situation
from birdsaway.captain.steering import course, late
from birdsaway.captain.view import OwnShip
from birdsaway.games.yags.captain.arms import Launchers, LaunchSetting, YagsArm, YagsSupply
from birdsaway.games.yags.captain.estimator import Estimator
from birdsaway.games.yags.captain.view import YagsView
from birdsaway.games.yags.model.ships import less_broken
from birdsaway.games.yags.schema.order import FireSheet, OrderSheet

_HABITS: Final = Habits(station=16.0, menace=60.0, threat=20.0, warning=3.0, longest=12)
# A ship's drive needs no fuel.
_AMPLE: Final = 1e9
# With less thrust than this, rounding a burn to tenths would lose too much of it.
_WEAK: Final = 0.5


class _Trick(Enum):
    OTHER_DODGE = "dodging when the odds say not to, or the other way about"
    NO_TIMING = "timing no salvo"


class YagsCommander(Commander[OrderSheet]):
    def __init__(
        self, situation: Situation, own: OwnShip, view: YagsView, estimates: Estimator
    ) -> None:
        super().__init__(situation, own, _HABITS)
        self._known: Final = view.known[own.ship.index]
        self._view: Final = view
        self._estimates: Final = estimates
        self._launchers: Final = Launchers(self._known)
        self._supplies: Final = [
            YagsSupply(stock, estimates.design(view.designs[stock.missile]), self._launchers)
            for stock in own.magazine
        ]
        self.supplies.extend(self._supplies)
        # An order lays all the guns of a weapon and a mount together, whatever their tech levels.
        fitted = [(entry["weapon"], entry["mount"]) for entry in self._known.sheet["guns"]]
        self._batteries: Final = list(dict.fromkeys(fitted))

        self._careful = True

    def clear(self, doctrine: Doctrine) -> None:
        super().clear(doctrine)
        launchers = self._launchers
        launchers.lights = launchers.heavies = 0
        launchers.salvoes.clear()
        self._careful = True

    def match(self, target: Target) -> Matchup:
        enemy, estimates = self._view.known[target.ship.index], self._estimates
        arms: list[Arm] = []
        for supply in self._supplies:
            if supply.fits():
                setting = estimates.setting(supply.design, enemy)
                if setting.odds.lands:
                    arms.append(YagsArm(supply, target, setting))
        shots: list[BatteryShot | None] = []
        state = self._known.state()
        guns = less_broken({**self._known.sheet, "broken": list(state.broken)})["guns"]
        for battery, (weapon, mount) in enumerate(self._batteries):
            entries = [each for each in guns if each["weapon"] == weapon and each["mount"] == mount]
            gunnery = estimates.gunnery(entries, state.gunnery, enemy)
            count = sum([entry["count"] for entry in entries])
            defends = estimates.tables["mounts"][mount]["point_defence"]
            shots.append(BatteryShot(target, battery, gunnery, count, defends) if gunnery else None)
        return Matchup(target, arms, shots)

    def dash_lengths(self) -> list[int]:
        """List the turns to hold a heading. A ship has no fuel to save, but its pursuer has."""
        return [1, _HABITS.longest]

    def sight(self) -> float:
        return float(self._estimates.tables["hidden"]["range"])

    def tricks(self) -> list[Enum]:
        return list(_Trick) if self._supplies else []

    def manoeuvre(self) -> None:
        ship, threat, move = self.ship, self.threat, self.move
        if self.stance is Stance.LYING_QUIET or not ship.thrust:
            return
        if threat is not None and move in (Move.USUAL, Move.DODGE) and not late(self, ship.thrust):
            x, y = helm.sidestep(ship, threat, ship.thrust)
        else:
            x, y = course(self, ship.thrust, _AMPLE)
        self.burn = (int(x * 10.0) / 10.0, int(y * 10.0) / 10.0)
        if not self._tenths_will_do():
            self.burn = (x, y)

    def _tenths_will_do(self) -> bool:
        """Say whether the `burn`, rounded down as someone would measure it, serves as well."""
        ship, place = self.ship, self.bound_for
        if place is not None:
            return helm.keeps_time(ship, self.burn, place, ship.thrust, self.situation.turns_left)
        return ship.thrust >= _WEAK

    def launch_blindly(self, target: Target) -> None:
        self._careful = False
        for supply in self._supplies:
            arm = YagsArm(
                supply, target, LaunchSetting(False, None, Lethality(0.0, 0.0, 0.0, False))
            )
            for _ in range(min(supply.stock.held, supply.room())):
                arm.launch(0)

    def write_launches(self) -> None:
        trick = self.doctrine.trick
        for salvo in self._launchers.salvoes:
            line = salvo.line(
                self._careful, salvo.arm.setting.dodge != (trick is _Trick.OTHER_DODGE)
            )
            if trick is _Trick.NO_TIMING:
                line.pop("arrive", None)
            self.extras.setdefault("launch", []).append(line)

    def order(self) -> OrderSheet:
        order: OrderSheet = {"turn": self.situation.turn, "ship": self.ship.name}
        if self.burn[0] or self.burn[1]:
            order["burn"] = [self.burn[0], self.burn[1]]
        order.update(self.extras)
        if self.shots:
            order["fire"] = [self._fire_line(shot) for shot in self.shots]
        return order

    def _fire_line(self, shot: BatteryShot) -> FireSheet:
        weapon, mount = self._batteries[shot.battery]
        line: FireSheet = {"target": shot.target.ship.name, "weapon": weapon, "mount": mount}
        if shot.firing < shot.count:
            line["count"] = shot.firing
        return line


class YagsComputer(Computer[OrderSheet]):
    def __init__(self, view: YagsView, estimates: Estimator) -> None:
        situation = Situation(view)
        crew = [YagsCommander(situation, own, view, estimates) for own in view.own]
        super().__init__(situation, list(crew))
        self._view: Final = view
        self._estimates: Final = estimates
        self._odds: Final[dict[tuple[str, int, int], Lethality]] = {}

    def count_flying(self) -> None:
        for missile in self._view.missiles:
            enemy = missile.target
            target = self.situation.target_named.get(enemy.name)
            if target is None or not target.arms:
                continue
            key = (missile.design, enemy.index, enemy.condition)
            odds = self._odds.get(key)
            if odds is None:
                design = self._estimates.design(self._view.designs[missile.design])
                odds = self._odds[key] = self._estimates.setting(design, enemy).odds
            target.expect(odds, missile.due)
