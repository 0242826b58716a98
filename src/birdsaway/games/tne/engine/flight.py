"""T9, T10, T13 and T23: each missile's move, made knowing where the ships now are."""

from mypy_extensions import i64

from birdsaway.core.hexes import Hex, length, read_offset
from birdsaway.games.tne.engine import misguided
from birdsaway.games.tne.engine.homing import course_at, homing_burn
from birdsaway.games.tne.engine.movement import limited
from birdsaway.games.tne.engine.seeker import regain_level
from birdsaway.games.tne.events.flight import Burn, Stranded, Woke
from birdsaway.games.tne.events.seeker import Regain, ShakenOff, steerable
from birdsaway.games.tne.model.autopilot import away, escapes
from birdsaway.games.tne.model.battle import Battle
from birdsaway.games.tne.model.geometry import direction, double_dot, nose_on, passes, scaled
from birdsaway.games.tne.model.intercept import Course
from birdsaway.games.tne.model.misguided import ERRATIC, SHORT_FUSE
from birdsaway.games.tne.model.missiles import (
    AT_HEX,
    AT_SHIP,
    LOST,
    LOST_TRACK,
    ONWARD,
    ROGUE,
    RUNAWAY,
    SEARCHING,
    SILENT,
    TRACKING,
    Missile,
)
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tasks import task_roll


def move_missiles(battle: Battle) -> None:
    for missile in battle.missiles:
        if missile.end:
            continue
        missile.from_q, missile.from_r, missile.from_nose = missile.q, missile.r, missile.nose
        missile.age += 1
        state, target = missile.state, missile.target
        if state == TRACKING and target is not None:
            _move(battle, missile, homing_burn(battle, missile, target))
        elif state == LOST_TRACK and target is not None:
            _regain(battle, missile, target)
        elif state in (SILENT, SEARCHING):
            _cruise(battle, missile)
        elif state == RUNAWAY:
            ahead = direction(missile.nose)
            _move(battle, missile, scaled(ahead[0], ahead[1], _most(missile)))
        else:
            _move(battle, missile, (0, 0))


def _most(missile: Missile) -> i64:
    return min(missile.design.thrust, missile.fuel)


def _move(battle: Battle, missile: Missile, burn: Hex) -> None:
    """T3: the burn applies first, then the missile moves by its velocity."""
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


def _blind_burn(battle: Battle, missile: Missile, q: i64, r: i64, vq: i64, vr: i64) -> Hex:
    """With no track, passing through is no attack (T14), so it stops in the hex if it can."""
    course = course_at(battle, missile, q, r, vq, vr)
    stop_q, stop_r = q - missile.q - missile.vq, r - missile.r - missile.vr
    if course[0] == 1 and length(stop_q, stop_r) <= _most(missile):
        return stop_q, stop_r
    return course[2], course[3]


def _regain(battle: Battle, missile: Missile, target: Ship) -> None:
    """T13: the task decides whose move it is."""
    rules = battle.rules
    level = regain_level(rules, missile.tries)
    roll = task_roll(battle.dice, rules.rolls.regain, missile, target, level, 0)
    kept = rules.tasks.succeeds(missile.asset, level, roll)
    steer = missile.owners_move if kept else missile.defenders_move
    missile.tries += 1
    if battle.logging:
        battle.log.add(Regain(rules, missile, target, level, roll, steer is not None))
        if not kept:
            battle.log.add(ShakenOff(missile, steer is not None))
    if steer is not None and "burn" in steer:
        burn = limited(read_offset(steer["burn"]), _most(missile))
    elif kept:
        burn = _blind_burn(battle, missile, target.q, target.r, target.vq, target.vr)
    else:
        q, r = missile.q + missile.vq - target.q, missile.r + missile.vr - target.r
        burn = away(q, r, missile.nose, _most(missile))
    _move(battle, missile, burn)
    q, r = target.q - missile.q, target.r - missile.r
    if steer is not None and "nose" in steer:
        missile.nose = steer["nose"]
    else:
        missile.nose = nose_on(q, r, missile.nose) if kept else nose_on(-q, -r, missile.nose)
    if not kept and not missile.fate:
        missile.drop(LOST, battle.turn)


def _cruise(battle: Battle, missile: Missile) -> None:
    """T9, T10: fly on with no track."""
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
        q, r = missile.aim_q, missile.aim_r
        _move(battle, missile, _blind_burn(battle, missile, q, r, missile.aim_vq, missile.aim_vr))
    else:
        _move(battle, missile, (0, 0))
    heading_there = missile.state == SEARCHING and missile.aim == AT_HEX
    if heading_there and _arrived(battle, missile, (missile.aim_q, missile.aim_r)):
        missile.aim = ONWARD
    point_nose(missile)


def _course_to(battle: Battle, missile: Missile, at: Hex) -> Course:
    return battle.game.autopilot.to_hex(
        missile.q - at[0],
        missile.r - at[1],
        missile.vq,
        missile.vr,
        missile.design.thrust,
        min(missile.budget, missile.fuel),
    )


def _fly_to(battle: Battle, missile: Missile, at: Hex) -> None:
    course, fuel = _course_to(battle, missile, at), missile.fuel
    _move(battle, missile, (course[2], course[3]))
    missile.budget = max(0, missile.budget - (fuel - missile.fuel))


def _arrived(battle: Battle, missile: Missile, at: Hex) -> bool:
    """T10: it passed through the hex in this move, or has come as near as it can."""
    if passes(missile.from_q - at[0], missile.from_r - at[1], missile.vq, missile.vr):
        return True
    closing = double_dot(missile.q - at[0], missile.r - at[1], missile.vq, missile.vr) < 0
    return not closing and _course_to(battle, missile, at)[0] == 0


def point_nose(missile: Missile) -> None:
    """T9: with no track, the nose is on what it flies at, or past that along its velocity."""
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


def end_turn(battle: Battle) -> None:
    """Faults run their course, and missiles that can reach no ship are given up (T23)."""
    for missile in battle.missiles:
        missile.attacking = missile.owners_move = missile.defenders_move = None
        if missile.fault and not missile.fate:
            misguided.end_turn(battle, missile)
        if not missile.fate and _stranded(battle, missile):
            missile.drop(LOST, battle.turn)
            if battle.logging:
                battle.log.add(Stranded(missile))
    if battle.logging:
        battle.log.add(*steerable(battle))


def _stranded(battle: Battle, missile: Missile) -> bool:
    state = missile.state
    if state not in (SILENT, SEARCHING, ROGUE):
        return False
    # It might yet turn about; waiting only when it really will would give that away (T24).
    if missile.programmed and missile.age < battle.rules.rolls.turnabout.sides:
        return False
    turns = max(0, battle.game.turns - battle.turn)
    for ship in battle.ships:
        q, r = missile.q - ship.q, missile.r - ship.r
        vq, vr = missile.vq - ship.vq, missile.vr - ship.vr
        # A ship's fuel is its own secret, so only its thrust can count.
        thrust: i64 = 0 if ship.disabled else ship.hull.thrust
        gone = escapes(q, r, vq, vr, missile.fuel, missile.design.sensor_range, thrust, turns)
        if not gone and (state == ROGUE or ship.name != missile.launcher):
            return False
    return True
