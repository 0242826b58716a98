"""T19 and T21: ships firing at missiles, and at each other."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import length
from birdsaway.core.pieces import IDENTIFIED
from birdsaway.games.tne.engine.damage import hit_points, locate_hits, strike, throw_sand
from birdsaway.games.tne.engine.sighting import expose
from birdsaway.games.tne.events.combat import Fire, Shot
from birdsaway.games.tne.events.damage import Damage
from birdsaway.games.tne.events.hidden import NotKnown
from birdsaway.games.tne.events.orders import Overtaken, no_such_missile
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.knowledge import lurks
from birdsaway.games.tne.model.missiles import FLYING, SHOT_DOWN, Missile
from birdsaway.games.tne.model.ships import Gun, Ship
from birdsaway.games.tne.model.tables import Rules
from birdsaway.games.tne.model.tasks import IMPOSSIBLE, OUT_OF_RANGE, task_roll
from birdsaway.games.tne.schema.order import FireSheet

_NO_LIMIT: Final = 1 << 40


def defence_level(rules: Rules, gun: Gun, distance: i64) -> i64:
    """T19: return a shot's difficulty. A laser uses the range bands; a damper has just one."""
    if gun.laser:
        added = rules.defence_levels
        return rules.tasks.band(distance, gun.range) + added - gun.cancels(added, 0)
    return rules.damper + rules.defence_levels if float(distance) <= gun.range else OUT_OF_RANGE


def fire_level(rules: Rules, gun: Gun, distance: i64, evasion: i64, size_levels: i64) -> i64:
    """T21: return the difficulty of a shot at a ship with so many levels of `evasion`."""
    added = evasion + size_levels - gun.cancels(evasion, size_levels)
    return rules.tasks.band(distance, gun.range) + added


def fire_at_ships(battle: BattleState) -> None:
    for ship in battle.ships:
        ship.ready, ship.ready_casters = ship.hull.guns, ship.hull.casters
    for ship in battle.ships:
        for order in ship.order.fire:
            _fire_at_ship(battle, ship, order)


def fire_at_missiles(battle: BattleState) -> None:
    if not battle.missiles:
        return
    covering: list[tuple[Ship, list[Missile]]] = []
    for ship in battle.ships:
        if (battle.attackers or ship.order.defend) and defends(ship):
            targets = first_targets(battle, ship)
            if battle.logging:
                _log_unpicked(battle, ship)
            if all(missile.attacking is ship for missile in targets):
                _engage(battle, ship, targets)
            else:
                covering.append((ship, targets))
    # A ship whose order picks out another's attacker waits until the rest have defended themselves.
    for ship, targets in covering:
        _engage(battle, ship, targets)
    contacts = [contacts_of(battle, side) for side in range(len(battle.sides))]
    for ship in battle.ships:
        if defends(ship):
            _cover(battle, ship, contacts[ship.side_index])


def defends(ship: Ship) -> bool:
    return len(ship.ready) > 0 and not ship.disabled and not ship.order.hold_fire


def _fire_at_ship(battle: BattleState, ship: Ship, order: FireSheet) -> None:
    name = order["target"]
    target, known = battle.target(ship.side, name), battle.target_name(ship.side, name)
    if target is None or not known:
        if battle.logging:
            battle.log.add(Overtaken(ship, "no_ship", known) if known else NotKnown(ship, [name]))
        return
    # Either may be left out, for every battery or every laser still free.
    battery, count = order.get("battery", 0), order.get("count", 0)
    guns = [gun for gun in ship.ready if gun.laser and (battery == 0 or battery == gun.battery)]
    if 0 < count < len(guns):
        guns = _deadliest(battle.rules, ship, guns, target)[:count]
    for gun in guns:
        _direct_shot(battle, ship, gun, target)
    fired = set(guns)
    ship.ready = [gun for gun in ship.ready if gun not in fired]
    if len(guns) < max(1, count) and battle.logging:
        battle.log.add(Overtaken(ship, "few_lasers", len(guns), known))


def _deadliest(rules: Rules, ship: Ship, lasers: list[Gun], target: Ship) -> list[Gun]:
    """T21: sort lasers by the damage that each would do on average, the most first."""
    distance = length(target.q - ship.q, target.r - ship.r)

    def harm(gun: Gun) -> int:
        level = fire_level(rules, gun, distance, target.evasion, target.hull.size_levels)
        rating = gun.rating_at(rules.tasks.band(distance, gun.range))
        return rules.tasks.chances(gun.asset, level) * hit_points(rating, target.hull.armour)

    return sorted(lasers, key=harm, reverse=True)


def _direct_shot(battle: BattleState, ship: Ship, gun: Gun, target: Ship) -> None:
    rules = battle.rules
    distance = length(target.q - ship.q, target.r - ship.r)
    level = fire_level(rules, gun, distance, target.evasion, target.hull.size_levels)
    roll = task_roll(battle.dice, rules.rolls.fire, ship, target, level, gun.nth)
    hit = rules.tasks.succeeds(gun.asset, level, roll)
    if roll:
        expose(battle, ship, "fire")
        expose(battle, target, "attacked")
    if battle.logging:
        battle.log.add(Fire(battle, ship, gun, target, distance, level, roll))
    if hit:
        rating = gun.rating_at(rules.tasks.band(distance, gun.range))
        sand = throw_sand(battle, target)
        points = strike(target, rating, 1, sand)
        if battle.logging:
            battle.log.add(Damage(battle.seats(), target, 1, points, rating, sand))
        locate_hits(battle, target, ship, gun.nth, 1, points)


def _picked(battle: BattleState, ship: Ship, name: str) -> Missile | None:
    missile = battle.missile(name, ship.side)
    return missile if missile is not None and missile.end in (FLYING, SHOT_DOWN) else None


def _log_unpicked(battle: BattleState, ship: Ship) -> None:
    for name in ship.order.defend:
        if _picked(battle, ship, name) is None:
            battle.log.add(*no_such_missile(battle, ship, "no_missile", name))


def first_targets(battle: BattleState, ship: Ship) -> list[Missile]:
    """List the missiles that a ship's order picks, and then those attacking it, as they arrive."""
    targets: list[Missile] = []
    for name in ship.order.defend:
        picked = _picked(battle, ship, name)
        if picked is not None:
            targets.append(picked)
    for missile in battle.attackers:
        if missile.attacking is ship and missile.seen_by(ship.side_index):
            targets.append(missile)
    return targets


def is_threat(battle: BattleState, ship: Ship, missile: Missile) -> bool:
    """Say whether a ship fires at a missile: any enemy's, or another's that attacks its side."""
    game, target = battle.game, missile.attacking
    if game.hostile(ship.side_index, missile.side_index):
        return True
    return (
        target is not None
        and game.allied(ship.side_index, target.side_index)
        and not game.allied(ship.side_index, missile.side_index)
    )


def contacts_of(battle: BattleState, side: i64) -> list[Missile]:
    """List the missiles of other sides that a side has seen, and that are still on the table."""
    return [m for m in battle.missiles if not m.end and m.side_index != side and m.seen_by(side)]


def next_covered(battle: BattleState, ship: Ship, contacts: list[Missile]) -> Missile | None:
    """Return the nearest threat for a ship's spare guns; of two as near, the one seen first."""
    best: Missile | None = None
    least: i64 = _NO_LIMIT
    first: i64 = 0
    for missile in contacts:
        distance = distance_to(ship, missile)
        if distance > least or missile.end:
            continue
        number: i64 = missile.contacts[ship.side_index]
        if (distance < least or number < first) and is_threat(battle, ship, missile):
            best, least, first = missile, distance, number
    if best is None or not _reaches(battle.rules, ship, least) or lurks(battle, ship):
        return None
    return best


def _cover(battle: BattleState, ship: Ship, contacts: list[Missile]) -> None:
    while ship.ready:
        missile = next_covered(battle, ship, contacts)
        if missile is None:
            return
        _engage(battle, ship, [missile])


def _reaches(rules: Rules, ship: Ship, distance: i64) -> bool:
    return any(defence_level(rules, gun, distance) <= IMPOSSIBLE for gun in ship.ready)


def distance_to(ship: Ship, missile: Missile) -> i64:
    q, r = missile.spot()
    return length(q - ship.q, r - ship.r)


def _engage(battle: BattleState, ship: Ship, targets: list[Missile]) -> None:
    """Fire each ready gun at the first of `targets` that is still there and within its reach."""
    # No gun that is still ready reaches this far.
    too_far: i64 = _NO_LIMIT
    for missile in targets:
        if not ship.ready:
            return
        distance = distance_to(ship, missile)
        if missile.end or distance >= too_far:
            continue
        left: list[Gun] = []
        for gun in ship.ready:
            level = OUT_OF_RANGE if missile.end else defence_level(battle.rules, gun, distance)
            if level > IMPOSSIBLE:
                left.append(gun)
            else:
                shoot(battle, ship, gun, missile, distance, level)
        ship.ready = left
        if not missile.end:
            too_far = distance


def shoot(
    battle: BattleState, ship: Ship, gun: Gun, missile: Missile, distance: i64, level: i64
) -> None:
    rules = battle.rules
    why = rules.rolls.laser if gun.laser else rules.rolls.damper
    roll = battle.dice.roll(why, ship, missile, gun.nth)
    expose(battle, ship, "fire")
    if battle.watched and ship.step(missile.side) == IDENTIFIED:
        missile.unseen[ship.side] = 0.0
    if rules.tasks.succeeds(gun.asset, level, roll):
        missile.finish(SHOT_DOWN, battle.turn, ship.name)
    if battle.logging:
        battle.log.add(Shot(rules, ship, gun, missile, distance, level, roll))
