"""T24: how likely it is that the enemy has yet to see a missile, by what its owner can tell."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import length
from birdsaway.games.tne.engine.defence import defence_level
from birdsaway.games.tne.engine.sighting import look_at
from birdsaway.games.tne.model.battle import Battle
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tasks import IMPOSSIBLE

# A smaller chance than this counts as none, which ends the work for that missile.
_NEGLIGIBLE: Final = 0.004


def reckon_exposure(battle: Battle) -> None:
    """Once the guns have fired. It changes nothing in play: the forecast starts from it."""
    for side in battle.game.sides:
        ships: list[Ship] | None = None
        for missile in battle.missiles:
            if missile.fate or missile.side == side or missile.unseen.get(side) == 0.0:
                continue
            if ships is None:
                ships = [ship for ship in battle.ships if ship.side == side and not ship.disabled]
            _reckon(battle, missile, side, ships)


def _reckon(battle: Battle, missile: Missile, side: str, ships: list[Ship]) -> None:
    look = look_at(battle.rules, ships, missile)
    chances: i64 = 0 if look is None else battle.rules.tasks.chances(look.asset, look.level)
    if chances == 0 and side not in missile.unseen:
        return
    if _spared(battle, missile, ships):
        missile.unseen[side] = 1.0
    else:
        left = missile.unseen.get(side, 1.0) * (
            1.0 - float(chances) / float(battle.rules.tasks.die)
        )
        missile.unseen[side] = left if left > _NEGLIGIBLE else 0.0


def _spared(battle: Battle, missile: Missile, ships: list[Ship]) -> bool:
    """A gun that could have fired at it stayed idle, so it cannot have been seen."""
    for ship in ships:
        distance = length(ship.q - missile.q, ship.r - missile.r)
        for gun in ship.ready:
            if defence_level(battle.rules, gun, distance) <= IMPOSSIBLE:
                return True
    return False
