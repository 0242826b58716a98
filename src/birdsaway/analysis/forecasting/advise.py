"""Advise me: the orders that the veteran would give in a side's place."""

from collections import Counter
from collections.abc import Callable
from math import cos, pi, sin, trunc

from birdsaway.analysis.estimates import AdvisedOrders
from birdsaway.analysis.forecasting.forecaster import MOST_WORK, Forecaster
from birdsaway.analysis.forecasting.unsent import sift_orders
from birdsaway.analysis.simulation.batches import never
from birdsaway.analysis.simulation.tally import Tally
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

# So many of the ships most at risk try each way to swerve, in so many trials each.
_MOST_SWERVES = 2
_SWERVE_TRIALS = 250
_GLANCE = 64
# A swerve replaces the veteran's move only if it is safer by this much.
_WORTH_SWERVING = 0.2
_HEADINGS = [(sin(sixth * pi / 3), -cos(sixth * pi / 3)) for sixth in range(6)]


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
    veterans, reasons = rules.captain.captains(scenario).advise(fight, side)
    advised = [order for order in orders if order["ship"] not in names]
    advised += [_readable(order) for order in veterans if order["ship"] in names]
    advised = with_moves(advised, moves_left_standing(known.view, orders, []))
    forecaster = Forecaster(rules, known, 0, cancelled)
    before, after = (forecaster.measure(forecaster.likely(o), None) for o in (orders, advised))
    for name in sorted(names, key=lambda name: -after.disabled[name])[:_MOST_SWERVES]:
        if forecaster.unknowns.salvos and (safer := _swerve(forecaster, advised, name, after)):
            advised, after = safer
            reasons[name] = (
                f"{name} gets out of the way of the contacts, given how they have flown."
            )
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


def _readable(order: OrderSheet) -> OrderSheet:
    """Return an order whose burn has at most three decimals. Cutting it keeps it within thrust."""
    burn = order.get("burn")
    if not isinstance(burn, list):
        return order
    return {**order, "burn": [trunc(round(part * 1000, 6)) / 1000 for part in burn]}


def _launch_words(orders: list[OrderSheet], ship: str) -> str:
    """Return a sentence on the missiles that a ship's order spends, so that none goes unnoticed."""
    spent: Counter[str] = Counter()
    for line in (line for o in orders if o["ship"] == ship for line in o.get("launch", ())):
        spent[line["missile"]] += line.get("count", 1)
    salvo = [f"{count:,} × {name}" for name, count in spent.items()]
    return f" It launches {joined_with_and(salvo)}." if salvo else ""


def _swerve(
    forecaster: Forecaster, orders: list[OrderSheet], ship: str, flown: Tally
) -> tuple[list[OrderSheet], Tally] | None:
    """Return the orders with a far safer move for a ship, if there is one, and their trials.

    The veteran makes only a few plain guesses at a contact. The forecast reads its whole track.
    """
    rules, known, seen = forecaster.rules, forecaster.known, forecaster.ships[ship]
    wanted = flown.disabled[ship] / flown.trials - _WORTH_SWERVING
    affordable = int(MOST_WORK * flown.trials / flown.work)
    # A vast battle gets too few trials to tell a safer move from luck.
    if wanted < 0 or affordable < _GLANCE:
        return None
    own = next((dict(order) for order in orders if order["ship"] == ship), {"ship": ship})
    rest = {key: value for key, value in own.items() if key not in ("burn", "evade")}
    others = [order for order in orders if order["ship"] != ship]
    moves = [(heading, False) for heading in _HEADINGS] + [((0.0, 0.0), True)]
    typed = (
        {
            **rest,
            **rules.planning.escape(known.tables, seen["sheet"], *move),
            "turn": known.turn + 1,
        }
        for move in moves
    )
    ways = [
        others + legal for order in typed if (legal := sift_orders(rules, known, [order]).legal)
    ]
    if not ways:
        return None
    jobs = [forecaster.likely(way) for way in ways]
    (best,) = forecaster.safest(jobs, [ship], min(_SWERVE_TRIALS, affordable // 2), "swerve")
    # A glance is enough to turn most swerves down.
    for trials in (_GLANCE, None):
        tally = forecaster.measure(jobs[best], trials)
        if tally.disabled[ship] / tally.trials > wanted:
            return None
    return ways[best], tally


def _drop_briefs(rules: RuleSet, scenario: Scenario, fight: Fight, side: str) -> None:
    """Take the briefs off a side's ships, since a brief is the referee's secret."""
    view = fight.view(REFEREE)
    for ship in view["ships"]:
        if ship["side"] == side and ship["sheet"].get("brief"):
            unbrief = {"ship": ship["name"], "set": {"brief": {}}}
            fight.edit(check_edit(rules, scenario.tables, view, unbrief), Log())
