"""Lasers against ships."""

from birdsaway.core.hexes import length
from birdsaway.games.tne.captain.estimator import Estimator, relative
from birdsaway.games.tne.engine.damage import hit_points
from birdsaway.games.tne.engine.defence import fire_level
from birdsaway.games.tne.model.ships import Gun
from birdsaway.games.tne.model.tasks import IMPOSSIBLE
from birdsaway.games.tne.schema.order import Fire
from birdsaway.games.tne.schema.view import ShipView


def fire(estimates: Estimator, ship: ShipView, targets: list[ShipView], wary: bool) -> list[Fire]:
    """Each battery at the first target that it could hurt. A `wary` ship holds half in defence."""
    lines = []
    for battery, entry in enumerate(ship["sheet"]["lasers"], 1):
        gun = Gun(entry, 0, battery)
        if target := next((t for t in targets if _hurts(estimates, gun, ship, t)), None):
            line = Fire(target=target["name"], battery=battery)
            if wary:
                line["count"] = max(1, entry["count"] // 2)
            lines.append(line)
    return lines


def _hurts(estimates: Estimator, gun: Gun, ship: ShipView, target: ShipView) -> bool:
    sheet, (q, r, vq, vr) = target["sheet"], relative(ship, target)
    level = fire_level(estimates.rules, gun, length(q + vq, r + vr), 0, sheet["size_levels"])
    return level < IMPOSSIBLE and hit_points(gun.rating, sheet["armour"]) > 0
