"""The veteran: it proposes ways to fight, plays each forward from its side's view, and picks.

Its work is bounded by a count of trials, so one position always gets the same orders.
"""

from collections.abc import Iterator, Sequence
from math import ceil, log2, sqrt
from typing import Any, Final

from birdsaway.captain import doctrine as ways
from birdsaway.captain.commander import Commander
from birdsaway.captain.computer import Computer
from birdsaway.captain.doctrine import Choices, Doctrine, Doctrines
from birdsaway.captain.worlds import World

# A plan has one entry for each ship in action.
Plan = tuple[Choices, ...]

# The trials of a decision are `_EFFORT` over the root of what one costs, up to `_MOST_WORK` in all.
_EFFORT: Final = 36_000
_MOST_TRIALS: Final = 3200
_MOST_WORK: Final = 750_000
# With fewer than this, it keeps to the computer's habits.
_FEWEST_TRIALS: Final = 60
# It looks no further if the computer's habits win every one of so many trials.
_SURE: Final = 40
_BEST_DRAW: Final = 0.75
# So many targets and designs are tried first, and so many ships are given a course of their own.
_FEW: Final = 3
_MOVES: Final = (ways.USUAL, ways.CHARGE, ways.RETREAT, ways.COAST, ways.DODGE)
_DASHES: Final = tuple(range(ways.DASH, ways.DASH + ways.HEADINGS))
_MISSILES: Final = (ways.USUAL, ways.ALL_OUT, ways.WAIT, ways.POINT_BLANK, ways.SPARING)
_GUNS: Final = (ways.USUAL, ways.ALL_OUT, ways.DEFEND)


def trials_for(cost: int) -> int:
    """`cost` is the pieces that one trial moves, times its turns."""
    trials = min(_MOST_TRIALS, int(_EFFORT / sqrt(cost)), _MOST_WORK // cost)
    return trials if trials >= _FEWEST_TRIALS else 0


class Veteran:
    """Made for one decision. `computer` has the side's own view, and gives the orders."""

    def __init__(self, computer: Computer[Any], worlds: Sequence[World]) -> None:
        self._computer = computer
        self._worlds = worlds
        self._turn = computer.situation.view.turn
        self._crew = [each for each in computer.commanders if not each.ship.disabled]
        # Each plan's result in trials 0, 1, 2... so that all plans meet the same dice.
        self._results: dict[Plan, list[float]] = {}

    def choose(self, trials: int) -> Doctrines:
        """First one change for the whole side; then a second, or a course for one ship."""
        habit: Plan = (Choices(),) * len(self._crew)
        if min(self._tried(habit, min(_SURE, trials))) > _BEST_DRAW:
            return {}
        best = self._improve(habit, list(self._for_all(habit)), trials // 2)
        further = list(self._for_all(best)) if best != habit else []
        return self._doctrines(self._improve(best, [*further, *self._for_one(best)], trials // 2))

    def _doctrines(self, plan: Plan) -> Doctrines:
        pairs = zip(self._crew, plan, strict=True)
        return {each.ship.name: Doctrine(choices, self._turn) for each, choices in pairs}

    def _orders(self, plan: Plan) -> str:
        self._computer.decide(self._doctrines(plan))
        return repr(self._computer.orders())

    def _for_all(self, plan: Plan) -> Iterator[Plan]:
        self._computer.decide({})
        crew = self._crew
        targets = _first_few(m.target.ship.name for each in crew for m in each.targets)
        held = (s.stock.missile for each in crew for s in each.supplies if s.stock.held)
        designs = _first_few(held)
        tricks = sorted({trick for each in crew for trick in each.tricks()})
        for move in _MOVES + _DASHES:
            yield tuple(choices._replace(move=move) for choices in plan)
        for move in (ways.RETREAT, ways.CHARGE):
            yield tuple(choices._replace(move=move, missiles=ways.ALL_OUT) for choices in plan)
        for missiles in _MISSILES:
            yield tuple(choices._replace(missiles=missiles) for choices in plan)
        for guns in _GUNS:
            yield tuple(choices._replace(guns=guns) for choices in plan)
        for target in targets:
            yield tuple(choices._replace(target=target) for choices in plan)
        for design in designs:
            yield tuple(choices._replace(design=design) for choices in plan)
        for trick in tricks:
            yield tuple(choices._replace(trick=trick) for choices in plan)
            yield tuple(choices._replace(trick=trick, missiles=ways.ALL_OUT) for choices in plan)

    def _for_one(self, plan: Plan) -> Iterator[Plan]:
        """The ships that missiles are coming for come first, and try every heading."""
        self._computer.decide({})
        crew = self._crew
        places = sorted(range(len(crew)), key=lambda at: _urgency(crew[at]))[: _FEW + 1]
        moves = [_MOVES + _DASHES if crew[at].threat else _MOVES for at in places]
        for at, own in zip(places, moves, strict=True):
            for move in own if len(crew) > 1 else ():
                yield (*plan[:at], plan[at]._replace(move=move), *plan[at + 1 :])

    def _improve(self, plan: Plan, others: list[Plan], trials: int) -> Plan:
        """Try those that would change this turn's orders, dropping the worse half in each round."""
        distinct: dict[str, Plan] = {self._orders(plan): plan}
        for other in others:
            distinct.setdefault(self._orders(other), other)
        rivals = list(distinct.values())[1:]
        if not rivals:
            return plan
        rounds, each = ceil(log2(len(rivals))) + 1, 0
        for _ in range(rounds):
            each += max(1, trials // rounds // (len(rivals) + 1))
            rivals.sort(key=lambda rival: -sum(self._tried(rival, each)))
            del rivals[(len(rivals) + 1) // 2 :]
        return rivals[0] if _beats(self._tried(rivals[0], each), self._tried(plan, each)) else plan

    def _tried(self, plan: Plan, trials: int) -> list[float]:
        results, doctrines = self._results.setdefault(plan, []), self._doctrines(plan)
        for trial in range(len(results), trials):
            results.append(self._worlds[trial % len(self._worlds)].trial(doctrines, trial))
        return results[:trials]


def _first_few(names: Iterator[str]) -> list[str]:
    """None if there is no choice."""
    distinct = list(dict.fromkeys(names))
    return distinct[: _FEW + 1] if len(distinct) > 1 else []


def _urgency(commander: Commander) -> tuple[bool, bool, bool]:
    return not commander.ship.thrust, commander.threat is None, not commander.ward


def _beats(rival: list[float], plan: list[float]) -> bool:
    """By more than half of what chance alone would usually give."""
    gains = [one - other for one, other in zip(rival, plan, strict=True)]
    mean = sum(gains) / len(gains)
    spread = sqrt(sum((gain - mean) * (gain - mean) for gain in gains)) / len(gains)
    return mean > spread / 2 + 1e-9
