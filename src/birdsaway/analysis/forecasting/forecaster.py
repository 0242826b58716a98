"""Flying a side's orders from its own view. Whatever quotes a forecast's figure gets it here."""

from collections.abc import Callable
from functools import cached_property, partial
from math import inf

from birdsaway.analysis.forecasting.likely import LikelyTrials, Supposed
from birdsaway.analysis.simulation.batches import extend, first_seed, stop_if
from birdsaway.analysis.simulation.tally import SECOND, Quota, Tally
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
MOST_TRIALS = 1_000_000
# A figure gets so much work at most, so that a vast battle has a wider interval, not a longer wait.
MOST_WORK = 0.5 * SECOND

_PRECISION = 0.02


class Forecaster:
    """One side's knowledge, read once to be flown with any orders on the same dice."""

    def __init__(
        self, rules: RuleSet, known: Knowledge, seed: int, cancelled: Callable[[], bool]
    ) -> None:
        self.rules, self.known = rules, known
        self.ships = {ship["name"]: ship for ship in known.view["ships"]}
        self._seed, self._check = seed, partial(stop_if, cancelled)
        self.unknowns = Unknowns(rules, known, self._check)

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
        return LikelyTrials(self._supposed, orders, self._check)

    def fly(self, job: TrialJob, first: int, trials: int) -> Tally:
        """Run so many trials from a first seed. Like the rest, this may raise `Cancelled`."""
        return extend(Tally(), job, first, Quota(trials), self._check)

    def measure(self, job: TrialJob, trials: int | None, most_work: float | None = None) -> Tally:
        """Run so many trials or, with None, until each ship's chance is known to ±2 points."""
        quota = Quota(MOST_TRIALS, _PRECISION, most_work or MOST_WORK)
        if trials:
            quota = Quota(trials, work=most_work or inf)
        return extend(Tally(), job, first_seed(self._seed, DICE), quota, self._check)

    def safest(self, jobs: list[TrialJob], ships: list[str], budget: int) -> list[int]:
        """Return, for each ship, the index of the job that harms it least. Ties go to the first."""
        first, tallies = first_seed(self._seed, "escape"), [Tally() for _ in jobs]

        def rank(ship: str, left: list[int], trials: int) -> list[int]:
            def harm(at: int) -> tuple[float, int]:
                extend(tallies[at], jobs[at], first, Quota(trials), self._check)
                return tallies[at].severity(ship, self.ships[ship]["hull"]), at

            return sorted(left, key=harm) if len(left) > 1 else left

        entered = list(range(len(jobs)))
        return [race(entered, partial(rank, ship), budget, keep_one_in=3)[0] for ship in ships]

    def harmed(self, tally: Tally) -> list[str]:
        """Return the ships and bogeys that took new damage in any trial."""
        began = {name: min(ship["damage"], ship["hull"]) for name, ship in self.ships.items()}
        return [n for n, total in tally.damage.items() if total > tally.trials * began.get(n, 0)]
