"""Which missiles to launch at whom, with which profile, and which to program."""

from collections.abc import Collection, Iterator
from typing import Final

from birdsaway.captain.fire_plan import FirePlan, Rack, Shot, counted
from birdsaway.captain.situation import Situation, now_or_never
from birdsaway.core.data import Json
from birdsaway.core.hexes import length
from birdsaway.core.views import PieceView, Position, ShipView
from birdsaway.games.tne.captain.estimator import Estimator, relative
from birdsaway.games.tne.captain.moves import spare_thrust
from birdsaway.games.tne.captain.profiles import Load, loads
from birdsaway.games.tne.model.tables import Design

# Turns of flight: the longest that it ever tries, and the longest while it could still close.
_LONGEST: Final = 6
_COMFORTABLE: Final = 3


class Armoury:
    def __init__(self, estimates: Estimator, situation: Situation, view: Position) -> None:
        self._estimates, self._situation, self._view = estimates, situation, view

    def _design(self, name: str) -> Design:
        return self._estimates.design(self._view["designs"][name])

    def _rack(self, ship: ShipView) -> Rack:
        sheet = ship["sheet"]
        rate = (sheet["launchers"] - sheet["blocked"]) * self._estimates.rules.launch_rate
        return Rack(ship, lambda sent, _: rate - sent.total())

    def _loads(self, ship: ShipView, name: str, target: ShipView) -> Iterator[Load]:
        """Those that fit. T16: a programmed missile has only the slots that were kept."""
        design, ready = self._design(name), _programmed(ship, name)
        memory = min(design.memory, ready["keep"]) if ready else design.memory
        every = loads(self._estimates.rules.slots, self._view, ship, design, target)
        return (load for load in every if load.slots <= memory)

    def everything(self, ship: ShipView, target: ShipView) -> list[Json]:
        rack = self._rack(ship)
        plainest = {name: next(self._loads(ship, name, target), None) for name in rack.held}
        return rack.empty([{"missile": n, **load.keys} for n, load in plainest.items() if load])

    def orders(self, pressed: Collection[str]) -> dict[str, Json]:
        """Each ship's `launch` and `program`. Those `pressed` by missiles fire while they can."""
        racks = [self._rack(ship) for ship in self._situation.ships]
        shots = {rack: list(self._shots(rack, rack.ship["name"] in pressed)) for rack in racks}
        plan = FirePlan(self._situation)
        if any(shots.values()):
            self._count_flying(plan)
            for rack in racks:
                if ready := [
                    shot for shot in shots[rack] if _programmed(rack.ship, shot.line["missile"])
                ]:
                    plan.launch(min(ready, key=plan.cost))
            plan.share_out(shot for rack in racks for shot in shots[rack])
        launches = plan.launches()
        return {
            rack.ship["name"]: {
                "launch": [counted(s.line, n) for s, _, n in launches.get(rack.ship["name"], ())],
                "program": self._program(plan, rack, shots[rack]),
            }
            for rack in racks
        }

    def _count_flying(self, plan: FirePlan) -> None:
        for missile in self._situation.missiles:
            sheet = missile["sheet"]
            target = self._situation.enemies.get(sheet["target"])
            if target and sheet["state"] == "tracking":
                design = self._design(sheet["design"])
                if turns := self._flight(design, missile, target, sheet["fuel"]):
                    odds = self._estimates.odds(design, target)
                    plan.in_flight(target["name"], odds, self._situation.turn + turns - 1)

    def _flight(self, design: Design, piece: PieceView, target: ShipView, fuel: int) -> int:
        """The turns that the autopilot would take to attack, or 0 if too many."""
        q, r, vq, vr = relative(piece, target)
        if length(q, r) > (length(vq, vr) + fuel) * _LONGEST:
            return 0
        turns = self._estimates.autopilot.course(q, r, vq, vr, design.thrust, fuel, design.reserve)[
            0
        ]
        return turns if turns <= _LONGEST else 0

    def _shots(self, rack: Rack, pressed: bool) -> Iterator[Shot]:
        ship, situation = rack.ship, self._situation
        thrust = spare_thrust(ship)
        for name in rack.held:
            design = self._design(name)
            eager = pressed or bool(_programmed(ship, name))
            for target in situation.targets(ship) if rack.room(name) else ():
                hurried = eager or now_or_never(ship, target, thrust, target["sheet"]["thrust"])
                if not hurried and length(*relative(ship, target)[:2]) > design.sensor_range:
                    continue
                turns = self._flight(design, ship, target, design.fuel)
                if not turns or (turns > _COMFORTABLE and not hurried):
                    continue
                odds, load = self._estimates.odds(design, target), self._load(ship, name, target)
                if load and odds.lands:
                    line, due = {"missile": name, **load.keys}, situation.turn + turns - 1
                    yield Shot(rack, target, line, odds, due, pressed=pressed)

    def _load(self, ship: ShipView, name: str, target: ShipView) -> Load | None:
        """The first that can match no other ship, or else no friend."""
        safe = None
        for load in self._loads(ship, name, target):
            if not load.others:
                return load
            if not safe and all(
                s["disabled"] or s["name"] in self._situation.enemies for s in load.others
            ):
                safe = load
        return safe

    def _program(self, plan: FirePlan, rack: Rack, shots: list[Shot]) -> Json:
        """The next missile for the best target in range, if that can evade."""
        robotics, rules = rack.ship["sheet"].get("robotics", {}), self._estimates.rules
        left = [s for s in shots if rack.held[s.line["missile"]] > rack.sent[s.line["missile"]]]
        if not (robotics.get("skill") and left):
            return {}
        shot = min(left, key=plan.cost)
        name, target = shot.line["missile"], shot.target["sheet"]
        if target["thrust"] < rules.evade_per_level and target["size_levels"] <= 0:
            return {}
        load = self._load(rack.ship, name, shot.target)
        keep = max(1, load.slots if load else 0)
        difficulty = self._estimates.difficulty(self._design(name), robotics, keep)
        return {"missile": name, "difficulty": difficulty, "keep": keep} if difficulty else {}


def _programmed(ship: ShipView, name: str) -> Json:
    """T16: the missile of that design which is lost unless it goes now, if there is one."""
    ready: Json = ship["sheet"].get("programmed", {})
    return ready if ready.get("missile") == name else {}
