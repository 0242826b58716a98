"""What a ship launches and fires in a turn, once its commander has chosen targets."""

from math import ceil
from typing import Any, Final

from birdsaway.captain import fire_plan
from birdsaway.captain.commander import Commander
from birdsaway.captain.doctrine import Guns, Missiles
from birdsaway.captain.fire_plan import Arm, Target
from birdsaway.captain.matchup import BatteryShot, Matchup
from birdsaway.captain.view import apart, nearest_to, now_or_never

# For a ship that must be disabled, so many times the missiles that should do it are kept back.
_KEPT: Final = 3.0
# A launch at the doctrine's target, or of its design, counts as so many times cheaper.
_FAVOURED: Final = 50.0


def offer_launches(commander: Commander[Any]) -> None:
    """Tell each target of the launches that are worth weighing."""
    doctrine, mark = commander.doctrine, commander.mark
    waits = doctrine.missiles is Missiles.WAIT and doctrine.turn == commander.situation.turn
    if waits or commander.keeps_silent():
        return
    if mark is not None and mark.target.quarry and len(commander.targets) > 1:
        for arm in mark.arms:
            arm.supply.kept = ceil(min(1e6, _KEPT * arm.odds.needed(mark.target.left())))
    for matchup in commander.targets:
        for arm in matchup.arms:
            if arm.room() > 0 and arm.usable():
                _offer(commander, arm, matchup)


def _offer(commander: Commander[Any], arm: Arm, matchup: Matchup) -> None:
    situation, doctrine, target = commander.situation, commander.doctrine, arm.target
    thrust, left = commander.cruising_thrust(), situation.turns_left
    arm.massed = doctrine.missiles is Missiles.TOGETHER
    all_out = arm.massed or doctrine.missiles is Missiles.ALL_OUT
    turns = arm.flight(left if all_out or not thrust else min(left, commander.habits.longest))
    if not turns:
        return
    supply = arm.supply
    last_chance = turns + (matchup.worth_sending(arm) - 1) // supply.room() >= left - 1
    patient = doctrine.missiles is Missiles.POINT_BLANK
    pressed = (
        commander.threat is not None and not patient and doctrine.missiles is not Missiles.SPARING
    )
    if not (all_out or last_chance or pressed or supply.forced()):
        if patient and turns > 1 and apart(commander.ship, target.ship) > commander.habits.station:
            return
        if not (arm.ripe(turns) or now_or_never(commander.ship, target.ship, thrust)):
            return
    arm.margin = fire_plan.LAVISH if pressed else fire_plan.PLENTY
    if all_out or last_chance:
        arm.margin = fire_plan.EVERYTHING
    elif doctrine.missiles is Missiles.SPARING:
        arm.margin = fire_plan.JUST_ENOUGH
    arm.soonest = situation.turn + turns - 1
    wait = arm.can_wait()
    arm.patience = min(commander.habits.longest if wait and arm.massed else wait, left - turns)
    # The missiles that it would take, for the target's worth and the wait.
    arm.cost = arm.odds.needed(target.left()) * (1.0 + (turns - 1) / 3.0) / target.worth
    if doctrine.target == target.ship.name:
        arm.cost /= _FAVOURED
    if doctrine.design == supply.stock.missile:
        arm.cost /= _FAVOURED
    if not target.arms:
        situation.in_range.append(target)
    target.offer(arm)
    best = commander.opening
    if best is None or _before(arm, best):
        commander.opening = arm


def launch_everything(commander: Commander[Any]) -> None:
    """Launch everything at the ship's prey or the nearest enemy, in range or not, as Easy does."""
    if commander.holds_fire or commander.keeps_silent():
        return
    prey = commander.prey
    nearest = prey if prey is not None and not prey.ship.disabled else _nearest_target(commander)
    if nearest is None:
        return
    commander.launch_blindly(nearest)
    for shot in commander.matchup(nearest).shots:
        if shot is not None and commander.range_after_moving(nearest.ship) <= shot.gunnery.near:
            _fire(commander, shot, shot.count)


def _nearest_target(commander: Commander[Any]) -> Target | None:
    situation = commander.situation
    enemies = [each.ship for each in situation.targets if each.hostile and not each.ship.disabled]
    nearest = nearest_to(commander.ship, enemies)
    return None if nearest is None else situation.target_named[nearest.name]


def lay_guns(commander: Commander[Any]) -> None:
    """Aim each battery at the best target in range, except for guns that are kept on guard."""
    mark, guns = commander.mark, commander.doctrine.guns
    if mark is None or not commander.ship.guns or commander.keeps_silent():
        return
    all_out = guns is Guns.ALL_OUT
    wary = commander.menaced and not commander.hurried and not all_out
    shy = wary and commander.is_retiring()
    on_guard = guns is Guns.DEFEND or shy or (commander.attacked and not all_out)
    for battery in range(len(mark.shots)):
        shot = _best_shot(commander, battery, wary)
        if shot is None:
            continue
        if not shot.defends or not (wary or on_guard):
            _fire(commander, shot, shot.count)
        elif not on_guard and _tells(commander, shot):
            _fire(commander, shot, max(1, shot.count // 2))


def _best_shot(commander: Commander[Any], battery: int, wary: bool) -> BatteryShot | None:
    """Return a battery's best shot, or None.

    A long shot is taken only if it costs nothing, and comes first if its target is needed to win.
    """
    long_shot: BatteryShot | None = None
    for matchup in commander.targets:
        shot = matchup.shots[battery]
        if shot is None:
            continue
        enemy = shot.target.ship
        distance = commander.range_after_moving(enemy)
        if distance <= shot.gunnery.near:
            return shot
        free = not (wary and shot.defends)
        if free and long_shot is None and distance <= shot.gunnery.far + enemy.thrust:
            if shot.target.quarry and distance <= shot.gunnery.far:
                return shot
            long_shot = shot
    return long_shot


def _tells(commander: Commander[Any], shot: BatteryShot) -> bool:
    """Say whether a shot could do a fair share of the damage that is needed in the time left."""
    return shot.gunnery.harm * commander.situation.turns_left * 4.0 >= shot.target.left()


def _fire(commander: Commander[Any], shot: BatteryShot, count: int) -> None:
    shot.firing = count
    commander.shots.append(shot)


def _before(arm: Arm, other: Arm) -> bool:
    forced = arm.supply.forced()
    return arm.cost < other.cost if forced == other.supply.forced() else forced
