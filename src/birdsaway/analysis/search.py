"""Looking for the lightest salvo that does the job: up until one does, then down while one can."""

from birdsaway.analysis.armoury import Salvo
from birdsaway.analysis.race import Candidate, Racecourse

# The most salvos cut down, and the most changes made to one at a given weight.
_DESCENTS = 6
_CHANGES = 3
# A change must gain this much, so that luck alone does not make the orders fussier.
_GAIN = 0.004
# A battle with more pieces than this is flown less often, in proportion.
_ORDINARY_PIECES = 24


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
        for descent in range(_DESCENTS):
            if best is None or not self._passes(best):
                break
            passing = self._shrunk(best)
            best = self._lighter(passing, afresh=descent == 0)
        polished = passing and self._improved(passing, passing.weight)
        return [candidate for candidate in (best, polished) if candidate]

    def heavier(self, candidate: Candidate, limit: int) -> Candidate | None:
        """The best way to add to a salvo."""
        grown = self._race(self._armoury.resized(candidate.salvo, limit), limit)
        return grown if grown and grown.weight > candidate.weight else None

    def scaled(self, battles: int, weight: int) -> int:
        """Fewer battles where each is long, so that the work stays bounded."""
        pieces = self._crowd + min(weight // self.lightest, sum(self._armoury.stock.values()))
        return int(battles / max(1, pieces / _ORDINARY_PIECES))

    def _climb(self) -> tuple[Candidate | None, int]:
        """Four times as many each time, until a plain salvo does it or there are no more."""
        limit = min(4 * max(self._armoury.weights.values()), self.most)
        while True:
            salvos = self._armoury.openers(limit)
            best = self._race(salvos, limit)
            if best is None or self._passes(best) or limit >= self.most:
                return best, limit
            heaviest = max(each.weight for each in self._course.candidates.values() if each)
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

    def _lighter(self, passing: Candidate, afresh: bool) -> Candidate | None:
        """The best salvo below that weight. A heavy winner says little, so the first looks wide."""
        limit = passing.weight - 1
        salvos = self._armoury.resized(passing.salvo, limit)
        best = self._race(salvos + (self._armoury.openers(limit) if afresh else []), limit)
        return best if best is None or self._passes(best) else self._improved(best, limit)

    def _improved(self, best: Candidate, limit: int) -> Candidate:
        for _ in range(_CHANGES):
            rival = self._race(self._armoury.neighbours(best.salvo, limit), limit)
            if rival is None or rival.score < best.score + _GAIN:
                break
            best = rival
        return best

    def _race(self, salvos: list[Salvo], limit: int) -> Candidate | None:
        battles = self.scaled(self._effort, limit)
        batches = self._course.batches
        # The number of races is not known, so the end is put further off as it nears.
        batches.ahead = max(12 * self._effort - batches.done, 3 * self._effort)
        return self._course.race(salvos, battles, sure=max(battles // 4, 20))

    def _passes(self, candidate: Candidate) -> bool:
        return candidate.chance >= self._chance
