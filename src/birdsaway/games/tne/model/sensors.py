"""T18: which of a side's ships and sensors is best placed to see something."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import length
from birdsaway.games.tne.model.ships import Sensor, Ship
from birdsaway.games.tne.model.tables import Rules


class Look:
    """The ship with the best chance of seeing something, and the task that it has."""

    def __init__(self, ship: Ship, sensor: Sensor, distance: i64, level: i64) -> None:
        self.ship: Final = ship
        self.asset: Final[i64] = sensor.asset
        self.active: Final[bool] = sensor.active
        self.distance: Final = distance
        self.level: Final = level


def best_look(
    rules: Rules, lookouts: list[Ship], q: i64, r: i64, harder: i64, quiet: i64 = 0
) -> Look | None:
    """Return the best look at a hex by any sensor of those ships, or None if it has no chance.

    T31: the levels for a `quiet` ship count only against a passive sensor.
    """
    best: Ship | None = None
    best_sensor: Sensor | None = None
    best_chances: i64 = 0
    best_distance: i64 = 0
    best_level: i64 = 0
    for ship in lookouts:
        distance = length(ship.q - q, ship.r - r)
        for sensor in ship.sensors_on():
            level = rules.tasks.band(distance, sensor.range) + harder
            level += 0 if sensor.active else quiet
            chances = rules.tasks.chances(sensor.asset, level)
            if chances > best_chances:
                best, best_chances = ship, chances
                best_sensor, best_distance, best_level = sensor, distance, level
    if best is None or best_sensor is None:
        return None
    return Look(best, best_sensor, best_distance, best_level)
