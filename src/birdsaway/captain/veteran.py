"""The veteran: it proposes ways to fight, plays each forward from its side's view, and picks.

Its work is bounded by a count of trials, so one position always gets the same orders and answers.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice, product
from math import sqrt
from typing import Any, Final

from birdsaway.captain.commander import Commander
from birdsaway.captain.computer import Computer
from birdsaway.captain.contest import Contest
from birdsaway.captain.doctrine import (
    ALL_OUT,
    CHARGE,
    COAST,
    DASH,
    DEFEND,
    DODGE,
    HEADINGS,
    POINT_BLANK,
    RETREAT,
    SPARING,
    TOGETHER,
    USUAL,
    WAIT,
    Choices,
    Doctrine,
    Doctrines,
)
from birdsaway.captain.judge import Judge
from birdsaway.captain.lookout import Moment
from birdsaway.core.choices import Answer

# A plan has one entry for each ship in action.
Plan = tuple[Choices, ...]

# The trials of a decision are `_EFFORT` over the root of what one costs, up to `_MOST_WORK` in all.
_EFFORT: Final = 36_000
_MOST_TRIALS: Final = 3200
_MOST_WORK: Final = 750_000
# With fewer than this, it keeps to the computer's habits.
_FEWEST_TRIALS: Final = 60
# A choice in mid-turn gets one in so many of a decision's trials, as a turn may bring two.
_CHOICE_SHARE: Final = 3
# It takes more proof to overrule the autopilot, which is seldom wrong, than the computer's habits.
_HABIT_CAUTION: Final = 0.5
_AUTOPILOT_CAUTION: Final = 1.5
# So many changes to a single missile or gun are tried.
_SINGLE_CHANGES: Final = 12
# So many targets and designs are tried first, and so many ships are given a course of their own.
_FEW: Final = 3
_MOVES: Final = (USUAL, CHARGE, RETREAT, COAST, DODGE)
_DASHES: Final = tuple(range(DASH, DASH + HEADINGS))
_DELAYS: Final = (1, 2)
_MISSILES: Final = (
    USUAL,
    ALL_OUT,
    WAIT,
    POINT_BLANK,
    SPARING,
    TOGETHER,
)
_GUNS: Final = (USUAL, ALL_OUT, DEFEND)


def trials_for(cost: int) -> int:
    """Return how many trials to run, or 0 if too few can be afforded.

    `cost` is the number of pieces that one trial moves, times its turns.
    """
    trials = min(_MOST_TRIALS, int(_EFFORT / sqrt(cost)), _MOST_WORK // cost)
    return trials if trials >= _FEWEST_TRIALS else 0


class Veteran:
    """Makes one decision by trial. `computer` has the side's own view, and gives the orders."""

    def __init__(self, computer: Computer[Any], judges: Sequence[Judge]) -> None:
        self._computer = computer
        self._judges = judges
        self._turn = computer.situation.view.turn
        self._crew = [each for each in computer.commanders if not each.ship.disabled]
        self._doctrines = cache(self._doctrines_of)

    def choose(self, trials: int) -> Doctrines:
        """Try a change for the whole side, then a second change or a course for one ship."""
        habit: Plan = (Choices(),) * len(self._crew)
        contest = Contest(self._trial, self._orders, _HABIT_CAUTION)
        if contest.is_sure(habit, trials):
            return {}
        best = contest.improve(habit, list(self._for_all(habit)), trials // 2)
        further = list(self._for_all(best)) if best != habit else []
        return self._doctrines(contest.improve(best, [*further, *self._for_one(best)], trials // 2))

    def _doctrines_of(self, plan: Plan) -> Doctrines:
        pairs = zip(self._crew, plan, strict=True)
        return {each.ship.name: Doctrine(choices, self._turn) for each, choices in pairs}

    def _trial(self, plan: Plan, trial: int) -> float:
        return self._judges[trial % len(self._judges)].trial(self._doctrines(plan), trial)

    def _orders(self, plan: Plan) -> str:
        self._computer.decide(self._doctrines(plan))
        # Plans that move alike now may yet have different burns to come.
        later = [(c.move, c.delay, c.burns) for c in plan if c.delay or c.burns > 1]
        return repr((self._computer.orders(), later))

    def _for_all(self, plan: Plan) -> Iterator[Plan]:
        self._computer.decide({})
        crew = self._crew
        targets = _first_few(m.target.ship.name for each in crew for m in each.targets)
        held = (s.stock.missile for each in crew for s in each.supplies if s.stock.held)
        designs = _first_few(held)
        tricks = sorted({trick for each in crew for trick in each.tricks()})
        for move, burns in _courses(crew):
            yield tuple(choices._replace(move=move, delay=0, burns=burns) for choices in plan)
        yield from self._saving_fuel(plan)
        for move in (RETREAT, CHARGE):
            yield tuple(choices._replace(move=move, missiles=ALL_OUT) for choices in plan)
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
            yield tuple(choices._replace(trick=trick, missiles=ALL_OUT) for choices in plan)

    def _saving_fuel(self, plan: Plan) -> Iterator[Plan]:
        """Yield plans in which ships short of fuel coast, and swerve only as missiles come near."""
        crew = self._crew
        short = [each.short_of_fuel() and (each.menaced or bool(each.threat)) for each in crew]
        for delay, move in product(_DELAYS if any(short) else (), _DASHES):
            pairs = zip(plan, short, strict=True)
            yield tuple(c._replace(move=move, delay=delay) if saves else c for c, saves in pairs)

    def _for_one(self, plan: Plan) -> Iterator[Plan]:
        """Yield plans that change one ship's course.

        Threatened ships go first, and try every heading.
        """
        self._computer.decide({})
        crew = self._crew
        places = sorted(range(len(crew)), key=lambda at: _urgency(crew[at]))[: _FEW + 1]
        moves = [_courses([crew[at]] if crew[at].threat else []) for at in places]
        for at, own in zip(places, moves, strict=True):
            for move, burns in own if len(crew) > 1 else ():
                choices = plan[at]._replace(move=move, delay=0, burns=burns)
                yield (*plan[:at], choices, *plan[at + 1 :])


def best_answer(
    moment: Moment[Any, Any], imagine: Callable[[], Sequence[Judge]], trials: int
) -> Answer:
    """Choose an answer: try each proposal for the whole question, then changes to single items."""
    items, proposals = moment.question["items"], [{}, *moment.proposals()]

    @cache
    def answer(plan: tuple[int, ...]) -> Answer:
        """Return the answer for a plan, which gives the number of each item's proposal."""
        pairs = zip(items, plan, strict=True)
        picked = ((item, proposals[n].get(item["name"], item["default"])) for item, n in pairs)
        return {item["name"]: each for item, each in picked if each != item["default"]}

    autopilot, *others = [(n,) * len(items) for n in range(len(proposals))]
    if not any(map(answer, others)):
        return {}
    judges, trials = imagine(), max(1, trials // _CHOICE_SHARE)
    contest: Contest[tuple[int, ...]] = Contest(
        lambda plan, n: judges[n % len(judges)].trial_of_answer(moment, answer(plan), n),
        lambda plan: repr(answer(plan)),
        _AUTOPILOT_CAUTION,
    )
    if contest.is_sure(autopilot, trials):
        return {}
    best = contest.improve(autopilot, others, trials // 2)
    single = (
        (*best[:at], n, *best[at + 1 :])
        for at in range(len(items) if len(items) > 1 else 0)
        for n in range(len(proposals))
    )
    changes = islice((plan for plan in single if answer(plan) != answer(best)), _SINGLE_CHANGES)
    return answer(contest.improve(best, list(changes), trials // 2))


def _courses(dashing: Sequence[Commander[Any]]) -> list[tuple[int, int]]:
    """List the plain moves and dashes that these ships could make, with their turns of burn."""
    lengths = sorted({turns for each in dashing for turns in each.dash_lengths()})
    return [*product(_MOVES, [1]), *product(_DASHES, lengths)]


def _first_few(names: Iterator[str]) -> list[str]:
    """Return the first few distinct names, or none if there are not two to choose between."""
    distinct = list(dict.fromkeys(names))
    return distinct[: _FEW + 1] if len(distinct) > 1 else []


def _urgency(commander: Commander[Any]) -> tuple[bool, bool, bool]:
    return not commander.ship.thrust, commander.threat is None, not commander.ward
