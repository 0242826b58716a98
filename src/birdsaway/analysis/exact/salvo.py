"""The exact sum over a whole salvo.

Chances are only ever multiplied and added, never subtracted or transformed, so even the smallest is
right to the last few digits, and a result that cannot happen has a chance of exactly 0.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from math import prod

import numpy as np

from birdsaway.analysis.exact.damage import (
    Chances,
    DamageScale,
    casters_spent,
    one_attack,
    scale_for,
    without_tiny,
)
from birdsaway.core.faults import refuse
from birdsaway.ruleset.odds import NO_DAMAGE, Salvo, Shots, Volley, gathered

_NEVER_ARRIVED = "never arrived"
_EFFECTIVE = "hit, with effect"
_SPARE = "hit, not needed"
# A few seconds of sums, in multiplications; and what one step costs, however short the scale.
_MOST_WORK = 10**9
_STEP_WORK = 10**4

# So many missiles of each volley.
Group = tuple[int, ...]


@dataclass(frozen=True)
class Sum:
    """The chance of each amount that the target takes, and the mean number of each fate."""

    taken: dict[int, float]
    fates: dict[str, float]


def add_up(salvo: Salvo) -> Sum:
    """Sum each case of the salvo, and weigh the results by their chances."""
    sums = [(chance, _add_up_case(case)) for chance, case in salvo.each_case()]
    taken = gathered((amount, p * q) for p, each in sums for amount, q in each.taken.items())
    fates = gathered((fate, p * mean) for p, each in sums for fate, mean in each.fates.items())
    return Sum(dict(sorted(taken.items())), fates)


def _add_up_case(salvo: Salvo) -> Sum:
    """Sum one case of a salvo. A group's chances have one axis for each volley's count."""
    scale, casters = scale_for(salvo), casters_spent(salvo)
    # With the longest axis first, few states of the target are held at once.
    volleys = sorted(salvo.volleys, key=lambda volley: -volley.count)
    groups = prod(volley.count + 1 for volley in volleys)
    work = sum((scale.work(f) / (f.count + 1) + _STEP_WORK) * groups for f in volleys)
    if work * (casters + 1) > _MOST_WORK:
        raise refuse("This salvo has too many results to sum exactly. Simulate it.", "count")
    fates: defaultdict[str, float] = defaultdict(float)
    fates[_NEVER_ARRIVED] = sum(volley.count * (1 - volley.arrives) for volley in volleys)
    arrivals = [_binomial(volley.count, volley.arrives) for volley in volleys]
    kills = _kills(salvo.shots, arrivals, fates)
    survivors = _survivors(without_tiny(reduce(np.multiply.outer, arrivals)), kills)
    hurt = _attack(scale, casters, volleys, survivors, fates).sum(axis=0)
    # So that rounding leaves a certainty at exactly 1.
    hurt /= hurt.sum()

    taken = {scale.amount(int(i)): float(hurt[i]) for i in np.flatnonzero(without_tiny(hurt))}
    return Sum(taken, {fate: float(mean) for fate, mean in fates.items() if mean})


def _binomial(count: int, chance: float) -> Chances:
    if count == 0:
        return np.ones(1)
    half = _binomial(count // 2, chance)
    even = without_tiny(np.convolve(half, half))
    return np.convolve(even, [1 - chance, chance]) if count % 2 else even


def _more_than(chances: Chances) -> Chances:
    """Return an array whose entry n is the chance of more than n."""
    return np.cumsum(chances[:0:-1])[::-1]


def _kills(
    shots: Sequence[Shots], arrivals: Sequence[Chances], fates: defaultdict[str, float]
) -> Chances:
    """Return the chance of each number of missiles that the defence could destroy."""
    arriving = np.ones(1)
    for volley in arrivals:
        arriving = np.convolve(arriving, volley)
    some_left = _more_than(without_tiny(arriving))
    kills = np.zeros(len(arriving))
    kills[0] = 1
    for by, count, chance in shots:
        for _ in range(count):
            scored = kills[:-1] * chance
            fates[f"shot down by {by}"] += (scored * some_left).sum()
            kills[:-1] *= 1 - chance
            kills[1:] += scored
            without_tiny(kills)
    return kills


def _survivors(arriving: Chances, kills: Chances) -> Chances:
    """Return the chance of each surviving group, when each kill takes any missile alike."""
    counts = np.indices(arriving.shape)
    shares = counts / np.maximum(counts.sum(0), 1)
    left = np.zeros(arriving.shape)
    # From the most kills down, so that each chance goes through as many losses as it has kills.
    for chance in np.trim_zeros(kills, "b")[::-1]:
        fewer = chance * arriving
        fewer.flat[0] += left.flat[0]
        for axis, share in enumerate(shares):
            fewer.swapaxes(0, axis)[:-1] += (left * share).swapaxes(0, axis)[1:]
        left = without_tiny(fewer)
    return left


def _one_fewer(group: Group) -> Iterator[tuple[int, Group, float]]:
    """Yield each volley, the group less one of its missiles, and the chance that one is last."""
    for volley, count in enumerate(group):
        if count:
            yield volley, (*group[:volley], count - 1, *group[volley + 1 :]), count / sum(group)


def _attack(
    scale: DamageScale,
    casters: int,
    volleys: Sequence[Volley],
    survivors: Chances,
    fates: defaultdict[str, float],
) -> Chances:
    """Return the target's state after the survivors attack one by one, in a random order.

    The state has a row for each number of the target's sandcasters that may have fired.
    """
    none, *groups = np.ndindex(survivors.shape)
    # The chance that, at some moment, just that group has attacked.
    passed = survivors.copy()
    for group in reversed(groups):
        for _, before, share in _one_fewer(group):
            passed[before] += share * passed[group]

    blows = [one_attack(scale, volley, casters) for volley in volleys]
    shape = casters + 1, scale.size
    states = {none: np.zeros(shape)}
    states[none][0, 0] = 1
    end = float(survivors[none]) * states[none]
    # For each volley and state of the target, the mean number of missiles that find it so.
    met = np.zeros((len(volleys), *shape))
    for group in filter(passed.__getitem__, groups):
        state = np.zeros(shape)
        for nth, before, share in _one_fewer(group):
            found = states[before] if nth else states.pop(before)
            met[nth] += share * passed[group] * found
            state += share * blows[nth].after(found)
        states[group] = without_tiny(state)
        end += survivors[group] * state

    for volley, blow, found in zip(volleys, blows, met, strict=True):
        for spent, row in enumerate(found):
            outcomes = volley.sanded[spent] if spent < len(volley.sanded) else volley.outcomes
            for outcome, chance in outcomes.items():
                if isinstance(outcome, str):
                    fates[outcome] += chance * row.sum()
        fates[NO_DAMAGE] += (found * blow.futile)[:, :-1].sum()
        fates[_EFFECTIVE] += (found * blow.effective)[:, :-1].sum()
        fates[_SPARE] += (found * (blow.futile + blow.effective))[:, -1].sum()
    return end
