"""Which missiles to launch at whom, with which profile, and which to program."""

from collections.abc import Collection, Iterator
from typing import Final

from birdsaway.core.bridge.fire_plan import FirePlan, Rack, Shot, counted
from birdsaway.core.bridge.watch import Watch, now_or_never
from birdsaway.core.data import Json
from birdsaway.core.hexes import length
from birdsaway.core.views import PieceView, Position, ShipView
from birdsaway.tne.captain.reckoner import Reckoner, relative
from birdsaway.tne.engine.ships import class_key
from birdsaway.tne.engine.tables import Design

# Turns of flight: the longest that it ever tries, and the longest while it could still close.
_LONGEST: Final = 6
_COMFORTABLE: Final = 3


class Armoury:
    def __init__(self, sums: Reckoner, watch: Watch, view: Position) -> None:
        self._sums, self._watch, self._view = sums, watch, view

    def _design(self, name: str) -> Design:
        return self._sums.design(self._view["designs"][name])

    def _rack(self, ship: ShipView) -> Rack:
        """A design with no room for even a class profile stays in the magazine."""
        sheet, rules = ship["sheet"], self._sums.rules
        rate = (sheet["launchers"] - sheet["blocked"]) * rules.launch_rate
        rack = Rack(ship, lambda sent, _: rate - sent.total())
        least = rules.slots.class_profile
        rack.held = {n: held for n, held in rack.held.items() if self._memory(ship, n) >= least}
        return rack

    def _memory(self, ship: ShipView, name: str) -> int:
        """T16: the slots that the first missile of a design has for targeting."""
        ready, memory = ship["sheet"].get("programmed"), self._design(name).memory
        return min(memory, int(ready["keep"])) if ready and ready["missile"] == name else memory

    def everything(self, ship: ShipView, target: ShipView) -> list[Json]:
        return self._rack(ship).empty_at(target["name"])

    def orders(self, pressed: Collection[str]) -> dict[str, Json]:
        """Each ship's `launch` and `program`. Those `pressed` by missiles fire while they can."""
        racks = [self._rack(ship) for ship in self._watch.ships]
        shots = {rack: list(self._shots(rack, rack.ship["name"] in pressed)) for rack in racks}
        plan = FirePlan(self._watch)
        if any(shots.values()):
            self._count_flying(plan)
            for rack in racks:
                if ready := [
                    shot for shot in shots[rack] if _programmed(rack, shot.line["missile"])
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
        for missile in self._watch.missiles:
            sheet = missile["sheet"]
            target = self._watch.enemies.get(sheet["target"])
            if target and sheet["state"] == "tracking":
                design = self._design(sheet["design"])
                if turns := self._flight(design, missile, target, sheet["fuel"]):
                    odds = self._sums.odds(design, target)
                    plan.in_flight(target["name"], odds, self._watch.turn + turns - 1)

    def _flight(self, design: Design, piece: PieceView, target: ShipView, fuel: int) -> int:
        """The turns that the autopilot would take to attack, or 0 if too many."""
        q, r, vq, vr = relative(piece, target)
        if length(q, r) > (length(vq, vr) + fuel) * _LONGEST:
            return 0
        turns = self._sums.autopilot.course(q, r, vq, vr, design.thrust, fuel, design.reserve)[0]
        return turns if turns <= _LONGEST else 0

    def _shots(self, rack: Rack, pressed: bool) -> Iterator[Shot]:
        ship, watch = rack.ship, self._watch
        thrust = min(ship["sheet"]["thrust"], ship["sheet"]["fuel"])
        for name in rack.held:
            design = self._design(name)
            eager = pressed or _programmed(rack, name)
            for target in watch.targets(ship) if rack.room(name) else ():
                hurried = eager or now_or_never(ship, target, thrust, target["sheet"]["thrust"])
                if not hurried and length(*relative(ship, target)[:2]) > design.sensor_range:
                    continue
                turns = self._flight(design, ship, target, design.fuel)
                if not turns or (turns > _COMFORTABLE and not hurried):
                    continue
                odds, line = self._sums.odds(design, target), self._line(ship, name, target)
                if line and odds.lands:
                    yield Shot(rack, line, odds, watch.turn + turns - 1, pressed=pressed)

    def _twins(self, ship: ShipView, target: ShipView) -> list[ShipView]:
        """T15: the other ships, disabled ones too, that the target's class profile would match."""
        kind = class_key(target["sheet"])
        others = (each for each in self._view["ships"] if each is not ship and each is not target)
        return [each for each in others if class_key(each["sheet"]) == kind]

    def _line(self, ship: ShipView, name: str, target: ShipView) -> Json | None:
        """None if a friend could match the only profile that fits."""
        line, twins = {"missile": name, "target": target["name"]}, self._twins(ship, target)
        if twins and self._memory(ship, name) >= self._sums.rules.slots.extended_profile:
            return {**line, "extended": True}
        return None if any(twin["side"] == ship["side"] for twin in twins) else line

    def _program(self, plan: FirePlan, rack: Rack, shots: list[Shot]) -> Json:
        """The next missile for the best target in range, if that can evade."""
        robotics, rules = rack.ship["sheet"].get("robotics", {}), self._sums.rules
        left = [s for s in shots if rack.held[s.line["missile"]] > rack.sent[s.line["missile"]]]
        if not (robotics.get("skill") and left):
            return {}
        line = min(left, key=plan.cost).line
        design, target = self._design(line["missile"]), self._watch.enemies[line["target"]]["sheet"]
        keep = max(
            1, rules.slots.extended_profile if "extended" in line else rules.slots.class_profile
        )
        if keep > design.memory or (
            target["thrust"] < rules.evade_per_level and target["size_levels"] <= 0
        ):
            return {}
        difficulty = self._sums.difficulty(design, robotics, keep)
        return (
            {"missile": line["missile"], "difficulty": difficulty, "keep": keep}
            if difficulty
            else {}
        )


def _programmed(rack: Rack, name: str) -> bool:
    """T16: such a missile is lost unless it goes now."""
    return bool(rack.ship["sheet"].get("programmed", {}).get("missile") == name)
