"""T24: a scenario's orders may name an enemy's missile by its design, which a side must not see."""

from birdsaway.core.data import Json
from birdsaway.core.pieces import CONTACT
from birdsaway.games.tne.model.battle import Battle


def known_name(battle: Battle, side: str, name: str) -> str:
    """What the side calls the missile that an order names. Empty if it has no name for it."""
    if missile := battle.missile(name, side):
        return missile.known_as(side)
    own = name.removesuffix(f" ({side})")
    kind, _, number = own.rpartition(" ")
    return own if number.isdigit() and kind in (CONTACT, *battle.designs_known(side)) else ""


def known_order(battle: Battle, side: str, order: Json) -> Json:
    """The order in the side's own names, less any missile that it has no name for."""
    picked = (known_name(battle, side, name) for name in order.get("defend", ()))
    moves = (
        move | {"missile": known_name(battle, side, move["missile"])}
        for move in order.get("steer", ())
    )
    named = {
        "defend": [name for name in picked if name],
        "steer": [move for move in moves if move["missile"]],
    }
    return {key: named.get(key, value) for key, value in order.items() if named.get(key) != []}
