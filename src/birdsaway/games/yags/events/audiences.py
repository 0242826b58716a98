"""Y22: who is told what.

Movement, gunfire and damage are seen by all, and so is everything about a missile that attacks,
but for its design's name. Orders, and what became of them, go to their own side alone.
"""

from birdsaway.core.events import Event
from birdsaway.core.pieces import IDENTIFIED
from birdsaway.core.seats import REFEREE
from birdsaway.games.yags.model.battle import BattleState
from birdsaway.games.yags.model.missiles import Missile
from birdsaway.games.yags.model.ships import Ship


def everyone(battle: BattleState) -> list[str]:
    return battle.seats()


def watchers(battle: BattleState, ship: Ship) -> list[str]:
    """Y23: list the seats that have a ship on their maps."""
    return [seat for seat in battle.seats() if ship.step(seat) == IDENTIFIED]


def owner(side: str) -> list[str]:
    return [REFEREE, side]


def others(battle: BattleState, side: str) -> list[str]:
    return [seat for seat in everyone(battle) if seat not in owner(side)]


class OwnMissileEvent(Event):
    """What only the missile's own side knows."""

    def __init__(self, missile: Missile) -> None:
        self.seats = owner(missile.side)
        self.missile = missile.known_as(REFEREE)
