"""Looking for the lightest salvo that does the job: up until one does, then down while one can."""

from collections.abc import Iterator
from functools import partial
from math import sqrt

from birdsaway.analysis.planner.evaluator import Candidate, Evaluator
from birdsaway.analysis.planner.space import NO_LAUNCH, SalvoSpec
from birdsaway.analysis.simulation.tally import wilson

# The most salvos cut down, and the most changes made to one at a given weight.
_DESCENTS = 6
_CHANGES = 3
_MIXES = 6
# A change must gain this much, so that luck alone does not make the orders fussier.
_GAIN = 0.004
# After a smaller gain than this, another change is not worth looking for.
_PROGRESS = 0.02
# A first look at a salvo, and a race among those that were tried before, get this share of effort.
_GLANCE, _REMATCH = 1 / 8, 1 / 2
# A battle so many times the ordinary size gets only a rough search.
_VAST = 30
# The fewest trials for a comparison's winner, unless the battle is vast.
_FEWEST = 20


class SalvoSearch:
    """Searches for the lightest salvo that meets a chance.

    `effort` is the number of ordinary battles spent on one comparison.
    """

    def __init__(self, evaluator: Evaluator, chance: float, effort: int) -> None:
        self._evaluator, self._space = evaluator, evaluator.space
        self._chance, self._effort = chance, effort
        self.most = self._space.weight(self._space.stock)
        self.lightest = min(self._space.weights.values())
        self._first_limit = min(4 * max(self._space.weights.values()), self.most)
        # A trial ends with its last missile, so only one with a launch shows the battle's size.
        plain = next(iter(self._space.initial(self._first_limit)), NO_LAUNCH)
        self.rough = evaluator.size(evaluator.candidate(plain)) > _VAST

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

    def heavier(self, candidate: Candidate, limit: int, needed: bool) -> Candidate | None:
        """Return a heavier salvo that builds on this one, or None. If `needed`, try harder."""
        grown = self._resized(candidate, limit)
        if grown and needed:
            grown = self._improved(grown, limit)
        grown = grown and self._plainest(grown)
        return grown if grown and grown.weight > candidate.weight else None

    def between(self, light: Candidate, heavy: Candidate) -> Iterator[Candidate]:
        """Yield the best salvos lighter than `heavy`, down to the weight of `light`."""
        for _ in range(_DESCENTS):
            best = self._lighter(heavy)
            if best is None or best is light or best.weight < light.weight:
                return
            yield (heavy := self._plainest(best))

    def _climb(self) -> tuple[Candidate | None, int]:
        """Quadruple the weight limit until a plain salvo passes or the missiles run out.

        Return the best salvo found, and the limit reached.
        """
        limit = self._first_limit
        best = self._best_of(self._space.initial(limit))
        while best and not self._passes(best) and limit < self.most:
            if 2 * max(each.weight for each in self._evaluator.evaluated()) < limit:
                # The launchers cannot send any more in the time.
                break
            limit = min(4 * limit, self.most)
            heavier = self._resized(best, limit)
            if heavier is None or not self._passes(heavier):
                heavier = self._best_of(self._space.initial(limit))
            if heavier and (self._gain(heavier, best) >= _GAIN or self._passes(heavier)):
                best = heavier
        return best, limit

    def _resized(self, candidate: Candidate, limit: int) -> Candidate | None:
        """Return a salvo cut down or made up to the limit. A clear verdict takes few trials."""
        salvos = self._space.resized(candidate.salvo, limit)
        best = self._best_of(salvos, _GLANCE)
        low, high = wilson(round(best.chance * best.trials), best.trials) if best else (0, 0)
        return self._best_of(salvos) if low < self._chance <= high else best

    def _shrunk(self, passing: Candidate) -> Candidate:
        """Return the salvo with as few missiles as still pass, found by bisection."""
        failing = 0
        while passing.weight - failing > self.lightest:
            limit = max((failing + passing.weight) // 2, self.lightest)
            tried = self._resized(passing, limit)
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
            if best := self._best_of(start(limit), _REMATCH):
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
        best = [self._space.resized(salvo, limit)[-1] for salvo in list(loads.values())[:_MIXES]]
        timings = range(len(self._space.timings))
        return [SalvoSpec(salvo.parts, timing) for timing in timings for salvo in best]

    def _improved(self, best: Candidate, limit: int) -> Candidate:
        for _ in range(_CHANGES):
            rival = self._best_of(self._space.neighbours(best.salvo, limit))
            gain = self._gain(rival, best) if rival else 0
            if rival and gain >= _GAIN:
                best = rival
            if gain < _PROGRESS:
                break
        return best

    def _plainest(self, best: Candidate) -> Candidate:
        """Return the same missiles with shorter orders if those do as well, or else `best`."""
        plainer = [
            salvo
            for salvo in self._space.retimed(best.salvo)
            if (other := self._evaluator.candidate(salvo)).missiles == best.missiles
            and len(str(other.orders)) < len(str(best.orders))
        ]
        rival = self._best_of(plainer, _REMATCH)
        if rival is None:
            return best
        gain = self._gain(rival, best)
        # The best of many that are alike is only the luckiest.
        luck = 2 * sqrt(best.chance * (1 - best.chance) / best.trials + best.trials**-2)
        return rival if gain >= -luck and self._passes(rival) >= self._passes(best) else best

    def _gain(self, rival: Candidate, best: Candidate) -> float:
        """Return how much better a rival does, once both have met the same dice."""
        self._evaluator.simulate([rival, best], max(rival.trials, best.trials))
        return rival.score - best.score

    def _best_of(self, salvos: list[SalvoSpec], share: float = 1) -> Candidate | None:
        if not salvos:
            return None
        size = self._evaluator.size(self._evaluator.candidate(salvos[0]))
        battles = int(share * self._effort / size)
        fewest = max(min(_FEWEST, int(_FEWEST * _VAST / size)), 3)
        return self._evaluator.best_of(salvos, battles, max(battles // 5, fewest))

    def _passes(self, candidate: Candidate) -> bool:
        return candidate.chance >= self._chance
