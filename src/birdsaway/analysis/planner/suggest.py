"""Suggest: the planner, asked from the order form."""

from collections.abc import Callable, Sequence

from birdsaway.analysis.estimates import Plans
from birdsaway.analysis.forecasting.preview import MOST_FLIGHTS
from birdsaway.analysis.forecasting.unsent import sift_orders
from birdsaway.analysis.planner.plan import SalvoGoal, plan_in_battle
from birdsaway.analysis.simulation.batches import never
from birdsaway.analysis.simulation.trials import COMPILED
from birdsaway.core.data import Json
from birdsaway.core.faults import refuse
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.sample import Knowledge

# Trials for each finalist. The search works in proportion.
TRIALS = 280 if COMPILED else 100


def suggest_salvo(
    rules: RuleSet,
    known: Knowledge,
    typed: Sequence[Json],
    ship: str,
    target: str,
    chance: float,
    cancelled: Callable[[], bool] = never,
) -> Plans:
    """Find the smallest salvo from `ship` with that chance, beside the orders as typed."""
    kept = [
        _finished(rules, known, order) if order.get("ship") == ship else order for order in typed
    ]
    orders, left_out = sift_orders(rules, known, kept)
    if ship in left_out:
        raise refuse(f"Put {ship}'s order right first. {left_out[ship]}")
    goal = SalvoGoal(ship, target, chance, False, None, TRIALS, surer=False)
    return plan_in_battle(rules, known, orders, goal, 0, cancelled)


def _finished(rules: RuleSet, known: Knowledge, order: Json) -> Json:
    """Return an order less each launch that is illegal even alone, such as one with no target."""
    lines = order.get("launch")
    if not isinstance(lines, list):
        return order
    alone = ({"ship": order["ship"], "launch": [line]} for line in lines[:MOST_FLIGHTS])
    legal = [each["launch"][0] for each in alone if sift_orders(rules, known, [each]).legal]
    return {**order, "launch": legal + lines[MOST_FLIGHTS:]}
