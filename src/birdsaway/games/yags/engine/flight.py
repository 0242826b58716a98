"""Y8, Y13 and Y21: a missile's move, up to declaring its attack."""

from typing import Final

from birdsaway.core.limits import TURNS
from birdsaway.games.yags.engine.sighting import give_away
from birdsaway.games.yags.events.flight import (
    Declare,
    Ignition,
    Jettison,
    OffSchedule,
    Spent,
    Steered,
)
from birdsaway.games.yags.model.attack import agility_used, available
from birdsaway.games.yags.model.autopilot import Pursuit
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.missiles import Missile
from birdsaway.games.yags.model.movement import SLACK, length, throttled, within
from birdsaway.games.yags.model.orders import Pair
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules


class AttackOpening:
    """A missile that has moved and can attack. `taken` is whether the autopilot would."""

    def __init__(
        self, missile: Missile, target: Ship, agility: int, reach: float, taken: bool
    ) -> None:
        self.missile: Final = missile
        self.target: Final = target
        self.agility: Final = agility
        self.reach: Final = reach
        self.taken: Final = taken
        self.gap: Final = length(missile.x - target.x, missile.y - target.y)


def fly(battle: BattleState, missile: Missile, chances: list[AttackOpening] | None) -> None:
    """Move a missile, after the ships. With `chances`, list its attack there undeclared."""
    target, steered = missile.target, missile.steered
    missile.steered = None
    missile.due = 0
    missile.agility = agility = agility_used(missile.design, missile.fuel)
    if missile.spent >= 0 or target is None or agility == 0:
        _move(battle, missile, 0.0, 0.0)
        give_up(battle, missile)
    elif steered is None:
        _fly_itself(battle, missile, target, agility, chances)
    else:
        _fly_as_told(battle, missile, target, agility, steered, chances)


def give_up(battle: BattleState, missile: Missile) -> None:
    """Y21: mark a missile as spent, so that it can never again attack."""
    if missile.spent < 0:
        missile.spent = battle.turn
        missile.due = 0
        if battle.logging:
            battle.log.add(Spent(missile))


def lose_target(battle: BattleState, missile: Missile) -> None:
    """Y21: give up a missile whose target has left the table."""
    missile.target = None
    if missile.live():
        give_up(battle, missile)


def jettison(battle: BattleState, missile: Missile) -> None:
    if missile.booster is not None:
        missile.booster = None
        if battle.logging and missile.spent < 0:
            battle.log.add(Jettison(missile))


def choose_boost(rules: Rules, missile: Missile, target: Ship, turn: int, delay: int) -> Pair:
    """Y5: choose a booster's setting at launch, and so before the target has moved."""
    approach = _approach(rules, missile, target, turn, 1.0)
    approach.offer(missile.design.booster_thrust, missile.design.booster_delta_v, delay)
    _plan(rules, approach, missile, target, turn)
    return approach.booster_setting() if approach.turns else (0.0, 0.0)


def _approach(rules: Rules, missile: Missile, target: Ship, turn: int, moves: float) -> Pursuit:
    """Set up a missile's pursuit. `moves` is 1 if the target is still to move in `turn`, else 0."""
    gap = (
        target.x - missile.x + target.vx * moves - missile.vx,
        target.y - missile.y + target.vy * moves - missile.vy,
    )
    drift = (target.vx - missile.vx, target.vy - missile.vy)
    thrust = missile.design.thrust
    approach = Pursuit(gap, drift, thrust, missile.fuel, missile.standoff, rules.horizon)
    booster = missile.booster
    if booster is not None:
        approach.carry(booster, max(0, booster.lights - turn))
    return approach


def armed(missile: Missile, turn: int) -> bool:
    """Y4: say whether a missile may attack yet. Only a fast one does in its launch turn."""
    return turn > missile.launched or missile.design.attacks_at_launch


def _plan(rules: Rules, approach: Pursuit, missile: Missile, target: Ship, turn: int) -> bool:
    reserve = missile.design.reserve + target.thrust * rules.margin
    return approach.plan(1 if armed(missile, turn) else 2, missile.arrive - turn + 1, reserve)


def _fly_itself(
    battle: BattleState,
    missile: Missile,
    target: Ship,
    agility: int,
    chances: list[AttackOpening] | None,
) -> None:
    rules, turn = battle.rules, battle.turn
    approach = _approach(rules, missile, target, turn, 0.0)
    if not _plan(rules, approach, missile, target, turn) and not missile.design.effect.stands_off:
        # It saves its fuel, in case the target comes back within reach.
        _move(battle, missile, 0.0, 0.0)
        if not target.may_turn() and turn + rules.horizon > TURNS:
            give_up(battle, missile)
        elif battle.logging and turn == missile.launched:
            battle.log.add(OffSchedule(missile))
        return
    missile.due = turn + approach.turns - 1
    if battle.logging and turn == missile.launched and missile.arrive not in (0, missile.due):
        battle.log.add(OffSchedule(missile))
    booster = missile.booster
    if booster is not None and booster.lights <= turn and approach.boosts == 0:
        jettison(battle, missile)
    x, y = approach.burn()
    reach = _move(battle, missile, x, y)
    if chances is not None:
        _offer(battle, AttackOpening(missile, target, agility, reach, approach.turns == 1), chances)
    elif approach.turns == 1:
        declare(battle, missile, target, agility, reach)


def _offer(battle: BattleState, chance: AttackOpening, chances: list[AttackOpening]) -> None:
    """Offer an attack that the autopilot takes, or that a waiting missile is in reach to make."""
    in_reach = within(chance.gap - chance.reach, chance.missile.standoff)
    if chance.taken or (in_reach and armed(chance.missile, battle.turn)):
        chances.append(chance)


def _fly_as_told(
    battle: BattleState,
    missile: Missile,
    target: Ship,
    agility: int,
    burn: Pair,
    chances: list[AttackOpening] | None,
) -> None:
    rules, turn = battle.rules, battle.turn
    most = available(missile.design.thrust, 0.0, missile.fuel)
    x, y = throttled(burn[0], burn[1], most)
    if battle.logging:
        battle.log.add(Steered(missile, burn, (x, y)))
    reach = _move(battle, missile, x, y)
    last_chance = agility_used(missile.design, missile.fuel) == 0
    attacks = False
    if armed(missile, turn) and (missile.arrive <= turn or last_chance):
        short = length(target.x - missile.x, target.y - missile.y) - missile.standoff - reach
        attacks = short <= SLACK or _nearest_now(rules, missile, target, short, turn)
    if chances is not None:
        _offer(battle, AttackOpening(missile, target, agility, reach, attacks), chances)
    elif attacks:
        declare(battle, missile, target, agility, reach)
    if last_chance and not attacks:
        give_up(battle, missile)


def _nearest_now(rules: Rules, missile: Missile, target: Ship, short: float, turn: int) -> bool:
    """Y13: say whether a pumped laser that falls `short` of its standoff will never do better."""
    if not missile.design.effect.stands_off:
        return False
    later = _approach(rules, missile, target, turn + 1, 1.0)
    if _plan(rules, later, missile, target, turn + 1):
        return False
    return later.turns == 0 or within(short, later.short)


def _move(battle: BattleState, missile: Missile, x: float, y: float) -> float:
    """Y2: burn and move a missile, and return the inches that it can still close (Y8)."""
    burned = length(x, y)
    missile.fuel = max(0.0, missile.fuel - burned)
    booster = missile.booster
    if booster is not None:
        boost_x, boost_y = booster.burn(battle.turn)
        x += boost_x
        y += boost_y
        if battle.logging and battle.turn == booster.lights and missile.spent < 0:
            battle.log.add(Ignition(missile, booster))
        if booster.fuel <= SLACK:
            jettison(battle, missile)
    missile.vx += x
    missile.vy += y
    missile.place(missile.x, missile.y)
    missile.x += missile.vx
    missile.y += missile.vy
    return available(missile.design.thrust, burned, missile.fuel)


def firing_distance(gap: float, reach: float, standoff: float) -> float:
    return min(gap, standoff) if within(gap - reach, standoff) else gap - reach


def declare(
    battle: BattleState, missile: Missile, target: Ship, agility: int, reach: float
) -> None:
    """Y8 and Y13: close on the target, as far as the standoff or as far as it can."""
    jettison(battle, missile)
    give_away(battle, target, "attacked")
    x, y = missile.x - target.x, missile.y - target.y
    gap = length(x, y)
    distance = firing_distance(gap, reach, missile.standoff)
    if distance < gap:
        missile.x = target.x + x / gap * distance
        missile.y = target.y + y / gap * distance
        missile.fuel = max(0.0, missile.fuel - (gap - distance))
    missile.attacking = True
    missile.agility = agility
    missile.distance = distance
    if battle.logging:
        battle.log.add(Declare(battle, missile, target, gap - distance))
