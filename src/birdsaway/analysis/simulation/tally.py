"""Running totals over trials, their 95% intervals, and when there are trials enough.

The totals are whole numbers, so the order in which trials are added cannot change an answer.
"""

from collections import Counter
from dataclasses import dataclass, field
from math import ceil, inf, sqrt
from typing import NamedTuple

from birdsaway.analysis.estimates import Interval, ShipEstimate
from birdsaway.core.fight import MissileEnd
from birdsaway.core.standing import ShipStatus
from birdsaway.core.views import ShipView

# The typical trial is picked from this many, as the averages are not known until the end.
SAMPLES = 100
# Beside disabling a ship, its damage counts for something, to tell apart tries that never disable.
DAMAGE_WORTH = 0.25
# Work is counted in moves of a missile, which are the same on every machine. The compiled engines
# make about this many in a second.
SECOND = 8_000_000

_Z = 1.959963984540054
# The trials before the first look at their precision, and at their work.
_FIRST_LOOK = 200
_FIRST_COSTING = 4

# A trial's seed, and how its ships ended.
Ending = tuple[int, list[ShipStatus]]


def bloodshed(ending: Ending) -> tuple[int, int]:
    """Return the ships disabled, and the damage in all."""
    ships = ending[1]
    return sum(ship.disabled for ship in ships), sum(ship.damage for ship in ships)


@dataclass
class Tally:
    """Ships are counted by their ids, and damage includes what they began with."""

    trials: int = 0
    disabled: Counter[str] = field(default_factory=Counter)
    damage: Counter[str] = field(default_factory=Counter)
    damage_squares: Counter[str] = field(default_factory=Counter)
    endings: Counter[MissileEnd] = field(default_factory=Counter)
    turns: int = 0
    work: int = 0
    # The rest is kept only where battles are judged. A draw is a win for None.
    wins: Counter[str | None] = field(default_factory=Counter)
    fate_squares: Counter[str] = field(default_factory=Counter)
    samples: list[Ending] = field(default_factory=list)
    # The mildest trial and the bloodiest.
    extremes: list[Ending] = field(default_factory=list)

    @property
    def fates(self) -> Counter[str]:
        fates: Counter[str] = Counter()
        for (fate, _), count in self.endings.items():
            fates[fate] += count
        return fates

    @property
    def closest_count(self) -> int:
        """The count nearest to half the trials, of all those that stand for a chance."""
        counts = [0, *self.disabled.values(), *self.wins.values()]
        return max(min(count, self.trials - count) for count in counts)

    @property
    def precision(self) -> float:
        """Half the widest interval on any ship's or side's chance."""
        return half_width(wilson(self.closest_count, self.trials))

    def estimate(self, ship: ShipView, identity: str = "") -> ShipEstimate:
        """Return a ship's figures. Its `identity` is its name, unless it is a namesake."""
        name, trials = identity or ship["name"], self.trials
        disabled, damage = self.disabled[name], self.damage[name]
        return {
            "side": ship["side"],
            "hull": ship["hull"],
            "disabled": disabled / trials,
            "disabled_count": disabled,
            "disabled_interval": wilson(disabled, trials),
            "mean_damage": damage / trials,
            "mean_damage_interval": around_mean(damage, self.damage_squares[name], trials),
        }

    def severity(self, ship: str, hull: int) -> float:
        """Return a ship's chance to be disabled, plus a little for its damage."""
        return (self.disabled[ship] + DAMAGE_WORTH * self.damage[ship] / (hull or 1)) / self.trials

    def add(self, later: "Tally") -> "Tally":
        """Take in the trials that come next. A tie goes to the earlier trial."""
        self.trials += later.trials
        self.disabled.update(later.disabled)
        self.damage.update(later.damage)
        self.damage_squares.update(later.damage_squares)
        self.endings.update(later.endings)
        self.turns += later.turns
        self.work += later.work
        if later.samples:
            self.wins.update(later.wins)
            self.fate_squares.update(later.fate_squares)
            self.samples += later.samples[: SAMPLES - len(self.samples)]
            extremes = self.extremes + later.extremes
            self.extremes = [min(extremes, key=bloodshed), max(extremes, key=bloodshed)]
        return self


class Quota(NamedTuple):
    """When to stop: after so many trials, at that precision, or after about that much work."""

    trials: int
    precision: float | None = None
    work: float = inf

    def more(self, tally: Tally) -> int:
        """Return how many trials to add before asking again, or 0 to stop."""
        done, stop = tally.trials, self.trials
        if self.precision is not None:
            stop = min(stop, _next_look(tally, self.precision))
        if self.work < inf:
            stop = min(stop, int(done * self.work / tally.work) if done else _FIRST_COSTING)
        return max(stop - done, 0)


def _next_look(tally: Tally, precision: float) -> int:
    """Return the number of trials at which to check the precision next."""
    if tally.trials < _FIRST_LOOK:
        return _FIRST_LOOK
    if tally.precision <= precision:
        return tally.trials
    needed = trials_for(tally.closest_count / tally.trials, precision)
    return max(min(needed, 20 * tally.trials), tally.trials * 21 // 20)


def wilson(count: int, trials: int) -> Interval:
    """Return the Wilson interval for a chance, which stays honest even at none and at all."""
    centre = (count + _Z**2 / 2) / (trials + _Z**2)
    half = _Z * sqrt(count * (trials - count) / trials + _Z**2 / 4) / (trials + _Z**2)
    return centre - half if count else 0.0, centre + half if count < trials else 1.0


def spread(total: int, squares: int, trials: int) -> float:
    """Return a sample's standard deviation, from its sum and its sum of squares."""
    return sqrt((trials * squares - total**2) / (trials * max(trials - 1, 1)))


def around_mean(total: int, squares: int, trials: int) -> Interval:
    """Return the interval for the mean of an amount that is never negative."""
    half = _Z * spread(total, squares, trials) / sqrt(trials)
    return max(total / trials - half, 0.0), total / trials + half


def half_width(interval: Interval) -> float:
    return (interval[1] - interval[0]) / 2


def trials_for(chance: float, precision: float) -> int:
    """Return about how many trials pin down a chance near this one to within `precision`."""
    return ceil(_Z**2 * chance * (1 - chance) / precision**2)
