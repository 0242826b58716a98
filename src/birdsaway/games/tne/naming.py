"""T24: a scenario's orders may name missiles and ships that its side must not hear of."""

from birdsaway.core.pieces import CONTACT
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.knowledge import can_aim
from birdsaway.games.tne.schema.order import OrderSheet


def known_name(battle: BattleState, side: str, name: str) -> str:
    """What the side calls the missile that an order names. Empty if it has no name for it."""
    if missile := battle.missile(name, side):
        return missile.known_as(side)
    own = name.removesuffix(f" ({side})")
    kind, _, number = own.rpartition(" ")
    return own if number.isdigit() and kind in (CONTACT, *battle.designs_known(side)) else ""


def known_order(battle: BattleState, side: str, order: OrderSheet) -> OrderSheet:
    """The order in the side's own names, less any missile or ship that it has no name for."""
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
    known["launch"] = (
        [line for line in order.get("launch", ()) if ship and can_aim(battle, ship, line)]
        if battle.hiding
        else order.get("launch", [])
    )
    known["fire"] = [
        {**line, "target": name}
        for line in order.get("fire", ())
        if (name := battle.name_for(side, battle.true_name(side, line["target"])))
    ]
    if not known["defend"]:
        del known["defend"]
    if not known["steer"]:
        del known["steer"]
    if not known["launch"]:
        del known["launch"]
    if not known["fire"]:
        del known["fire"]
    return known
