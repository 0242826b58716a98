"""Picking the best of some plans within a count of trials. Every plan meets the same dice."""

from collections.abc import Callable, Iterable
from math import sqrt
from typing import Final, Generic, TypeVar

from birdsaway.ruleset.lookahead.race import race

PlanT = TypeVar("PlanT")

# A plan that wins every one of so many trials is not worth improving.
_SURE: Final = 40
_BEST_DRAW: Final = 0.75


class Contest(Generic[PlanT]):
    """Compares plans on the same dice.

    `trial` scores a plan on the dice of that number. A rival must do better by `caution` times what
    chance alone would usually give.
    """

    def __init__(self, trial: Callable[[PlanT, int], float], caution: float) -> None:
        self._trial: Final = trial
        self._caution: Final = caution
        self._results: Final[dict[PlanT, list[float]]] = {}

    def is_sure(self, plan: PlanT, trials: int) -> bool:
        return min(self._tried(plan, min(_SURE, trials))) > _BEST_DRAW

    def improve(self, plan: PlanT, others: Iterable[PlanT], trials: int) -> PlanT:
        """Race the others, and return the winner only if it clearly beats the plan."""
        rivals = [other for other in dict.fromkeys(others) if other != plan]
        if not rivals:
            return plan
        winner, each = race(rivals, self._ranked, trials, keep_one_in=3, least=2)
        return winner if self._beats(winner, plan, each) else plan

    def _ranked(self, plans: list[PlanT], trials: int) -> list[PlanT]:
        scores = {plan: -sum(self._tried(plan, trials)) for plan in plans}
        return sorted(plans, key=scores.__getitem__)

    def _tried(self, plan: PlanT, trials: int) -> list[float]:
        results = self._results.setdefault(plan, [])
        results += [self._trial(plan, trial) for trial in range(len(results), trials)]
        return results[:trials]

    def _beats(self, rival: PlanT, plan: PlanT, trials: int) -> bool:
        pairs = zip(self._tried(rival, trials), self._tried(plan, trials), strict=True)
        gains = [one - other for one, other in pairs]
        mean = sum(gains) / trials
        spread = sqrt(sum([(gain - mean) * (gain - mean) for gain in gains])) / trials
        return mean > spread * self._caution + 1e-9
