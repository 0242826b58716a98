"""T24: a scenario's orders may name missiles and ships that its side must not hear of."""

from typing import TypeVar

from birdsaway.core.pieces import CONTACT
from birdsaway.core.sheets import without_empty_lists
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.knowledge import can_aim
from birdsaway.games.tne.schema.order import GuideSheet, LaunchSheet, OrderSheet

_Aimed = TypeVar("_Aimed", LaunchSheet, GuideSheet)


def known_name(battle: BattleState, side: str, name: str) -> str:
    """Return what a side calls the missile that an order names, or "" if it has no name for it."""
    if missile := battle.missile(name, side):
        return missile.known_as(side)
    own = name.removesuffix(f" ({side})")
    kind, _, number = own.rpartition(" ")
    return own if number.isdigit() and kind in (CONTACT, *battle.designs_known(side)) else ""


def _as_known(battle: BattleState, side: str, line: _Aimed) -> _Aimed:
    """T32: return the line with its target, which may be a bogey, under the side's name for it."""
    known = line.copy()
    if "target" in line:
        known["target"] = battle.target_name(side, line["target"])
    return known


def known_order(battle: BattleState, side: str, order: OrderSheet) -> OrderSheet:
    """Return an order in its side's own names, less any missile or ship that it cannot name."""
    known = order.copy()
    known["defend"] = [
        name for given in order.get("defend", ()) if (name := known_name(battle, side, given))
    ]
    known["steer"] = [
        {**move, "missile": name}
        for move in order.get("steer", ())
        if (name := known_name(battle, side, move["missile"]))
    ]
    ship = battle.vessel(order["ship"])
    known["launch"] = [
        _as_known(battle, side, line)
        for line in order.get("launch", ())
        if not battle.hiding or (ship and can_aim(battle, ship, line))
    ]
    known["fire"] = [
        {**line, "target": name}
        for line in order.get("fire", ())
        if (name := battle.target_name(side, line["target"]))
    ]
    known["guide"] = [
        _as_known(battle, side, guide | {"missile": name})
        for guide in order.get("guide", ())
        if (name := known_name(battle, side, guide["missile"]))
        and ("drop" in guide or battle.target_name(side, guide["target"]))
    ]
    return without_empty_lists(known)
