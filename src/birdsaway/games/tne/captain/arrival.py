"""T3: the burn that brings a ship to a landmark soonest, in whole hexes and within its fuel.

Rounding a burn to hexes can waste the fuel that a later correction needs. So a burn is taken only
if some run of burns after it ends a move on the landmark.
"""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import COLUMN_WIDTH, Hex, length, nearest_hex
from birdsaway.games.tne.engine.movement import limited

# The ways in which a burn may differ from the straightest one, the least first.
_NUDGES: Final[list[tuple[int, int, int]]] = sorted(
    [(length(q, r), q, r) for q in range(-2, 3) for r in range(-2, 3) if length(q, r) <= 2]
)
# It gives up after trying so many burns.
_MOST_TRIES: Final = 20_000


def burn_to_arrive(
    offset: Hex, velocity: Hex, radius: i64, thrust: i64, fuel: i64, turns: i64
) -> Hex | None:
    """Return this turn's burn toward a landmark at `offset`, or None if no way there is found."""
    search = _BurnSearch(radius, thrust)
    for turn in range(1, int(turns) + 1):
        q, r = offset[0] - velocity[0] * turn, offset[1] - velocity[1] * turn
        burn = search.first_burn(q, r, turn, fuel)
        if burn is not None:
            return burn
    return None


class _BurnSearch:
    def __init__(self, radius: i64, thrust: i64) -> None:
        self._radius: Final = radius
        self._thrust: Final = thrust
        self._tries = 0
        self._hopeless: Final[set[tuple[int, int, int, int]]] = set()

    def first_burn(self, q: i64, r: i64, turns: i64, fuel: i64) -> Hex | None:
        """Find a way to end up (q, r) from where the ship would coast to in so many turns."""
        short = length(q, r) - self._radius
        if short <= 0:
            return 0, 0
        if short > self._reach(turns, fuel):
            return None
        state = int(q), int(r), int(turns), int(fuel)
        if self._tries > _MOST_TRIES or state in self._hopeless:
            return None
        most = min(self._thrust, fuel)
        x, y = float(q) * COLUMN_WIDTH, float(r) + float(q) / 2.0
        straightest = limited(nearest_hex(x / float(turns), y / float(turns)), most)
        for _, across, down in _NUDGES:
            burn = straightest[0] + across, straightest[1] + down
            cost = length(burn[0], burn[1])
            if cost <= most:
                self._tries += 1
                left_q, left_r = q - burn[0] * turns, r - burn[1] * turns
                if self.first_burn(left_q, left_r, turns - 1, fuel - cost) is not None:
                    return burn
        self._hopeless.add(state)
        return None

    def _reach(self, turns: i64, fuel: i64) -> i64:
        """Return the most hexes by which burning can move the ship in so many turns."""
        if self._thrust == 0:
            return 0
        full = min(turns, fuel // self._thrust)
        odd_fuel = fuel - full * self._thrust
        return self._thrust * full * (2 * turns - full + 1) // 2 + odd_fuel * (turns - full)
