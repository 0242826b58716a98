"""Flying a side's orders from its own view. Whatever quotes a forecast's figure gets it here."""

from collections.abc import Callable
from math import inf

from birdsaway.analysis.batches import first_seed
from birdsaway.analysis.intervals import half_width, wilson
from birdsaway.analysis.pool import Cancelled
from birdsaway.analysis.tally import Tally
from birdsaway.analysis.trials import count_trials
from birdsaway.core.sheets import OrderSheet
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.rollout import Policy, Rollout
from birdsaway.ruleset.lookahead.sample import Knowledge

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
_SLICE = 4000
# A missile's move takes as long again for each so many ships that might see it or fire on it.
_CROWD = 20


def never() -> bool:
    return False


class Forecaster:
    """One side's knowledge, read once to be flown with any orders on the same dice."""

    def __init__(
        self, rules: RuleSet, known: Knowledge, seed: int, cancelled: Callable[[], bool]
    ) -> None:
        self.rules, self.known = rules, known
        self.ships = {ship["name"]: ship for ship in known.view["ships"]}
        self._seed, self._cancelled = seed, cancelled
        self._sampler = rules.sampler(known)

    def coasting(self, orders: list[OrderSheet]) -> Rollout:
        """Return the trials in which ships follow these orders, and otherwise coast and defend."""
        return Rollout(
            self._sampler.dealer(orders), Policy(), self.known.last_turn, _last_shot(orders)
        )

    def first_seed(self, purpose: str) -> int:
        return first_seed(self._seed, purpose)

    def work(self, tally: Tally) -> int:
        ships = len(self.ships)
        return tally.missile_turns * (1 + ships // _CROWD) + (tally.turns + tally.trials) * ships

    def extend(
        self, tally: Tally, rollout: Rollout, first: int, trials: int, most_work: float = inf
    ) -> Tally:
        """Bring a tally up to so many trials, or just past that much work. Raises `Cancelled`."""
        while tally.trials < trials and (work := self.work(tally)) <= most_work:
            if self._cancelled():
                raise Cancelled
            count = min(trials - tally.trials, max(1, _SLICE * tally.trials // max(work, 1)))
            tally.add(count_trials(rollout, first + tally.trials, count))
        return tally

    def measure(
        self, rollout: Rollout, trials: int | None, most_work: float | None = None
    ) -> Tally:
        """Fly so many trials; or with None, until each ship's chance is known to ±2 points."""
        first, most_work = self.first_seed(DICE), most_work or (inf if trials else MOST_WORK)
        tally = self.extend(Tally(), rollout, first, trials or _LEAST, most_work)
        while not trials and self.work(tally) <= most_work and precision(tally) > _PRECISION:
            self.extend(tally, rollout, first, tally.trials + _STEP, most_work)
        return tally

    def harmed(self, tally: Tally) -> list[str]:
        """Return the ships that took new damage in any trial."""
        return [
            name
            for name, ship in self.ships.items()
            if tally.damage[name] > tally.trials * min(ship["damage"], ship["hull"])
        ]


def precision(tally: Tally) -> float:
    """Return half the widest interval on any ship's chance."""
    return max(half_width(wilson(count, tally.trials)) for count in (0, *tally.disabled.values()))


def _last_shot(orders: list[OrderSheet]) -> int:
    return max((o["turn"] for o in orders if o.get("launch") or o.get("fire")), default=0)
