"""T3 and T4: how ships move."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import Hex, length
from birdsaway.games.tne.events import ships as tell
from birdsaway.games.tne.model.battle import Battle
from birdsaway.games.tne.model.geometry import scaled
from birdsaway.games.tne.model.ships import Ship

# The longest move by hand. It keeps every sum in a battle within 64 bits.
LONGEST_MOVE: Final = 50_000


def limited(burn: Hex, most: i64) -> Hex:
    """As much of a burn as thrust and fuel allow, in the same direction."""
    return burn if length(burn[0], burn[1]) <= most else scaled(burn[0], burn[1], most)


def move_ships(battle: Battle) -> None:
    for ship in battle.ships:
        order = ship.order
        most = min(ship.hull.thrust, ship.fuel)
        burn = _by_hand(battle, ship) if order.by_hand else limited(order.burn, most)
        spent: i64 = 0 if order.by_hand else length(burn[0], burn[1])
        ship.evade = 0 if ship.disabled else min(order.evade, most - spent)
        ship.fuel -= spent + ship.evade
        ship.vq += burn[0]
        ship.vr += burn[1]
        ship.q += ship.vq
        ship.r += ship.vr
        if battle.logging:
            tell.moved(battle, ship, burn, spent)


def _by_hand(battle: Battle, ship: Ship) -> Hex:
    """The change of velocity that takes the ship to its hex."""
    q, r = ship.order.move_to[0] - ship.q, ship.order.move_to[1] - ship.r
    if length(q, r) <= LONGEST_MOVE:
        return q - ship.vq, r - ship.vr
    if battle.logging:
        tell.overtaken(battle, ship, "too_far", LONGEST_MOVE)
    return 0, 0
