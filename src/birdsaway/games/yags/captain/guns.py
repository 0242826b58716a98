"""Guns against ships."""

from birdsaway.captain.situation import drift, gap, size
from birdsaway.games.yags.captain.estimator import Estimator
from birdsaway.games.yags.model.damage import is_minor, levels
from birdsaway.games.yags.model.guns import Gun, fit_gun, gun_damage, shot_target
from birdsaway.games.yags.model.hull import mark
from birdsaway.games.yags.model.tasks import D20, outcome
from birdsaway.games.yags.schema.order import Fire
from birdsaway.games.yags.schema.view import ShipView

# A gun is laid on a ship that it would hurt with this roll against an average one.
_GOOD_ROLL = D20 * 3 // 4


def fire(
    estimates: Estimator, ship: ShipView, targets: list[ShipView], on_guard: bool
) -> list[Fire]:
    """Each kind of gun at the first target that it could hurt; `on_guard`, not point defence."""
    lines: list[Fire] = []
    for (weapon, mount), entry in {
        (g["weapon"], g["mount"]): g for g in ship["sheet"]["guns"]
    }.items():
        gun = fit_gun(estimates.tables, entry)
        if on_guard and gun.point_defence:
            continue
        if target := next((t for t in targets if _hurts(estimates, gun, ship, t)), None):
            lines.append({"target": target["name"], "weapon": weapon, "mount": mount})
    return lines


def _hurts(estimates: Estimator, gun: Gun, ship: ShipView, target: ShipView) -> bool:
    rules, sheet = estimates.rules, target["sheet"]
    (x, y), (vx, vy) = gap(ship, target), drift(ship, target)
    distance, smaller = size((x + vx, y + vy)), gun.attack_size - sheet["size"]
    soak = sheet.get("soak", 0) + sheet["armour"] + D20 // 2
    done = levels(rules, gun_damage(rules, gun, distance) + _GOOD_ROLL, soak, smaller)
    marked = target["damage"]
    if mark(rules, target["hull"], marked, done, is_minor(rules, smaller)) == marked:
        return False
    needed = shot_target(rules, gun, rules.base_target, sheet["size"], distance)
    return bool(outcome(rules, ship["now"]["gunnery"] + gun.attack, _GOOD_ROLL, needed))
