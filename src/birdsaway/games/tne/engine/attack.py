"""T14 and T15: the attack, and mistaking one ship for its twin."""

from mypy_extensions import i64

from birdsaway.core.hexes import length
from birdsaway.core.pieces import UNSEEN
from birdsaway.games.tne.engine.damage import locate_hits, strike, throw_sand
from birdsaway.games.tne.engine.seeker import in_sight, nearer, track
from birdsaway.games.tne.engine.sighting import expose
from birdsaway.games.tne.events.combat import Attack, WrongShip
from birdsaway.games.tne.events.damage import warhead_damage
from birdsaway.games.tne.events.misguided import FaultShown
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.missiles import (
    DUD,
    EXPLODES_EARLY,
    HIT,
    MISSED,
    NEVER_ARMS,
    Missile,
    hits_scored,
)
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Rules
from birdsaway.games.tne.model.tasks import CATASTROPHE, SUCCESS, task_roll


def attack_level(rules: Rules, evasion: i64, size_levels: i64, twin: bool) -> i64:
    """T14, T15: return the difficulty of an attack on a ship with so many levels of `evasion`."""
    level = rules.attack + evasion + size_levels
    return level + rules.twin_levels if twin else level


def missiles_attack(battle: BattleState) -> None:
    for missile in battle.attackers:
        target = missile.attacking
        if missile.end or target is None:
            continue
        if missile.fault == NEVER_ARMS:
            missile.fault_shown = True
            missile.drop(DUD, battle.turn)
            if battle.logging:
                battle.log.add(FaultShown(missile, "dud", target))
        else:
            _attack(battle, missile, target)


def _attack(battle: BattleState, missile: Missile, target: Ship) -> None:
    rules = battle.rules
    twin = _closest_twin(battle, missile, target) if missile.confusable else None
    level = attack_level(rules, target.evasion, target.hull.size_levels, twin is not None)
    roll = task_roll(battle.dice, rules.rolls.attack, missile, target, level, 0)
    outcome = rules.tasks.outcome(missile.attack_asset(), level, roll)
    if outcome == CATASTROPHE and twin is not None:
        missile.confusable, missile.attacking = False, None
        track(missile, twin, False)
        if battle.logging:
            battle.log.add(WrongShip(rules, missile, target, twin, level, roll))
        return
    expose(battle, target, "attacked")
    missile.finish(HIT if outcome == SUCCESS else MISSED, battle.turn, target.name)
    if battle.logging:
        battle.log.add(Attack(battle, missile, target, twin is not None, level, roll))
    if outcome == SUCCESS:
        sand = throw_sand(battle, target)
        faces = battle.dice.handful(rules.rolls.hits, missile.design.hits_dice, missile, target)
        hits = hits_scored(rules, sum(faces), missile.fault)
        missile.fault_shown = missile.fault_shown or missile.fault == EXPLODES_EARLY
        each = strike(target, missile.design.rating, hits, sand)
        if battle.logging:
            battle.log.add(*warhead_damage(battle, missile, target, faces, hits, each, sand))
        locate_hits(battle, target, missile, 0, hits, each)


def _closest_twin(battle: BattleState, missile: Missile, target: Ship) -> Ship | None:
    """T15: return the target's nearest twin, as everything stood before this turn's movement."""
    best: Ship | None = None
    least: i64 = 0
    for ship in battle.ships:
        q, r = ship.q - ship.vq - missile.from_q, ship.r - ship.vr - missile.from_r
        distance = length(q, r)
        if (
            nearer(ship, distance, best, least)
            and in_sight(missile, missile.from_nose, q, r)
            and ship is not target
            and ship.hull.class_key == target.hull.class_key
            and ship.name != missile.launcher
            and ship.step(missile.side) != UNSEEN
        ):
            best, least = ship, distance
    return best
