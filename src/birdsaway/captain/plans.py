"""The veteran's search: the orders and answers that it thinks of, and which it tries first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, product
from random import Random
from typing import Any, Final

from birdsaway.captain import helm
from birdsaway.captain.commander import Commander
from birdsaway.captain.computer import Computer
from birdsaway.captain.contest import Contest, PlanT
from birdsaway.captain.doctrine import HEADINGS, Doctrine, Doctrines, Guns, Missiles, Move
from birdsaway.captain.judge import Judge
from birdsaway.captain.lookout import Moment
from birdsaway.core.choices import Answer

# A plan has one entry for each ship in action.
Plan = tuple[Doctrine, ...]
# New values for some of a doctrine's fields.
Change = dict[str, Any]

# It takes more proof to overrule the autopilot, which is seldom wrong, than the computer's habits.
_HABIT_CAUTION: Final = 0.5
_AUTOPILOT_CAUTION: Final = 1.5
# So many changes to a single missile or gun are tried.
_SINGLE_CHANGES: Final = 12
# So many targets and designs are tried as the first choice.
_FEW: Final = 4
# The search has so many rounds. After the first, it has one rival for each so many trials.
_ROUNDS: Final = 5
_TRIALS_TO_A_RIVAL: Final = 7
# How often a change is for the whole side, and not for one ship.
_FOR_ALL: Final = 0.6
# A dash takes one of the twelve hours of the clock.
_SIXTHS: Final = [helm.heading(sixths, 1.0) for sixths in range(HEADINGS)]
_WAYS: Final = [*_SIXTHS, *[(-y, x) for x, y in _SIXTHS]]
_DELAYS: Final = (1, 2)


class PlanSearch:
    """Chooses a side's doctrines by trial. `computer` has the side's view, and gives the orders."""

    def __init__(self, computer: Computer[Any], judges: Sequence[Judge]) -> None:
        computer.decide({})
        self._computer, self._judges = computer, judges
        self._crew = crew = [each for each in computer.commanders if not each.ship.disabled]
        self._short = [c for c in crew if c.short_of_fuel() and (c.menaced or c.threat)]
        self._courses, self._tactics = _courses(crew), _tactics(crew)
        self._random = Random(0)

    def choose(self, trials: int) -> Doctrines:
        """Try each single change to habit, and then rounds of random changes to the best so far."""
        best: Plan = (Doctrine(self._computer.situation.view.turn),) * len(self._crew)
        contest, each = Contest(self._trial, _HABIT_CAUTION), trials // _ROUNDS
        if contest.is_sure(best, trials):
            return {}
        best = contest.improve(best, _distinct([best, *self._singles(best)], self._orders), each)
        for _ in range(_ROUNDS - 1):
            rivals = [self._varied(best) for _ in range(each // _TRIALS_TO_A_RIVAL)]
            best = contest.improve(best, rivals, each)
        return self._doctrines(best)

    def _doctrines(self, plan: Plan) -> Doctrines:
        return {each.ship.name: doctrine for each, doctrine in zip(self._crew, plan, strict=True)}

    def _trial(self, plan: Plan, trial: int) -> float:
        return self._judges[trial % len(self._judges)].trial(self._doctrines(plan), trial)

    def _orders(self, plan: Plan) -> str:
        self._computer.decide(self._doctrines(plan))
        # Plans that move alike now may yet have different burns to come.
        later = [(d.heading, d.delay, d.burns) for d in plan if d.delay or d.burns > 1]
        return repr((self._computer.orders(), later))

    def _singles(self, plan: Plan) -> Iterator[Plan]:
        for change in self._courses + self._tactics:
            yield self._changed(plan, change, self._crew)
        # Ships short of fuel may coast, and swerve only as missiles come near.
        for delay, way in product(_DELAYS if self._short else (), _SIXTHS):
            late = {"move": Move.DASH, "heading": way, "delay": delay}
            yield self._changed(plan, late, self._short)

    def _varied(self, plan: Plan) -> Plan:
        """Return the plan with a new course, up to two new tactics, or both."""
        pick, courses, tactics = self._random.choice, [self._courses], [self._tactics]
        for changes in pick(
            [courses, tactics, courses + tactics, tactics * 2, courses + tactics * 2]
        ):
            ships = self._crew if self._random.random() < _FOR_ALL else [pick(self._crew)]
            plan = self._changed(plan, pick(changes), ships)
        return plan

    def _changed(self, plan: Plan, change: Change, ships: Sequence[Commander[Any]]) -> Plan:
        pairs = zip(self._crew, plan, strict=True)
        return tuple(old._replace(**change) if each in ships else old for each, old in pairs)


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
    judges = imagine()
    contest: Contest[tuple[int, ...]] = Contest(
        lambda plan, n: judges[n % len(judges)].trial_of_answer(moment, answer(plan), n),
        _AUTOPILOT_CAUTION,
    )
    if contest.is_sure(autopilot, trials):
        return {}
    others = _distinct([autopilot, *others], lambda plan: repr(answer(plan)))
    best = contest.improve(autopilot, others, trials // 2)
    single = (
        (*best[:at], n, *best[at + 1 :])
        for at in range(len(items) if len(items) > 1 else 0)
        for n in range(len(proposals))
    )
    changes = islice((plan for plan in single if answer(plan) != answer(best)), _SINGLE_CHANGES)
    return answer(contest.improve(best, changes, trials // 2))


def _courses(dashing: Sequence[Commander[Any]]) -> list[Change]:
    """List the plain moves, and the dashes that these ships could make."""
    lengths = sorted({turns for each in dashing for turns in each.dash_lengths()})
    plain = [(move, (0.0, 0.0), 1) for move in Move if move is not Move.DASH]
    courses = [*plain, *product([Move.DASH], _WAYS, lengths)]
    return [{"move": m, "heading": way, "delay": 0, "burns": burns} for m, way, burns in courses]


def _tactics(crew: Sequence[Commander[Any]]) -> list[Change]:
    """List the other ways in which these ships could use their weapons."""
    targets = _first_few(m.target.ship.name for each in crew for m in each.targets)
    designs = _first_few(s.stock.missile for each in crew for s in each.supplies if s.stock.held)
    tricks = dict.fromkeys(trick for each in crew for trick in each.tricks())
    return [
        *({"missiles": missiles} for missiles in Missiles),
        *({"guns": guns} for guns in Guns),
        *({"target": target} for target in targets),
        *({"design": design} for design in designs),
        *({"trick": trick} for trick in tricks),
        *({"trick": trick, "missiles": Missiles.ALL_OUT} for trick in tricks),
    ]


def _first_few(names: Iterator[str]) -> list[str]:
    """Return the first few distinct names, or none if there are not two to choose between."""
    distinct = list(dict.fromkeys(names))
    return distinct[:_FEW] if len(distinct) > 1 else []


def _distinct(plans: Iterable[PlanT], effect: Callable[[PlanT], str]) -> list[PlanT]:
    """Return the first of the plans that have each effect."""
    first: dict[str, PlanT] = {}
    for plan in plans:
        first.setdefault(effect(plan), plan)
    return list(first.values())
