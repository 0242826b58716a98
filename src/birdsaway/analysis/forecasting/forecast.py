"""What a side's orders and its missiles in flight will come to, by flying them from its view."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from birdsaway.analysis.estimates import Forecast, Loss
from birdsaway.analysis.forecasting.contacts import approaches, incoming
from birdsaway.analysis.forecasting.escape import escapes
from birdsaway.analysis.forecasting.flights import Plotter
from birdsaway.analysis.forecasting.forecaster import MOST_TRIALS, Forecaster
from birdsaway.analysis.simulation.batches import never
from birdsaway.analysis.simulation.tally import SECOND, Tally
from birdsaway.core import limits
from birdsaway.core.faults import within
from birdsaway.core.sheets import OrderSheet
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.sample import Knowledge, aimed_at, flyable

# The figure for "if all coast" matters less than the likely one, and gets less work.
_COASTING_WORK = 0.22 * SECOND
_ROUGH_TRIALS = 60
_ROUGH_WORK = 0.012 * SECOND


def forecast(
    rules: RuleSet,
    known: Knowledge,
    orders: list[OrderSheet],
    trials: int | None = None,
    seed: int | None = None,
    rough: bool = False,
    cancelled: Callable[[], bool] = never,
) -> Forecast:
    """Fly a side's checked `orders`, and its missiles in flight, to their end.

    Without `trials` this goes on until every chance is known to ±2 points or, if `rough`, gives a
    quick first answer. It raises `Cancelled` soon after `cancelled` says so.
    """
    seed = seed or 0
    within(0, limits.SEED, seed, "seed")
    if trials is not None:
        within(1, MOST_TRIALS, trials, "trials")
    forecaster = Forecaster(rules, known, seed, cancelled)
    trials, most_work = (trials or _ROUGH_TRIALS, _ROUGH_WORK) if rough else (trials, None)
    coasting = forecaster.measure(
        forecaster.coasting(orders), trials, most_work if trials else _COASTING_WORK
    )
    running = escapes(forecaster, orders, coasting, trials, most_work)
    evading = {n: running[n].tally if n in running else coasting for n in forecaster.ships}
    flown = forecaster.likely(orders)
    likely = forecaster.measure(flown, trials, most_work)
    threats = incoming(rules, known, forecaster.unknowns)
    at_risk = {*_targets(known, orders), *forecaster.harmed(coasting)}
    in_danger = {*at_risk, *forecaster.harmed(likely), *(t["ship"] for t in threats if t["aimed"])}
    tallies = [coasting, *(escape.tally for escape in running.values())]
    coming = [order for order in orders if order["turn"] == known.turn + 1]
    return {
        "side": known.side,
        "turn": known.turn + 1,
        "last_turn": known.last_turn,
        "damage_unit": rules.damage_unit,
        "seed": seed,
        "trials": coasting.trials,
        "evading_trials": min(tally.trials for tally in tallies[1:] or tallies),
        "likely_trials": likely.trials,
        "precision": max(tally.precision for tally in (likely, *tallies)),
        "likely": {name: likely.estimate(s) for name, s in forecaster.everyone.items()},
        "likely_at_risk": [name for name in forecaster.everyone if name in in_danger],
        "doubts": {name: doubt for name in forecaster.everyone if (doubt := flown.doubt(name))},
        "incoming": threats,
        "at_risk": [name for name in forecaster.ships if name in at_risk],
        "ships": {name: coasting.estimate(s) for name, s in forecaster.ships.items()},
        "evading": {name: evading[name].estimate(s) for name, s in forecaster.ships.items()},
        "escapes": {name: running[name].words for name in forecaster.ships if name in running},
        "fates": _after_bogeys(known) + _fates(coasting),
        "bogeys": [bogey["name"] for bogey in known.view["bogeys"]],
        "contacts": approaches(rules.board, known, Plotter(rules, known).ends(coming)),
    }


def _targets(known: Knowledge, orders: list[OrderSheet]) -> list[str | None]:
    """Return the ships that the orders, and the side's missiles in flight, are aimed at."""
    sheets: list[Mapping[str, Any]] = [m["sheet"] for m in known.view["missiles"] if flyable(m)]
    aims = [aim.get("target") for sheet in sheets for aim in (sheet, sheet.get("order", {}))]
    return aims + [name for order in orders for name in aimed_at(order)]


def _after_bogeys(known: Knowledge) -> list[Loss]:
    """Count the missiles that track bogeys. Only the likely figure flies them."""
    targets = Counter(m["sheet"].get("target") for m in known.view["missiles"] if flyable(m))
    return [
        {"fate": "tracking a bogey", "ship": name, "missiles": float(targets[name])}
        for name in (bogey["name"] for bogey in known.view["bogeys"])
        if name in targets
    ]


def _fates(tally: Tally) -> list[Loss]:
    """Return how the missiles end on average, the commonest first."""
    ranked = sorted(tally.endings.items(), key=lambda entry: (-entry[1], entry[0]))
    return [
        {"fate": fate, "ship": ship or None, "missiles": count / tally.trials}
        for (fate, ship), count in ranked
    ]
