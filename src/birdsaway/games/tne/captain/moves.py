"""T3 and T14: sharing a ship's thrust between evading and getting somewhere."""

from typing import Final

from birdsaway.captain import helm
from birdsaway.captain.situation import Situation, apart
from birdsaway.core.hexes import nearest_hex, write_offset
from birdsaway.games.tne.engine.attack import attack_level
from birdsaway.games.tne.engine.movement import limited
from birdsaway.games.tne.model.tables import Rules
from birdsaway.games.tne.model.tasks import IMPOSSIBLE
from birdsaway.games.tne.schema.order import Order
from birdsaway.games.tne.schema.view import MissileView, ShipView

# Hexes within which an enemy's launchers may already have sent something unseen.
_MENACE: Final = 16.0
# The hexes at which a ship stops closing: with missiles left, and with only lasers.
_MISSILE_STATION: Final = 5.0
_LASER_STATION: Final = 1.0
# It keeps fuel for so many turns of full thrust, to evade what it can see.
_RESERVE_TURNS: Final = 2


def menaced(situation: Situation[ShipView, MissileView], ship: ShipView) -> bool:
    armed = (enemy for enemy in situation.enemies.values() if enemy["sheet"]["launchers"])
    return any(apart(ship, enemy) <= _MENACE for enemy in armed)


def spare_thrust(ship: ShipView) -> int:
    """What it will spend in a turn in which it sees no attack coming."""
    thrust = ship["sheet"]["thrust"]
    return max(0, min(thrust, ship["sheet"]["fuel"] - _RESERVE_TURNS * thrust))


def under_attack(
    rules: Rules, situation: Situation[ShipView, MissileView], ship: ShipView
) -> Order:
    """Evade for every level that counts, and burn with what is left."""
    sheet = ship["sheet"]
    useful = IMPOSSIBLE + 1 - attack_level(rules, 0, sheet["size_levels"], False)
    return _order(rules, situation, ship, min(sheet["thrust"], sheet["fuel"]), max(0, useful))


def under_way(
    rules: Rules, situation: Situation[ShipView, MissileView], ship: ShipView, launching: bool
) -> Order:
    """Evade a little near the enemy, unless it takes all the thrust needed to get in range."""
    thrust = spare_thrust(ship)
    seeking = not launching and any(ship["sheet"]["magazine"].values())
    wary = menaced(situation, ship) and (thrust > rules.evade_per_level or not seeking)
    return _order(rules, situation, ship, thrust, 1 if wary else 0)


def _order(
    rules: Rules,
    situation: Situation[ShipView, MissileView],
    ship: ShipView,
    thrust: int,
    levels: int,
) -> Order:
    evade = min(levels, thrust // rules.evade_per_level) * rules.evade_per_level
    order: Order = {"turn": situation.turn, "ship": ship["name"]}
    if evade:
        order["evade"] = evade
    if thrust > evade:
        stations = _MISSILE_STATION, _LASER_STATION if ship["sheet"]["lasers"] else None
        burn = helm.course(situation, ship, float(thrust - evade), *stations)
        if offset := write_offset(limited(nearest_hex(*burn), thrust - evade)):
            order["burn"] = offset
    return order
