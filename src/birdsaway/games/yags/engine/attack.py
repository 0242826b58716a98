"""Y10 and Y15: attacks on ships."""

from birdsaway.core.dice import Why
from birdsaway.core.pieces import Piece
from birdsaway.games.yags.engine.damage import harm, shut_down, throw_sand
from birdsaway.games.yags.events.combat import Attack, Bombard
from birdsaway.games.yags.model import rolls
from birdsaway.games.yags.model.attack import (
    MISS,
    Defence,
    attack_score,
    crowding,
    dodge,
    outcome,
    size_modifier,
    warhead_damage,
)
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.guns import gun_damage, shot_target
from birdsaway.games.yags.model.missiles import HIT, MISSED, Missile
from birdsaway.games.yags.model.movement import length
from birdsaway.games.yags.model.ships import Ship


def threaten(target: Ship, attacker: str) -> None:
    """Y10: note a ship whose attack the target must dodge this turn."""
    if attacker not in target.dodging:
        target.dodging.append(attacker)


def _evade(battle: BattleState, why: Why, ship: Ship, attacker: Piece, nth: int) -> Defence:
    rules, evasion = battle.rules, ship.evasion()
    if evasion is None:
        return rules.base_target, 0, 0
    score = evasion + crowding(rules, len(ship.dodging))
    face = int(battle.dice.roll(why, ship, attacker, nth))
    return dodge(rules, score, face), score, face


def strike(battle: BattleState, missile: Missile, target: Ship) -> None:
    """Resolve the attack of a missile that has come through point defence."""
    rules, dice, design = battle.rules, battle.dice, missile.design
    defence = _evade(battle, rolls.EVADE, target, missile, 0)
    needed = defence[0] + size_modifier(rules, design.aims_as, target.hull.size)
    score = attack_score(rules, design, missile.agility, missile.dodge, missile.distance)
    face = int(dice.roll(rolls.ATTACK, missile, target))
    hit = outcome(rules, score, face, needed)
    missile.fate = MISSED if hit == MISS else HIT
    if battle.logging:
        battle.log.add(Attack(battle, missile, target, score, (defence, needed, face, hit)))
    if hit == MISS:
        return
    if design.effect.shutdown_turns:
        shut_down(battle, missile, target, hit)
    if design.damages:
        sand = throw_sand(battle, target) if design.effect.is_laser else 0
        faces = (
            int(dice.roll(rolls.DAMAGE, missile, target)),
            int(dice.roll(rolls.SOAK, target, missile)) if target.hull.boxes else 0,
        )
        damage = warhead_damage(design, hit, missile.distance)
        harm(
            battle, target, design.damage, damage, design.attack_size, design.piercing, sand, faces
        )


def bombard(battle: BattleState, ship: Ship, weapon: int, target: Ship) -> None:
    """Y15: resolve one gun's shot at a ship."""
    rules, dice = battle.rules, battle.dice
    gun, nth = ship.hull.weapons[weapon], weapon - ship.hull.dampers
    distance = length(target.x - ship.x, target.y - ship.y)
    defence = _evade(battle, rolls.EVADE_GUN, target, ship, nth)
    needed = shot_target(rules, gun, defence[0], target.hull.size, distance)
    face = int(dice.roll(rolls.GUN, ship, target, nth))
    hit = outcome(rules, ship.gunnery() + gun.attack, face, needed)
    if battle.logging:
        check = (defence, needed, face, hit)
        battle.log.add(Bombard(battle, ship, weapon, target, distance, check))
    if hit != MISS:
        sand = throw_sand(battle, target) if gun.is_laser else 0
        faces = (
            int(dice.roll(rolls.GUN_DAMAGE, ship, target, nth)),
            int(dice.roll(rolls.GUN_SOAK, target, ship, nth)) if target.hull.boxes else 0,
        )
        damage = gun_damage(gun, distance)
        harm(battle, target, gun.damage, damage, gun.attack_size, gun.piercing, sand, faces)
