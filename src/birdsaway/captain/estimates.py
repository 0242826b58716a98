"""Reading the exact odds, and remembering sums that would be done again in every trial."""

from collections.abc import Callable, Mapping
from math import prod
from threading import Lock
from typing import TypeVar

from cachetools import LRUCache, cached

from birdsaway.captain.lethality import Lethality
from birdsaway.core.sheets import TablesT
from birdsaway.ruleset.odds import Salvo, Volley, gathered

T = TypeVar("T")
_MOST_ANSWERS = 4096
# The hull that a warhead which only shuts systems down is counted as taking.
_NUISANCE = 0.05


def lethality(salvo: Salvo) -> Lethality:
    """Sum up the exact odds of a salvo of one missile.

    What sand saves the target counts as stopped.
    """
    volley = _average(salvo)
    lands, damage = _harm(salvo, volley.outcomes)
    stopped = float(sum(shots.number * shots.chance for shots in salvo.shots))
    if lands:
        stopped += sum(1.0 - prod(_harm(salvo, each)) / (lands * damage) for each in volley.sanded)
    return Lethality(max(0.0, stopped), lands, damage, False)


def _average(salvo: Salvo) -> Volley:
    """Merge the cases of a salvo of one missile into one volley."""
    cases = [(chance, case.volleys[0]) for chance, case in salvo.each_case()]
    plain, *sanded = (
        gathered(
            (outcome, chance * often)
            for chance, volley in cases
            for outcome, often in (volley.outcomes, *volley.sanded)[nth].items()
        )
        for nth in range(1 + len(salvo.volleys[0].sanded))
    )
    return Volley(1, plain, sanded=sanded)


def _harm(salvo: Salvo, outcomes: Mapping[int | str, float]) -> tuple[float, float]:
    """Return one missile's chance of doing damage, and the mean damage when it does."""
    strike = salvo.strike or (lambda _, blow: min(blow, salvo.most))
    done = [(strike(0, blow), chance) for blow, chance in outcomes.items() if isinstance(blow, int)]
    lands = float(sum(chance for damage, chance in done if damage))
    damage = sum(damage * chance for damage, chance in done) / lands if lands else 0.0
    return lands, damage


def nuisance(salvo: Salvo, hull: int) -> Lethality:
    """Return the `lethality` of a warhead that does no damage, but draws fire and stops systems."""
    odds = lethality(salvo)
    return Lethality(odds.stopped, odds.lands, hull * _NUISANCE, True)


def per_tables(make: Callable[[TablesT], T]) -> Callable[[TablesT], T]:
    """Wrap `make` so that it is called once for each of the last few sets of tables.

    Tables never change, so being the same object is enough. What is made must hold on to them.
    """
    return cached(LRUCache(16), key=id, lock=Lock())(make)


class Memo(dict[str, T]):
    """Answers by the `repr` of their question, all forgotten when there are too many."""

    def recall(self, question: object, work: Callable[[], T]) -> T:
        """Return the remembered answer, or call `work`.

        `question` must hold all that it depends on.
        """
        key = repr(question)
        try:
            return self[key]
        except KeyError:
            if len(self) >= _MOST_ANSWERS:
                self.clear()
            answer = self[key] = work()
            return answer
