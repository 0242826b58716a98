"""Which missiles to launch at whom, and when they should land."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial
from typing import Final

from birdsaway.captain.fire_plan import FirePlan, Rack, Shot, counted
from birdsaway.captain.situation import Situation, drift, gap, now_or_never
from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.views import Position, ShipView
from birdsaway.games.yags.captain.estimator import Estimator, now
from birdsaway.games.yags.model.attack import agility_used
from birdsaway.games.yags.model.autopilot import Approach
from birdsaway.games.yags.model.design import Design, launches_heavy
from birdsaway.games.yags.model.launchers import room

# Turns of flight: the longest that it ever tries, and the longest while it could still close.
_LONGEST: Final = 12
_COMFORTABLE: Final = 6
# The turns that a missile may be slowed by, to land with others.
_PATIENCE: Final = 2


def rack(view: Position, ship: ShipView) -> Rack:
    return Rack(ship, partial(_room, view["designs"], tuple(now(ship)["salvoes"])))


def _room(designs: dict[str, Json], most: tuple[int, ...], sent: Counter[str], name: str) -> int:
    heavies = sum(count for each, count in sent.items() if launches_heavy(designs[each]))
    return room(most, sent.total() - heavies, heavies, launches_heavy(designs[name]))


def launches(
    estimates: Estimator, situation: Situation, view: Position, pressed: Collection[str]
) -> dict[str, list[Json]]:
    """Launch lines by ship. Those `pressed` by missiles fire while they can."""
    racks = [rack(view, ship) for ship in situation.ships]
    shots = [
        shot
        for each in racks
        for shot in _shots(estimates, situation, view, each, each.ship["name"] in pressed)
    ]
    if not shots:
        return {}
    plan = FirePlan(situation)
    flying = Counter(
        (m["sheet"]["design"], m["sheet"]["target"], m["sheet"]["due"]) for m in situation.missiles
    )
    for (name, target, due), count in flying.items():
        if due and target in situation.enemies:
            _, odds = estimates.choice(
                estimates.design(view["designs"][name]), situation.enemies[target]
            )
            for _ in range(count):
                plan.in_flight(target, odds, due)
    plan.share_out(shots)
    return {ship: [_line(*each) for each in lines] for ship, lines in plan.launches().items()}


def _line(shot: Shot, due: int, count: int) -> Json:
    timed = shot.soonest < due <= limits.TURNS
    return counted({**shot.line, "arrive": due} if timed else shot.line, count)


def _shots(
    estimates: Estimator, situation: Situation, view: Position, rack: Rack, pressed: bool
) -> Iterator[Shot]:
    ship = rack.ship
    for name in rack.held:
        design = estimates.design(view["designs"][name])
        if not rack.room(name):
            continue
        for target in situation.targets(ship):
            turns = _flight(design, ship, target)
            if not turns or not (pressed or _in_range(design, ship, target, turns)):
                continue
            settings, odds = estimates.choice(design, target)
            line = {"missile": name, "target": target["name"], **settings}
            if design.boosted:
                line["boost_at_launch"] = True
            patience = 0 if design.attacks_at_launch else _PATIENCE
            yield Shot(rack, target, line, odds, situation.turn + turns - 1, patience, pressed)


def _flight(design: Design, ship: ShipView, target: ShipView) -> int:
    """The turns that the autopilot would take to attack, or 0 if too many."""
    (x, y), (vx, vy) = gap(ship, target), drift(ship, target)
    approach = Approach(
        (x + vx, y + vy), (vx, vy), design.thrust, design.delta_v, design.short_range, _LONGEST
    )
    if design.boosted:
        approach.offer(design.booster_thrust, design.booster_delta_v, 0)
    reserve = agility_used(design, design.delta_v) + now(target)["thrust"]
    return approach.turns if approach.plan(1 if design.attacks_at_launch else 2, 0, reserve) else 0


def _in_range(design: Design, ship: ShipView, target: ShipView, turns: int) -> bool:
    """Whether the target has too little time to outrun it, or waiting would not help."""
    ours, theirs = now(ship)["thrust"], now(target)["thrust"]
    if now_or_never(ship, target, ours, theirs):
        return True
    if design.attacks_at_launch:
        return turns == 1
    return turns == 2 or (turns <= _COMFORTABLE and turns * theirs <= design.delta_v / 2)
