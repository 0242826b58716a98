"""T3 and T4: how ships move."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import Hex, length, read_hex
from birdsaway.games.tne.events.orders import Overtaken
from birdsaway.games.tne.events.ships import Course, Manoeuvre, Placed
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
            _log_move(battle, ship, burn, spent)


def _log_move(battle: Battle, ship: Ship, burn: Hex, spent: i64) -> None:
    order = ship.order
    if (not order.by_hand and burn != order.burn) or ship.evade < order.evade:
        battle.log.add(Overtaken(ship, "low_fuel", spent, ship.evade))
    if order.by_hand:
        battle.log.add(Placed(ship))
    elif spent or ship.evade:
        battle.log.add(Manoeuvre(ship, burn))
    if burn[0] or burn[1]:
        battle.log.add(Course(battle, ship))


def _by_hand(battle: Battle, ship: Ship) -> Hex:
    """The change of velocity that takes the ship to its hex."""
    there = read_hex(ship.order.sheet["move_to"])
    q, r = there[0] - ship.q, there[1] - ship.r
    if length(q, r) <= LONGEST_MOVE:
        return q - ship.vq, r - ship.vr
    if battle.logging:
        battle.log.add(Overtaken(ship, "too_far", LONGEST_MOVE))
    return 0, 0
