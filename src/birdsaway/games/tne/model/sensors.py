"""T18: which of a side's ships and sensors is best placed to see something."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import length
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tables import Rules


class Look:
    """The ship with the best chance of seeing something, and the task that it has."""

    def __init__(self, ship: Ship, asset: i64, distance: i64, level: i64) -> None:
        self.ship: Final = ship
        self.asset: Final = asset
        self.distance: Final = distance
        self.level: Final = level


def best_look(rules: Rules, lookouts: list[Ship], q: i64, r: i64, harder: i64) -> Look | None:
    """At a hex, by any sensor of those ships. None if there is no chance."""
    best: Ship | None = None
    best_chances: i64 = 0
    best_asset: i64 = 0
    best_distance: i64 = 0
    best_level: i64 = 0
    for ship in lookouts:
        distance = length(ship.q - q, ship.r - r)
        for sensor in ship.hull.sensors:
            level = rules.tasks.band(distance, sensor.range) + harder
            chances = rules.tasks.chances(sensor.asset, level)
            if chances > best_chances:
                best, best_chances = ship, chances
                best_asset, best_distance, best_level = sensor.asset, distance, level
    return None if best is None else Look(best, best_asset, best_distance, best_level)
