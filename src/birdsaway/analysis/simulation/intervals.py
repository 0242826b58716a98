"""95% intervals. They are worked from whole-number sums, so the order of adding cannot matter."""

from math import ceil, sqrt

from birdsaway.analysis.estimates import Interval

_Z = 1.959963984540054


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
