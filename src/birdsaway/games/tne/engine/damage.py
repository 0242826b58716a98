"""T20: laser hits against armour and structure."""

from mypy_extensions import i64

from birdsaway.games.tne.events.damage import Disabled
from birdsaway.games.tne.model.battle import Battle
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Rating


def hit_points(rating: Rating, armour: i64) -> i64:
    """What one hit does: floor((x·y − armour) / x), at least 0."""
    through = rating[0] * rating[1] - armour
    return through // rating[0] if through > 0 else 0


def total_damage(damage: i64, points: i64, structure: i64) -> i64:
    """Points add up until the ship is disabled."""
    return min(damage + points, structure)


def strike(ship: Ship, rating: Rating, hits: i64) -> i64:
    """Score the hits, and give the points of each."""
    each = hit_points(rating, ship.hull.armour)
    ship.damage = total_damage(ship.damage, hits * each, ship.hull.structure)
    return each


def take_effect(battle: Battle) -> None:
    """T22: a ship fights on until the turn ends."""
    for ship in battle.ships:
        if not ship.disabled and ship.damage >= ship.hull.structure:
            ship.disabled = True
            if battle.logging:
                battle.log.add(Disabled(battle, ship))
