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
from birdsaway.analysis.simulate import ship_estimate
from birdsaway.core import limits
from birdsaway.core.data import XY
from birdsaway.core.faults import within
from birdsaway.core.sheets import OrderSheet
from birdsaway.core.views import ShipView
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.rehearsal import Knowledge, flyable

MOST_TRIALS = 1_000_000
# What its stretch of seeds is drawn from.
DICE = "forecast"
COMPILED = not outcomes.__file__.endswith(".py")

_PRECISION = 0.02
_ROUGH_TRIALS = 60
_ROUGH_EFFORT = 0.2
# In a vast battle a rough forecast tries only the plainest ways to escape.
_ROUGH_WAYS = 6
# Left to itself, it looks at the intervals after every so many trials, from the least.
_STEP = 100
_LEAST = 400
# In the units of `Outcomes.work`: in a trial of ordinary size; and in all, so that a vast battle
# gets a wider interval and not a longer wait.
_ORDINARY = 60
_MOST_WORK = 2_500_000
_ROUGH_WORK = 100_000


def never() -> bool:
    return False


def forecast(
    rules: RuleSet,
    known: Knowledge,
    orders: list[OrderSheet],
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
    flier = Flier(rules, known, orders, seed, cancelled)
    trials, most_work = (trials or _ROUGH_TRIALS, _ROUGH_WORK) if rough else (trials, None)
    coasting = flier.fly([], trials, most_work)
    size = coasting.work / coasting.trials
    effort = min(1.0, _ORDINARY / size) * (_ROUGH_EFFORT if rough else 1)
    most_ways = max(_ROUGH_WAYS, int(_ROUGH_WORK / size)) if rough else None
    escapes = flier.escapes(coasting, effort, most_ways)
    running = [order for escape in escapes.values() for order in escape]
    evading = flier.fly(running, trials, most_work) if escapes else coasting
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
        "evading_trials": evading.trials,
        "precision": max(_precision(coasting), _precision(evading)),
        "at_risk": [name for name in flier.ships if name in at_risk],
        "ships": flier.estimates(coasting),
        "evading": flier.estimates(evading),
        "escapes": {name: escape_words(escape) for name, escape in escapes.items()},
        "fates": _after_bogeys(known) + _fates(coasting),
        "bogeys": [bogey["name"] for bogey in known.view["bogeys"]],
        "contacts": approaches(rules.board, known, Plotter(rules, known).ends(orders)),
    }


class Flier:
    """Those orders on the forecast's dice. Whatever quotes a forecast's figure gets it here."""

    def __init__(
        self,
        rules: RuleSet,
        known: Knowledge,
        orders: list[OrderSheet],
        seed: int,
        cancelled: Callable[[], bool],
    ) -> None:
        self._known, self._orders, self._seed, self._cancelled = known, orders, seed, cancelled
        self._rehearsal = rules.preview.rehearsal(known)
        self.ships = {ship["name"]: ship for ship in known.view["ships"]}
        self.targets = self._rehearsal.targets(orders)
        self._began = outcomes.standing(known)

    def fly(
        self, more: list[OrderSheet], trials: int | None, most_work: float | None = None
    ) -> Outcomes:
        """With `more` orders besides. Without `trials`, until each chance is known to ±2 points."""
        results = self._outcomes(more, DICE)
        most_work = most_work or (inf if trials else _MOST_WORK)
        results.reach(trials or _LEAST, self._cancelled, most_work)
        while not trials and results.work <= most_work and _precision(results) > _PRECISION:
            results.reach(results.trials + _STEP, self._cancelled, most_work)
        return results

    def _outcomes(self, more: list[OrderSheet], purpose: str) -> Outcomes:
        stage, first = self._rehearsal.stage(self._orders + more), first_seed(self._seed, purpose)
        return Outcomes(self._rehearsal, stage, self._began, first, self._known.last_turn)

    def escapes(
        self, coasting: Outcomes, effort: float, most_ways: int | None
    ) -> dict[str, Escape]:
        """For each ship of another alliance that comes to harm, and does better not to coast."""
        known, ways = self._known, {}
        for name, ship in self.ships.items():
            friend = known.alliances.allied(known.side, ship["side"])
            if name in coasting.harm and not friend and not ship["disabled"]:
                arrival = coasting.harm[name].soonest
                threat = self._threat(ship)
                ways[name] = self._rehearsal.escapes(ship, threat, arrival, known.last_turn)[
                    :most_ways
                ]
        hulls = {name: self.ships[name]["hull"] for name in ways}

        def fly(more: list[OrderSheet], trials: int) -> Outcomes:
            return self._outcomes(more, "escape").reach(trials, self._cancelled)

        best = best_escapes(ways, hulls, fly, effort)
        return {name: escape for name, escape in best.items() if escape is not ways[name][0]}

    def _threat(self, ship: ShipView) -> XY:
        """Where the nearest missile is, or else the nearest ship with orders."""
        places = [missile["xy"] for missile in self._known.view["missiles"] if flyable(missile)]
        places += [self.ships[order["ship"]]["xy"] for order in self._orders]
        return min(places, key=lambda xy: dist(xy, ship["xy"]))

    def severity(self, results: Outcomes, escapes: dict[str, Escape]) -> float:
        return sum(results.severity(name, self.ships[name]["hull"]) for name in escapes)

    def estimates(self, results: Outcomes) -> dict[str, ShipEstimate]:
        return {name: ship_estimate(ship, results.of(name)) for name, ship in self.ships.items()}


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
