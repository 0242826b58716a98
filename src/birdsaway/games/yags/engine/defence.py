"""Y16 and Y17: shooting at missiles. Every choice here rests on what the shooter can see."""

from birdsaway.core.dice import by_lot
from birdsaway.games.yags.engine.sighting import give_away
from birdsaway.games.yags.events.combat import Shot
from birdsaway.games.yags.model import rolls
from birdsaway.games.yags.model.attack import D20, MISS, dodge, dodge_score, outcome
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.damage import armour_against, is_minor, levels, mark
from birdsaway.games.yags.model.guns import Gun, can_engage, can_stop, gun_damage, shot_target
from birdsaway.games.yags.model.missiles import DAMPED, FLYING, SHOT_DOWN, Missile
from birdsaway.games.yags.model.movement import length, within
from birdsaway.games.yags.model.rolls import FIRST_SHIP, line_up
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.model.tables import Rules

# By weapon: the missiles that its side has told it to take, in order.
Tasks = dict[int, list[Missile]]


def point_defence(
    battle: BattleState, ship: Ship, attackers: list[Missile], tasks: Tasks | None
) -> None:
    if not ship.disabled and ship.hull.weapons:
        _volley(battle, ship, by_threat(battle, ship, attackers), tasks)


def by_threat(battle: BattleState, ship: Ship, attackers: list[Missile]) -> list[Missile]:
    """List the attackers that a ship means to shoot at, in order."""
    if len(attackers) > 1:
        for missile in attackers:
            missile.rank = -_harm(battle.rules, ship, missile)
        line_up(battle.dice, ship, attackers)
    return _as_ordered(ship, attackers, False)


def _harm(rules: Rules, ship: Ship, missile: Missile) -> int:
    """Return the half boxes that an attacker's best dice would mark, or 1 if it does no damage."""
    design, hull = missile.design, ship.hull
    if not design.damages:
        return 1
    damage, gap = design.feared_damage, design.feared_size - hull.size
    damage -= design.effect.least_damage_loss(missile.distance)
    armour = armour_against(rules, hull.armour, design.piercing, hull.heavy_armour)
    done = levels(rules, damage + D20, hull.soak + armour + 1, gap)
    minor = is_minor(rules, gap) and hull.boxes > 0
    return 2 * (mark(rules, hull.boxes, 0, done, True) if minor else done)


def fire_left_over(battle: BattleState) -> None:
    """Fire weapons with no other task at the nearest missiles in flight, ship by ship by lot."""
    ready = [ship for ship in battle.in_order if _has_a_shot(battle, ship)]
    if len(ready) > 1:
        ready = by_lot(ready, [battle.dice.draw(FIRST_SHIP, ship, ship) for ship in ready])
    for ship in ready:
        near = [missile for missile in battle.missiles if _near(battle, ship, missile)]
        if len(near) > 1:
            for missile in near:
                # In millionths of an inch, so that lots and not rounding settle a tie.
                missile.rank = int(_range(ship, missile) * 1e6 + 0.5)
            line_up(battle.dice, ship, near)
        # Y23 and Y24: unless it is ordered to, such a ship fires only at its own attackers.
        quiet = ship.sightings is not None or ship.side in battle.game.neutral
        _volley(battle, ship, _as_ordered(ship, near, quiet), None)


def _has_a_shot(battle: BattleState, ship: Ship) -> bool:
    if ship.disabled or ship.surrendered or not any(turn != battle.turn for turn in ship.tasked):
        return False
    return any(_near(battle, ship, missile) for missile in battle.missiles)


def _near(battle: BattleState, ship: Ship, missile: Missile) -> bool:
    if missile.fate != FLYING or missile.attacking or missile.design.point_defence_only:
        return False
    x, y, guard = missile.x - ship.x, missile.y - ship.y, ship.hull.guard
    # Most are far off or friendly, which is quicker to see than their range is to measure.
    if not (within(abs(x), guard) and within(abs(y), guard)) or missile.side == ship.side:
        return False
    return within(length(x, y), guard) and not battle.game.allied(missile.side, ship.side)


def _as_ordered(ship: Ship, missiles: list[Missile], quiet: bool) -> list[Missile]:
    """Put the missiles that a ship's order picks first. Holding fire or `quiet` drops the rest."""
    order = ship.order
    if order is None or not (order.engage or order.hold_fire):
        return [] if quiet else missiles
    rest = {missile.contact: missile for missile in missiles}
    picked = [rest.pop(number) for number in order.engage if number in rest]
    return picked if order.hold_fire or quiet else picked + list(rest.values())


def _range(ship: Ship, missile: Missile) -> float:
    return missile.distance if missile.attacking else length(missile.x - ship.x, missile.y - ship.y)


def _volley(battle: BattleState, ship: Ship, missiles: list[Missile], tasks: Tasks | None) -> None:
    """Fire one shot at a time, dampers first, each at the first missile left that it can affect."""
    rules, weapons = battle.rules, ship.hull.weapons
    first, last = 0, weapons[0]
    for weapon in ship.hull.firing_order:
        gun = weapons[weapon]
        # A gun like the last need not look again at what that one passed over.
        if gun is not last:
            first, last = 0, gun
        if not ship.free(weapon, battle.turn):
            continue
        if tasks is not None and weapon in tasks:
            _as_told(battle, ship, weapon, tasks[weapon])
            continue
        while first < len(missiles) and not worth_a_shot(rules, ship, gun, missiles[first]):
            first += 1
        if first < len(missiles):
            ship.tasked[weapon] = battle.turn
            _shoot(battle, ship, weapon, missiles[first])


def _as_told(battle: BattleState, ship: Ship, weapon: int, missiles: list[Missile]) -> None:
    """Fire a weapon at its chosen missiles.

    A weapon that was given none holds its fire. If all are gone, it is free for other work.
    """
    left = [missile for missile in missiles if missile.fate == FLYING]
    if left or not missiles:
        ship.tasked[weapon] = battle.turn
    if left:
        _shoot(battle, ship, weapon, left[0])


def worth_a_shot(rules: Rules, ship: Ship, gun: Gun, missile: Missile) -> bool:
    if missile.fate != FLYING:
        return False
    size, distance = missile.size(rules), _range(ship, missile)
    if missile.attacking:
        return can_stop(rules, gun, ship.gunnery(), missile.design, size, distance)
    return can_engage(rules, gun, ship.gunnery(), size, missile.design.soak, distance)


def _shoot(battle: BattleState, ship: Ship, weapon: int, missile: Missile) -> None:
    rules, dice = battle.rules, battle.dice
    gun, design = ship.hull.weapons[weapon], missile.design
    give_away(battle, ship, "fire")
    nth = weapon if gun.is_damper else weapon - ship.hull.dampers
    size, distance = missile.size(rules), _range(ship, missile)
    defence = (rules.base_target, 0, 0)
    if missile.dodge and gun.point_defence:
        score = dodge_score(rules, design, missile.agility)
        why = rolls.DODGE_DAMPER if gun.is_damper else rolls.DODGE_GUN
        face = int(dice.roll(why, missile, ship, nth))
        defence = (dodge(rules, score, face), score, face)
    needed = shot_target(rules, gun, defence[0], size, distance)
    face = int(dice.roll(rolls.DAMPER if gun.is_damper else rolls.GUN, ship, missile, nth))
    hit = outcome(rules, ship.gunnery() + gun.attack - missile.jamming(), face, needed)
    faces = (0, 0)
    if hit != MISS and gun.is_damper:
        if design.damped_in_flight:
            missile.fate = DAMPED
    elif hit != MISS:
        faces = (
            int(dice.roll(rolls.GUN_DAMAGE, ship, missile, nth)),
            int(dice.roll(rolls.GUN_SOAK, missile, ship, nth)),
        )
        damage = gun_damage(gun, distance) + faces[0]
        if levels(rules, damage, design.soak + faces[1], gun.attack_size - size):
            missile.fate = SHOT_DOWN
    if missile.fate != FLYING:
        missile.stopped_by = ship.name
    if battle.logging:
        check = (defence, needed, face, hit)
        battle.log.add(Shot(battle, ship, weapon, missile, distance, check, faces))
