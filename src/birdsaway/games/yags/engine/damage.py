"""Y14, Y18 and Y19: what a hit does to a ship."""

from birdsaway.games.yags.events.damage import Band, Blow, Damage, ShutDown, damage_roll
from birdsaway.games.yags.model import rolls
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.damage import armour_against, is_minor, levels
from birdsaway.games.yags.model.hull import hull_state, mark
from birdsaway.games.yags.model.missiles import Missile
from birdsaway.games.yags.model.ships import Ship


def harm(
    battle: BattleState,
    ship: Ship,
    base: int,
    damage: int,
    attack_size: int,
    piercing: bool,
    faces: tuple[int, int],
) -> None:
    """`base` is the weapon's damage before range or a good hit changed it, for the log."""
    rules, hull, before = battle.rules, ship.hull, ship.damage
    if not hull.boxes:
        if battle.logging:
            battle.log.add(Blow(battle, ship, damage, faces[0], attack_size, piercing))
        return
    gap = attack_size - hull.size
    armour = armour_against(rules, hull.armour, piercing, hull.heavy_armour)
    done = levels(rules, damage + faces[0], hull.soak + armour + faces[1], gap)
    ship.damage = mark(rules, hull.boxes, before, done, is_minor(rules, gap))
    if battle.logging:
        roll = damage_roll(rules, base, damage, hull.soak, armour, faces, gap)
        battle.log.add(Damage(battle, ship, roll, done, ship.damage - before))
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
        battle.log.add(ShutDown(battle, missile, ship, picked, until))
