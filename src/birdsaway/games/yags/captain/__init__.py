"""The computer captain. docs/captains.md says how it fights."""

from math import trunc
from typing import Final

from birdsaway.captain import helm
from birdsaway.captain.fire_plan import written
from birdsaway.captain.situation import Situation
from birdsaway.core.data import XY, Json
from birdsaway.core.views import MissileView, Position, ShipView
from birdsaway.games.yags.captain.estimator import Estimator, estimator, now
from birdsaway.games.yags.captain.guns import fire
from birdsaway.games.yags.captain.missiles import launches, rack
from birdsaway.ruleset.captains import RECKLESS

# A contact is a threat if it would coast within so many inches in so many turns.
_THREAT: Final = (20.0, 3)
# One that may attack in the coming turn keeps point defence on guard.
_ATTACK: Final = (20.0, 1)
# The inches at which a ship stops closing: with missiles left, and with only guns.
_MISSILE_STATION: Final = 16.0
_GUN_STATION: Final = 3.0


def decide(kind: str, side: str, view: Position, tables: Json, victory: list[Json]) -> list[Json]:
    situation, estimates = (
        Situation(side, view, [] if kind == RECKLESS else victory),
        estimator(tables),
    )
    if kind == RECKLESS:
        ships = situation.ships if situation.enemies else []
        return written(
            situation.turn, {s["name"]: _reckless(estimates, situation, view, s) for s in ships}
        )
    threats = {ship["name"]: situation.threat(ship, *_THREAT) for ship in situation.ships}
    salvoes = launches(estimates, situation, view, {name for name in threats if threats[name]})
    orders = {}
    for ship in situation.ships:
        name, threat = ship["name"], threats[ship["name"]]
        orders[name] = {
            "burn": _rounded(_burn(situation, ship, threat)),
            "launch": salvoes.get(name, []),
            "fire": fire(estimates, ship, situation.targets(ship), _on_guard(situation, ship)),
        }
    return written(situation.turn, orders)


def _burn(situation: Situation, ship: ShipView, threat: MissileView | None) -> XY:
    thrust = now(ship)["thrust"]
    if threat:
        return helm.sidestep(ship, threat, thrust)
    guns = _GUN_STATION if ship["sheet"]["guns"] else None
    return helm.course(situation, ship, thrust, _MISSILE_STATION, guns)


def _on_guard(situation: Situation, ship: ShipView) -> bool:
    """A fast missile gives no warning, so a ship expects one for as long as it has any left."""
    loaded = any(ship["sheet"]["magazine"].values())
    expected = loaded and situation.enemies and situation.nearest(ship)["sheet"]["launchers"]
    return bool(expected or situation.threat(ship, *_ATTACK))


def _reckless(estimates: Estimator, situation: Situation, view: Position, ship: ShipView) -> Json:
    target = situation.nearest(ship)
    aboard = rack(view, ship)
    salvo = aboard.empty([{"missile": name, "target": target["name"]} for name in aboard.held])
    return {"launch": salvo, "fire": fire(estimates, ship, [target], False)}


def _rounded(burn: XY) -> list[float]:
    """Down to tenths, as someone would measure it; empty for no burn."""
    tenths = [trunc(part * 10) / 10 for part in burn]
    return tenths if any(tenths) else []
