"""Suggest: the planner, asked from the order form."""

from collections.abc import Callable, Sequence

from birdsaway.analysis.estimates import Plans
from birdsaway.analysis.forecast import COMPILED
from birdsaway.analysis.forecaster import never
from birdsaway.analysis.planner.plan import SalvoGoal, plan_in_battle
from birdsaway.analysis.unsent import sift_orders
from birdsaway.core.data import Json
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.sample import Knowledge

# Trials for each finalist. The search works in proportion.
TRIALS = 500 if COMPILED else 150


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
    replaces = rules.planning.REPLACES
    kept = [
        {k: v for k, v in order.items() if k not in replaces or order.get("ship") != ship}
        for order in typed
    ]
    goal = SalvoGoal(ship, target, chance, False, None, TRIALS)
    return plan_in_battle(rules, known, sift_orders(rules, known, kept).legal, goal, 0, cancelled)
