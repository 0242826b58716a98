"""Y21: the autopilot. Turns are counted from 1, which is the turn being played.

A burn made n turns from the end moves the missile n times as far, so the places that it can
attack in a given turn make a circle about where it would coast to, and burning early costs least.
"""

import math
from typing import Final

from birdsaway.games.yags.model.movement import (
    SLACK,
    Booster,
    length,
    push,
    thrust_to_cover,
    within,
)

# Y9: with less delta-v than this as its last turn begins, a missile has no Agility.
LEAST_RESERVE: Final = 1.0


class Pursuit:
    """Plans one missile's flight to a target that is taken to coast.

    The gap is from missile to target at the end of turn 1 if neither burns, and the drift is how
    the gap grows in each turn after. `plan` leaves its answer in `turns` and `reserve`.
    """

    def __init__(
        self,
        gap: tuple[float, float],
        drift: tuple[float, float],
        thrust: float,
        fuel: float,
        standoff: float,
        horizon: int,
    ) -> None:
        self._gap: Final = gap
        self._drift: Final = drift
        self._thrust: Final = thrust
        self._fuel: Final = fuel
        self._standoff: Final = standoff
        self._horizon: Final = horizon
        self._booster: Booster | None = None
        self._boost_thrust = 0.0
        self._boost_fuel = 0.0
        self._delay = 0
        # The attack last weighed: its turn, the fuel kept for it, the gap that is left to the
        # missile's own drive, the booster's burns before jettison, and how far short it falls.
        self.turns = 0
        self.reserve = LEAST_RESERVE
        self._x = 0.0
        self._y = 0.0
        self.boosts = 0
        self.short = 0.0

    def carry(self, booster: Booster, delay: int) -> None:
        """Allow for a booster that is already set, and is unlit for `delay` turns."""
        if booster.thrust > SLACK:
            self._booster = booster
            self._delay = delay

    def offer(self, thrust: float, fuel: float, delay: int) -> None:
        """Allow for a booster that is still to be set."""
        self._boost_thrust = thrust
        self._boost_fuel = fuel
        self._delay = delay

    def plan(self, soonest: int, arrive: int, reserve: float) -> bool:
        """Choose the attack. If there is none, say so and choose the nearest pass instead.

        `arrive` is the turn asked for, if it is not before `soonest`. When that turn cannot be
        kept, a later one is taken, or failing that the latest before it.
        """
        if arrive >= soonest:
            if self._reaches(arrive, reserve) or self._reaches(arrive, LEAST_RESERVE):
                return True
            if not self._earliest(soonest, LEAST_RESERVE):
                return self._nearest(soonest)
            if self._earliest(arrive, reserve) or self._earliest(arrive, LEAST_RESERVE):
                return True
            return self._latest(soonest, arrive, reserve)
        if self._earliest(soonest, reserve) or self._earliest(soonest, LEAST_RESERVE):
            return True
        return self._nearest(soonest)

    def burn(self) -> tuple[float, float]:
        """Return this turn's burn. The last turn has none, as Y8's closing does as well."""
        gap = length(self._x, self._y)
        needed = (gap - self._standoff) / self.turns
        burn = min(needed, min(self._thrust, self._fuel - self.reserve))
        if self.turns == 1 or burn <= 0.0:
            return 0.0, 0.0
        return self._x / gap * burn, self._y / gap * burn

    def booster_setting(self) -> tuple[float, float]:
        """Return the offered booster's burn: as much of the planned flight as it can do."""
        gap = length(self._x, self._y)
        if gap <= self._standoff:
            return 0.0, 0.0
        needed = thrust_to_cover(gap - self._standoff, self._boost_fuel, self.turns - self._delay)
        thrust = min(self._boost_thrust, needed)
        return self._x / gap * thrust, self._y / gap * thrust

    def _reaches(self, turns: int, reserve: float) -> bool:
        return within(reserve, self._fuel) and self._weigh(turns, reserve) <= SLACK

    def _weigh(self, turns: int, reserve: float) -> float:
        """Return how far short the missile falls in a turn that it begins with `reserve` fuel."""
        x = self._gap[0] + self._drift[0] * (turns - 1)
        y = self._gap[1] + self._drift[1] * (turns - 1)
        early = max(0.0, min(self._fuel - reserve, self._thrust * (turns - 1)))
        reach = push(self._thrust, early, turns) + min(self._thrust, self._fuel - early)
        lit = max(0, turns - self._delay)
        booster = self._booster
        if booster is not None:
            along_x, along_y = booster.x / booster.thrust, booster.y / booster.thrust
            self.boosts = booster.best_burns(x * along_x + y * along_y, lit)
            carried = booster.carries(self.boosts, lit)
            x -= along_x * carried
            y -= along_y * carried
        elif self._boost_thrust > 0.0:
            reach += push(self._boost_thrust, self._boost_fuel, lit)
        self.turns = turns
        self.reserve = reserve
        self._x = x
        self._y = y
        self.short = length(x, y) - self._standoff - reach
        return self.short

    def _steady_from(self) -> int:
        """Return the turn from which reach grows evenly, so that the shortfall has one dip."""
        if self._booster is not None:
            return self._horizon
        burning = math.ceil(self._fuel / self._thrust)
        if self._boost_thrust > 0.0:
            burning = max(burning, self._delay + math.ceil(self._boost_fuel / self._boost_thrust))
        return min(self._horizon, burning + 1)

    def _earliest(self, soonest: int, reserve: float) -> bool:
        """Weigh the first turn in which the missile reaches, and say whether there is one."""
        if not within(reserve, self._fuel):
            return False
        steady = max(soonest, self._steady_from())
        turns = soonest
        while turns <= steady:
            if self._weigh(turns, reserve) <= SLACK:
                return True
            turns += self._turns_to(0.0)
        return turns <= self._horizon and self._reaches(self._dip(turns, reserve), reserve)

    def _nearest(self, soonest: int) -> bool:
        """Weigh the turn in which the missile comes nearest, given that it never reaches."""
        if not within(LEAST_RESERVE, self._fuel):
            return False
        steady = max(soonest, self._steady_from())
        dip = self._dip(steady, LEAST_RESERVE)
        at_dip = self._weigh(dip, LEAST_RESERVE)
        nearest, least = soonest, math.inf
        turns = soonest
        while turns <= steady:
            short = self._weigh(turns, LEAST_RESERVE)
            if short < least - SLACK:
                nearest, least = turns, short
            turns += self._turns_to(min(least, at_dip))
        self._weigh(nearest if at_dip > least - SLACK else dip, LEAST_RESERVE)
        return False

    def _turns_to(self, goal: float) -> int:
        """Return the fewest turns after the last one weighed for the shortfall to be `goal`.

        It looks along one line of sight, where no turn gains more than all the fuel and the drift.
        """
        x, y, closing = self._x, self._y, self._fuel + self._boost_fuel
        booster, boost = self._booster, 0.0
        if booster is not None:
            # Look from the best spot on the booster's track, as if it could be cut off anywhere.
            along_x, along_y = booster.x / booster.thrust, booster.y / booster.thrust
            lit = max(0, self.turns - self._delay)
            carried = booster.carries(self.boosts, lit)
            shift = max(
                -carried, min(x * along_x + y * along_y, booster.carries(lit, lit) - carried)
            )
            x -= along_x * shift
            y -= along_y * shift
            boost = max(0.0, x * along_x + y * along_y) * booster.fuel
        gap = length(x, y)
        to_gain = self.short - (length(self._x, self._y) - gap) - goal - SLACK
        if to_gain <= 0.0:
            return 1
        closing += (boost - x * self._drift[0] - y * self._drift[1]) / gap
        return max(1, math.floor(to_gain / max(closing, to_gain / self._horizon)))

    def _latest(self, soonest: int, before: int, reserve: float) -> bool:
        """Weigh the last turn in which the missile reaches, when it cannot from `before` on."""
        low, high = soonest, before - 1
        while low < high:
            middle = (low + high + 1) // 2
            if self._earliest(middle, LEAST_RESERVE):
                low = self.turns
            else:
                high = middle - 1
        return self._reaches(low, reserve) or self._reaches(low, LEAST_RESERVE)

    def _dip(self, low: int, reserve: float) -> int:
        """Return the first turn from `low` in which the missile reaches, or stops gaining."""
        high = self._horizon
        if (
            low < high
            and self._weigh(high - 1, reserve) - SLACK > self._weigh(high, reserve) > SLACK
        ):
            return high
        while low < high:
            middle = (low + high) // 2
            short = self._weigh(middle, reserve)
            if short <= SLACK or self._weigh(middle + 1, reserve) >= short - SLACK:
                high = middle
            else:
                low = middle + 1
        return low
