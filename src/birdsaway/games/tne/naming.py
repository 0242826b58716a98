"""T24: a scenario's orders may name an enemy's missile by its design, which a side must not see."""

from birdsaway.core.pieces import CONTACT
from birdsaway.games.tne.model.battle import Battle
from birdsaway.games.tne.schema.order import Order


def known_name(battle: Battle, side: str, name: str) -> str:
    """What the side calls the missile that an order names. Empty if it has no name for it."""
    if missile := battle.missile(name, side):
        return missile.known_as(side)
    own = name.removesuffix(f" ({side})")
    kind, _, number = own.rpartition(" ")
    return own if number.isdigit() and kind in (CONTACT, *battle.designs_known(side)) else ""


def known_order(battle: Battle, side: str, order: Order) -> Order:
    """The order in the side's own names, less any missile that it has no name for."""
    known = order.copy()
    known["defend"] = [
        name for given in order.get("defend", ()) if (name := known_name(battle, side, given))
    ]
    known["steer"] = [
        {**move, "missile": name}
        for move in order.get("steer", ())
        if (name := known_name(battle, side, move["missile"]))
    ]
    if not known["defend"]:
        del known["defend"]
    if not known["steer"]:
        del known["steer"]
    return known
