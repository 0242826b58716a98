"""Advise me: the orders that the veteran would give in a side's place."""

from collections.abc import Callable

from birdsaway.analysis.estimates import AdvisedOrders
from birdsaway.analysis.forecaster import Forecaster, never
from birdsaway.core.events import Log
from birdsaway.core.faults import pick, refuse
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.sheets import OrderSheet
from birdsaway.core.views import takes_orders
from birdsaway.games import game
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.sample import Knowledge
from birdsaway.scenario.edits import check_edit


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
    if not (names := [name for name in names if takes_orders(own[name])]):
        raise refuse(f"{ship} is out of action." if ship else f"{side} has no ship in action.")
    _drop_briefs(rules, scenario, fight, side)
    veterans, reasons = rules.captain.captains(scenario).advise(fight, side)
    advised = [order for order in orders if order["ship"] not in names]
    advised += [order for order in veterans if order["ship"] in names]
    forecaster = Forecaster(rules, known, 0, cancelled)
    before, after = (forecaster.measure(forecaster.likely(o), None) for o in (orders, advised))
    at_risk = {*forecaster.harmed(before), *forecaster.harmed(after)}
    return {
        "side": side,
        "turn": known.turn + 1,
        "orders": [dict(order) for order in advised],
        "reasons": {name: reasons[name] for name in names},
        "chances": {
            name: {
                "before": before.disabled[name] / before.trials,
                "after": after.disabled[name] / after.trials,
            }
            for name, each in forecaster.everyone.items()
            if name in at_risk and each["hull"]
        },
    }


def _drop_briefs(rules: RuleSet, scenario: Scenario, fight: Fight, side: str) -> None:
    """Take the briefs off a side's ships, since a brief is the referee's secret."""
    view = fight.view(REFEREE)
    for ship in view["ships"]:
        if ship["side"] == side and ship["sheet"].get("brief"):
            unbrief = {"ship": ship["name"], "set": {"brief": {}}}
            fight.edit(check_edit(rules, scenario.tables, view, unbrief), Log())
