"""T25 and T31: what a captain can expect of a ship's sensors."""

from typing import Final

from birdsaway.core.schema import each_of
from birdsaway.games.tne.model.tables import Rules
from birdsaway.games.tne.model.tasks import hexes_within
from birdsaway.games.tne.schema.ship import SensorSheet, ShipSheet

# It can expect to find a quiet ship where a turn's look has so good a chance.
_FAIR_LOOK: Final = 0.3


class SensorWatch:
    def __init__(self, sheet: ShipSheet, rules: Rules) -> None:
        sensors: list[SensorSheet] = each_of(sheet.get("sensor"))
        active = [sensor for sensor in sensors if sensor.get("active")]
        passive = [sensor for sensor in sensors if not sensor.get("active")]
        self.can_switch: Final = len(active) > 0
        # While passive, it sees nothing.
        self.blind: Final = len(passive) == 0
        self.active_sees_more: Final = any(not _matched(sensor, passive) for sensor in active)
        # How far off it can expect to find a quiet ship.
        self.sight: Final[int] = max([_sight(rules, sensor) for sensor in sensors], default=0)


def _matched(sensor: SensorSheet, others: list[SensorSheet]) -> bool:
    return any(o["range"] >= sensor["range"] and o["asset"] >= sensor["asset"] for o in others)


def _sight(rules: Rules, sensor: SensorSheet) -> int:
    tasks, sight = rules.tasks, 0
    quiet = 0 if sensor.get("active") else rules.quiet_levels
    for times in range(1, int(tasks.outer) + 1):
        distance = hexes_within(sensor["range"], times)
        level = tasks.band(distance, sensor["range"]) + quiet
        chance = int(tasks.chances(sensor["asset"], level)) / int(tasks.die)
        if times == 1 or chance >= _FAIR_LOOK:
            sight = max(sight, int(distance), 1)
    return sight
