"""Y10, Y14, Y18 and Y19: attacks on ships, with their dice."""

from birdsaway.core.dice import Dice, Why
from birdsaway.core.pieces import Piece
from birdsaway.games.yags.events.teller import Teller
from birdsaway.games.yags.model import rolls
from birdsaway.games.yags.model.attack import attack_score, warhead_damage
from birdsaway.games.yags.model.battle import Battle
from birdsaway.games.yags.model.damage import armour_against, is_minor, levels
from birdsaway.games.yags.model.guns import gun_damage, shot_target
from birdsaway.games.yags.model.hull import mark
from birdsaway.games.yags.model.missiles import HIT, MISSED, Missile
from birdsaway.games.yags.model.movement import length
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.model.tasks import MISS, crowding, dodge, outcome, size_modifier


def threaten(target: Ship, attacker: str) -> None:
    """Y10: note a ship whose attack the target must dodge this turn."""
    if attacker not in target.dodging:
        target.dodging.append(attacker)


def _evade(
    rules: Rules, dice: Dice, why: Why, ship: Ship, attacker: Piece, nth: int
) -> tuple[int, int, int]:
    """The ship's defence, and the score and face of its dodge; the face is 0 if it has none."""
    evasion = ship.evasion()
    if evasion is None:
        return rules.base_target, 0, 0
    score = evasion + crowding(rules, len(ship.dodging))
    face = int(dice.roll(why, ship, attacker, nth))
    return dodge(rules, score, face), score, face


def strike(battle: Battle, dice: Dice, missile: Missile, target: Ship, tell: Teller | None) -> None:
    """The attack of a missile that has come through point defence."""
    rules, design = battle.rules, missile.design
    defence = _evade(rules, dice, rolls.EVADE, target, missile, 0)
    needed = defence[0] + size_modifier(rules, design.aims_as, target.hull.size)
    score = attack_score(rules, design, missile.agility, missile.dodge, missile.distance)
    face = int(dice.roll(rolls.ATTACK, missile, target))
    hit = outcome(rules, score, face, needed)
    missile.fate = MISSED if hit == MISS else HIT
    if tell is not None:
        tell.attack(missile, target, defence, needed, score, face, hit)
    if hit == MISS:
        return
    if design.effect.shutdown_turns:
        _shut_down(battle, dice, missile, target, hit, tell)
    if not design.effect.damages:
        return
    damage = warhead_damage(rules, design, hit, missile.distance)
    faces = (
        int(dice.roll(rolls.DAMAGE, missile, target)),
        int(dice.roll(rolls.SOAK, target, missile)),
    )
    _harm(rules, target, damage, design.damage, design.attack_size, design.piercing, faces, tell)


def bombard(
    rules: Rules, dice: Dice, ship: Ship, weapon: int, target: Ship, tell: Teller | None
) -> None:
    """Y15: one gun's shot at a ship."""
    gun, nth = ship.hull.weapons[weapon], weapon - ship.hull.dampers
    distance = length(target.x - ship.x, target.y - ship.y)
    defence = _evade(rules, dice, rolls.EVADE_GUN, target, ship, nth)
    needed = shot_target(rules, gun, defence[0], target.hull.size, distance)
    face = int(dice.roll(rolls.GUN, ship, target, nth))
    hit = outcome(rules, ship.gunnery() + gun.attack, face, needed)
    if tell is not None:
        tell.bombard(ship, weapon, target, distance, defence, needed, face, hit)
    if hit != MISS:
        faces = (
            int(dice.roll(rolls.GUN_DAMAGE, ship, target, nth)),
            int(dice.roll(rolls.GUN_SOAK, target, ship, nth)),
        )
        damage = gun_damage(rules, gun, distance)
        _harm(rules, target, damage, gun.damage, gun.attack_size, False, faces, tell)


def _harm(
    rules: Rules,
    ship: Ship,
    damage: int,
    base: int,
    attack_size: int,
    piercing: bool,
    faces: tuple[int, int],
    tell: Teller | None,
) -> None:
    """`base` is the weapon's damage before range or a good hit changed it, for the log."""
    hull, before = ship.hull, ship.damage
    gap = attack_size - hull.size
    armour = armour_against(rules, hull.armour, piercing, hull.heavy_armour)
    done = levels(rules, damage + faces[0], hull.soak + armour + faces[1], gap)
    ship.damage = mark(rules, hull.boxes, before, done, is_minor(rules, gap))
    if tell is not None:
        tell.harm(ship, damage, base, armour, faces, gap, done, before)


def _shut_down(
    battle: Battle, dice: Dice, missile: Missile, ship: Ship, hit: int, tell: Teller | None
) -> None:
    working = [system for system in range(ship.hull.systems) if ship.working(system, battle.turn)]
    until = battle.turn + missile.design.effect.shutdown_turns
    picked: list[int] = []
    for nth in range(min(len(working), missile.design.effect.systems(hit))):
        left = len(working)
        face = int(dice.roll(rolls.system_roll(left), missile, ship, nth)) if left > 1 else 1
        system = working.pop(face - 1)
        ship.down[system] = until
        picked.append(system)
    if tell is not None:
        tell.shut_down(missile, ship, picked, until)
