"""What a side's orders and its missiles in flight will come to, by flying them from its view."""

from collections import Counter
from collections.abc import Callable
from math import dist, inf

from birdsaway.analysis import outcomes
from birdsaway.analysis.approach import approaches
from birdsaway.analysis.batches import first_seed
from birdsaway.analysis.escape import Escape, best_escapes, escape_words
from birdsaway.analysis.estimates import Forecast, Loss, ShipEstimate
from birdsaway.analysis.flights import Plotter
from birdsaway.analysis.intervals import half_width, wilson
from birdsaway.analysis.outcomes import Outcomes
from birdsaway.analysis.pool import Cancelled
from birdsaway.analysis.simulate import ship_estimate
from birdsaway.core import limits
from birdsaway.core.data import XY
from birdsaway.core.faults import within
from birdsaway.core.sheets import Order
from birdsaway.core.views import ShipView
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.rehearsal import Knowledge, flyable

MOST_TRIALS = 1_000_000
COMPILED = not outcomes.__file__.endswith(".py")

_PRECISION = 0.02
_ROUGH_TRIALS = 60
_ROUGH_EFFORT = 0.2
# Left to itself, it looks at the intervals after every so many trials, from the least.
_STEP = 100
_LEAST = 400
# In the units of `Outcomes.work`: between two looks at whether it is cancelled; in a trial of
# ordinary size; and in all, so that a vast battle gets a wider interval and not a longer wait.
_SLICE = 2000
_ORDINARY = 60
_MOST_WORK = 2_500_000
_ROUGH_WORK = 100_000


def never() -> bool:
    return False


def forecast(
    rules: RuleSet,
    known: Knowledge,
    orders: list[Order],
    trials: int | None = None,
    seed: int | None = None,
    rough: bool = False,
    cancelled: Callable[[], bool] = never,
) -> Forecast:
    """`orders` are the side's checked ones for the coming turn.

    Without `trials` it goes on until every chance is known to ±2 points; or, if `rough`, it gives
    a quick first answer. It raises `Cancelled` soon after `cancelled` says so.
    """
    seed = seed or 0
    within(0, limits.SEED, seed, "seed")
    if trials is not None:
        within(1, MOST_TRIALS, trials, "trials")
    most_work = _ROUGH_WORK if rough else inf if trials else _MOST_WORK
    trials = _ROUGH_TRIALS if rough else trials
    flier, first = _Flier(rules, known, orders, cancelled), first_seed(seed, "forecast")
    coasting = flier.fight(flier.outcomes([], first), min(trials or _STEP, _STEP), most_work)
    size = coasting.work / coasting.trials
    effort = min(1.0, _ORDINARY / size) * (_ROUGH_EFFORT if rough else 1)
    escapes = flier.escapes(coasting, first_seed(seed, "escape"), effort)
    running = [order for escape in escapes.values() for order in escape]
    evading = flier.outcomes(running, first) if escapes else coasting
    while True:
        flier.fight(coasting, trials or coasting.trials + _STEP, most_work)
        flier.fight(evading, coasting.trials)
        precision = max(_precision(coasting), _precision(evading))
        enough = coasting.trials >= _LEAST and precision <= _PRECISION
        if trials or enough or coasting.work > most_work:
            break
    if flier.severity(evading, escapes) >= flier.severity(coasting, escapes):
        evading, escapes = coasting, {}
    at_risk = {*flier.targets, *coasting.harm, *evading.harm}
    return {
        "side": known.side,
        "turn": known.turn + 1,
        "last_turn": known.last_turn,
        "damage_unit": rules.damage_unit,
        "seed": seed,
        "trials": coasting.trials,
        "precision": precision,
        "at_risk": [name for name in flier.ships if name in at_risk],
        "ships": flier.estimates(coasting),
        "evading": flier.estimates(evading),
        "escapes": {name: escape_words(escape) for name, escape in escapes.items()},
        "fates": _after_bogeys(known) + _fates(coasting),
        "bogeys": [bogey["name"] for bogey in known.view["bogeys"]],
        "contacts": approaches(rules.board, known, Plotter(rules, known).ends(orders)),
    }


class _Flier:
    def __init__(
        self, rules: RuleSet, known: Knowledge, orders: list[Order], cancelled: Callable[[], bool]
    ) -> None:
        self._known, self._orders, self._cancelled = known, orders, cancelled
        self._rehearsal = rules.preview.rehearsal(known)
        self.ships = {ship["name"]: ship for ship in known.view["ships"]}
        self.targets = self._rehearsal.targets(orders)
        self._began = outcomes.standing(known)

    def outcomes(self, more: list[Order], first: int) -> Outcomes:
        stage = self._rehearsal.stage(self._orders + more)
        return Outcomes(self._rehearsal, stage, self._began, first, self._known.last_turn)

    def fight(self, results: Outcomes, goal: int, most_work: float = inf) -> Outcomes:
        """Bring it up to so many trials."""
        while results.trials < goal and results.work <= most_work:
            if self._cancelled():
                raise Cancelled
            results.fight(goal - results.trials, _SLICE)
        return results

    def escapes(self, coasting: Outcomes, first: int, effort: float) -> dict[str, Escape]:
        """For each ship of another alliance that comes to harm, and does better not to coast."""
        known, ways = self._known, {}
        for name, ship in self.ships.items():
            friend = known.alliances.allied(known.side, ship["side"])
            if name in coasting.harm and not friend and not ship["disabled"]:
                arrival = coasting.harm[name].soonest
                threat = self._threat(ship)
                ways[name] = self._rehearsal.escapes(ship, threat, arrival, known.last_turn)
        hulls = {name: self.ships[name]["hull"] for name in ways}
        best = best_escapes(
            ways, hulls, lambda more, trials: self.fight(self.outcomes(more, first), trials), effort
        )
        return {name: escape for name, escape in best.items() if escape is not ways[name][0]}

    def _threat(self, ship: ShipView) -> XY:
        """Where the nearest missile is, or else the nearest ship with orders."""
        places = [missile["xy"] for missile in self._known.view["missiles"] if flyable(missile)]
        places += [self.ships[order["ship"]]["xy"] for order in self._orders]
        return min(places, key=lambda xy: dist(xy, ship["xy"]))

    def severity(self, results: Outcomes, escapes: dict[str, Escape]) -> float:
        return sum(results.severity(name, self.ships[name]["hull"]) for name in escapes)

    def estimates(self, results: Outcomes) -> dict[str, ShipEstimate]:
        tally = results.tally(list(self.ships))
        return {name: ship_estimate(ship, tally) for name, ship in self.ships.items()}


def _precision(results: Outcomes) -> float:
    counts = [harm.disabled for harm in results.harm.values()] or [0]
    return max(half_width(wilson(count, results.trials)) for count in counts)


def _after_bogeys(known: Knowledge) -> list[Loss]:
    """These are not flown, since nothing is known of what they will meet."""
    targets = Counter(m["sheet"].get("target") for m in known.view["missiles"] if flyable(m))
    return [
        {"fate": "tracking a bogey", "ship": name, "missiles": float(targets[name])}
        for name in (bogey["name"] for bogey in known.view["bogeys"])
        if name in targets
    ]


def _fates(results: Outcomes) -> list[Loss]:
    """The commonest first."""
    ranked = sorted(results.endings.items(), key=lambda entry: (-entry[1], entry[0]))
    return [
        {"fate": fate, "ship": ship or None, "missiles": count / results.trials}
        for (fate, ship), count in ranked
    ]
