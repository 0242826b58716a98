"""T9, T10, T13 and T23: each missile's move, made knowing where the ships now are."""

from mypy_extensions import i64

from birdsaway.core.choices import AUTOPILOT
from birdsaway.core.hexes import Hex, length
from birdsaway.core.pieces import IDENTIFIED, UNSEEN
from birdsaway.games.tne.engine import misguided
from birdsaway.games.tne.engine.homing import blind_burn, course_at, homing_burn
from birdsaway.games.tne.engine.seeker import regain_level
from birdsaway.games.tne.engine.steering import ask_steering, regains, steered_burn, steered_nose
from birdsaway.games.tne.events.flight import Burn, Stranded, Woke
from birdsaway.games.tne.events.seeker import Regain, ShakenOff, steerable
from birdsaway.games.tne.model.autopilot import escapes
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.geometry import direction, double_dot, nose_on, passes, scaled
from birdsaway.games.tne.model.intercept import Course
from birdsaway.games.tne.model.missiles import (
    AT_HEX,
    AT_SHIP,
    CONTROLLED,
    ERRATIC,
    LOST,
    LOST_TRACK,
    NOT_ROLLED,
    ONWARD,
    ROGUE,
    RUNAWAY,
    SEARCHING,
    SHORT_FUSE,
    SILENT,
    TRACKING,
    Missile,
)
from birdsaway.games.tne.model.orders import CLASS
from birdsaway.games.tne.model.ships import Ship


def move_missiles(battle: BattleState) -> None:
    for missile in battle.missiles:
        if not missile.end:
            missile.from_q, missile.from_r, missile.from_nose = missile.q, missile.r, missile.nose
    if battle.chooser is not AUTOPILOT:
        ask_steering(battle)
    for missile in battle.missiles:
        if missile.end:
            continue
        missile.age += 1
        state, target = missile.state, missile.target
        if state == TRACKING and target is not None:
            _move(battle, missile, homing_burn(battle, missile, target))
        elif state == CONTROLLED and target is not None:
            at, move = (target.q, target.r), (target.vq, target.vr)
            course = course_at(battle, missile, at, move, target.swing())
            _move(battle, missile, (course[2], course[3]))
        elif state == LOST_TRACK and target is not None:
            _regain(battle, missile, target)
        elif state in (SILENT, SEARCHING):
            _cruise(battle, missile)
        elif state == RUNAWAY:
            ahead = direction(missile.nose)
            _move(battle, missile, scaled(ahead[0], ahead[1], missile.most_burn()))
        else:
            _move(battle, missile, (0, 0))


def _move(battle: BattleState, missile: Missile, burn: Hex) -> None:
    """T3: apply a missile's burn, and then move it by its new velocity."""
    if missile.fault == ERRATIC and (burn[0] != 0 or burn[1] != 0):
        burn = misguided.burn_erratically(battle, missile, burn)
    spent = length(burn[0], burn[1])
    missile.fuel -= spent
    missile.vq += burn[0]
    missile.vr += burn[1]
    missile.q += missile.vq
    missile.r += missile.vr
    fused = missile.fault == SHORT_FUSE and not missile.fate
    cut_short = fused and misguided.burn_fuse(missile)
    if spent and battle.logging:
        battle.log.add(Burn(missile, burn))
    if cut_short:
        misguided.explode(battle, missile)


def _regain(battle: BattleState, missile: Missile, target: Ship) -> None:
    """T13: move a missile that has lost its track. The task decides which side steers it."""
    kept = regains(battle, missile, target)
    steer = missile.owners_move if kept else missile.defenders_move
    if battle.logging:
        rules, level = battle.rules, regain_level(battle.rules, missile.tries)
        roll = missile.regain_roll
        battle.log.add(Regain(rules, missile, target, level, roll, steer is not None))
        if not kept:
            battle.log.add(ShakenOff(missile, steer is not None))
    missile.tries += 1
    _move(battle, missile, steered_burn(battle, missile, target, kept, steer, missile.most_burn()))
    missile.nose = steered_nose(missile, (missile.q, missile.r), target, kept, steer)
    if not kept and not missile.fate:
        missile.drop(LOST, battle.turn)


def _cruise(battle: BattleState, missile: Missile) -> None:
    """T9, T10: fly on with no track."""
    missile.aim_vq += missile.aim_swing_q
    missile.aim_vr += missile.aim_swing_r
    missile.aim_swing_q, missile.aim_swing_r = -missile.aim_swing_q, -missile.aim_swing_r
    missile.aim_q += missile.aim_vq
    missile.aim_r += missile.aim_vr
    if missile.state == SILENT:
        _fly_to(battle, missile, missile.mission.silent_until)
        if not missile.fate and _arrived(battle, missile, missile.mission.silent_until):
            missile.state, missile.active = SEARCHING, missile.design.active
            if battle.logging:
                battle.log.add(Woke(missile))
    elif missile.aim == AT_HEX:
        _fly_to(battle, missile, (missile.aim_q, missile.aim_r))
    elif missile.aim == AT_SHIP:
        at, move = (missile.aim_q, missile.aim_r), (missile.aim_vq, missile.aim_vr)
        swing = missile.aim_swing_q, missile.aim_swing_r
        _move(battle, missile, blind_burn(battle, missile, at, move, swing))
    else:
        _move(battle, missile, (0, 0))
    heading_there = missile.state == SEARCHING and missile.aim == AT_HEX
    if heading_there and _arrived(battle, missile, (missile.aim_q, missile.aim_r)):
        missile.aim = ONWARD
    point_nose(missile)


def _course_to(battle: BattleState, missile: Missile, at: Hex) -> Course:
    return battle.game.autopilot.to_hex(
        missile.q - at[0],
        missile.r - at[1],
        missile.vq,
        missile.vr,
        missile.design.thrust,
        min(missile.budget, missile.fuel),
    )


def _fly_to(battle: BattleState, missile: Missile, at: Hex) -> None:
    course, fuel = _course_to(battle, missile, at), missile.fuel
    _move(battle, missile, (course[2], course[3]))
    missile.budget = max(0, missile.budget - (fuel - missile.fuel))


def _arrived(battle: BattleState, missile: Missile, at: Hex) -> bool:
    """T10: say whether a missile passed through a hex in this move, or is as near as it can get."""
    if passes(missile.from_q - at[0], missile.from_r - at[1], missile.vq, missile.vr):
        return True
    closing = double_dot(missile.q - at[0], missile.r - at[1], missile.vq, missile.vr) < 0
    return not closing and _course_to(battle, missile, at)[0] == 0


def point_nose(missile: Missile) -> None:
    """T9: point a searching missile's nose at its aim or, once past that, along its velocity."""
    mission = missile.mission
    if mission.face:
        missile.nose = mission.face
    elif missile.state == SILENT:
        q, r = mission.silent_until
        missile.nose = nose_on(q - missile.q, r - missile.r, missile.nose)
    elif missile.aim == ONWARD:
        missile.nose = nose_on(missile.vq, missile.vr, missile.nose)
    else:
        missile.nose = nose_on(missile.aim_q - missile.q, missile.aim_r - missile.r, missile.nose)


def end_turn(battle: BattleState) -> None:
    """Let faults run their course, and give up missiles that can reach no ship (T23)."""
    for missile in battle.missiles:
        missile.attacking = missile.owners_move = missile.defenders_move = None
        missile.regain_roll = NOT_ROLLED
        if missile.fault and not missile.fate:
            misguided.end_turn(battle, missile)
        if not missile.fate and _stranded(battle, missile):
            missile.drop(LOST, battle.turn)
            if battle.logging:
                battle.log.add(Stranded(missile))
    if battle.logging:
        battle.log.add(*steerable(battle))


def _stranded(battle: BattleState, missile: Missile) -> bool:
    state = missile.state
    if state not in (SILENT, SEARCHING, ROGUE):
        return False
    # It might yet turn about; waiting only when it really will would give that away (T24).
    if missile.programmed and missile.age < battle.rules.rolls.turnabout.sides:
        return False
    turns = max(0, battle.game.turns - battle.turn)
    for ship in battle.ships:
        step = ship.step(missile.side)
        if step == UNSEEN:
            continue
        if step != IDENTIFIED:
            return False
        q, r = missile.q - ship.q, missile.r - ship.r
        vq, vr = missile.vq - ship.vq, missile.vr - ship.vr
        # A ship's fuel is its own secret, so only its thrust can count.
        thrust: i64 = 0 if ship.disabled else ship.hull.thrust
        gone = escapes(q, r, vq, vr, missile.fuel, missile.design.sensor_range, thrust, turns)
        if not gone and (state == ROGUE or ship.name != missile.launcher):
            return False
    return not _seeks_the_unseen(battle, missile)


def _seeks_the_unseen(battle: BattleState, missile: Missile) -> bool:
    """T25: say whether a missile seeks a class not yet met, or its side knows of no enemy."""
    known = [ship for ship in battle.ships if ship.step(missile.side) == IDENTIFIED]
    if not any(battle.game.hostile(ship.side_index, missile.side_index) for ship in known):
        return not missile.mission.target
    classes = [ship.hull.class_key for ship in known]
    sought = [] if missile.mission.target else missile.mission.profiles
    return any(profile.kind == CLASS and profile.keys[0] not in classes for profile in sought)
