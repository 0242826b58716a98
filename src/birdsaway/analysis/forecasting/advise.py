"""Advise me: the orders that the veteran would give in a side's place."""

from collections import Counter
from collections.abc import Callable

from birdsaway.analysis.estimates import AdvisedOrders
from birdsaway.analysis.forecasting.forecaster import Forecaster
from birdsaway.analysis.simulation.batches import never
from birdsaway.core.events import Log
from birdsaway.core.faults import pick, refuse
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.sheets import OrderSheet
from birdsaway.core.views import takes_orders, why_no_orders
from birdsaway.core.words import joined_with_and
from birdsaway.games import game
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.sample import Knowledge
from birdsaway.scenario.edits import check_edit
from birdsaway.scenario.moves import moves_left_standing, with_moves


def advise(
    scenario: Scenario,
    fight: Fight,
    known: Knowledge,
    orders: list[OrderSheet],
    ship: str | None = None,
    cancelled: Callable[[], bool] = never,
) -> AdvisedOrders:
    """Replace one ship's order, or all the side's, with the veteran's.

    `fight` is a spare copy of the battle, which the veteran reads only as the side sees it.
    """
    rules, side = game(scenario.rules), known.side
    own = {each["name"]: each for each in known.view["ships"] if each["side"] == side}
    names = list(own) if ship is None else [pick("ship", ship, own, "ship")]
    if ship is not None and not takes_orders(own[names[0]]):
        raise refuse(f"{names[0]} {why_no_orders(own[names[0]])}.")
    if not (names := [name for name in names if takes_orders(own[name])]):
        raise refuse(f"{side} has no ship in action.")
    _drop_briefs(rules, scenario, fight, side)
    veterans, reasons = rules.captain.captains(scenario).advise(fight, side, known.earlier)
    advised = [order for order in orders if order["ship"] not in names]
    advised += [order for order in veterans if order["ship"] in names]
    advised = with_moves(advised, moves_left_standing(known.view, orders, []))
    forecaster = Forecaster(rules, known, 0, cancelled)
    before, after = (forecaster.measure(forecaster.likely(o), None) for o in (orders, advised))
    at_risk = {*forecaster.harmed(before), *forecaster.harmed(after)}
    return {
        "side": side,
        "turn": known.turn + 1,
        "orders": [dict(order) for order in advised],
        "reasons": {name: reasons[name] + _launch_words(advised, name) for name in names},
        "chances": {
            name: {
                "before": before.disabled[name] / before.trials,
                "after": after.disabled[name] / after.trials,
            }
            for name, each in forecaster.everyone.items()
            if name in at_risk and each["hull"]
        },
    }


def _launch_words(orders: list[OrderSheet], ship: str) -> str:
    """Return a sentence on the missiles that a ship's order spends, so that none goes unnoticed."""
    spent: Counter[str] = Counter()
    for line in (line for o in orders if o["ship"] == ship for line in o.get("launch", ())):
        spent[line["missile"]] += line.get("count", 1)
    salvo = [f"{count:,} × {name}" for name, count in spent.items()]
    return f" It launches {joined_with_and(salvo)}." if salvo else ""


def _drop_briefs(rules: RuleSet, scenario: Scenario, fight: Fight, side: str) -> None:
    """Take the briefs off a side's ships, since a brief is the referee's secret."""
    view = fight.view(REFEREE)
    for ship in view["ships"]:
        if ship["side"] == side and ship["sheet"].get("brief"):
            unbrief = {"ship": ship["name"], "set": {"brief": {}}}
            fight.edit(check_edit(rules, scenario.tables, view, unbrief), Log())
