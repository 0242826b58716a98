"""Planning a salvo in a battle under way, from one side's view: `plan --side`, and Suggest."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import cast

from birdsaway.analysis.estimates import Plans
from birdsaway.analysis.forecasting.forecaster import Forecaster
from birdsaway.analysis.forecasting.preview import MOST_FLIGHTS
from birdsaway.analysis.forecasting.unsent import sift_orders
from birdsaway.analysis.planner.plan import Planner, SalvoGoal, ship_and_target
from birdsaway.analysis.planner.simulators import BattleSimulator
from birdsaway.analysis.planner.space import SearchSpace
from birdsaway.analysis.simulation.batches import never
from birdsaway.analysis.simulation.trials import COMPILED
from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.faults import BadInput, pick, refuse, within
from birdsaway.core.seats import UNKNOWN_SIDE
from birdsaway.core.sheets import OrderSheet, ShipSheet
from birdsaway.core.views import takes_orders, why_no_orders
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.sample import Knowledge

_MOST_STARTS = 4
# A salvo that falls short is put off only to gain this much.
_WORTH_WAITING = 0.05
# Each finalist's usual trials, which are dearer than a scenario's. The search works in proportion.
BATTLE_TRIALS = 250 if COMPILED else 100


def plan_in_battle(
    rules: RuleSet,
    known: Knowledge,
    orders: list[OrderSheet],
    goal: SalvoGoal,
    seed: int,
    cancelled: Callable[[], bool] = never,
) -> Plans:
    """Plan from a side's view and its `orders` for the coming turn, against the likely figure.

    The salvo replaces any that the ship has at that target, and leaves its other orders alone. It
    is for the coming turn alone if that will do. Otherwise it begins then, or soon after.
    """
    within(0, limits.SEED, seed, "seed")
    forecaster = Forecaster(rules, known, seed, cancelled)
    ships = {name: s for name, s in forecaster.everyone.items() if not s.get("off_table")}
    own = {each["name"]: each for each in known.view["ships"] if each["side"] == known.side}
    goal = replace(goal, ship=pick("ship", goal.ship, own, "ship"))
    if not takes_orders(own[goal.ship]):
        raise refuse(f"{goal.ship} {why_no_orders(own[goal.ship])}.", "ship")
    sheets = [cast(ShipSheet, {**each["sheet"], "side": each["side"]}) for each in ships.values()]
    scenario = known.scenario(rules.name, dict(known.view["designs"]), sheets)
    scenario = replace(scenario, turns=known.last_turn, orders=orders, victory=[])
    ship, target = ship_and_target(scenario, goal)
    orders = [_without_salvo(o, target) if o["ship"] == ship["name"] else o for o in orders]
    busy = next((order for order in orders if order["ship"] == ship["name"]), None)
    simulator = BattleSimulator(forecaster, orders, ship["name"], goal.trials)

    def search(turns: range, starts: range) -> Planner:
        space = SearchSpace(scenario, ship, target, turns, list(starts), goal.cheapest, busy)
        if not space.stock:
            raise refuse(f"{ship['name']} has no missiles left for another salvo.", "ship")
        return Planner(space, simulator, goal, ships[target["name"]], seed)

    turns = range(known.turn + 1, known.last_turn + 1)
    if not turns:
        raise refuse("The battle has run the most turns.")
    try:
        chosen = search(turns[:1], turns[:1])
    except BadInput:
        # Its other salvos may take up every launcher in the coming turn.
        if busy is None or "launch" not in busy or len(turns) == 1:
            raise
        return search(turns, turns[1:_MOST_STARTS]).answer()
    for starts in (turns[:1], turns[1:_MOST_STARTS]):
        if chosen.reached() or chosen.rough or len(turns) == 1:
            break
        slower = search(turns, starts)
        gain = slower.best_chance() - chosen.best_chance()
        chosen = slower if slower.reached() or gain > _WORTH_WAITING else chosen
    return chosen.answer()


def _without_salvo(order: OrderSheet, target: ShipSheet) -> OrderSheet:
    """Return an order less its launches at the target. Those at a bogey may name no target."""
    aims = (target["name"], None) if target["side"] == UNKNOWN_SIDE else (target["name"],)
    kept = [line for line in order.get("launch", ()) if line.get("target") not in aims]
    rest = {key: value for key, value in order.items() if key != "launch"}
    return cast(OrderSheet, {**rest, "launch": kept} if kept else rest)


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
    goal = SalvoGoal(ship, target, chance, False, None, BATTLE_TRIALS, surer=False)
    return plan_in_battle(rules, known, orders, goal, 0, cancelled)


def _finished(rules: RuleSet, known: Knowledge, order: Json) -> Json:
    """Return an order less each launch that is illegal even alone, such as one with no target."""
    lines = order.get("launch")
    if not isinstance(lines, list):
        return order
    alone = ({"ship": order["ship"], "launch": [line]} for line in lines[:MOST_FLIGHTS])
    legal = [each["launch"][0] for each in alone if sift_orders(rules, known, [each]).legal]
    return {**order, "launch": legal + lines[MOST_FLIGHTS:]}
