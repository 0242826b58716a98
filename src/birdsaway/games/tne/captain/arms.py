"""T7 to T10: whether a missile can reach a ship, and the targeting that fits its memory."""

from typing import Final

from birdsaway.captain.fire_plan import Arm, Supply, Target
from birdsaway.captain.lethality import Lethality
from birdsaway.captain.situation import Situation
from birdsaway.captain.view import Stock
from birdsaway.core.hexes import length, write_hex
from birdsaway.games.tne.captain.view import Own, SeenShip, TneView, Vector
from birdsaway.games.tne.model.autopilot import Autopilot
from birdsaway.games.tne.model.geometry import scaled
from birdsaway.games.tne.model.orders import CLASS, DESCRIPTION, EXTENDED, IFF
from birdsaway.games.tne.model.tables import Design, Rules
from birdsaway.games.tne.schema.order import LaunchSheet

# The longest flight, in turns, while the ship could still close.
_COMFORTABLE: Final = 3
_PLAINEST_FIRST: Final = [CLASS, EXTENDED, IFF, DESCRIPTION]
_BY_NAME: Final = [CLASS, EXTENDED]
NO_LOAD: Final = -1


def flight(
    autopilot: Autopilot, design: Design, piece: Vector, target: Vector, fuel: int, most: int
) -> int:
    """Return the turns that the autopilot would take to attack, or 0 if more than `most`."""
    q, r = piece[0] - target[0], piece[1] - target[1]
    vq, vr = piece[2] - target[2], piece[3] - target[3]
    turns = autopilot.course(q, r, vq, vr, design.thrust, fuel, design.reserve)[0]
    return turns if turns <= most else 0


def in_control(design: Design, reach: float, ship: Vector, target: Vector, turns: int) -> bool:
    """T32: say whether a director would reach an attack so many turns on, if both ships coast."""
    q = target[0] - ship[0] + (target[2] - ship[2]) * turns
    r = target[1] - ship[1] + (target[3] - ship[3]) * turns
    return float(length(q, r)) <= reach + (float(design.short_range) if design.has_seeker else 0.0)


class Launchers:
    """A ship's, through a turn's launches."""

    def __init__(
        self, own: Own, view: TneView, situation: Situation, rules: Rules, autopilot: Autopilot
    ) -> None:
        self.own: Final = own
        self.view: Final = view
        self.situation: Final = situation
        self.rules: Final = rules
        self.autopilot: Final = autopilot
        self.count: Final[int] = own.known.sheet["launchers"]
        self.sent = 0
        # T32: the channels that this turn's launches may still take.
        self.free_channels = 0
        self.used: Final[list[TneArm]] = []

    def room(self) -> int:
        return (self.count - self.own.blocked) * int(self.rules.launch_rate) - self.sent


class TneSupply(Supply):
    def __init__(self, stock: Stock, design: Design, launchers: Launchers) -> None:
        super().__init__(stock)
        self.design: Final = design
        self.launchers: Final = launchers

    def room(self) -> int:
        room = self.launchers.room()
        return min(room, self.launchers.free_channels) if self.design.guided else room

    def forced(self) -> bool:
        return any(missile == self.stock.missile for missile, _ in self.launchers.own.readied)

    def memory(self) -> int:
        """T16: return the memory free for targeting.

        A programmed missile has only what was kept.
        """
        memory = int(self.design.memory)
        for missile, keep in self.launchers.own.readied:
            if missile == self.stock.missile:
                memory = min(memory, keep)
        return memory


class TneArm(Arm):
    def __init__(self, supply: TneSupply, target: Target, odds: Lethality) -> None:
        super().__init__(supply, target, odds)
        self.source: Final = supply
        self.launchers: Final = supply.launchers
        self.enemy: Final = supply.launchers.view.known[target.ship.index]
        self.count = 0

    def usable(self) -> bool:
        return self.load(True) != NO_LOAD

    def flight(self, most: int) -> int:
        design, ship = self.source.design, self.launchers.own.known
        autopilot = self.launchers.autopilot
        turns = flight(autopilot, design, ship.vector, self.enemy.vector, design.fuel, most)
        if design.guided:
            reach = self.launchers.own.control_range
            return turns if in_control(design, reach, ship.vector, self.enemy.vector, turns) else 0
        return turns

    def ripe(self, turns: int) -> bool:
        ours, theirs = self.launchers.own.known.vector, self.enemy.vector
        in_sight = (
            length(ours[0] - theirs[0], ours[1] - theirs[1]) <= self.source.design.sensor_range
        )
        return turns <= _COMFORTABLE and (in_sight or self.source.design.guided)

    def launch(self, due: int) -> None:
        if not self.count:
            self.launchers.used.append(self)
        self.count += 1
        self.launchers.sent += 1
        if self.source.design.guided:
            self.launchers.free_channels -= 1

    def load(self, careful: bool) -> int:
        """Return the plainest targeting that fits in memory.

        If `careful`, choose one that matches no other ship, or at least no friend.
        """
        if not self.source.design.has_seeker:
            return CLASS
        memory, safe = self.source.memory(), NO_LOAD
        for load in _BY_NAME if self.source.design.guided else _PLAINEST_FIRST:
            if self.slots(load) > memory:
                continue
            if load == IFF and not (self.source.design.active and self.enemy.code):
                continue
            if not careful or load == EXTENDED:
                return load
            others = friends = False
            for ship in self.launchers.view.known:
                if self._matches(load, ship):
                    target = self.launchers.situation.target_named.get(ship.name)
                    others = True
                    friends = friends or not (ship.disabled or (target and target.hostile))
            if not others:
                return load
            if safe == NO_LOAD and not friends:
                safe = load
        return safe

    def slots(self, load: int) -> int:
        slots = self.launchers.rules.slots
        if load == CLASS:
            return slots.class_profile
        if load == EXTENDED:
            return slots.extended_profile
        return slots.iff if load == IFF else slots.description

    def _matches(self, load: int, ship: SeenShip) -> bool:
        enemy = self.enemy
        if ship is enemy or ship is self.launchers.own.known:
            return False
        if load == CLASS:
            return ship.class_key == enemy.class_key
        return ship.code == enemy.code if load == IFF else ship.tons >= enemy.tons

    def line(self, load: int) -> LaunchSheet:
        enemy = self.enemy
        line: LaunchSheet = {"missile": self.supply.stock.missile}
        if self.count > 1:
            line["count"] = self.count
        if load in (CLASS, EXTENDED):
            line["target"] = enemy.name
            if load == EXTENDED:
                line["extended"] = True
            return line
        if load == IFF:
            line["iff"] = [enemy.code]
        else:
            line["any"], line["min_tons"] = True, enemy.sheet["tons"]
        # A ship can coast farther than an order may point.
        place = write_hex((enemy.vector[0], enemy.vector[1]))
        if isinstance(place, str):
            line["toward"] = place
        return line

    def run_silent(self, line: LaunchSheet, load: int, short: int, budget: int) -> None:
        """T10: keep the seeker off until so many hexes `short` of where the target will be."""
        slots = self.slots(load) + self.launchers.rules.slots.silent_run
        if self.source.design.guided or slots > self.source.memory():
            return
        ours, theirs = self.launchers.own.known.vector, self.enemy.vector
        turns = self.soonest - self.launchers.situation.turn + 1
        q, r = theirs[0] + theirs[2] * turns, theirs[1] + theirs[3] * turns
        back = scaled(ours[0] - q, ours[1] - r, short)
        place = write_hex((q + back[0], r + back[1]))
        if isinstance(place, str) and length(ours[0] - q, ours[1] - r) > short:
            line["silent_until"], line["budget"] = place, budget
