"""T24: how likely it is that the enemy has yet to see a missile, by what its owner can tell."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import length
from birdsaway.core.pieces import IDENTIFIED
from birdsaway.games.tne.engine.defence import defence_level
from birdsaway.games.tne.engine.sighting import look_at, lookouts_of
from birdsaway.games.tne.model.battle import BattleState
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Ship
from birdsaway.games.tne.model.tasks import IMPOSSIBLE

# A smaller chance than this counts as none, which ends the work for that missile.
_NEGLIGIBLE: Final = 0.004


def reckon_exposure(battle: BattleState) -> None:
    """Update the chance that each missile is unseen, once the guns have fired.

    This changes nothing in play. The forecast starts from it.
    """
    game = battle.game
    for place, side in enumerate(game.sides):
        ships: list[Ship] | None = None
        for missile in battle.missiles:
            if missile.fate or game.allied(missile.side_index, place):
                continue
            if missile.unseen.get(side) == 0.0:
                continue
            if ships is None:
                ships = lookouts_of(battle, place)
            _reckon(battle, missile, side, _known(missile, ships) if battle.hiding else ships)


def _known(missile: Missile, ships: list[Ship]) -> list[Ship]:
    return [ship for ship in ships if ship.step(missile.side) == IDENTIFIED]


def _reckon(battle: BattleState, missile: Missile, side: str, ships: list[Ship]) -> None:
    if not any(ship.side == side for ship in ships):
        return
    if any(ship.hull.sees_all for ship in ships):
        missile.unseen[side] = 0.0
        return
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


def _spared(battle: BattleState, missile: Missile, ships: list[Ship]) -> bool:
    """Say whether a gun that could have fired at a missile stayed idle, and so did not see it."""
    for ship in ships:
        if ship.surrendered or not battle.game.hostile(ship.side_index, missile.side_index):
            continue
        distance = length(ship.q - missile.q, ship.r - missile.r)
        for gun in ship.ready:
            if defence_level(battle.rules, gun, distance) <= IMPOSSIBLE:
                return True
    return False
