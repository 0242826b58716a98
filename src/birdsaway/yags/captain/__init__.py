"""The computer captain. docs/captains.md says how it fights."""

from math import trunc
from typing import Final

from birdsaway.core.bridge import helm
from birdsaway.core.bridge.fire_plan import written
from birdsaway.core.bridge.watch import Watch
from birdsaway.core.captains import RECKLESS
from birdsaway.core.data import XY, Json
from birdsaway.core.views import Position, ShipView
from birdsaway.yags.captain.guns import fire
from birdsaway.yags.captain.missiles import launches, rack
from birdsaway.yags.captain.reckoner import Reckoner, now, reckoner

# A contact is a threat if it would coast within so many inches in so many turns.
_THREAT: Final = (20.0, 3)
# One that may attack in the coming turn keeps point defence on guard.
_ATTACK: Final = (20.0, 1)
# The inches at which a ship stops closing: with missiles left, and with only guns.
_MISSILE_STATION: Final = 16.0
_GUN_STATION: Final = 3.0


def decide(kind: str, side: str, view: Position, tables: Json, victory: list[Json]) -> list[Json]:
    watch, sums = Watch(side, view, victory), reckoner(tables)
    if not watch.enemies:
        return []
    if kind == RECKLESS:
        return written(
            watch.turn, {s["name"]: _reckless(sums, watch, view, s) for s in watch.ships}
        )
    threats = {ship["name"]: watch.threat(ship, *_THREAT) for ship in watch.ships}
    salvoes = launches(sums, watch, view, {name for name in threats if threats[name]})
    orders = {}
    for ship in watch.ships:
        name, threat = ship["name"], threats[ship["name"]]
        thrust = now(ship)["thrust"]
        burn = helm.sidestep(ship, threat, thrust) if threat else _course(watch, ship, thrust)
        on_guard = bool(threat and watch.threat(ship, *_ATTACK))
        orders[name] = {
            "burn": _rounded(burn),
            "launch": salvoes.get(name, []),
            "fire": fire(sums, ship, watch.targets(ship), on_guard),
        }
    return written(watch.turn, orders)


def _reckless(sums: Reckoner, watch: Watch, view: Position, ship: ShipView) -> Json:
    target = watch.nearest(ship)
    salvo = rack(view, ship).empty_at(target["name"])
    return {"launch": salvo, "fire": fire(sums, ship, [target], False)}


def _course(watch: Watch, ship: ShipView, thrust: float) -> XY:
    loaded = any(ship["sheet"]["magazine"].values())
    if watch.shuns_battle(ship) or not (loaded or ship["sheet"]["guns"]):
        return helm.flee(ship, watch.nearest(ship), thrust)
    station = _MISSILE_STATION if loaded else _GUN_STATION
    return helm.close(ship, watch.targets(ship)[0], station, thrust)


def _rounded(burn: XY) -> list[float]:
    """Down to tenths, as someone would measure it; empty for no burn."""
    tenths = [trunc(part * 10) / 10 for part in burn]
    return tenths if any(tenths) else []
