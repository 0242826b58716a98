"""Each target's best escape, found by flying all its ways briefly and the better ones longer."""

from collections.abc import Callable, Mapping
from math import ceil

from birdsaway.analysis.outcomes import Outcomes
from birdsaway.core.sheets import OrderSheet

# The trials that each way has had by the end of each round. A third of them go through.
_ROUNDS = (12, 40, 120)
_KEEP_ONE_IN = 3

Escape = list[OrderSheet]


def best_escapes(
    ways: Mapping[str, list[Escape]],
    hulls: Mapping[str, int],
    fly: Callable[[list[OrderSheet], int], Outcomes],
    effort: float,
) -> dict[str, Escape]:
    """`fly` plays those orders for so many trials. Of ways that do as well, the first is taken.

    The targets try their ways side by side, so that many cost no more trials than one.
    """
    left = {name: list(range(len(own))) for name, own in ways.items()}
    for trials in sorted({ceil(trials * effort) for trials in _ROUNDS}):
        scores: dict[str, dict[int, float]] = {name: {} for name in left}
        if (most := max(map(len, left.values()), default=1)) == 1:
            break
        for place in range(most):
            tried = {name: own[place % len(own)] for name, own in left.items()}
            orders = [order for name, way in tried.items() for order in ways[name][way]]
            outcomes = fly(orders, trials)
            for name, way in tried.items():
                scores[name].setdefault(way, outcomes.severity(name, hulls[name]))
        for name, score in scores.items():
            ranked = sorted(sorted(score), key=score.__getitem__)
            left[name] = ranked[: ceil(len(ranked) / _KEEP_ONE_IN)]
    return {name: ways[name][own[0]] for name, own in left.items()}


def escape_words(escape: Escape) -> str:
    keys = {key for order in escape for key in order}
    doing = [word for key, word in (("burn", "burning"), ("evade", "evading")) if key in keys]
    return " and ".join(doing) or "coasting"
