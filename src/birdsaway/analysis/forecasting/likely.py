"""The likely figure: after the side's orders, every ship fights on under the Normal captain."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property

from birdsaway.analysis.estimates import Doubt
from birdsaway.analysis.simulation.tally import Tally, wilson
from birdsaway.analysis.simulation.trials import count_trials
from birdsaway.core.fight import Fight
from birdsaway.core.sheets import OrderSheet
from birdsaway.ruleset.captains import all_normal
from birdsaway.ruleset.interface import Captains, RuleSet
from birdsaway.ruleset.lookahead.hypotheses import Hypothesis
from birdsaway.ruleset.lookahead.rollout import Rollout, last_shot
from birdsaway.ruleset.lookahead.sample import Knowledge, Sampler

# A chance hangs on a guess if it moves by this much, and by more than luck would explain.
_SWING = 0.2


class Supposed:
    """One hypothesis, which is set out when first needed and can then be flown with any orders."""

    def __init__(self, rules: RuleSet, known: Knowledge, hypothesis: Hypothesis) -> None:
        self._rules, self._known, self.hypothesis = rules, known, hypothesis

    @cached_property
    def _sampler(self) -> Sampler:
        return self._rules.sampler(self._known.seeing(self.hypothesis.view))

    @cached_property
    def _deal(self) -> Callable[[int], Fight]:
        return self._sampler.dealer([])

    @cached_property
    def _captains(self) -> Captains:
        scenario = all_normal(self._sampler.scenario, self._known.side)
        return self._rules.captain.captains(scenario).without_launches()

    def rollout(self, orders: list[OrderSheet]) -> Rollout:
        policy = self._captains.policy({self._known.side: orders})
        return Rollout(self._deal, policy, self._known.last_turn, last_shot(orders))


class LikelyTrials:
    """Tallies trials of one set of orders. Each seed always falls to the same hypothesis."""

    def __init__(
        self, supposed: list[Supposed], orders: list[OrderSheet], check: Callable[[], None]
    ) -> None:
        self._supposed, self._orders, self._check = supposed, orders, check
        self._rollouts: dict[int, Rollout] = {}
        self._tallies: dict[int, Tally] = defaultdict(Tally)

    def __call__(self, first: int, count: int) -> Tally:
        total, step = Tally(), len(self._supposed)
        for seed in range(first, first + min(count, step)):
            # The hypotheses are in order, so a stride makes even a few trials a fair spread.
            at = seed * 7 % step
            if at not in self._rollouts:
                # Setting out a large battle takes as long as many trials.
                self._check()
                self._rollouts[at] = self._supposed[at].rollout(self._orders)
            tally = count_trials(self._rollouts[at], range(seed, first + count, step))
            self._tallies[at].add(tally)
            total.add(tally)
        return total

    def doubt(self, ship: str) -> Doubt | None:
        """Return the range of a ship's chance in the trials so far, if it hangs on a guess."""
        counts: dict[str, list[int]] = defaultdict(lambda: [0, 0])
        for at, tally in sorted(self._tallies.items()):
            words = self._supposed[at].hypothesis.words.get(ship, "no contact is after it")
            counts[words][0] += tally.disabled[ship]
            counts[words][1] += tally.trials
        chance = {words: lost / trials for words, (lost, trials) in counts.items()}
        best, worst = min(chance, key=chance.__getitem__), max(chance, key=chance.__getitem__)
        apart = wilson(*counts[best])[1] < wilson(*counts[worst])[0]
        if not apart or chance[worst] - chance[best] < _SWING:
            return None
        return {"low": chance[best], "low_if": best, "high": chance[worst], "high_if": worst}
