"""The computer captain. docs/captains.md says how it fights."""

from typing import Final

from birdsaway.core.bridge.fire_plan import written
from birdsaway.core.bridge.watch import Watch
from birdsaway.core.captains import RECKLESS
from birdsaway.core.data import Json
from birdsaway.core.hexes import length
from birdsaway.core.views import Position, ShipView
from birdsaway.tne.captain.missiles import Armoury
from birdsaway.tne.captain.moves import menaced, under_attack, under_way
from birdsaway.tne.captain.reckoner import Reckoner, reckoner, relative
from birdsaway.tne.engine.damage import hit_points
from birdsaway.tne.engine.defence import fire_level
from birdsaway.tne.engine.ships import Gun
from birdsaway.tne.engine.tasks import IMPOSSIBLE

# A contact is a threat if it would coast within so many hexes in so many turns.
_THREAT: Final = (6.0, 2)
_ATTACK: Final = (6.0, 1)


def decide(kind: str, side: str, view: Position, tables: Json, victory: list[Json]) -> list[Json]:
    watch, sums = Watch(side, view, [] if kind == RECKLESS else victory), reckoner(tables)
    armoury = Armoury(sums, watch, view)
    if kind == RECKLESS:
        ships = watch.ships if watch.enemies else []
        return written(watch.turn, {s["name"]: _reckless(sums, watch, armoury, s) for s in ships})
    salvoes = armoury.orders({ship["name"] for ship in watch.ships if watch.threat(ship, *_THREAT)})
    orders = {s["name"]: _order(sums, watch, s, salvoes[s["name"]]) for s in watch.ships}
    return written(watch.turn, orders)


def _reckless(sums: Reckoner, watch: Watch, armoury: Armoury, ship: ShipView) -> Json:
    target = watch.nearest(ship)
    return {"launch": armoury.everything(ship, target), "fire": _fire(sums, ship, [target], False)}


def _order(sums: Reckoner, watch: Watch, ship: ShipView, salvo: Json) -> Json:
    sheet = ship["sheet"]
    if watch.threat(ship, *_ATTACK):
        order = under_attack(sums.rules, watch, ship) | salvo
    else:
        order = under_way(sums.rules, watch, ship, bool(salvo["launch"])) | salvo
        if not watch.shuns_battle(ship):
            order["fire"] = _fire(sums, ship, watch.targets(ship), menaced(watch, ship))
    if sheet["blocked"]:
        order["defuse"] = True
    if "transponder" in sheet and sheet["transponder_on"]:
        order["transponder"] = False
    return order


def _fire(sums: Reckoner, ship: ShipView, targets: list[ShipView], wary: bool) -> list[Json]:
    """Each battery at the first target that it could hurt. A `wary` ship holds half in defence."""
    lines = []
    for battery, entry in enumerate(ship["sheet"]["lasers"], 1):
        gun = Gun(entry, 0, battery)
        if target := next((t for t in targets if _hurts(sums, gun, ship, t)), None):
            share = {"count": max(1, entry["count"] // 2)} if wary else {}
            lines.append({"target": target["name"], "battery": battery, **share})
    return lines


def _hurts(sums: Reckoner, gun: Gun, ship: ShipView, target: ShipView) -> bool:
    sheet, (q, r, vq, vr) = target["sheet"], relative(ship, target)
    level = fire_level(sums.rules, gun, length(q + vq, r + vr), 0, sheet["size_levels"])
    return level < IMPOSSIBLE and hit_points(gun.rating, sheet["armour"]) > 0
