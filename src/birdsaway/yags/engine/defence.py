"""Y16 and Y17: shooting at missiles. Every choice here rests on what the shooter can see."""

from typing import Final

from birdsaway.core.dice import Dice
from birdsaway.yags.engine import rolls
from birdsaway.yags.engine.attack import dodge_score
from birdsaway.yags.engine.checks import MISS, dodge, outcome
from birdsaway.yags.engine.damage import levels
from birdsaway.yags.engine.figures import Figures
from birdsaway.yags.engine.guns import Gun, can_engage, can_stop, gun_damage, shot_target
from birdsaway.yags.engine.missiles import DAMPED, FLYING, SHOT_DOWN, Missile
from birdsaway.yags.engine.movement import length, within
from birdsaway.yags.engine.ships import Ship
from birdsaway.yags.engine.table import Table
from birdsaway.yags.telling import Teller

# Looking over this many missiles costs less than weeding them.
_FEW: Final = 32


def point_defence(
    table: Table, dice: Dice, ship: Ship, attackers: list[Missile], tell: Teller | None
) -> None:
    """`attackers` are in launch order."""
    _volley(table, dice, ship, _as_ordered(ship, attackers), tell)


def fire_left_over(table: Table, dice: Dice, ship: Ship, tell: Teller | None) -> None:
    """Weapons with no other task fire at the nearest missiles in flight."""
    near: list[tuple[int, int]] = []
    for index, missile in enumerate(table.missiles):
        if missile.fate != FLYING or missile.attacking or missile.design.point_defence_only:
            continue
        distance = _range(ship, missile)
        if within(distance, ship.build.guard) and missile.side != ship.side:
            # In millionths of an inch, so that launch order and not rounding settles a tie.
            near.append((int(distance * 1e6 + 0.5), index))
    if near:
        near.sort()
        missiles = _as_ordered(ship, [table.missiles[n] for _, n in near])
        _volley(table, dice, ship, _shortlist(table.figures, ship, missiles), tell)


def _shortlist(figures: Figures, ship: Ship, missiles: list[Missile]) -> list[Missile]:
    """Of missiles that look alike, its guns can never get beyond the first few."""
    most = len(ship.build.weapons) + (len(ship.order.engage) if ship.order is not None else 0)
    if len(missiles) <= _FEW + most:
        return missiles
    seen: dict[tuple[int, int], int] = {}
    kept: list[Missile] = []
    for missile in missiles:
        look = (missile.size(figures), missile.design.soak)
        seen[look] = count = seen.get(look, 0) + 1
        if count <= most:
            kept.append(missile)
    return kept


def _as_ordered(ship: Ship, missiles: list[Missile]) -> list[Missile]:
    """Those that its order picks come first; holding fire leaves only them."""
    order = ship.order
    if order is None or not (order.engage or order.hold_fire):
        return missiles
    rest = {missile.number: missile for missile in missiles}
    picked = [rest.pop(number) for number in order.engage if number in rest]
    return picked if order.hold_fire else picked + list(rest.values())


def _range(ship: Ship, missile: Missile) -> float:
    return missile.distance if missile.attacking else length(missile.x - ship.x, missile.y - ship.y)


def _volley(
    table: Table, dice: Dice, ship: Ship, missiles: list[Missile], tell: Teller | None
) -> None:
    """One shot at a time, dampers first, each at the first missile left that it can affect."""
    figures, weapons = table.figures, ship.build.weapons
    first = 0
    for weapon, gun in enumerate(weapons):
        # A gun like the last need not look again at what that one passed over.
        if weapon and gun is not weapons[weapon - 1]:
            first = 0
        if ship.tasked[weapon] == table.turn or not ship.working(weapon, table.turn):
            continue
        while first < len(missiles) and not _worth_a_shot(figures, ship, gun, missiles[first]):
            first += 1
        if first < len(missiles):
            ship.tasked[weapon] = table.turn
            _shoot(figures, dice, ship, weapon, missiles[first], tell)


def _worth_a_shot(figures: Figures, ship: Ship, gun: Gun, missile: Missile) -> bool:
    if missile.fate != FLYING:
        return False
    size, distance = missile.size(figures), _range(ship, missile)
    if missile.attacking:
        return can_stop(figures, gun, ship.gunnery(), missile.design, size, distance)
    return can_engage(figures, gun, ship.gunnery(), size, missile.design.soak, distance)


def _shoot(
    figures: Figures, dice: Dice, ship: Ship, weapon: int, missile: Missile, tell: Teller | None
) -> None:
    gun, design = ship.build.weapons[weapon], missile.design
    nth = weapon if gun.is_damper else weapon - ship.build.dampers
    size, distance = missile.size(figures), _range(ship, missile)
    defence = (figures.base_target, 0, 0)
    if missile.attacking and missile.dodge:
        score = dodge_score(figures, design, missile.agility)
        why = rolls.DODGE_DAMPER if gun.is_damper else rolls.DODGE_GUN
        face = int(dice.roll(why, missile, ship, nth))
        defence = (dodge(figures, score, face), score, face)
    needed = shot_target(figures, gun, defence[0], size, distance)
    face = int(dice.roll(rolls.DAMPER if gun.is_damper else rolls.GUN, ship, missile, nth))
    hit = outcome(figures, ship.gunnery() + gun.attack, face, needed)
    faces = (0, 0)
    if hit != MISS and gun.is_damper:
        if design.damped_in_flight:
            missile.fate = DAMPED
    elif hit != MISS:
        faces = (
            int(dice.roll(rolls.GUN_DAMAGE, ship, missile, nth)),
            int(dice.roll(rolls.GUN_SOAK, missile, ship, nth)),
        )
        damage = gun_damage(figures, gun, distance) + faces[0]
        if levels(figures, damage, design.soak + faces[1], gun.attack_size - size):
            missile.fate = SHOT_DOWN
    if missile.fate != FLYING:
        missile.stopped_by = ship.name
    if tell is not None:
        tell.shot(ship, weapon, missile, distance, defence, needed, face, hit, faces)
