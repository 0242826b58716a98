"""Y8, Y13 and Y21: a missile's move, up to declaring its attack."""

from birdsaway.core.limits import TURNS
from birdsaway.games.yags.events.teller import Teller
from birdsaway.games.yags.model.attack import agility_used, available
from birdsaway.games.yags.model.autopilot import Approach
from birdsaway.games.yags.model.missiles import Missile
from birdsaway.games.yags.model.movement import SLACK, length, throttled, within
from birdsaway.games.yags.model.orders import Pair
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules


def fly(rules: Rules, missile: Missile, turn: int, tell: Teller | None) -> None:
    """Ships have already moved."""
    target, steered = missile.target, missile.steered
    missile.steered = None
    missile.due = 0
    agility = agility_used(missile.design, missile.fuel)
    if missile.spent >= 0 or target is None or agility == 0:
        _move(missile, 0.0, 0.0, turn, tell)
        give_up(missile, turn, tell)
    elif steered is None:
        _fly_itself(rules, missile, target, agility, turn, tell)
    else:
        _fly_as_told(rules, missile, target, agility, steered, turn, tell)


def give_up(missile: Missile, turn: int, tell: Teller | None) -> None:
    """Y21: it can never again attack."""
    if missile.spent < 0:
        missile.spent = turn
        missile.due = 0
        if tell is not None:
            tell.spent(missile)


def jettison(missile: Missile, tell: Teller | None) -> None:
    if missile.booster is not None:
        missile.booster = None
        if tell is not None:
            tell.jettison(missile)


def choose_boost(rules: Rules, missile: Missile, target: Ship, turn: int, delay: int) -> Pair:
    """Y5: the booster's setting, chosen at launch and so before the target has moved."""
    approach = _approach(rules, missile, target, turn, 1.0)
    approach.offer(missile.design.booster_thrust, missile.design.booster_delta_v, delay)
    _plan(rules, approach, missile, target, turn)
    return approach.booster_setting() if approach.turns else (0.0, 0.0)


def _approach(rules: Rules, missile: Missile, target: Ship, turn: int, moves: float) -> Approach:
    """`moves` is 1 if the target is still to move in that turn, and 0 if it has."""
    gap = (
        target.x - missile.x + target.vx * moves - missile.vx,
        target.y - missile.y + target.vy * moves - missile.vy,
    )
    drift = (target.vx - missile.vx, target.vy - missile.vy)
    thrust = missile.design.thrust
    approach = Approach(gap, drift, thrust, missile.fuel, missile.standoff, rules.horizon)
    booster = missile.booster
    if booster is not None:
        approach.carry(booster, max(0, booster.lights - turn))
    return approach


def _armed(missile: Missile, turn: int) -> bool:
    """Y4: only a fast missile attacks in its launch turn."""
    return turn > missile.launched or missile.design.attacks_at_launch


def _plan(rules: Rules, approach: Approach, missile: Missile, target: Ship, turn: int) -> bool:
    design = missile.design
    reserve = agility_used(design, design.thrust) + target.thrust * rules.margin
    return approach.plan(1 if _armed(missile, turn) else 2, missile.arrive - turn + 1, reserve)


def _fly_itself(
    rules: Rules, missile: Missile, target: Ship, agility: int, turn: int, tell: Teller | None
) -> None:
    approach = _approach(rules, missile, target, turn, 0.0)
    if not _plan(rules, approach, missile, target, turn) and not missile.design.effect.stands_off:
        # It saves its fuel, in case the target comes back within reach.
        _move(missile, 0.0, 0.0, turn, tell)
        if not target.may_turn() and turn + rules.horizon > TURNS:
            give_up(missile, turn, tell)
        elif tell is not None and turn == missile.launched:
            tell.off_schedule(missile)
        return
    missile.due = turn + approach.turns - 1
    if tell is not None and turn == missile.launched and missile.arrive not in (0, missile.due):
        tell.off_schedule(missile)
    booster = missile.booster
    if booster is not None and booster.lights <= turn and approach.boosts == 0:
        jettison(missile, tell)
    x, y = approach.burn()
    reach = _move(missile, x, y, turn, tell)
    if approach.turns == 1:
        _declare(missile, target, agility, reach, tell)


def _fly_as_told(
    rules: Rules,
    missile: Missile,
    target: Ship,
    agility: int,
    burn: Pair,
    turn: int,
    tell: Teller | None,
) -> None:
    most = available(missile.design.thrust, 0.0, missile.fuel)
    x, y = throttled(burn[0], burn[1], most)
    if tell is not None:
        tell.steered(missile, burn, (x, y))
    reach = _move(missile, x, y, turn, tell)
    last_chance = agility_used(missile.design, missile.fuel) == 0
    if _armed(missile, turn) and (missile.arrive <= turn or last_chance):
        short = length(target.x - missile.x, target.y - missile.y) - missile.standoff - reach
        if short <= SLACK or _nearest_now(rules, missile, target, short, turn):
            _declare(missile, target, agility, reach, tell)
            return
    if last_chance:
        give_up(missile, turn, tell)


def _nearest_now(rules: Rules, missile: Missile, target: Ship, short: float, turn: int) -> bool:
    """Y13: whether a pumped laser that falls `short` of its standoff will never do better."""
    if not missile.design.effect.stands_off:
        return False
    later = _approach(rules, missile, target, turn + 1, 1.0)
    if _plan(rules, later, missile, target, turn + 1):
        return False
    return later.turns == 0 or within(short, later.short)


def _move(missile: Missile, x: float, y: float, turn: int, tell: Teller | None) -> float:
    """Y2: burn, then move. It gives the inches that the missile can still close (Y8)."""
    burned = length(x, y)
    missile.fuel = max(0.0, missile.fuel - burned)
    booster = missile.booster
    if booster is not None:
        boost_x, boost_y = booster.burn(turn)
        x += boost_x
        y += boost_y
        if tell is not None and turn == booster.lights and missile.spent < 0:
            tell.ignition(missile, booster)
        if booster.fuel <= SLACK:
            jettison(missile, tell)
    missile.vx += x
    missile.vy += y
    missile.place(missile.x, missile.y)
    missile.x += missile.vx
    missile.y += missile.vy
    return available(missile.design.thrust, burned, missile.fuel)


def _declare(
    missile: Missile, target: Ship, agility: int, reach: float, tell: Teller | None
) -> None:
    """Y8 and Y13: close on the target, as far as the standoff or as far as it can."""
    jettison(missile, tell)
    x, y = missile.x - target.x, missile.y - target.y
    gap = length(x, y)
    distance = min(gap, missile.standoff) if within(gap - reach, missile.standoff) else gap - reach
    if distance < gap:
        missile.x = target.x + x / gap * distance
        missile.y = target.y + y / gap * distance
        missile.fuel = max(0.0, missile.fuel - (gap - distance))
    missile.attacking = True
    missile.agility = agility
    missile.distance = distance
    if tell is not None:
        tell.declare(missile, target, gap - distance)
