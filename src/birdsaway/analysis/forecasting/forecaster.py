"""Flying a side's orders from its own view. Whatever quotes a forecast's figure gets it here."""

from collections.abc import Callable
from functools import cached_property
from math import inf

from birdsaway.analysis.forecasting.likely import LikelyTrials, Supposed
from birdsaway.analysis.simulation.batches import first_seed
from birdsaway.analysis.simulation.intervals import half_width, wilson
from birdsaway.analysis.simulation.pool import Cancelled
from birdsaway.analysis.simulation.tally import Tally
from birdsaway.analysis.simulation.trials import TrialJob, count_trials
from birdsaway.core.sheets import OrderSheet
from birdsaway.core.views import ShipView
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.hypotheses import Unknowns
from birdsaway.ruleset.lookahead.race import race
from birdsaway.ruleset.lookahead.rollout import Policy, Rollout, last_shot
from birdsaway.ruleset.lookahead.sample import Knowledge, Sampler

# What the forecast's stretch of seeds is drawn from.
DICE = "forecast"
# Work is counted in moves of a piece, which is time taken, but the same on every machine. A figure
# gets so much at most, so that a vast battle has a wider interval and not a longer wait.
MOST_WORK = 2_000_000

_PRECISION = 0.02
# Left to itself, a figure's intervals are looked at after every so many trials, from the least.
_STEP = 100
_LEAST = 400
# The work between two looks at whether it has been cancelled.
_SLICE = 20_000
# A missile's move takes as long again for each so many ships that might see it or fire on it.
_CROWD = 20
# The moves that it is worth to set out a ship for a trial, and for its captain to think for a turn.
_SETTING_OUT = 3
_THINKING = 3


def never() -> bool:
    return False


class Forecaster:
    """One side's knowledge, read once to be flown with any orders on the same dice."""

    def __init__(
        self, rules: RuleSet, known: Knowledge, seed: int, cancelled: Callable[[], bool]
    ) -> None:
        self.rules, self.known = rules, known
        self.ships = {ship["name"]: ship for ship in known.view["ships"]}
        self.unknowns = Unknowns(rules, known)
        self._seed, self._cancelled = seed, cancelled

    @cached_property
    def _sampler(self) -> Sampler:
        return self.rules.sampler(self.known)

    @cached_property
    def _supposed(self) -> list[Supposed]:
        return [Supposed(self.rules, self.known, each) for each in self.unknowns.hypotheses()]

    @cached_property
    def everyone(self) -> dict[str, ShipView]:
        """The side's own ships, its allies', the rest, and each bogey with its middling hull."""
        known, ships = self.known, dict(self.ships)
        for at in range(len(self.ships), len(self.ships) + len(known.view["bogeys"])):
            guesses = [each.hypothesis.view["ships"][at] for each in self._supposed]
            ships[guesses[0]["name"]] = sorted(guesses, key=lambda s: s["hull"])[len(guesses) // 2]

        def rank(name: str) -> tuple[bool, bool]:
            side = ships[name]["side"]
            return side != known.side, not known.alliances.allied(known.side, side)

        return {name: ships[name] for name in sorted(ships, key=rank)}

    def coasting(self, orders: list[OrderSheet]) -> TrialJob:
        """Return the trials in which ships follow these orders, and otherwise coast and defend."""
        deal = self._sampler.dealer(orders)
        rollout = Rollout(deal, Policy(), self.known.last_turn, last_shot(orders))
        return lambda first, count: count_trials(rollout, range(first, first + count))

    def likely(self, orders: list[OrderSheet]) -> LikelyTrials:
        """Return the trials in which the side gives these orders, and captains do the rest."""
        return LikelyTrials(self._supposed, orders)

    def first_seed(self, purpose: str) -> int:
        return first_seed(self._seed, purpose)

    def work(self, job: TrialJob, tally: Tally) -> int:
        ships = len(self.ships)
        crowding = 1 + ships // _CROWD
        each_turn = ships * _THINKING * crowding if isinstance(job, LikelyTrials) else ships
        return (
            tally.missile_turns * crowding
            + tally.turns * each_turn
            + tally.trials * _SETTING_OUT * ships
        )

    def extend(
        self, tally: Tally, job: TrialJob, first: int, trials: int, most_work: float = inf
    ) -> Tally:
        """Bring a tally up to so many trials, or just past that much work. Raises `Cancelled`."""
        while tally.trials < trials and (work := self.work(job, tally)) <= most_work:
            if self._cancelled():
                raise Cancelled
            count = min(trials - tally.trials, max(1, _SLICE * tally.trials // max(work, 1)))
            tally.add(job(first + tally.trials, count))
        return tally

    def measure(self, job: TrialJob, trials: int | None, most_work: float | None = None) -> Tally:
        """Run so many trials or, with None, until each ship's chance is known to ±2 points."""
        first, most_work = self.first_seed(DICE), most_work or (inf if trials else MOST_WORK)
        tally = self.extend(Tally(), job, first, trials or _LEAST, most_work)
        while not trials and self.work(job, tally) <= most_work and precision(tally) > _PRECISION:
            self.extend(tally, job, first, tally.trials + _STEP, most_work)
        return tally

    def safest(
        self,
        ways: list[list[OrderSheet]],
        fly: Callable[[list[OrderSheet]], TrialJob],
        ships: list[str],
        budget: int,
        purpose: str,
    ) -> list[OrderSheet]:
        """Return the set of orders that brings the least harm to `ships`. Ties go to the first."""
        jobs, first = [fly(way) for way in ways], self.first_seed(purpose)
        tallies = [Tally() for _ in ways]

        def harm(way: int, trials: int) -> float:
            tally = self.extend(tallies[way], jobs[way], first, trials, MOST_WORK / len(ways))
            return sum(tally.severity(name, self.ships[name]["hull"]) for name in ships)

        def rank(left: list[int], trials: int) -> list[int]:
            return sorted(left, key=lambda way: (harm(way, trials), way)) if len(left) > 1 else left

        return ways[race(list(range(len(ways))), rank, budget, keep_one_in=3)[0]]

    def harmed(self, tally: Tally) -> list[str]:
        """Return the ships and bogeys that took new damage in any trial."""
        began = {name: min(ship["damage"], ship["hull"]) for name, ship in self.ships.items()}
        return [n for n, total in tally.damage.items() if total > tally.trials * began.get(n, 0)]


def precision(tally: Tally) -> float:
    """Return half the widest interval on any ship's chance."""
    return max(half_width(wilson(count, tally.trials)) for count in (0, *tally.disabled.values()))
