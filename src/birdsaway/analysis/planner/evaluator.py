"""Comparing candidate salvoes by simulation, and dropping the poor ones early."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, log
from random import Random

from birdsaway.analysis.batches import first_seed
from birdsaway.analysis.planner.simulators import Run, Simulator
from birdsaway.analysis.planner.space import SalvoSpec, SearchSpace
from birdsaway.analysis.tally import DAMAGE_WORTH
from birdsaway.core.faults import BadInput
from birdsaway.core.sheets import OrderSheet

# A third go through each round of a comparison.
_KEEP_ONE_IN = 3
_FIRST_ROUND = 4


@dataclass(eq=False)
class Candidate:
    """A salvo as it can really be launched, and how it has done on the search's seeds so far."""

    salvo: SalvoSpec
    orders: list[OrderSheet]
    missiles: dict[str, int]
    weight: int
    # None until it is checked.
    legal: bool | None = None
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
        self._candidates: dict[str, Candidate] = {}
        self._hull = hull
        self._first = first_seed(seed, "search")
        self._random = Random(seed)
        # Why the last illegal salvo was refused.
        self.refused: BadInput | None = None

    def candidate(self, salvo: SalvoSpec) -> Candidate:
        """Salvoes that come to the same orders are one candidate."""
        orders = self.space.orders(salvo)
        key = repr(orders)
        if key not in self._candidates:
            missiles: dict[str, int] = {}
            for line in (line for order in orders for line in order.get("launch", ())):
                missiles[line["missile"]] = missiles.get(line["missile"], 0) + line["count"]
            self._candidates[key] = Candidate(salvo, orders, missiles, self.space.weight(missiles))
        return self._candidates[key]

    def evaluated(self) -> list[Candidate]:
        return [c for c in self._candidates.values() if c.trials and c.legal is not False]

    def simulate(self, candidates: Sequence[Candidate], trials: int) -> None:
        """Bring each candidate up to that many trials."""
        behind = [candidate for candidate in candidates if candidate.trials < trials]
        runs = [Run(c.orders, self._first + c.trials, trials - c.trials) for c in behind]
        damages = [0] * len(behind)
        for index, tally in self.simulator.run(runs):
            behind[index].trials += tally.trials
            behind[index].disabled += tally.disabled
            damages[index] += tally.damage
        for candidate, damage in zip(behind, damages, strict=True):
            candidate.damage += damage / self._hull

    def best_of(
        self, salvoes: Iterable[SalvoSpec], battles: int, winner_trials: int
    ) -> Candidate | None:
        """The best legal one, found in about that many battles, and then given `winner_trials`."""
        sampled = map(self.candidate, self._sample(list(salvoes), max(battles // 6, 12)))
        entered = [c for c in dict.fromkeys(sampled) if c.missiles and c.legal is not False]
        winner = self._race(entered, battles, winner_trials)
        # Checking a salvo takes longer than its first round, and few are ever refused.
        if winner is None or self._legal(winner):
            return winner
        return self._race(list(filter(self._legal, entered)), battles, winner_trials)

    def _legal(self, candidate: Candidate) -> bool:
        if candidate.legal is None:
            try:
                self.simulator.check(candidate.orders)
                candidate.legal = True
            except BadInput as refused:
                candidate.legal, self.refused = False, refused
        return candidate.legal

    def _race(self, entered: list[Candidate], battles: int, winner_trials: int) -> Candidate | None:
        remaining = entered.copy()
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
