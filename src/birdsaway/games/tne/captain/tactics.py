"""Each ship's order: sharing its thrust between evading and getting somewhere, and its chores."""

from enum import Enum
from typing import Final

from birdsaway.captain import steering
from birdsaway.captain.commander import Commander, Habits
from birdsaway.captain.computer import Computer
from birdsaway.captain.doctrine import Doctrine, Move, Stance
from birdsaway.captain.fire_plan import Arm, Target
from birdsaway.captain.helm import Span
from birdsaway.captain.lethality import Lethality
from birdsaway.captain.matchup import BatteryShot, Matchup
from birdsaway.captain.situation import Destination, Situation
from birdsaway.captain.view import Contact, apart, nearest_to, size
from birdsaway.core.hexes import COLUMN_WIDTH, Hex, length, nearest_hex, to_xy, write_offset
from birdsaway.core.pieces import BOGEY_NAME
from birdsaway.games.tne.captain.arms import NO_LOAD, Launchers, TneArm, TneSupply, flight
from birdsaway.games.tne.captain.arrival import burn_to_arrive
from birdsaway.games.tne.captain.estimator import Estimator
from birdsaway.games.tne.captain.guiding import breaks_control, guide_orders
from birdsaway.games.tne.captain.repairs import first_repair
from birdsaway.games.tne.captain.scouts import Scouts
from birdsaway.games.tne.captain.sensors import SensorWatch
from birdsaway.games.tne.captain.view import Own, TneView
from birdsaway.games.tne.engine.attack import attack_level
from birdsaway.games.tne.engine.movement import limited
from birdsaway.games.tne.model.tables import Rules
from birdsaway.games.tne.model.tasks import IMPOSSIBLE, hexes_within
from birdsaway.games.tne.schema.order import FireSheet, LaunchSheet, OrderSheet, Program

_HABITS: Final = Habits(station=5.0, menace=16.0, threat=6.0, warning=2.0, longest=6)
# It keeps fuel for so many turns of full thrust, to evade what it can see.
_RESERVE_TURNS: Final = 2
# With so few turns left, it launches at a bogey without waiting to identify it.
_LAST_TURNS: Final = 5
_UNDER_WAY: Final = (Stance.ATTACKING, Stance.GUARDING, Stance.SEARCHING, Stance.RUNNING)
_GETTING_AWAY: Final = (Stance.FLEEING, Stance.BREAKING_OFF, Stance.RUNNING, Stance.WITHDRAWING)


class _SilentRun(Enum):
    """The share of its seeker's range at which a missile wakes, and of its tank that it uses."""

    LONG = (1.0, 0.5)
    MIDDLING = (0.5, 0.5)
    SHORT = (0.25, 0.5)
    MIDDLING_FAST = (0.5, 0.7)
    SHORT_FAST = (0.25, 0.7)


class _Trick(Enum):
    UNPROGRAMMED = "programming no missile"
    BORROWED_CODE = "answering with a friend's code"
    OTHER_SENSORS = "setting its sensors the other way"


class TneCommander(Commander[OrderSheet]):
    def __init__(self, situation: Situation, own: Own, view: TneView, estimates: Estimator) -> None:
        super().__init__(situation, own, _HABITS)
        self._own: Final = own
        self._view: Final = view
        self._estimates: Final = estimates
        self._rules: Final[Rules] = estimates.rules
        self._launchers: Final = Launchers(own, view, situation, self._rules, estimates.autopilot)
        self._designs: Final = {name: estimates.design(each) for name, each in view.designs.items()}
        self._supplies: Final = [
            TneSupply(stock, self._designs[stock.missile], self._launchers)
            for stock in (own.magazine if own.ship.launchers else [])
            if own.channels or not self._designs[stock.missile].guided
        ]
        self.supplies.extend(self._supplies)
        sheet = own.known.sheet
        self._thrust: Final[int] = sheet["thrust"]
        # The G-turns of evasion for one level, and the levels that put it past being hit.
        self._level: Final = int(self._rules.evade_per_level)
        hardest = IMPOSSIBLE + 1 - attack_level(self._rules, 0, sheet["size_levels"], False)
        self._levels: Final = max(0, int(hardest))
        reaches = [
            hexes_within(each["range"], self._rules.tasks.outer)
            for each in sheet["lasers"]
            if each["count"]
        ]
        self._reach: Final = float(max(reaches, default=-1))
        self._watch: Final = SensorWatch(sheet, self._rules)
        self._step: Hex = (0, 0)
        self._careful = True

    def clear(self, doctrine: Doctrine) -> None:
        super().clear(doctrine)
        launchers = self._launchers
        for arm in launchers.used:
            arm.count = 0
        launchers.used.clear()
        launchers.sent, self._step, self._careful = 0, (0, 0), True
        launchers.free_channels = self._own.channels - len(self._own.guided)
        if self._own.guided:
            loaded = any(each.design.guided and each.stock.held for each in self._supplies)
            if guides := guide_orders(launchers, self._designs, loaded):
                self.extras["guide"] = guides
                launchers.free_channels += sum(["drop" in guide for guide in guides])

    def match(self, target: Target) -> Matchup:
        enemy = self._view.known[target.ship.index]
        arms: list[Arm] = []
        for supply in self._supplies:
            odds = self._estimates.odds(supply.design, enemy, self._own.operator)
            if odds.lands:
                arms.append(TneArm(supply, target, odds))
        shots: list[BatteryShot | None] = []
        for battery, entry in enumerate(self._own.known.sheet["lasers"]):
            gunnery = self._estimates.gunnery(entry, enemy) if entry["count"] else None
            shots.append(
                BatteryShot(target, battery, gunnery, entry["count"], True) if gunnery else None
            )
        return Matchup(target, arms, shots)

    def distance(self, x: float, y: float) -> float:
        q = x / COLUMN_WIDTH
        r = y - q / 2.0
        return (abs(q) + abs(r) + abs(q + r)) / 2.0

    def sight(self) -> float:
        return float(self._watch.sight)

    def tricks(self) -> list[Enum]:
        tricks: list[Enum] = list(_SilentRun) if self._supplies else []
        if self._supplies and self._own.programmers:
            tricks.append(_Trick.UNPROGRAMMED)
        if self._watch.can_switch:
            tricks.append(_Trick.OTHER_SENSORS)
        return [*tricks, _Trick.BORROWED_CODE] if self._code_to_borrow() else tricks

    def _code_to_borrow(self) -> str:
        """T9: return the code of a ship that the side cannot afford to lose, or ""."""
        if self.ward:
            return ""
        # It knows its own side's codes even while they are off.
        codes = [(own.known, own.code) for own in self._view.own]
        codes += [(ship, ship.code) for ship in self._view.known]
        for ship, code in codes:
            if code and ship in self.situation.wards:
                return code
        return ""

    def cruising_thrust(self) -> float:
        return float(self._spare_thrust())

    def full_thrust(self) -> float:
        return float(min(self._thrust, self._own.fuel))

    def can_reach(self, place: Destination) -> bool:
        if not super().can_reach(place):
            return False
        return self._burn_for(place, self.full_thrust(), float(self._own.fuel)) is not None

    def short_of_fuel(self) -> bool:
        return 0 < self._own.fuel <= _RESERVE_TURNS * self._thrust

    def _spare_thrust(self) -> int:
        thrust, fuel = self._thrust, self._own.fuel
        if fuel >= (_RESERVE_TURNS + 1) * thrust:
            return thrust
        if self.situation.launching:
            fuel -= _RESERVE_TURNS * thrust
        return max(0, min(thrust, fuel))

    def manoeuvre(self) -> None:
        own, move = self._own, self.move
        self._do_chores()
        if self.stance is Stance.LYING_QUIET:
            return
        if self.opening is not None and own.programmers and self.doctrine.trick is None:
            self._program()
        most, spare = min(self._thrust, own.fuel), self._spare_thrust()
        if self.stance is Stance.SEARCHING:
            bogey = steering.nearest_bogey(self)
            if bogey is not None:
                self._challenge(bogey)
            elif not self.attacked:
                self._send_scouts()
                # It must still be able to fight what it finds.
                most = spare = max(0, min(most, own.fuel - _RESERVE_TURNS * self._thrust))
        # Fuel is no use to a ship that never gets where it must go.
        going = self.stance in _UNDER_WAY
        bound = going and (self.opening is None or self.hurried)
        bound = bound or (self.is_retiring() and self.bound_for is not None)
        cornered = steering.failing_to_flee(self)
        thrust = most if self.attacked or bound or cornered or move is not Move.USUAL else spare
        evade = min(self._levels_first(move, thrust), thrust // self._level) * self._level
        if cornered and evade == thrust:
            evade = max(0, evade - self._level)
        left = most if self.attacked else spare
        if thrust > evade:
            x, y = steering.course(self, float(thrust - evade), float(own.fuel))
            q, r = self._within_control(limited(nearest_hex(x, y), thrust - evade))
            if q or r:
                self.burn = (float(q) * COLUMN_WIDTH, float(r) + float(q) / 2.0)
                self._step = (q, r)
                left -= int(length(q, r))
        if left >= evade + self._level and move is not Move.COAST and self._under_fire():
            evade = min(self._levels, left // self._level) * self._level
        self.evade = evade

    def _do_chores(self) -> None:
        own, order = self._own, self.extras
        if own.blocked:
            order["defuse"] = True
        if own.engineer and own.broken:
            order["repair"] = first_repair(own, self.stance in _GETTING_AWAY)
        if self.doctrine.trick is _Trick.BORROWED_CODE:
            if (code := self._code_to_borrow()) != own.known.code:
                order["transponder"] = code
        elif own.known.code:
            order["transponder"] = False
        if self._watch.can_switch and self._wants_active() != own.sensors_active:
            order["sensors"] = "passive" if own.sensors_active else "active"

    def _within_control(self, burn: Hex) -> Hex:
        """T32: return no burn if this one would lose a missile, unless it has somewhere to be."""
        free = self.bound_for is None and self.stance not in (Stance.FLEEING, Stance.BREAKING_OFF)
        stays = self._own.channels and free and self.move is Move.USUAL
        return (0, 0) if stays and breaks_control(self._launchers, self._designs, burn) else burn

    def make_for(self, place: Destination, thrust: float, fuel: float) -> Span:
        burn = self._burn_for(place, thrust, fuel)
        return super().make_for(place, thrust, fuel) if burn is None else to_xy(burn)

    def _burn_for(self, place: Destination, thrust: float, fuel: float) -> Hex | None:
        ship, turns = self.ship, self.situation.turns_left
        offset = nearest_hex(place.x - ship.x, place.y - ship.y)
        velocity = nearest_hex(ship.vx, ship.vy)
        return burn_to_arrive(offset, velocity, int(place.radius), int(thrust), int(fuel), turns)

    def _wants_active(self) -> bool:
        """T31: say whether to go active: to search, or to see missiles once hiding is no use."""
        if self.stance is Stance.LYING_QUIET:
            usual = False
        elif self.stance is Stance.SEARCHING:
            usual = True
        else:
            found = not self._own.hidden or self.attacked or self.ship.damage > 0
            blind_attacker = self._watch.blind and self.stance is Stance.ATTACKING
            usual = self._watch.active_sees_more and (found or blind_attacker)
        return usual != (self.doctrine.trick is _Trick.OTHER_SENSORS)

    def _levels_first(self, move: Move, thrust: int) -> int:
        """Return the levels of evasion to pay for before any burn."""
        if move is not Move.USUAL:
            return self._levels if move is Move.DODGE else 0
        if steering.late(self, float(thrust)):
            return 0
        if self.attacked:
            return self._levels
        mark = self.mark
        if self.stance is Stance.ATTACKING and mark is not None:
            if self.opening is None and (self.hurried or thrust <= self._level or not mark.loaded):
                return 0
            enemy, ship = mark.target.ship, self.ship
            rushing = size(enemy.vx - ship.vx, enemy.vy - ship.vy) > 2.0 * thrust
            if rushing or (self.hurried and mark.harm):
                return 0
        return 1 if self.menaced and self.bound_for is None else 0

    def _under_fire(self) -> bool:
        """Say whether thrust that is left over is worth spending on evasion."""
        if self.attacked or self.threat is not None:
            return True
        enemy = nearest_to(self.ship, self.situation.armed)
        return enemy is not None and apart(self.ship, enemy) <= self.habits.menace

    def _challenge(self, bogey: Contact) -> None:
        """T25: fire on a bogey, unless the battle has a neutral that it might be."""
        if self._view.terms.alliances.neutral:
            return
        ship = self.ship
        if self.distance(bogey.x - ship.x, bogey.y - ship.y) <= self._reach and not self.attacked:
            self.extras["fire"] = [{"target": f"{BOGEY_NAME} {bogey.number}"}]
        stuck = not (self._thrust and self._own.fuel) and apart(ship, bogey) > self.sight()
        if stuck or self.situation.turns_left <= _LAST_TURNS or not self.sight():
            self._launch_scouts(Scouts(self._launchers, self._supplies).attack(bogey))

    def _send_scouts(self) -> None:
        """Launch scouts, once the ship's own sensors have had the first turn's look."""
        if self.situation.turn > 1 and self.situation.turns_left > 1:
            scouts = Scouts(self._launchers, self._supplies)
            self._launch_scouts(scouts.fan_out(steering.search_heading(self), self.sight()))

    def _launch_scouts(self, lines: list[LaunchSheet]) -> None:
        if lines:
            self.extras["launch"] = lines

    def _program(self) -> None:
        """Program the next missiles for the best target, if it can evade or is hard to hit."""
        best: TneArm | None = None
        for matchup in self.targets:
            for arm in matchup.arms:
                left = arm.supply.stock.held > arm.supply.sent and arm in arm.target.arms
                if not (left and isinstance(arm, TneArm)) or arm.source.design.guided:
                    continue
                if best is None or arm.cost < best.cost:
                    best = arm
        if best is None or best.soonest >= self.situation.turn + self.situation.turns_left - 1:
            return
        if best.enemy.thrust < self._level and best.enemy.sheet["size_levels"] <= 0:
            return
        stock, keep = best.supply.stock, max(1, best.slots(best.load(True)))
        most = min(stock.held - best.supply.sent, self._launchers.room() + self._launchers.sent)
        if programs := self._plan_programs(best, keep)[:most]:
            self.extras["program"] = programs[0] if len(programs) == 1 else programs

    def _plan_programs(self, arm: TneArm, keep: int) -> list[Program]:
        programs: list[Program] = []
        crew = self._own.programmers
        for member in crew:
            if difficulty := self._estimates.difficulty(arm.source.design, member, keep):
                missile = arm.supply.stock.missile
                programs.append({"missile": missile, "difficulty": difficulty, "keep": keep})
                if len(crew) > 1:
                    programs[-1]["by"] = member["name"]
        return programs

    def launch_blindly(self, target: Target) -> None:
        self._careful = False
        for supply in self._supplies:
            arm = TneArm(supply, target, Lethality(0.0, 0.0, 0.0, False))
            if arm.load(False) != NO_LOAD:
                for _ in range(min(supply.stock.held, supply.room())):
                    arm.launch(0)

    def write_launches(self) -> None:
        if self._launchers.used:
            self.extras["launch"] = [self._line(arm) for arm in self._launchers.used]

    def order(self) -> OrderSheet:
        order: OrderSheet = {"turn": self.situation.turn, "ship": self.ship.name}
        if self.evade:
            order["evade"] = self.evade
        if self._step[0] or self._step[1]:
            order["burn"] = write_offset(self._step)
        order.update(self.extras)
        if self.shots:
            order["fire"] = [_fire(shot) for shot in self.shots]
        return order

    def _line(self, arm: TneArm) -> LaunchSheet:
        load, trick = arm.load(self._careful), self.doctrine.trick
        line = arm.line(load)
        if isinstance(trick, _SilentRun):
            design = arm.source.design
            wakes, budget = trick.value
            short = int(int(design.sensor_range) * wakes)
            arm.run_silent(line, load, short, int(int(design.fuel) * budget))
        return line


def _fire(shot: BatteryShot) -> FireSheet:
    line: FireSheet = {"target": shot.target.ship.name, "battery": shot.battery + 1}
    if shot.firing < shot.count:
        line["count"] = shot.firing
    return line


class TneComputer(Computer[OrderSheet]):
    def __init__(self, view: TneView, estimates: Estimator) -> None:
        situation = Situation(view)
        crew = [TneCommander(situation, own, view, estimates) for own in view.own]
        super().__init__(situation, list(crew))
        self._view: Final = view
        self._estimates: Final = estimates
        self._designs: Final = {name: estimates.design(each) for name, each in view.designs.items()}
        self._odds: Final[dict[tuple[str, int, int, int], Lethality]] = {}

    def count_flying(self) -> None:
        situation = self.situation
        for missile in self._view.missiles:
            enemy = missile.target
            target = situation.target_named.get(enemy.name)
            if target is None or not target.arms:
                continue
            design, most = self._designs[missile.design], min(_HABITS.longest, situation.turns_left)
            autopilot, operator = self._estimates.autopilot, missile.operator
            if turns := flight(autopilot, design, missile.vector, enemy.vector, missile.fuel, most):
                key = (missile.design, operator, enemy.index, enemy.condition)
                if key not in self._odds:
                    self._odds[key] = self._estimates.odds(design, enemy, operator)
                target.expect(self._odds[key], situation.turn + turns - 1)
