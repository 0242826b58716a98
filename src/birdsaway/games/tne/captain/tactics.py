"""Each ship's order: what to launch at whom, with which profile, and what to program."""

from collections.abc import Iterator
from typing import Final

from birdsaway.captain.base import BaseCaptain
from birdsaway.captain.fire_plan import Opening, Rack, counted
from birdsaway.captain.situation import Situation, now_or_never
from birdsaway.core.hexes import length
from birdsaway.games.tne.captain.estimator import Estimator, relative
from birdsaway.games.tne.captain.guns import fire
from birdsaway.games.tne.captain.moves import menaced, spare_thrust, under_attack, under_way
from birdsaway.games.tne.captain.profiles import Load, loads
from birdsaway.games.tne.model.tables import Design
from birdsaway.games.tne.schema.order import Launch, Order, Program
from birdsaway.games.tne.schema.ship import Programmed
from birdsaway.games.tne.schema.view import MissileView, Position, ShipView

# Turns of flight: the longest that it ever tries, and the longest while it could still close.
_LONGEST: Final = 6
_COMFORTABLE: Final = 3
# A contact may attack now if it would coast within so many hexes in so many turns.
_ATTACK: Final = (6.0, 1)


class TneCaptain(BaseCaptain[ShipView, MissileView, Launch, Order]):
    THREAT = 6.0, 2

    def __init__(
        self, situation: Situation[ShipView, MissileView], view: Position, estimates: Estimator
    ) -> None:
        super().__init__(situation)
        self._view, self._estimates = view, estimates

    def _design(self, name: str) -> Design:
        return self._estimates.design(self._view["designs"][name])

    def rack(self, ship: ShipView) -> Rack[ShipView]:
        sheet = ship["sheet"]
        rate = (sheet["launchers"] - sheet["blocked"]) * self._estimates.rules.launch_rate
        return Rack(ship, lambda sent, _: rate - sent.total())

    def _loads(self, ship: ShipView, name: str, target: ShipView) -> Iterator[Load]:
        """Those that fit. T16: a programmed missile has only the slots that were kept."""
        design, ready = self._design(name), _programmed(ship, name)
        memory = min(design.memory, ready["keep"]) if ready else design.memory
        every = loads(self._estimates.rules.slots, self._view, ship, name, design, target)
        return (load for load in every if load.slots <= memory)

    def reckless(self, rack: Rack[ShipView], target: ShipView) -> Order:
        ship = rack.ship
        order: Order = {"turn": self.situation.turn, "ship": ship["name"]}
        plainest = (next(self._loads(ship, name, target), None) for name in rack.held)
        if launches := rack.empty([load.line for load in plainest if load]):
            order["launch"] = launches
        if shots := fire(self._estimates, ship, [target], False):
            order["fire"] = shots
        return order

    def order(
        self,
        rack: Rack[ShipView],
        openings: list[Opening[ShipView, Launch]],
        threat: MissileView | None,
    ) -> Order:
        ship, situation, rules = rack.ship, self.situation, self._estimates.rules
        launches = [counted(opening.line, count) for opening, _, count in self.plan.launches(rack)]
        if attacked := situation.threat(ship, *_ATTACK):
            order = under_attack(rules, situation, ship)
        else:
            order = under_way(rules, situation, ship, bool(launches))
        if launches:
            order["launch"] = launches
        if program := self._program(rack, openings):
            order["program"] = program
        if not (attacked or situation.shuns_battle(ship)):
            targets, wary = situation.targets(ship), menaced(situation, ship)
            if shots := fire(self._estimates, ship, targets, wary):
                order["fire"] = shots
        if ship["sheet"]["blocked"]:
            order["defuse"] = True
        if "transponder" in ship["sheet"] and ship["sheet"]["transponder_on"]:
            order["transponder"] = False
        return order

    def count_flying(self) -> None:
        for missile in self.situation.missiles:
            sheet = missile["sheet"]
            target = self.situation.enemies.get(sheet["target"] or "")
            if target and sheet["state"] == "tracking":
                design = self._design(sheet["design"])
                if turns := self._flight(design, missile, target, sheet["fuel"]):
                    odds = self._estimates.odds(design, target)
                    self.plan.in_flight(target["name"], odds, self.situation.turn + turns - 1)

    def _flight(
        self, design: Design, piece: ShipView | MissileView, target: ShipView, fuel: int
    ) -> int:
        """The turns that the autopilot would take to attack, or 0 if too many."""
        q, r, vq, vr = relative(piece, target)
        if length(q, r) > (length(vq, vr) + fuel) * _LONGEST:
            return 0
        turns = self._estimates.autopilot.course(q, r, vq, vr, design.thrust, fuel, design.reserve)[
            0
        ]
        return turns if turns <= _LONGEST else 0

    def openings(self, rack: Rack[ShipView], pressed: bool) -> Iterator[Opening[ShipView, Launch]]:
        ship, situation = rack.ship, self.situation
        thrust = spare_thrust(ship)
        for name in rack.held:
            design = self._design(name)
            ready = bool(_programmed(ship, name))
            for target in situation.targets(ship) if rack.room(name) else ():
                hurried = (
                    pressed
                    or ready
                    or now_or_never(ship, target, thrust, target["sheet"]["thrust"])
                )
                if not hurried and length(*relative(ship, target)[:2]) > design.sensor_range:
                    continue
                turns = self._flight(design, ship, target, design.fuel)
                if not turns or (turns > _COMFORTABLE and not hurried):
                    continue
                odds, load = self._estimates.odds(design, target), self._load(ship, name, target)
                if load and odds.lands:
                    due = situation.turn + turns - 1
                    yield Opening(rack, target, load.line, odds, due, pressed=pressed, forced=ready)

    def _load(self, ship: ShipView, name: str, target: ShipView) -> Load | None:
        """The first that can match no other ship, or else no friend."""
        safe = None
        for load in self._loads(ship, name, target):
            if not load.others:
                return load
            if not safe and all(
                s["disabled"] or s["name"] in self.situation.enemies for s in load.others
            ):
                safe = load
        return safe

    def _program(
        self, rack: Rack[ShipView], openings: list[Opening[ShipView, Launch]]
    ) -> Program | None:
        """The next missile for the best target in range, if that can evade."""
        robotics, rules = rack.ship["sheet"].get("robotics"), self._estimates.rules
        left = [s for s in openings if rack.held[s.line["missile"]] > rack.sent[s.line["missile"]]]
        if not (robotics and robotics["skill"] and left):
            return None
        opening = min(left, key=self.plan.cost)
        name, target = opening.line["missile"], opening.target["sheet"]
        if target["thrust"] < rules.evade_per_level and target["size_levels"] <= 0:
            return None
        load = self._load(rack.ship, name, opening.target)
        keep = max(1, load.slots if load else 0)
        difficulty = self._estimates.difficulty(self._design(name), robotics, keep)
        return {"missile": name, "difficulty": difficulty, "keep": keep} if difficulty else None


def _programmed(ship: ShipView, name: str) -> Programmed | None:
    """T16: the missile of that design which is lost unless it goes now, if there is one."""
    ready = ship["sheet"].get("programmed")
    return ready if ready and ready["missile"] == name else None
