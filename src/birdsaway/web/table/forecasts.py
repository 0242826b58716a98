"""The forecast, Suggest, advice and who wins from here: long jobs that change nothing."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import inf
from threading import Event
from time import monotonic
from typing import Annotated

from cachetools.func import ttl_cache
from fastapi import APIRouter, HTTPException
from pydantic import Field

from birdsaway.analysis.estimates import AdvisedOrders, Simulation
from birdsaway.analysis.forecasting.forecast import forecast
from birdsaway.analysis.forecasting.unsent import sift_later, sift_orders
from birdsaway.analysis.simulation.batches import never
from birdsaway.analysis.simulation.pool import Cancelled
from birdsaway.analysis.simulation.simulate import simulate_briefly
from birdsaway.core import limits, sheets
from birdsaway.core.data import Json
from birdsaway.core.schema import DescribedAs
from birdsaway.render.figures.forecast import (
    ForecastPreview,
    Suggestion,
    change_words,
    forecast_preview,
    suggestion,
)
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.sample import Knowledge
from birdsaway.web.bodies import Body, JsonRoute, Plain, Word
from birdsaway.web.host import Host, TheHost
from birdsaway.web.limits import HEAVY
from birdsaway.web.seats import API, AnySeat, RefereesBattle, Seat
from birdsaway.web.table.orders import check_commands, own_ship

router = APIRouter(prefix=API, tags=["orders"], dependencies=[HEAVY], route_class=JsonRoute)

# Where a turn would have to wait for a forecast, the rough one may stand.
_REFINING_SECONDS = 1.5
# How often a job looks to see whether its turn has been played.
_LOOK_SECONDS = 0.1
# By battle, seat and page: set to call off the job that it is waiting for.
_running: dict[tuple[object, ...], Event] = {}


class Outlook(Body):
    """`orders` are all of the side's, sent or not; by default, those in force.

    A later request with the same `page` calls this one off, and so does a new turn. It is then
    refused with 409.
    """

    side: Word
    orders: Annotated[
        list[Plain] | None, Field(max_length=limits.SHIPS), DescribedAs(list[sheets.OrderSheet])
    ] = None
    page: Word | None = None


class ForecastRequest(Outlook):
    """`later` are launches planned for the turns after, as a suggestion gives them."""

    rough: bool = False
    later: Annotated[
        list[Plain], Field(max_length=limits.SHIPS), DescribedAs(list[sheets.OrderSheet])
    ] = []


class SuggestRequest(Outlook):
    ship: Word
    target: Word
    chance: Annotated[float, Field(gt=0, lt=1)] = 0.8


class AdviceRequest(Outlook):
    """Without a `ship`, the advice is for all the side's ships."""

    ship: Word | None = None


class WordedAdvice(AdvisedOrders):
    """The Hard captain's advice, with its `chances` put into sentences in `changes`."""

    changes: list[str]


class SimulateRequest(Body):
    """A later request with the same `page` calls this one off."""

    page: Word | None = None


@contextmanager
def _until_superseded(
    host: Host, seat: Seat, page: str | None, most_seconds: float = inf
) -> Iterator[Callable[[], bool]]:
    """Provide a `cancelled()` that turns true on a newer request from the page, or a new turn.

    It also turns true after `most_seconds`, but only if the work keeps other requests waiting.
    """
    give_up = monotonic() + most_seconds
    key, superseded = (seat.battle.path, seat.name, page or object()), Event()
    if earlier := _running.get(key):
        earlier.set()
    _running[key] = superseded

    @ttl_cache(ttl=_LOOK_SECONDS)
    def turn() -> int:
        return seat.battle.status(seat.name)["turn"]

    def cancelled() -> bool:
        in_the_way = not host.give_way() and monotonic() > give_up
        return in_the_way or superseded.is_set() or host.notifier.closed or turn() != asked_in

    try:
        asked_in = turn()
        yield cancelled
    except Cancelled:
        raise HTTPException(409, "This was called off, to make way for newer work.") from None
    finally:
        if _running.get(key) is superseded:
            _running.pop(key, None)


def _known(seat: Seat, body: Outlook) -> tuple[Knowledge, list[Json]]:
    side = seat.acting_for(body.side)
    known, in_force = seat.battle.known_to(side)
    orders = [dict(order) for order in in_force] if body.orders is None else body.orders
    named = [order.get("ship") for order in orders]
    for ship in known.view["ships"]:
        if ship["name"] in named:
            check_commands(side, ship)
    return known, orders


def previewed(
    rules: RuleSet,
    known: Knowledge,
    typed: Sequence[Json],
    rough: bool = False,
    cancelled: Callable[[], bool] = never,
    later: Sequence[Json] = (),
) -> ForecastPreview:
    """Forecast all a side's orders as they stand on the screen."""
    orders, left_out = sift_orders(rules, known, typed)
    orders += sift_later(rules, known, later)
    flying = any(not missile["fate"] for missile in known.view["missiles"])
    rough = rough and (flying or any("launch" in order for order in orders))
    found = forecast(rules, known, orders, rough=rough, cancelled=cancelled)
    return forecast_preview(found, known, rules.board.grid, left_out, not rough)


def suggested(
    rules: RuleSet,
    known: Knowledge,
    typed: Sequence[Json],
    ship: str,
    target: str,
    chance: float,
    cancelled: Callable[[], bool] = never,
) -> Suggestion:
    """Suggest a salvo beside all a side's orders as they stand on the screen."""
    # Imported here, so that the table starts without the planner.
    from birdsaway.analysis.planner.in_battle import suggest_salvo

    plans = suggest_salvo(rules, known, typed, ship, target, chance, cancelled)
    return suggestion(plans, rules.planning.REPLACES)


@router.post("/forecast", name="forecast")
def forecast_orders(host: TheHost, seat: AnySeat, body: ForecastRequest) -> ForecastPreview:
    """Each ship's likely chance of being disabled, and the contacts that threaten the side.

    Illegal orders are named in `left_out`. A `rough` answer is quick, and may not be `final`.
    """
    with _until_superseded(
        host, seat, body.page, inf if body.rough else _REFINING_SECONDS
    ) as cancelled:
        host.give_way()
        known, orders = _known(seat, body)
        return previewed(seat.battle.rules, known, orders, body.rough, cancelled, body.later)


@router.post("/suggest")
def suggest(host: TheHost, seat: AnySeat, body: SuggestRequest) -> Suggestion:
    """The smallest salvo from `ship` that gives the wanted `chance` of disabling `target`."""
    known, orders = _known(seat, body)
    ship = own_ship(known.view, known.side, body.ship)["name"]
    with _until_superseded(host, seat, body.page) as cancelled:
        return suggested(
            seat.battle.rules, known, orders, ship, body.target, body.chance, cancelled
        )


@router.post("/advise")
def advise(host: TheHost, seat: AnySeat, body: AdviceRequest) -> WordedAdvice:
    """What the Hard captain would order, from the side's view, unless advice is switched off."""
    known, typed = _known(seat, body)
    ship = None if body.ship is None else own_ship(known.view, known.side, body.ship)["name"]
    orders = sift_orders(seat.battle.rules, known, typed).legal
    with _until_superseded(host, seat, body.page) as cancelled:
        advice = seat.battle.advise(known.side, ship=ship, orders=orders, cancelled=cancelled)
    return {**advice, "changes": change_words(advice)}


@router.post("/simulate")
def simulate_rest(
    host: TheHost, seat: AnySeat, battle: RefereesBattle, body: SimulateRequest
) -> Simulation:
    """Who wins from here, by the true state. For the referee. A Hard captain plays as Normal."""
    with _until_superseded(host, seat, body.page) as cancelled:
        return simulate_briefly(*battle.from_here(), cancelled)
