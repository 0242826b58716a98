"""Finding the best of several candidates, by trying all briefly and the better ones for longer."""

from collections.abc import Callable
from math import ceil
from typing import TypeVar

T = TypeVar("T")


def race(
    candidates: list[T],
    rank: Callable[[list[T], int], list[T]],
    budget: int,
    keep_one_in: int = 2,
    least: int = 1,
) -> tuple[T, int]:
    """Return the winner, and the number of trials on which it was last judged.

    `rank` judges some candidates on the first so many seeds, the same for each, and returns them
    best first. Each round adds at least `least` trials, and all take about `budget` together.
    """
    rounds, trials = 1, 0
    while keep_one_in ** (rounds - 1) < len(candidates):
        rounds += 1
    for _ in range(rounds):
        trials += max(least, budget // rounds // (len(candidates) + 1))
        candidates = rank(candidates, trials)[: ceil(len(candidates) / keep_one_in)]
    return candidates[0], trials
