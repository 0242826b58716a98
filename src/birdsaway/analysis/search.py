"""Looking for the lightest salvo that does the job: up until one does, then down while one can."""

from collections.abc import Iterator
from functools import partial

from birdsaway.analysis.candidates import Salvo
from birdsaway.analysis.selection import Candidate, Racecourse

# The most salvos cut down, and the most changes made to one at a given weight.
_DESCENTS = 6
_CHANGES = 3
_MIXES = 6
# A change must gain this much, so that luck alone does not make the orders fussier.
_GAIN = 0.004
# A battle with more pieces or turns than these is flown less often, in proportion.
_ORDINARY_PIECES = 24
_ORDINARY_TURNS = 12


class Search:
    """`effort` is the battles spent on one race; `crowd` the pieces there besides the salvo."""

    def __init__(self, course: Racecourse, chance: float, effort: int, crowd: float) -> None:
        self._course, self._armoury = course, course.armoury
        self._chance, self._effort, self._crowd = chance, effort, crowd
        self.most = self._armoury.weight(self._armoury.stock)
        self.lightest = min(self._armoury.weights.values())

    def finalists(self) -> list[Candidate]:
        """Lightest first: the best that falls short, then any that seems to do the job."""
        best, limit = self._climb()
        if best is None:
            return []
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
        """The best way to add to a salvo."""
        grown = self._race(self._armoury.resized(candidate.salvo, limit), limit)
        grown = grown and self._plainest(self._improved(grown, limit))
        return grown if grown and grown.weight > candidate.weight else None

    def between(self, light: Candidate, heavy: Candidate) -> Iterator[Candidate]:
        """The best salvos of weights between those two, from the heavy end."""
        for _ in range(_DESCENTS):
            best = self._lighter(heavy)
            if best is None or best.weight <= light.weight:
                return
            yield (heavy := self._plainest(best))

    def scaled(self, battles: int, weight: int) -> int:
        """Fewer battles where each is long, so that the work stays bounded."""
        pieces = self._crowd + min(weight // self.lightest, sum(self._armoury.stock.values()))
        length = max(1, self._armoury.scenario.turns / _ORDINARY_TURNS)
        return int(battles / max(1, length * pieces / _ORDINARY_PIECES))

    def _climb(self) -> tuple[Candidate | None, int]:
        """Four times as many each time, until a plain salvo does it or there are no more."""
        limit = min(4 * max(self._armoury.weights.values()), self.most)
        while True:
            salvos = self._armoury.openers(limit)
            best = self._race(salvos, limit)
            if best is None or self._passes(best) or limit >= self.most:
                return best, limit
            heaviest = max(each.weight for each in self._course.flown())
            if heaviest * 2 < limit:
                # The launchers cannot send any more in the time.
                return best, limit
            limit = min(4 * limit, self.most)

    def _shrunk(self, passing: Candidate) -> Candidate:
        """The same salvo with as few missiles as still pass, by halving the doubt."""
        failing = 0
        while passing.weight - failing > self.lightest:
            limit = max((failing + passing.weight) // 2, self.lightest)
            tried = self._race(self._armoury.resized(passing.salvo, limit), limit)
            if tried and self._passes(tried):
                passing = tried
            else:
                failing = limit
        return passing

    def _lighter(self, passing: Candidate) -> Candidate | None:
        """The best salvo below that weight: one like it if that will do, else a new one."""
        limit = passing.weight - 1
        found: list[Candidate] = []
        for start in (
            partial(self._armoury.resized, passing.salvo),
            self._armoury.openers,
            self._mixes,
        ):
            if best := self._race(start(limit), limit):
                best = best if self._passes(best) else self._improved(best, limit)
                if self._passes(best):
                    return best
                found.append(best)
        return max(found, key=lambda candidate: candidate.score, default=None)

    def _mixes(self, limit: int) -> list[Salvo]:
        """The best mixed loads so far, at every timing: a mix often works at one or two alone."""
        flown = [c for c in self._course.flown() if len(c.missiles) > 1 and c.weight <= limit]
        flown.sort(key=lambda candidate: candidate.trials**-0.5 - candidate.score)
        loads: dict[tuple[str, ...], Salvo] = {}
        for candidate in flown:
            loads.setdefault(tuple(candidate.missiles), candidate.salvo)
        timings = range(len(self._armoury.timings))
        return [Salvo(s.parts, timing) for timing in timings for s in list(loads.values())[:_MIXES]]

    def _improved(self, best: Candidate, limit: int) -> Candidate:
        for _ in range(_CHANGES):
            rival = self._race(self._armoury.neighbours(best.salvo, limit), limit)
            if rival is None or rival.score < best.score + _GAIN:
                break
            best = rival
        return best

    def _plainest(self, best: Candidate) -> Candidate:
        """The same missiles with shorter orders, if those do as well."""
        plainer = [
            salvo
            for salvo in self._armoury.retimed(best.salvo)
            if (other := self._course.enter(salvo))
            and other.missiles == best.missiles
            and len(str(other.orders)) < len(str(best.orders))
        ]
        rival = self._race(plainer, best.weight)
        return rival if rival and rival.score >= best.score else best

    def _race(self, salvos: list[Salvo], limit: int) -> Candidate | None:
        battles = self.scaled(self._effort, limit)
        batches = self._course.batches
        # The number of races is not known, so the end is put further off as it nears.
        batches.ahead = max(15 * self._effort - batches.done, 3 * self._effort)
        return self._course.race(salvos, battles, sure=max(battles // 6, 20))

    def _passes(self, candidate: Candidate) -> bool:
        return candidate.chance >= self._chance
