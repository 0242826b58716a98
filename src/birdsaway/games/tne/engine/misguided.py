"""T17: the eight ways in which a misguided missile goes wrong."""

from mypy_extensions import i64

from birdsaway.core.hexes import Hex, length
from birdsaway.core.pieces import UNSEEN
from birdsaway.games.tne.engine.seeker import fits, track
from birdsaway.games.tne.events.misguided import Engaged, Erratic, Exploded, FaultShown, Foretold
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.geometry import about_turn, passes, passes_by, scaled
from birdsaway.games.tne.model.missiles import (
    EXPLODED,
    FLYING,
    LOSES_PROFILE,
    LOST,
    ROGUE,
    RUNAWAY,
    RUNS_AWAY,
    SHORT_FUSE,
    TRACKING,
    TURNS_ABOUT,
    Missile,
    erratic_burn,
)
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tasks import lost_profile, random_ship


def at_launch(battle: BattleState, missile: Missile) -> None:
    """Roll whatever a missile's fault leaves to chance."""
    dice, whys, fault = battle.dice, battle.rules.rolls, missile.fault
    rolled: i64 = 0
    if fault == LOSES_PROFILE:
        count = len(missile.profiles)
        rolled = dice.roll(lost_profile(count), missile, missile) if count > 1 else 1
        missile.profiles = missile.profiles[: rolled - 1] + missile.profiles[rolled:]
    elif fault == RUNS_AWAY:
        rolled = missile.countdown = dice.roll(whys.runaway, missile, missile)
    elif fault == SHORT_FUSE:
        rolled = missile.countdown = dice.roll(whys.fuse, missile, missile)
    elif fault == TURNS_ABOUT:
        rolled = missile.countdown = dice.roll(whys.turnabout, missile, missile)
    if rolled and battle.logging:
        battle.log.add(Foretold(missile, rolled))


def burn_erratically(battle: BattleState, missile: Missile, meant: Hex) -> Hex:
    rules = battle.rules
    faces = battle.dice.handful(rules.rolls.erratic, rules.erratic_dice, missile, missile)
    burn = erratic_burn(meant, sum(faces), missile.design.thrust, missile.fuel)
    wanted, got = length(meant[0], meant[1]), length(burn[0], burn[1])
    missile.fault_shown = missile.fault_shown or got != wanted
    if battle.logging:
        battle.log.add(Erratic(missile, faces, wanted, got))
    return burn


def burn_fuse(missile: Missile) -> bool:
    """Result 7: burn the fuse, and say whether it ran out before any attack.

    If it did, the missile is moved back to where that happened.
    """
    speed, left = length(missile.vq, missile.vr), missile.countdown
    missile.countdown = max(0, left - speed)
    if left > speed:
        return False
    target = missile.target
    if missile.state == TRACKING and target is not None:
        vq, vr = missile.vq - target.vq, missile.vr - target.vr
        q, r = missile.q - target.q - vq, missile.r - target.r - vr
        if passes(q, r, vq, vr) and passes_by(q, r, vq, vr, left, speed):
            return False
    flown = scaled(missile.vq, missile.vr, left)
    missile.q, missile.r = missile.from_q + flown[0], missile.from_r + flown[1]
    return True


def explode(battle: BattleState, missile: Missile) -> None:
    missile.fault_shown = True
    missile.finish(EXPLODED, battle.turn, "")
    if battle.logging:
        battle.log.add(Exploded(missile))


def end_turn(battle: BattleState, missile: Missile) -> None:
    """Apply what a missile's fault does once the turn's attacks are over."""
    if missile.fault == SHORT_FUSE and missile.countdown == 0:
        explode(battle, missile)
    elif missile.fault == RUNS_AWAY and missile.age == missile.countdown:
        missile.state, missile.target, missile.fault_shown = RUNAWAY, None, True
        if battle.logging:
            battle.log.add(FaultShown(missile, "runaway"))
    elif missile.fault == TURNS_ABOUT and missile.age == missile.countdown:
        missile.state, missile.target, missile.fault_shown = ROGUE, None, True
        missile.nose, missile.active = about_turn(missile.nose), missile.design.active
        missile.confusable = False
        if battle.logging:
            battle.log.add(FaultShown(missile, "turnabout"))
    if missile.state == ROGUE:
        _engage_at_random(battle, missile)
    elif missile.state == RUNAWAY and missile.fuel == 0 and missile.fate == FLYING:
        missile.drop(LOST, battle.turn)
        if battle.logging:
            battle.log.add(FaultShown(missile, "burnt_out"))


def _engage_at_random(battle: BattleState, missile: Missile) -> None:
    reach = missile.design.sensor_range
    near = [
        ship
        for ship in battle.ships
        if length(ship.q - missile.q, ship.r - missile.r) <= reach
        and ship.step(missile.side) != UNSEEN
    ]
    ships = [ship for ship in near if _in_profiles(missile, ship)] or near
    if not ships:
        return
    count = len(ships)
    rolled: i64 = battle.dice.roll(random_ship(count), missile, missile) if count > 1 else 1
    track(missile, ships[rolled - 1], False)
    if battle.logging:
        battle.log.add(Engaged(missile, ships, rolled))


def _in_profiles(missile: Missile, ship: Ship) -> bool:
    return any(fits(profile, ship) for profile in missile.profiles)
