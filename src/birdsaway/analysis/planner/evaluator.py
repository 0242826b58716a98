"""Comparing candidate salvoes by simulation, and dropping the poor ones early."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, log
from random import Random

from birdsaway.analysis.batches import first_seed
from birdsaway.analysis.planner.simulators import Run, Simulator
from birdsaway.analysis.planner.space import SalvoSpec, SearchSpace
from birdsaway.analysis.tally import DAMAGE_WORTH
from birdsaway.core.faults import BadInput
from birdsaway.core.sheets import Order

# A third go through each round of a comparison.
_KEEP_ONE_IN = 3
_FIRST_ROUND = 4


@dataclass(eq=False)
class Candidate:
    """A salvo as it can really be launched, and how it has done on the search's seeds so far."""

    salvo: SalvoSpec
    orders: list[Order]
    # All the ship's orders, with those.
    checked: list[Order]
    missiles: dict[str, int]
    weight: int
    trials: int = 0
    disabled: int = 0
    damage: float = 0

    @property
    def chance(self) -> float:
        return self.disabled / self.trials

    @property
    def score(self) -> float:
        return (self.disabled + DAMAGE_WORTH * self.damage) / self.trials


class Evaluator:
    """Every candidate meets the same seeds, and is never simulated on one twice."""

    def __init__(self, space: SearchSpace, hull: int, seed: int, simulator: Simulator) -> None:
        self.space = space
        self.simulator = simulator
        self._candidates: dict[str, Candidate | None] = {}
        self._hull = hull
        self._first = first_seed(seed, "search")
        self._random = Random(seed)
        # Why the last illegal salvo was refused.
        self.refused: BadInput | None = None

    def candidate(self, salvo: SalvoSpec) -> Candidate | None:
        """None if the rules forbid it. Salvoes that come to the same orders are one candidate."""
        orders = self.space.orders(salvo)
        key = repr(orders)
        if key not in self._candidates:
            missiles: Counter[str] = Counter()
            for launch in (line for order in orders for line in order.get("launch", ())):
                missiles[launch["missile"]] += launch["count"]
            try:
                checked, weight = self.simulator.check(orders), self.space.weight(missiles)
                self._candidates[key] = Candidate(salvo, orders, checked, dict(missiles), weight)
            except BadInput as refused:
                self._candidates[key], self.refused = None, refused
        return self._candidates[key]

    def evaluated(self) -> list[Candidate]:
        return [each for each in self._candidates.values() if each and each.trials]

    def simulate(self, candidates: Sequence[Candidate], trials: int) -> None:
        """Bring each candidate up to that many trials."""
        behind = [candidate for candidate in candidates if candidate.trials < trials]
        runs = [Run(c.checked, self._first + c.trials, trials - c.trials) for c in behind]
        damages = [0] * len(behind)
        target = self.space.target["name"]
        for index, tally in self.simulator.run(runs):
            behind[index].trials += tally.trials
            behind[index].disabled += tally.disabled[target]
            damages[index] += tally.damage[target]
        for candidate, damage in zip(behind, damages, strict=True):
            candidate.damage += damage / self._hull

    def best_of(
        self, salvoes: Iterable[SalvoSpec], battles: int, winner_trials: int
    ) -> Candidate | None:
        """The best of them, found in about that many battles, and then given `winner_trials`."""
        entered = map(self.candidate, self._sample(list(salvoes), max(battles // 6, 12)))
        remaining = list(dict.fromkeys(each for each in entered if each and each.missiles))
        rounds = ceil(log(max(len(remaining), 2), _KEEP_ONE_IN))
        trials = 0
        while len(remaining) > 1:
            trials = min(
                winner_trials, trials + max(_FIRST_ROUND, battles // rounds // len(remaining))
            )
            self.simulate(remaining, trials)
            remaining.sort(key=lambda candidate: (-candidate.score, candidate.weight))
            del remaining[ceil(len(remaining) / _KEEP_ONE_IN) :]
        self.simulate(remaining, winner_trials)
        return remaining[0] if remaining else None

    def _sample(self, salvoes: list[SalvoSpec], most: int) -> list[SalvoSpec]:
        """If there are too many to try, the first few and others at random, still in order."""
        if len(salvoes) <= most:
            return salvoes
        draws = {at: self._random.random() if at >= most // 3 else -1 for at in range(len(salvoes))}
        return [salvoes[at] for at in sorted(sorted(draws, key=draws.__getitem__)[:most])]
