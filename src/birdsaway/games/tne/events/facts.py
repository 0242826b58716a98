"""Where a piece is, and how it moves."""

from birdsaway.core.data import Json
from birdsaway.games.tne.model.missiles import Missile
from birdsaway.games.tne.model.ships import Ship


def motion(piece: Ship | Missile) -> Json:
    return {"at": piece.at, "velocity": piece.velocity}
