"""Y2: where a ship steers."""

from math import trunc
from typing import Final

from birdsaway.captain import helm
from birdsaway.captain.situation import Situation
from birdsaway.games.yags.schema.view import MissileView, ShipView

# The inches at which a ship stops closing: with missiles left, and with only guns.
_MISSILE_STATION: Final = 16.0
_GUN_STATION: Final = 3.0


def burn(
    situation: Situation[ShipView, MissileView], ship: ShipView, threat: MissileView | None
) -> list[float]:
    """Rounded down to tenths, as someone would measure it."""
    thrust = ship["now"]["thrust"]
    if threat:
        exact = helm.sidestep(ship, threat, thrust)
    else:
        guns = _GUN_STATION if ship["sheet"]["guns"] else None
        exact = helm.course(situation, ship, thrust, _MISSILE_STATION, guns)
    return [trunc(part * 10) / 10 for part in exact]
