"""News of sightings, gunfire and attacks."""

from birdsaway.core.data import Json
from birdsaway.core.hexes import write_hex
from birdsaway.core.seats import REFEREE
from birdsaway.games.tne.events.facts import (
    everyone,
    others,
    task,
    tell_of,
    tell_owner,
    watchers,
    working,
    xy,
)
from birdsaway.games.tne.model.battle import Battle
from birdsaway.games.tne.model.missiles import HIT, Missile
from birdsaway.games.tne.model.ships import Gun, Ship
from birdsaway.games.tne.model.tables import Rating


def sighting(
    battle: Battle, missile: Missile, ship: Ship, distance: int, level: int, roll: int, seen: bool
) -> None:
    rules = battle.rules
    steps = working(
        rules.tasks.band(distance, ship.hull.sensor_range),
        distance,
        missile=rules.sighting_levels,
        active=-rules.active_levels if missile.active else 0,
    )
    look = task(battle, ship.hull.sensor_asset, level, roll, steps)
    facts: Json = {"ship": ship.name, "task": look}
    if seen:
        facts["at"] = write_hex(missile.spot())
        tell_of(battle, missile, [ship.side], "T18", "sighting", facts)
        facts = facts | {"contact": missile.known_as(ship.side)}
    tell_of(battle, missile, [REFEREE], "T18", "sighting", facts)


def _gun(ship: Ship, gun: Gun) -> Json:
    name = f"{'laser' if gun.laser else 'damper'} {gun.nth + 1}"
    return {"ship": ship.name, "gun": name, "from_xy": xy(ship)}


def defensive_shot(
    battle: Battle, ship: Ship, gun: Gun, missile: Missile, distance: int, level: int, roll: int
) -> None:
    harder = battle.rules.defence_levels
    steps = working(level - harder, distance, missile=harder)
    target = missile.attacking or missile
    facts = _gun(ship, gun) | {
        "task": task(battle, gun.asset, level, roll, steps),
        "mark": "kill" if missile.end else "beam",
        "xy": xy(target),
    }
    tell_of(battle, missile, [REFEREE, missile.side, *watchers(missile)], "T19", "shot", facts)


def _hard_target(battle: Battle, target: Ship) -> dict[str, int]:
    return {
        "evasion": target.evade // battle.rules.evade_per_level,
        "size": target.hull.size_levels,
    }


def _damage(target: Ship, each: int) -> Json:
    hull = target.hull
    return {"target": target.name, "each": each, "damage": target.damage, "hull": hull.structure}


def _penetration(target: Ship, rating: Rating) -> Json:
    return {"rating": list(rating), "armour": target.hull.armour}


def direct_shot(
    battle: Battle,
    ship: Ship,
    gun: Gun,
    target: Ship,
    distance: int,
    level: int,
    roll: int,
    points: int,
) -> None:
    base = battle.rules.tasks.band(distance, gun.range)
    shot = task(
        battle, gun.asset, level, roll, working(base, distance, **_hard_target(battle, target))
    )
    facts = _gun(ship, gun) | {"target": target.name, "task": shot}
    if not roll:
        battle.log.tell([ship.side, REFEREE], "T21", "fire", facts)
        return
    battle.log.tell(everyone(battle), "T21", "fire", facts | {"mark": "beam", "xy": xy(target)})
    if shot["outcome"] == "success":
        damage = {"hits": 1} | _damage(target, points) | _penetration(target, gun.rating)
        battle.log.tell(everyone(battle), "T20", "damage", damage)


def _attack_task(
    battle: Battle, missile: Missile, target: Ship, twin: Ship | None, level: int, roll: int
) -> Json:
    twins = battle.rules.twin_levels if twin else 0
    steps = working(battle.rules.attack, None, **_hard_target(battle, target), twin=twins)
    return {"task": task(battle, missile.asset, level, roll, steps)}


def wrong_ship(
    battle: Battle, missile: Missile, target: Ship, twin: Ship, level: int, roll: int
) -> None:
    secret = _attack_task(battle, missile, target, twin, level, roll)
    facts = {"target": target.name, "twin": twin.name}
    tell_owner(battle, missile, "T15", "wrong_ship", facts, secret)


def attack(
    battle: Battle, missile: Missile, target: Ship, twin: Ship | None, level: int, roll: int
) -> None:
    """Everyone sees a detonation, even of a missile that they had not seen."""
    hit = missile.end == HIT
    facts = {"target": target.name, "hit": hit, "mark": "hit" if hit else "miss", "xy": xy(target)}
    secret = _attack_task(battle, missile, target, twin, level, roll)
    tell_owner(battle, missile, "T14", "attack", facts, secret)
    tell_of(battle, missile, others(battle, missile.side), "T14", "attack", facts)


def hits(
    battle: Battle, missile: Missile, target: Ship, faces: list[int], count: int, each: int
) -> None:
    """The warhead's rating would give away the design, so other sides get only the points."""
    facts = {"hits": count} | _damage(target, each)
    dice = {"dice": faces, "die": battle.rules.rolls.hits.sides}
    own = facts | dice | _penetration(target, missile.design.rating)
    battle.log.tell([missile.side, REFEREE], "T20", "damage", own)
    battle.log.tell(others(battle, missile.side), "T20", "damage", facts)
