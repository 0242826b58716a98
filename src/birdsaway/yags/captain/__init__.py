"""The computer captain. docs/captains.md says how it fights."""

from math import trunc
from typing import Final

from birdsaway.core.bridge import helm
from birdsaway.core.bridge.fire_plan import written
from birdsaway.core.bridge.watch import Watch
from birdsaway.core.captains import RECKLESS
from birdsaway.core.data import XY, Json
from birdsaway.core.views import MissileView, Position, ShipView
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
    watch, sums = Watch(side, view, [] if kind == RECKLESS else victory), reckoner(tables)
    if kind == RECKLESS:
        ships = watch.ships if watch.enemies else []
        return written(watch.turn, {s["name"]: _reckless(sums, watch, view, s) for s in ships})
    threats = {ship["name"]: watch.threat(ship, *_THREAT) for ship in watch.ships}
    salvoes = launches(sums, watch, view, {name for name in threats if threats[name]})
    orders = {}
    for ship in watch.ships:
        name, threat = ship["name"], threats[ship["name"]]
        orders[name] = {
            "burn": _rounded(_burn(watch, ship, threat)),
            "launch": salvoes.get(name, []),
            "fire": fire(sums, ship, watch.targets(ship), _on_guard(watch, ship)),
        }
    return written(watch.turn, orders)


def _burn(watch: Watch, ship: ShipView, threat: MissileView | None) -> XY:
    thrust = now(ship)["thrust"]
    if threat:
        return helm.sidestep(ship, threat, thrust)
    guns = _GUN_STATION if ship["sheet"]["guns"] else None
    return helm.course(watch, ship, thrust, _MISSILE_STATION, guns)


def _on_guard(watch: Watch, ship: ShipView) -> bool:
    """A fast missile gives no warning, so a ship expects one for as long as it has any left."""
    loaded = any(ship["sheet"]["magazine"].values())
    expected = loaded and watch.enemies and watch.nearest(ship)["sheet"]["launchers"]
    return bool(expected or watch.threat(ship, *_ATTACK))


def _reckless(sums: Reckoner, watch: Watch, view: Position, ship: ShipView) -> Json:
    target = watch.nearest(ship)
    aboard = rack(view, ship)
    salvo = aboard.empty([{"missile": name, "target": target["name"]} for name in aboard.held])
    return {"launch": salvo, "fire": fire(sums, ship, [target], False)}


def _rounded(burn: XY) -> list[float]:
    """Down to tenths, as someone would measure it; empty for no burn."""
    tenths = [trunc(part * 10) / 10 for part in burn]
    return tenths if any(tenths) else []
