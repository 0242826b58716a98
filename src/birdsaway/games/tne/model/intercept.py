"""The search behind T23: the earliest intercept of a coasting target, then the cheapest.

Offsets and velocities are the missile's, relative to its target. If burns could be any fraction
of a G-turn, a missile could shift its path by anything within a hexagon that grows with time. That
bound picks the turns and burns worth trying, and whole burns are then tried against T14 itself.
"""

from math import ceil, floor
from typing import Final

from mypy_extensions import i64

from birdsaway.core import limits
from birdsaway.core.hexes import length
from birdsaway.games.tne.model.geometry import direction, double_dot, passes, square

# The turn of the intercept (0 if there is none), all the fuel that it takes, and the first burn.
Course = tuple[i64, i64, i64, i64]
# Not Final: mypyc cannot read a final tuple of i64 back.
NO_COURSE: Course = (0, 0, 0, 0)

# No battle lasts longer.
_HORIZON: Final[float] = float(limits.TURNS)
# Half a hex in a straight line changes no hex coordinate by more than this.
_HALF_HEX: Final = 0.5774
# Positions tried for one turn and amount of fuel, and in all: a guard that searches stay far below.
_TRIES: Final = 1500
_ALL_TRIES: Final = 6000


def earliest(q: i64, r: i64, vq: i64, vr: i64, thrust: i64, fuel: i64) -> Course:
    if q == 0 and r == 0:
        return 1, 0, 0, 0
    first, last = _window(q, r, vq, vr, 0, fuel, _HORIZON)
    if first > last:
        return NO_COURSE
    search = _Search(thrust)
    for turn in range(max(1, ceil(first)), ceil(last) + 1):
        most = min(fuel, thrust * turn)
        least = most + 1
        while least > 0 and search.may_reach(turn, q, r, vq, vr, least - 1):
            least -= 1
        for spent in range(least, most + 1):
            if search.attempt(turn, q, r, vq, vr, spent):
                return turn, spent, search.burn_q, search.burn_r
            if search.tried >= _ALL_TRIES:
                return NO_COURSE
    return NO_COURSE


def _push(turns: i64, thrust: i64, fuel: i64) -> tuple[i64, i64]:
    """Return the hexes gained flat out before the last of `turns`, and the speed gained by then."""
    speed = min(fuel, thrust * turns)
    full = speed // thrust
    gained = thrust * (full * (turns - 1) - full * (full - 1) // 2)
    return gained + (speed - full * thrust) * (turns - 1 - full), speed


def _whole_burns_reach(
    turn: i64, q: i64, r: i64, vq: i64, vr: i64, thrust: i64, fuel: i64, first: float, last: float
) -> bool:
    """Say whether whole burns could intercept, as each lowers one coordinate and raises another.

    (q, r) is where a coasting missile would begin that turn; `first` and `last` are times in it.
    """
    for _ in range(2):
        left = fuel - _braking(turn, q, vq, thrust, fuel, first, last)
        left -= _braking(turn, r, vr, thrust, left, first, last)
        if _braking(turn, -q - r, -vq - vr, thrust, left, first, last) > left:
            return False
        q, r, vq, vr = -q, -r, -vq, -vr
    return True


def _braking(
    turn: i64, at: i64, drift: i64, thrust: i64, fuel: i64, first: float, last: float
) -> i64:
    """Return the fewest G-turns that bring a coordinate to the target; over `fuel` if none can."""
    early = float(at) + first * float(drift) - _HALF_HEX
    late = float(at) + last * float(drift) - _HALF_HEX
    spent: i64 = max(0, floor(min(early, late) / float(turn)))
    while spent <= fuel:
        gained, speed = _push(turn, thrust, spent)
        reached = min(early - first * float(speed), late - last * float(speed)) <= float(gained)
        # Moves end in whole hexes, so it must also be level with the target at one end of this one.
        if reached and (at <= gained or at + drift <= gained + speed):
            break
        spent += 1
    return spent


def _window(
    q: i64, r: i64, vq: i64, vr: i64, gained: i64, speed: i64, last: float
) -> tuple[float, float]:
    """Return the times up to `last` when a coasting missile is within `gained + speed × time`."""
    reach = float(gained) + _HALF_HEX
    first, last = _narrow(0.0, last, q, vq, reach, speed)
    first, last = _narrow(first, last, r, vr, reach, speed)
    return _narrow(first, last, q + r, vq + vr, reach, speed)


def _narrow(
    first: float, last: float, at: i64, drift: i64, reach: float, speed: i64
) -> tuple[float, float]:
    """Return the part of a window in which one hex coordinate is within reach, on either side."""
    for _ in range(2):
        opening, room = float(drift - speed), reach - float(at)
        if opening > 0:
            if room < last * opening:
                last = room / opening
        elif opening < 0:
            if room < first * opening:
                first = room / opening
        elif room < 0:
            return 1.0, 0.0
        at, drift = -at, -drift
    return first, last


class _Search:
    def __init__(self, thrust: i64) -> None:
        self.thrust: Final = thrust
        self.dead_ends: Final[set[tuple[i64, i64, i64, i64, i64, i64]]] = set()
        self.tried: i64 = 0
        self.stop: i64 = 0
        self.burn_q: i64 = 0
        self.burn_r: i64 = 0

    def may_reach(self, turn: i64, q: i64, r: i64, vq: i64, vr: i64, fuel: i64) -> bool:
        q, r = q + (turn - 1) * vq, r + (turn - 1) * vr
        gained, speed = _push(turn, self.thrust, fuel)
        first, last = _window(q, r, vq, vr, gained, speed, 1.0)
        return first <= last and _whole_burns_reach(
            turn, q, r, vq, vr, self.thrust, fuel, first, last
        )

    def attempt(self, turn: i64, q: i64, r: i64, vq: i64, vr: i64, fuel: i64) -> bool:
        """Say whether whole burns can intercept in that turn. If so, keep the first burn."""
        self.stop = self.tried + _TRIES
        return self._reaches(turn, q, r, vq, vr, fuel)

    def _keep(self, burn_q: i64, burn_r: i64) -> bool:
        self.burn_q, self.burn_r = burn_q, burn_r
        return True

    def _reaches(self, turn: i64, q: i64, r: i64, vq: i64, vr: i64, fuel: i64) -> bool:
        self.tried += 1
        late_q, late_r = q + (turn - 1) * vq, r + (turn - 1) * vr
        if passes(late_q, late_r, vq, vr):
            return self._keep(0, 0)
        if fuel <= 1:
            return fuel == 1 and self._nudges(turn, late_q, late_r, vq, vr)
        state = (turn, q, r, vq, vr, fuel)
        if state in self.dead_ends or not self.may_reach(turn, q, r, vq, vr, fuel):
            return False
        size = min(self.thrust, fuel)
        while size >= 0:
            gained, speed = _push(turn - 1, self.thrust, fuel - size)
            first, last = _window(
                late_q, late_r, vq, vr, gained + size * (turn - 1), speed + size, 1.0
            )
            if first > last:
                break
            for _, bq, br in _burns(size, turn, late_q, late_r, vq, vr, gained, speed, first, last):
                if self.tried >= self.stop:
                    return False
                if turn == 1:
                    if passes(q, r, vq + bq, vr + br):
                        return self._keep(bq, br)
                elif self._reaches(
                    turn - 1, q + vq + bq, r + vr + br, vq + bq, vr + br, fuel - size
                ):
                    return self._keep(bq, br)
            size -= 1
        if self.tried < self.stop:
            self.dead_ends.add(state)
        return False

    def _nudges(self, turn: i64, q: i64, r: i64, vq: i64, vr: i64) -> bool:
        """Say whether one last G-turn, spent in any turn, can make the intercept.

        (q, r) is where the final move would begin without it.
        """
        for side in range(6):
            bq, br = direction(2 * side)
            aside, drift = bq * r - br * q, bq * vr - br * vq
            # A burn moves nothing sideways, so the path must cross the burn's line by itself.
            if aside * (aside + drift) > 0:
                continue
            first, last = _narrow(0.0, 1.0, aside, drift, _HALF_HEX, 0)
            behind = float(-double_dot(q, r, bq, br)) / 2
            closing = float(double_dot(vq, vr, bq, br)) / 2 + 1
            one, other = behind - first * closing, behind - last * closing
            lead: i64 = min(turn - 1, floor(max(one, other) + _HALF_HEX))
            shortest: i64 = max(0, ceil(min(one, other) - _HALF_HEX))
            while lead >= shortest:
                if passes(q + lead * bq, r + lead * br, vq + bq, vr + br):
                    return self._keep(bq, br) if lead == turn - 1 else self._keep(0, 0)
                lead -= 1
        return False


def _burns(
    size: i64,
    turn: i64,
    q: i64,
    r: i64,
    vq: i64,
    vr: i64,
    gained: i64,
    speed: i64,
    first: float,
    last: float,
) -> list[tuple[i64, i64, i64]]:
    """List burns of one size that leave the later ones a chance, the most direct first."""
    if size == 0:
        return [(0, 0, 0)]
    low_q, high_q = _span(size, turn, q, vq, gained, speed, first, last)
    low_r, high_r = _span(size, turn, r, vr, gained, speed, first, last)
    low_sum, high_sum = _span(size, turn, q + r, vq + vr, gained, speed, first, last)
    eighths: i64 = floor(4 * (first + last))
    miss_q, miss_r = 8 * q + eighths * vq, 8 * r + eighths * vr
    miss = length(miss_q, miss_r)
    burns: list[tuple[i64, i64, i64]] = []
    for bq in range(low_q, high_q + 1):
        br, end = (-size, size - bq) if bq > 0 else (-size - bq, size)
        stride: i64 = 1 if bq == size or bq == -size else end - br
        while br <= end:
            if low_r <= br <= high_r and low_sum <= bq + br <= high_sum:
                burns.append((square(bq * miss + miss_q * size, br * miss + miss_r * size), bq, br))
            br += stride
    burns.sort()
    return burns


def _span(
    size: i64, turn: i64, at: i64, drift: i64, gained: i64, speed: i64, first: float, last: float
) -> tuple[i64, i64]:
    """Return the least and most that one coordinate of the first burn can be."""
    early, late = float(turn - 1) + first + 1e-9, float(turn - 1) + last + 1e-9
    early_miss, late_miss = -float(at) - first * float(drift), -float(at) - last * float(drift)
    early_room = float(gained) + first * float(speed) + _HALF_HEX
    late_room = float(gained) + last * float(speed) + _HALF_HEX
    low = min((early_miss - early_room) / early, (late_miss - late_room) / late)
    high = max((early_miss + early_room) / early, (late_miss + late_room) / late)
    return ceil(max(low, -float(size))), floor(min(high, float(size)))
