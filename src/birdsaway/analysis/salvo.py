"""The exact sum over a whole salvo.

Chances are only ever multiplied and added, never subtracted or transformed, so even the smallest is
right to the last few digits, and a result that cannot happen has a chance of exactly 0.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from birdsaway.analysis.tracks import Chances, Track, flushed, track_for
from birdsaway.core.faults import refuse
from birdsaway.core.salvo import NO_DAMAGE, Flight, Salvo, Shots

_NEVER_ARRIVED = "never arrived"
_TOLD = "hit, with effect"
_SPARE = "hit, not needed"
# A few seconds of sums, and five times what the standard tables can ask for.
_MOST_WORK = 10**9


@dataclass(frozen=True)
class Sum:
    """The chance of each amount that the target takes, and the mean number of each fate."""

    taken: dict[int, float]
    fates: dict[str, float]


def add_up(salvo: Salvo) -> Sum:
    track = track_for(salvo)
    if sum(map(track.work, salvo.flights)) > _MOST_WORK:
        message = "Under these house rules the salvo has too many results to sum exactly."
        raise refuse(message, "count")
    fates: defaultdict[str, float] = defaultdict(float)
    fates[_NEVER_ARRIVED] = sum(flight.count * (1 - flight.arrives) for flight in salvo.flights)
    arrivals = [_binomial(flight.count, flight.arrives) for flight in salvo.flights]
    kills = _kills(salvo.shots, arrivals, fates)

    unhurt, hurt = np.zeros(track.size), np.zeros(track.size)
    unhurt[0] = 1
    # `kills` are those still to be dealt out. `hurt` is the target in the cases where none are.
    for flight, arriving in zip(salvo.flights, arrivals, strict=True):
        # Entry i is for i - count more kills than this flight has missiles to lose.
        excess = flushed(np.convolve(kills, arriving[::-1]))
        survivors, kills = excess[flight.count :: -1], np.append(0, excess[flight.count + 1 :])
        hurt = _attack(track, flight, hurt, arriving, fates)
        hurt += _attack(track, flight, unhurt, survivors, fates)
    hurt[0] += kills.sum()
    # So that rounding leaves a certainty at exactly 1.
    hurt /= hurt.sum()

    taken = {track.amount(int(i)): float(hurt[i]) for i in np.flatnonzero(flushed(hurt))}
    return Sum(taken, {fate: float(mean) for fate, mean in fates.items() if mean})


def _binomial(count: int, chance: float) -> Chances:
    if count == 0:
        return np.ones(1)
    half = _binomial(count // 2, chance)
    even = flushed(np.convolve(half, half))
    return np.convolve(even, [1 - chance, chance]) if count % 2 else even


def _more_than(chances: Chances) -> Chances:
    """Entry n is the chance of more than n."""
    return np.cumsum(chances[:0:-1])[::-1]


def _kills(
    shots: Sequence[Shots], arrivals: Sequence[Chances], fates: defaultdict[str, float]
) -> Chances:
    """How many missiles the defence could destroy, up to all that were launched."""
    arriving = np.ones(1)
    for flight in arrivals:
        arriving = np.convolve(arriving, flight)
    some_left = _more_than(flushed(arriving))
    kills = np.zeros(len(arriving))
    kills[0] = 1
    for by, count, chance in shots:
        for _ in range(count):
            scored = kills[:-1] * chance
            fates[f"shot down by {by}"] += (scored * some_left).sum()
            kills[:-1] *= 1 - chance
            kills[1:] += scored
            flushed(kills)
    return kills


def _attack(
    track: Track, flight: Flight, start: Chances, number: Chances, fates: defaultdict[str, float]
) -> Chances:
    """The target after a `number` of missiles, itself a matter of chance, attack one by one."""
    end, state = np.zeros(track.size), start
    if not start.any():
        return end
    blow = track.blow(flight.outcomes)
    more = _more_than(number)
    # For each state of the target, the mean number of missiles that find it so.
    met = np.zeros(track.size)
    for nth in range(np.count_nonzero(more)):
        end += number[nth] * state
        met += more[nth] * state
        state = flushed(blow.after(state))
    end += number[np.count_nonzero(more)] * state

    for outcome, chance in flight.outcomes.items():
        if isinstance(outcome, str):
            fates[outcome] += chance * met.sum()
    fates[NO_DAMAGE] += (met * blow.futile)[:-1].sum()
    fates[_TOLD] += (met * blow.telling)[:-1].sum()
    fates[_SPARE] += met[-1] * (blow.futile + blow.telling)[-1]
    return end
