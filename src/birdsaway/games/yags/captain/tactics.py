"""Each ship's order: what to launch at whom, and when it should land."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Final

from birdsaway.captain.base import BaseCaptain
from birdsaway.captain.fire_plan import Opening, Rack, counted
from birdsaway.captain.situation import Situation, drift, gap, now_or_never
from birdsaway.core import limits
from birdsaway.games.yags.captain.estimator import Estimator
from birdsaway.games.yags.captain.guns import fire
from birdsaway.games.yags.captain.moves import burn
from birdsaway.games.yags.model.attack import agility_used
from birdsaway.games.yags.model.autopilot import Approach
from birdsaway.games.yags.model.design import Design, launches_heavy
from birdsaway.games.yags.model.launchers import room
from birdsaway.games.yags.schema.order import Launch, Order
from birdsaway.games.yags.schema.view import MissileView, Position, ShipView

# Turns of flight: the longest that it ever tries, and the longest while it could still close.
_LONGEST: Final = 12
_COMFORTABLE: Final = 6
# The turns that a missile may be slowed by, to land with others.
_PATIENCE: Final = 2
# A contact that would coast within so many inches in so many turns keeps point defence on guard.
_ATTACK: Final = (20.0, 1)


class YagsCaptain(BaseCaptain[ShipView, MissileView, Launch, Order]):
    THREAT = 20.0, 3

    def __init__(
        self, situation: Situation[ShipView, MissileView], view: Position, estimates: Estimator
    ) -> None:
        super().__init__(situation)
        self._view, self._estimates = view, estimates

    def _design(self, name: str) -> Design:
        return self._estimates.design(self._view["designs"][name])

    def rack(self, ship: ShipView) -> Rack[ShipView]:
        return Rack(ship, partial(self._room, tuple(ship["now"]["salvoes"])))

    def _room(self, most: tuple[int, ...], sent: Counter[str], name: str) -> int:
        designs = self._view["designs"]
        heavies = sum(count for each, count in sent.items() if launches_heavy(designs[each]))
        return room(most, sent.total() - heavies, heavies, launches_heavy(designs[name]))

    def reckless(self, rack: Rack[ShipView], target: ShipView) -> Order:
        order: Order = {"turn": self.situation.turn, "ship": rack.ship["name"]}
        if launches := rack.empty(
            [Launch(missile=name, target=target["name"]) for name in rack.held]
        ):
            order["launch"] = launches
        if shots := fire(self._estimates, rack.ship, [target], False):
            order["fire"] = shots
        return order

    def order(
        self,
        rack: Rack[ShipView],
        openings: list[Opening[ShipView, Launch]],
        threat: MissileView | None,
    ) -> Order:
        ship, situation = rack.ship, self.situation
        order: Order = {"turn": situation.turn, "ship": ship["name"]}
        if any(offset := burn(situation, ship, threat)):
            order["burn"] = offset
        if launches := [_line(*launch) for launch in self.plan.launches(rack)]:
            order["launch"] = launches
        if shots := fire(
            self._estimates, ship, situation.targets(ship), _on_guard(situation, ship)
        ):
            order["fire"] = shots
        return order

    def count_flying(self) -> None:
        sheets = (missile["sheet"] for missile in self.situation.missiles)
        flying = Counter((sheet["design"], sheet["target"], sheet["due"]) for sheet in sheets)
        for (name, target, due), count in flying.items():
            if due and target in self.situation.enemies:
                odds = self._estimates.choice(
                    self._design(name), self.situation.enemies[target]
                ).odds
                for _ in range(count):
                    self.plan.in_flight(target, odds, due)

    def openings(self, rack: Rack[ShipView], pressed: bool) -> Iterator[Opening[ShipView, Launch]]:
        ship, situation = rack.ship, self.situation
        for name in filter(rack.room, rack.held):
            design = self._design(name)
            for target in situation.targets(ship):
                turns = _flight(design, ship, target)
                if not turns or not (pressed or _in_range(design, ship, target, turns)):
                    continue
                dodge, standoff, odds = self._estimates.choice(design, target)
                line = Launch(missile=name, target=target["name"])
                if dodge:
                    line["dodge"] = True
                if standoff is not None:
                    line["standoff"] = standoff
                if design.boosted:
                    line["boost_at_launch"] = True
                patience = 0 if design.attacks_at_launch else _PATIENCE
                yield Opening(
                    rack, target, line, odds, situation.turn + turns - 1, patience, pressed
                )


def _line(opening: Opening[ShipView, Launch], due: int, count: int) -> Launch:
    timed = opening.soonest < due <= limits.TURNS
    line: Launch = {**opening.line, "arrive": due} if timed else opening.line
    return counted(line, count)


def _on_guard(situation: Situation[ShipView, MissileView], ship: ShipView) -> bool:
    """A fast missile gives no warning, so a ship expects one for as long as it has any left."""
    loaded = any(ship["sheet"]["magazine"].values())
    expected = loaded and situation.enemies and situation.nearest(ship)["sheet"]["launchers"]
    return bool(expected or situation.threat(ship, *_ATTACK))


def _flight(design: Design, ship: ShipView, target: ShipView) -> int:
    """The turns that the autopilot would take to attack, or 0 if too many."""
    (x, y), (vx, vy) = gap(ship, target), drift(ship, target)
    approach = Approach(
        (x + vx, y + vy),
        (vx, vy),
        design.thrust,
        design.delta_v,
        design.effect.short_range,
        _LONGEST,
    )
    if design.boosted:
        approach.offer(design.booster_thrust, design.booster_delta_v, 0)
    reserve = agility_used(design, design.delta_v) + target["now"]["thrust"]
    return approach.turns if approach.plan(1 if design.attacks_at_launch else 2, 0, reserve) else 0


def _in_range(design: Design, ship: ShipView, target: ShipView, turns: int) -> bool:
    """Whether the target has too little time to outrun it, or waiting would not help."""
    ours, theirs = ship["now"]["thrust"], target["now"]["thrust"]
    if now_or_never(ship, target, ours, theirs):
        return True
    if design.attacks_at_launch:
        return turns == 1
    return turns == 2 or (turns <= _COMFORTABLE and turns * theirs <= design.delta_v / 2)
