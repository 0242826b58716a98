"""The computer captain. docs/captains.md says how it fights."""

from typing import Final

from birdsaway.core.bridge import helm
from birdsaway.core.bridge.fire_plan import written
from birdsaway.core.bridge.watch import Watch, apart
from birdsaway.core.captains import RECKLESS
from birdsaway.core.data import Json
from birdsaway.core.hexes import length, nearest_hex, write_offset
from birdsaway.core.views import Position, ShipView
from birdsaway.tne.captain.missiles import Armoury
from birdsaway.tne.captain.reckoner import Reckoner, reckoner, relative
from birdsaway.tne.engine.attack import attack_level
from birdsaway.tne.engine.damage import hit_points
from birdsaway.tne.engine.defence import fire_level
from birdsaway.tne.engine.movement import limited
from birdsaway.tne.engine.ships import Gun
from birdsaway.tne.engine.tasks import IMPOSSIBLE

# A contact is a threat if it would coast within so many hexes in so many turns.
_THREAT: Final = (6.0, 2)
_ATTACK: Final = (6.0, 1)
# Hexes within which an enemy's launchers may already have sent something unseen.
_MENACE: Final = 16.0
# The hexes at which a ship stops closing: with missiles left, and with only lasers.
_MISSILE_STATION: Final = 5.0
_LASER_STATION: Final = 1.0
# It keeps fuel for so many turns of full thrust, to evade what it can see.
_RESERVE_TURNS: Final = 2


def decide(kind: str, side: str, view: Position, tables: Json, victory: list[Json]) -> list[Json]:
    watch, sums = Watch(side, view, victory), reckoner(tables)
    armoury = Armoury(sums, watch, view)
    orders: dict[str, Json] = {}
    if kind == RECKLESS:
        for ship in watch.ships if watch.enemies else ():
            target = watch.nearest(ship)
            orders[ship["name"]] = {
                "launch": armoury.everything(ship, target),
                "fire": _fire(sums, ship, [target]),
            }
        return written(watch.turn, orders)
    pressed = {ship["name"] for ship in watch.ships if watch.threat(ship, *_THREAT)}
    salvoes = armoury.orders(pressed)
    for ship in watch.ships:
        attacked = ship["name"] in pressed and watch.threat(ship, *_ATTACK) is not None
        order = _manoeuvre(sums, watch, ship, attacked) | salvoes[ship["name"]]
        if not attacked:
            order["fire"] = _fire(sums, ship, watch.targets(ship))
        if ship["sheet"]["blocked"]:
            order["defuse"] = True
        if "transponder" in ship["sheet"] and ship["sheet"]["transponder_on"]:
            order["transponder"] = False
        orders[ship["name"]] = order
    return written(watch.turn, orders)


def _manoeuvre(sums: Reckoner, watch: Watch, ship: ShipView, attacked: bool) -> Json:
    """Evasion comes first, and the burn takes what is left."""
    sheet = ship["sheet"]
    spare = sheet["fuel"] - (0 if attacked else _RESERVE_TURNS * sheet["thrust"])
    thrust = max(0, min(sheet["thrust"], spare))
    step = sums.rules.evade_per_level
    levels = min(
        thrust // step, IMPOSSIBLE + 1 - attack_level(sums.rules, 0, sheet["size_levels"], False)
    )
    if not attacked:
        armed = (enemy for enemy in watch.enemies.values() if enemy["sheet"]["launchers"])
        levels = min(levels, any(apart(ship, enemy) <= _MENACE for enemy in armed))
    evade = max(0, levels) * step
    thrust -= evade
    order: Json = {"evade": evade} if evade else {}
    if not (thrust and watch.enemies):
        return order
    loaded = any(sheet["magazine"].values())
    if watch.shuns_battle(ship) or not (loaded or sheet["lasers"]):
        burn = helm.flee(ship, watch.nearest(ship), thrust)
    else:
        station = _MISSILE_STATION if loaded else _LASER_STATION
        burn = helm.close(ship, watch.targets(ship)[0], station, thrust)
    return order | {"burn": write_offset(limited(nearest_hex(*burn), thrust))}


def _fire(sums: Reckoner, ship: ShipView, targets: list[ShipView]) -> list[Json]:
    """Each battery at the first target that it has a fair chance to hurt."""
    lines = []
    for battery, entry in enumerate(ship["sheet"]["lasers"], 1):
        gun = Gun(entry, 0, battery)
        if target := next((t for t in targets if _hurts(sums, gun, ship, t)), None):
            lines.append({"target": target["name"], "battery": battery})
    return lines


def _hurts(sums: Reckoner, gun: Gun, ship: ShipView, target: ShipView) -> bool:
    sheet, (q, r, vq, vr) = target["sheet"], relative(ship, target)
    level = fire_level(sums.rules, gun, length(q + vq, r + vr), 0, sheet["size_levels"])
    return level < IMPOSSIBLE and hit_points(gun.rating, sheet["armour"]) > 0
