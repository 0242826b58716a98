"""The computer captain. docs/captains.md says how it fights."""

from typing import Final

from birdsaway.captain.fire_plan import written
from birdsaway.captain.situation import Situation
from birdsaway.core.data import Json
from birdsaway.core.hexes import length
from birdsaway.core.views import Position, ShipView
from birdsaway.games.tne.captain.estimator import Estimator, estimator, relative
from birdsaway.games.tne.captain.missiles import Armoury
from birdsaway.games.tne.captain.moves import menaced, under_attack, under_way
from birdsaway.games.tne.engine.damage import hit_points
from birdsaway.games.tne.engine.defence import fire_level
from birdsaway.games.tne.model.ships import Gun
from birdsaway.games.tne.model.tasks import IMPOSSIBLE
from birdsaway.ruleset.captains import RECKLESS

# A contact is a threat if it would coast within so many hexes in so many turns.
_THREAT: Final = (6.0, 2)
_ATTACK: Final = (6.0, 1)


def decide(kind: str, side: str, view: Position, tables: Json, victory: list[Json]) -> list[Json]:
    situation, estimates = (
        Situation(side, view, [] if kind == RECKLESS else victory),
        estimator(tables),
    )
    armoury = Armoury(estimates, situation, view)
    if kind == RECKLESS:
        ships = situation.ships if situation.enemies else []
        return written(
            situation.turn, {s["name"]: _reckless(estimates, situation, armoury, s) for s in ships}
        )
    salvoes = armoury.orders(
        {ship["name"] for ship in situation.ships if situation.threat(ship, *_THREAT)}
    )
    orders = {
        s["name"]: _order(estimates, situation, s, salvoes[s["name"]]) for s in situation.ships
    }
    return written(situation.turn, orders)


def _reckless(estimates: Estimator, situation: Situation, armoury: Armoury, ship: ShipView) -> Json:
    target = situation.nearest(ship)
    return {
        "launch": armoury.everything(ship, target),
        "fire": _fire(estimates, ship, [target], False),
    }


def _order(estimates: Estimator, situation: Situation, ship: ShipView, salvo: Json) -> Json:
    sheet = ship["sheet"]
    if situation.threat(ship, *_ATTACK):
        order = under_attack(estimates.rules, situation, ship) | salvo
    else:
        order = under_way(estimates.rules, situation, ship, bool(salvo["launch"])) | salvo
        if not situation.shuns_battle(ship):
            order["fire"] = _fire(
                estimates, ship, situation.targets(ship), menaced(situation, ship)
            )
    if sheet["blocked"]:
        order["defuse"] = True
    if "transponder" in sheet and sheet["transponder_on"]:
        order["transponder"] = False
    return order


def _fire(estimates: Estimator, ship: ShipView, targets: list[ShipView], wary: bool) -> list[Json]:
    """Each battery at the first target that it could hurt. A `wary` ship holds half in defence."""
    lines = []
    for battery, entry in enumerate(ship["sheet"]["lasers"], 1):
        gun = Gun(entry, 0, battery)
        if target := next((t for t in targets if _hurts(estimates, gun, ship, t)), None):
            share = {"count": max(1, entry["count"] // 2)} if wary else {}
            lines.append({"target": target["name"], "battery": battery, **share})
    return lines


def _hurts(estimates: Estimator, gun: Gun, ship: ShipView, target: ShipView) -> bool:
    sheet, (q, r, vq, vr) = target["sheet"], relative(ship, target)
    level = fire_level(estimates.rules, gun, length(q + vq, r + vr), 0, sheet["size_levels"])
    return level < IMPOSSIBLE and hit_points(gun.rating, sheet["armour"]) > 0
