"""Y10, Y14, Y15, Y18, Y19, Y26 and Y27: attacks on ships, and what a hit does."""

from birdsaway.core.dice import Why
from birdsaway.core.pieces import Piece
from birdsaway.games.yags.events.combat import Attack, Bombard
from birdsaway.games.yags.events.damage import (
    Band,
    Blow,
    Broken,
    Damage,
    Sand,
    ShutDown,
    damage_roll,
)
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
from birdsaway.games.yags.model.damage import (
    armour_against,
    bands_filled,
    hull_state,
    is_minor,
    levels,
    mark,
)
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


def harm(
    battle: BattleState,
    ship: Ship,
    base: int,
    damage: int,
    attack_size: int,
    piercing: bool,
    sand: int,
    faces: tuple[int, int],
) -> None:
    """Apply one hit's damage to a ship.

    `base` is the weapon's damage before range or a good hit changed it, for the log. `sand` is the
    armour that a sandcaster adds against this hit.
    """
    rules, hull, before = battle.rules, ship.hull, ship.damage
    if not hull.boxes:
        if battle.logging:
            battle.log.add(Blow(battle, ship, damage, faces[0], attack_size, piercing))
        return
    gap = attack_size - hull.size
    armour = armour_against(rules, hull.armour + sand, piercing, hull.heavy_armour)
    done = levels(rules, damage + faces[0], hull.soak + armour + faces[1], gap)
    ship.damage = mark(rules, hull.boxes, before, done, is_minor(rules, gap))
    if battle.logging:
        roll = damage_roll(rules, base, damage, hull.soak, armour, faces, gap)
        battle.log.add(Damage(battle, ship, roll, sand, done, ship.damage - before))
        band = hull_state(hull.boxes, ship.damage)
        if band not in ("superficial", hull_state(hull.boxes, before)):
            battle.log.add(Band(battle, ship, band))


def shut_down(battle: BattleState, missile: Missile, ship: Ship, hit: int) -> None:
    effect = missile.design.effect
    working = [system for system in range(ship.hull.systems) if ship.working(system, battle.turn)]
    until = battle.turn + effect.shutdown_turns
    picked: list[int] = []
    for nth in range(min(len(working), effect.systems(hit))):
        left = len(working)
        face = int(battle.dice.roll(rolls.system_roll(left), missile, ship, nth)) if left > 1 else 1
        system = working.pop(face - 1)
        ship.down[system] = until
        picked.append(system)
    if battle.logging:
        # Y2: the group keeps the systems that a ship moved by hand does not list.
        others = effect.systems(hit) - len(picked) if ship.hull.by_hand else 0
        battle.log.add(ShutDown(battle, missile, ship, picked, others, until))


def throw_sand(battle: BattleState, ship: Ship) -> int:
    """Y26: spend a canister against a laser's hit, if the ship can. Return the armour added."""
    if not ship.ready_casters:
        return 0
    caster = ship.ready_casters.pop()
    ship.canisters[caster] -= 1
    if battle.logging:
        battle.log.add(Sand(battle, ship, caster))
    return ship.hull.casters[caster]["armour"]


def break_systems(battle: BattleState, ship: Ship) -> None:
    """Y27: break a system for each band of the hull that has filled in this turn."""
    boxes = ship.hull.boxes
    bands = bands_filled(boxes, ship.damage) - bands_filled(boxes, ship.old_damage)
    sound = [system for system, lost in enumerate(ship.lost) if not lost]
    picked: list[int] = []
    for nth in range(min(len(sound), bands * battle.rules.systems_per_band)):
        left = len(sound)
        face = int(battle.dice.roll(rolls.break_roll(left), ship, ship, nth)) if left > 1 else 1
        system = sound.pop(face - 1)
        ship.lost[system], ship.down[system] = True, 0
        picked.append(system)
    if battle.logging and picked:
        battle.log.add(Broken(battle, ship, bands, picked))
