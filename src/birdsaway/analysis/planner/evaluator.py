"""Comparing candidate salvos by simulation, and dropping the poor ones early."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from birdsaway.analysis.planner.simulators import Simulator
from birdsaway.analysis.planner.space import SalvoSpec, SearchSpace
from birdsaway.analysis.simulation.batches import first_seed
from birdsaway.analysis.simulation.tally import SECOND, Tally
from birdsaway.core.faults import BadInput
from birdsaway.core.sheets import OrderSheet
from birdsaway.ruleset.lookahead.race import race

# A third go through each round of a comparison.
_KEEP_ONE_IN = 3
_FIRST_ROUND = 4
# A battle that takes more work than this is simulated less often, in proportion.
_ORDINARY_WORK = SECOND / 16_000


@dataclass(eq=False)
class Candidate:
    """A salvo as it can really be launched, and how it has done on the search's seeds so far."""

    salvo: SalvoSpec
    orders: list[OrderSheet]
    missiles: dict[str, int]
    weight: int
    # None until it is checked.
    legal: bool | None = None
    tally: Tally = field(default_factory=Tally)
    # The target's chance to be disabled; and the same with a little for its damage.
    chance: float = 0
    score: float = 0

    @property
    def trials(self) -> int:
        return self.tally.trials


class Evaluator:
    """Simulates candidate salvos, all on the same seeds, and never twice on one seed."""

    def __init__(self, space: SearchSpace, hull: int, seed: int, simulator: Simulator) -> None:
        self.space = space
        self.simulator = simulator
        self._candidates: dict[str, Candidate] = {}
        self._hull = hull
        # By timing: the best score that any salvo has had with it.
        self._promise: dict[int, float] = {}
        self._first = first_seed(seed, "search")
        self._random = Random(seed)
        # Why the last illegal salvo was refused.
        self.refused: BadInput | None = None

    def candidate(self, salvo: SalvoSpec) -> Candidate:
        """Return a salvo's candidate. Salvos that come to the same orders share one."""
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
        runs = [(c.orders, self._first + c.trials, trials - c.trials) for c in behind]
        for index, piece in self.simulator.run(runs):
            behind[index].tally.add(piece)
        target = self.space.target["name"]
        for candidate in behind:
            candidate.chance = candidate.tally.disabled[target] / trials
            candidate.score = candidate.tally.severity(target, self._hull)
            timing, proven = candidate.salvo.timing, candidate.score - trials**-0.5
            self._promise[timing] = max(self._promise.get(timing, -1), proven)

    def size(self, candidate: Candidate) -> float:
        """Return how many ordinary battles one with this salvo is worth."""
        self.simulate([candidate], 1)
        return max(1, candidate.tally.work / candidate.trials / _ORDINARY_WORK)

    def best_of(
        self, salvos: list[SalvoSpec], battles: int, winner_trials: int
    ) -> Candidate | None:
        """Return the best legal salvo, found in about that many battles and then tried further."""
        most = max(battles // 6, min(12, winner_trials + 2))
        sampled = map(self.candidate, self._sample(salvos, most))
        entered = [c for c in dict.fromkeys(sampled) if c.missiles and c.legal is not False]
        winner = self._winner(entered, battles, winner_trials)
        # Checking a salvo takes longer than its first round, and few are ever refused.
        if winner is None or self._legal(winner):
            return winner
        return self._winner(list(filter(self._legal, entered)), battles, winner_trials)

    def _legal(self, candidate: Candidate) -> bool:
        if candidate.legal is None:
            try:
                self.simulator.check(candidate.orders)
                candidate.legal = True
            except BadInput as refused:
                candidate.legal, self.refused = False, refused
        return candidate.legal

    def _winner(
        self, entered: list[Candidate], battles: int, winner_trials: int
    ) -> Candidate | None:
        def rank(left: list[Candidate], trials: int) -> list[Candidate]:
            self.simulate(left, min(trials, winner_trials))
            return sorted(left, key=lambda candidate: (-candidate.score, candidate.weight))

        if not entered:
            return None
        least = min(_FIRST_ROUND, winner_trials // 2)
        # The last round, in which only the winner is left, costs nothing beyond `winner_trials`.
        winner, _ = race(entered, rank, battles + 2 * winner_trials, _KEEP_ONE_IN, least)
        self.simulate([winner], winner_trials)
        return winner

    def _sample(self, salvos: list[SalvoSpec], most: int) -> list[SalvoSpec]:
        """Return at most `most` salvos, in order: half at the best timings, and half at random."""
        if len(salvos) <= most:
            return salvos
        ranked = sorted(
            range(len(salvos)), key=lambda at: -self._promise.get(salvos[at].timing, -1)
        )
        others = sorted(ranked[most // 2 :], key=lambda _: self._random.random())
        return [salvos[at] for at in sorted((ranked[: most // 2] + others)[:most])]
