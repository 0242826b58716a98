"""Looking for the lightest salvo that does the job: up until one does, then down while one can."""

from collections.abc import Iterator
from functools import partial
from math import sqrt

from birdsaway.analysis.planner.evaluator import Candidate, Evaluator
from birdsaway.analysis.planner.space import SalvoSpec

# The most salvoes cut down, and the most changes made to one at a given weight.
_DESCENTS = 6
_CHANGES = 3
_MIXES = 6
# A change must gain this much, so that luck alone does not make the orders fussier.
_GAIN = 0.004
# A battle with more pieces or turns than these is simulated less often, in proportion.
_ORDINARY_PIECES = 24
_ORDINARY_TURNS = 12
# A battle so many times the ordinary size gets only a rough search.
_VAST = 40


class SalvoSearch:
    """Searches for the lightest salvo that meets a chance.

    `effort` is the number of battles spent on one comparison. `other_pieces` counts the pieces on
    the table besides the salvo.
    """

    def __init__(
        self, evaluator: Evaluator, chance: float, effort: int, other_pieces: float
    ) -> None:
        self._evaluator, self._space = evaluator, evaluator.space
        self._chance, self._effort, self._other_pieces = chance, effort, other_pieces
        self.most = self._space.weight(self._space.stock)
        self.lightest = min(self._space.weights.values())
        self.rough = self._size(0) > _VAST

    def finalists(self) -> list[Candidate]:
        """Return the best salvo that falls short, and then any that seems to do the job."""
        best, limit = self._climb()
        if best is None:
            return []
        if self.rough:
            return [self._shrunk(best) if self._passes(best) else best]
        if not self._passes(best):
            best = self._improved(best, limit)
        passing: Candidate | None = None
        for _ in range(_DESCENTS):
            if best is None or not self._passes(best):
                break
            passing = self._shrunk(best)
            best = self._lighter(passing)
        polished = passing and self._improved(passing, passing.weight)
        return [self._plainest(candidate) for candidate in (best, polished) if candidate]

    def heavier(self, candidate: Candidate, limit: int) -> Candidate | None:
        """Return the best heavier salvo within `limit` that builds on this one, or None."""
        grown = self._best_of(self._space.resized(candidate.salvo, limit), limit)
        grown = grown and self._plainest(self._improved(grown, limit))
        return grown if grown and grown.weight > candidate.weight else None

    def between(self, light: Candidate, heavy: Candidate) -> Iterator[Candidate]:
        """Yield the best salvoes with weights between two others', starting from the heavy end."""
        for _ in range(_DESCENTS):
            best = self._lighter(heavy)
            if best is None or best.weight <= light.weight:
                return
            yield (heavy := self._plainest(best))

    def scaled(self, battles: int, weight: int) -> int:
        """Return fewer battles where each is long, so that the work stays bounded."""
        return int(battles / self._size(weight))

    def _size(self, weight: int) -> float:
        """Return how many ordinary battles one with a salvo of that weight is worth."""
        pieces = self._other_pieces + min(weight // self.lightest, sum(self._space.stock.values()))
        length = max(1, (self._space.scenario.turns - self._space.turns[0] + 1) / _ORDINARY_TURNS)
        return max(1, length * pieces / _ORDINARY_PIECES)

    def _climb(self) -> tuple[Candidate | None, int]:
        """Quadruple the weight limit until a plain salvo passes or the missiles run out.

        Return the best salvo found, and the limit reached.
        """
        limit = min(4 * max(self._space.weights.values()), self.most)
        while True:
            salvoes = self._space.initial(limit)
            best = self._best_of(salvoes, limit)
            if best is None or self._passes(best) or limit >= self.most:
                return best, limit
            heaviest = max(each.weight for each in self._evaluator.evaluated())
            if heaviest * 2 < limit:
                # The launchers cannot send any more in the time.
                return best, limit
            limit = min(4 * limit, self.most)

    def _shrunk(self, passing: Candidate) -> Candidate:
        """Return the salvo with as few missiles as still pass, found by bisection."""
        failing = 0
        while passing.weight - failing > self.lightest:
            limit = max((failing + passing.weight) // 2, self.lightest)
            tried = self._best_of(self._space.resized(passing.salvo, limit), limit)
            if tried and self._passes(tried):
                passing = tried
            else:
                failing = limit
        return passing

    def _lighter(self, passing: Candidate) -> Candidate | None:
        """Return the best salvo lighter than `passing`, trying ones like it first."""
        limit = passing.weight - 1
        found: list[Candidate] = []
        for start in (
            partial(self._space.resized, passing.salvo),
            self._space.initial,
            self._mixes,
        ):
            if best := self._best_of(start(limit), limit):
                best = best if self._passes(best) else self._improved(best, limit)
                if self._passes(best):
                    return best
                found.append(best)
        return max(found, key=lambda candidate: candidate.score, default=None)

    def _mixes(self, limit: int) -> list[SalvoSpec]:
        """Return the best mixed loads so far at every timing, as a mix may work at only one."""
        evaluated = [
            c for c in self._evaluator.evaluated() if len(c.missiles) > 1 and c.weight <= limit
        ]
        evaluated.sort(key=lambda candidate: candidate.trials**-0.5 - candidate.score)
        loads: dict[tuple[str, ...], SalvoSpec] = {}
        for candidate in evaluated:
            loads.setdefault(tuple(candidate.missiles), candidate.salvo)
        timings = range(len(self._space.timings))
        return [
            SalvoSpec(s.parts, timing) for timing in timings for s in list(loads.values())[:_MIXES]
        ]

    def _improved(self, best: Candidate, limit: int) -> Candidate:
        for _ in range(_CHANGES):
            rival = self._best_of(self._space.neighbours(best.salvo, limit), limit)
            if rival is None or rival.score < best.score + _GAIN:
                break
            best = rival
        return best

    def _plainest(self, best: Candidate) -> Candidate:
        """Return the same missiles with shorter orders if those do as well, or else `best`."""
        plainer = [
            salvo
            for salvo in self._space.retimed(best.salvo)
            if (other := self._evaluator.candidate(salvo)).missiles == best.missiles
            and len(str(other.orders)) < len(str(best.orders))
        ]
        rival = self._best_of(plainer, best.weight)
        if rival is None or self._passes(rival) < self._passes(best):
            return best
        # The best of many that are alike is only the luckiest.
        luck = 2 * sqrt(best.chance * (1 - best.chance) / best.trials + best.trials**-2)
        return rival if rival.score >= best.score - luck else best

    def _best_of(self, salvoes: list[SalvoSpec], limit: int) -> Candidate | None:
        battles = self.scaled(self._effort, limit)
        simulator = self._evaluator.simulator
        # The number of comparisons is not known, so the end is put further off as it nears.
        simulator.expect(max(15 * self._effort - simulator.battles, 3 * self._effort))
        return self._evaluator.best_of(salvoes, battles, max(battles // 6, 3 if self.rough else 20))

    def _passes(self, candidate: Candidate) -> bool:
        return candidate.chance >= self._chance
