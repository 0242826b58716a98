"""T23: how a missile flies itself. Offsets and velocities are relative to what it flies at."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import Hex, length
from birdsaway.games.tne.model.geometry import direction, double_dot, rotated, scaled, square
from birdsaway.games.tne.model.intercept import NO_COURSE, Course, earliest

_REMEMBERED: Final = 50_000
# Every burn up to this size is tried for a near miss; beyond it, only the six strongest.
_FINE_BURN: Final = 6
# In place of a reserve, to remember a near miss apart from a course.
_NEAR_MISS: Final = -1


def plot(q: i64, r: i64, vq: i64, vr: i64, thrust: i64, fuel: i64, reserve: i64) -> Course:
    """Return the earliest intercept that keeps the reserve, or else any; then the cheapest."""
    course = earliest(q, r, vq, vr, thrust, fuel - reserve) if fuel >= reserve else NO_COURSE
    if course[0] == 0 and reserve > 0:
        return earliest(q, r, vq, vr, thrust, fuel)
    return course


def near_miss(q: i64, r: i64, vq: i64, vr: i64, most: i64) -> Course:
    """Return the least burn that passes nearest a hex out of reach, or else `NO_COURSE`."""
    fine = min(most, _FINE_BURN)
    burns: list[tuple[i64, i64, i64]] = [
        (length(bq, br), bq, br)
        for bq in range(-fine, fine + 1)
        for br in range(-fine, fine + 1)
        if length(bq, br) <= fine
    ]
    for side in range(6):
        step = direction(2 * side)
        burns.append((most, step[0] * most, step[1] * most))
    best, nearest = NO_COURSE, 0.0
    for size, burn_q, burn_r in sorted(burns):
        new_q, new_r = vq + burn_q, vr + burn_r
        if double_dot(q, r, new_q, new_r) < 0:
            aside = float(q * new_r - r * new_q)
            miss = aside * aside / float(square(new_q, new_r))
            if best[0] == 0 or miss < nearest:
                best, nearest = (1, size, burn_q, burn_r), miss
    return best


def away(q: i64, r: i64, nose: i64, most: i64) -> Hex:
    """Return a defender's burn: flat out, straight away from the target."""
    if q == 0 and r == 0:
        q, r = direction(nose)
    return scaled(q, r, most)


def escapes(
    q: i64, r: i64, vq: i64, vr: i64, fuel: i64, reach: i64, thrust: i64, turns: i64
) -> bool:
    """Say whether a ship has got away from a missile for good.

    It must be beyond `reach` and leaving faster than `fuel` can make up, and stay so for `turns`
    even if it came back at full `thrust`.
    """
    back = thrust * turns * (turns + 1) // 2
    return (
        _leaving(q, vq, fuel, reach, back, turns)
        or _leaving(r, vr, fuel, reach, back, turns)
        or _leaving(q + r, vq + vr, fuel, reach, back, turns)
    )


def _leaving(at: i64, drift: i64, fuel: i64, reach: i64, back: i64, turns: i64) -> bool:
    if at < 0:
        at, drift = -at, -drift
    return at > reach and drift > fuel and at + (drift - fuel) * turns - back > reach


class Autopilot:
    """Remembers courses, since salvos, trials and variants ask the same questions."""

    def __init__(self) -> None:
        self._known: Final[dict[tuple[int, ...], Course]] = {}

    def course(
        self, q: i64, r: i64, vq: i64, vr: i64, thrust: i64, fuel: i64, reserve: i64
    ) -> Course:
        question: tuple[int, ...] = q, r, vq, vr, thrust, fuel, reserve
        course = self._known.get(question)
        if course is None:
            if len(self._known) >= _REMEMBERED:
                self._known.clear()
            course = self._known[question] = _in_standard_frame(q, r, vq, vr, thrust, fuel, reserve)
        return course

    def to_hex(self, q: i64, r: i64, vq: i64, vr: i64, thrust: i64, budget: i64) -> Course:
        """Return a course through a hex, or near it, or `NO_COURSE` if none gets nearer."""
        course = self.course(q, r, vq, vr, thrust, budget, 0)
        return course if course[0] else self.course(q, r, vq, vr, thrust, budget, _NEAR_MISS)


def _in_standard_frame(
    q: i64, r: i64, vq: i64, vr: i64, thrust: i64, fuel: i64, reserve: i64
) -> Course:
    """Solve the problem turned and mirrored one standard way, so that ties turn with the map."""
    frames: list[tuple[i64, i64, i64, i64, bool, i64]] = []
    for sixths in range(6):
        frames.append((q, r, vq, vr, False, sixths))
        frames.append((r, q, vr, vq, True, sixths))
        q, r, vq, vr = -r, q + r, -vr, vq + vr
    q, r, vq, vr, mirrored, turned = max(frames)
    if reserve == _NEAR_MISS:
        turn, spent, burn_q, burn_r = near_miss(q, r, vq, vr, min(thrust, fuel))
    else:
        turn, spent, burn_q, burn_r = plot(q, r, vq, vr, thrust, fuel, reserve)
    burn = rotated(burn_r, burn_q, -turned) if mirrored else rotated(burn_q, burn_r, -turned)
    return turn, spent, burn[0], burn[1]
