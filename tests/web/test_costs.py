"""No request can cost much. Work is counted in calls of Python functions, and not timed."""

import sys
import threading
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from itertools import count

import pytest
from fastapi.routing import APIRoute
from fastapi.testclient import TestClient
from pydantic import BaseModel, TypeAdapter

from birdsaway.core import limits
from birdsaway.games import GAMES
from birdsaway.scenario.load import check_scenario
from birdsaway.scenario.outline import Outline
from birdsaway.validation import validators
from birdsaway.web.app import ROUTERS
from birdsaway.web.bodies import Body
from tests.play.battles import CONVOY, scenario
from tests.web.calls import table_calls
from tests.web.seats import messages, sit

pytestmark = pytest.mark.usefixtures("brief")
TYPED = ("tables", "design", "ship", "order", "ship_edit", "missile_edit", "new_missile")


def unlimited(schema, path, longest=None, counted=False):
    """Where a pydantic schema lets in a list, table or text of any size."""
    if isinstance(schema, list | tuple):
        for part in schema:
            yield from unlimited(part, path, longest, counted)
    if not isinstance(schema, dict):
        return
    kind = schema.get("type")
    longest = schema.get("config", {}).get("str_max_length", longest)
    if kind in ("list", "set") and "max_length" not in schema:
        yield path
    if kind == "tuple" and "variadic_item_index" in schema and "max_length" not in schema:
        yield path
    if kind == "str" and not schema.get("max_length", longest):
        yield path
    if kind == "dict" and not counted:
        yield path
    if kind == "function-before":
        check = schema["function"]["function"]
        # A request is weighed whole before any part of it is read.
        if getattr(check, "__func__", None) is Body._weigh.__func__:
            counted = "whole"
        counted = counted or getattr(check, "func", None) is validators.at_most
    elif counted != "whole":
        counted = False
    if kind == "model-fields":
        for name, field in schema["fields"].items():
            yield from unlimited(field, f"{path}.{name}", longest, counted)
    parts = [schema.get(key) for key in ("schema", "items_schema", "keys_schema", "values_schema")]
    choices = schema.get("choices", [])
    parts += choices.values() if isinstance(choices, dict) else choices
    yield from unlimited([*parts, schema.get("definitions")], path, longest, counted)


def unlimited_in(model):
    adapter = TypeAdapter(model)
    adapter.rebuild()
    return list(unlimited(adapter.core_schema, model.__name__))


def test_every_list_table_and_text_has_a_limit():
    # A declared sheet that lacks a limit has no validator.
    sheets = [vars(game.schema)[name] for game in GAMES.values() for name in TYPED]
    for sheet in (Outline, *sheets):
        validators.validator(sheet)
    routes = [route for router in ROUTERS for route in router.routes if isinstance(route, APIRoute)]
    bodies = {
        part.field_info.annotation for route in routes for part in route.dependant.body_params
    }
    assert len(bodies) > 10
    assert all(issubclass(body, Body) for body in bodies)
    assert [path for model in bodies for path in unlimited_in(model)] == []


def test_the_walk_finds_what_has_no_limit():
    class Unbounded(Outline):
        words: list[str]

    with pytest.raises(AssertionError, match="needs a Size"):
        validators.validator(Unbounded)

    class Loose(BaseModel, str_max_length=80):
        words: list[str] | None = None
        table: dict[str, int] = {}

    assert unlimited_in(Loose) == ["Loose.words", "Loose.table"]


@pytest.fixture
def visitor(client):
    """Left unopened, it starts new threads for each request, and only new ones are counted."""
    return TestClient(client.app, "http://127.0.0.1")


@contextmanager
def at_most(calls, what):
    counter = count()
    threading.setprofile(lambda _, event, __: event == "call" and next(counter))
    try:
        yield
    finally:
        threading.setprofile(None)
        sys.setprofile(None)
    assert 0 < next(counter) <= calls, str(what)[:300]


def swollen(value, size):
    """Each way of making one list, table or text in `value` far too large."""
    if isinstance(value, str):
        yield "\ufdfa" * size
    elif isinstance(value, list):
        yield [0] * size
        yield from ([big] for part in value[:1] for big in swollen(part, size))
    elif isinstance(value, dict):
        yield value | {str(key): 0 for key in range(size)}
        for key, part in value.items():
            yield from (value | {key: big} for big in swollen(part, size))


def test_swelling_any_part_of_a_request_brings_little_work(host, visitor, game):
    seats = sit(host, visitor, scenario(game))
    size = limits.MISSILES + 1
    fullest = {(call.method, call.route): call for call in reversed(table_calls(game)) if call.body}
    for call in fullest.values():
        if game is not CONVOY and call.body.keys().isdisjoint({"order", "orders", "edit"}):
            continue
        call = call.guarded(seats["referee"]).by(seats["referee"])
        # FastAPI builds a route once, when it is first called. That is no cost of a request.
        assert replace(call, body={"no such key": 0}).send(visitor).status_code == 422
        for body in swollen(call.body, size):
            # A glance at each value, to see that it is plain data, and no more.
            with at_most(4 * size, call):
                assert replace(call, body=body).send(visitor).status_code < 500


@pytest.mark.parametrize("size", [limits.ORDER_VALUES, limits.REQUEST_VALUES])
def test_a_huge_order_is_refused_unread(host, visitor, game, size):
    side = sit(host, visitor, scenario(game))[game.us]
    order = {"ship": game.ship, "cancel": [0] * size}
    with at_most(2 * limits.ORDER_VALUES, size):
        answer = side.post("preview", side=game.us, order=order)
    assert answer.status_code == 422
    assert "too large" in messages(answer)[0]


def test_wrong_names_among_many_missiles_cost_little_each(host, visitor, game):
    data = deepcopy(scenario(game).as_json())
    del data["tables"]
    flying, wrong = 500, limits.FAULTS - 1
    arsenal = (
        {"launchers": flying}
        if game is CONVOY
        else {"launchers": [{"mount": "small bay", "count": 100}], "magazine_tons": 5000}
    )
    ship = next(ship for ship in data["ships"] if ship["name"] == game.ship)
    ship |= arsenal | {"magazine": {game.design: flying}}
    launch = {"missile": game.design, "target": game.enemy, "count": flying}
    data["orders"] = [{"turn": 1, "ship": game.ship, "launch": [launch]}]
    seats = sit(host, visitor, check_scenario(data))
    seats["referee"].act("turn")
    guard = seats[game.us].get().json()["guards"][game.us]

    def steering(names):
        steer = [{"missile": f"{game.design}x {n}", "burn": game.offset} for n in range(names)]
        return seats[game.us].order(game.us, {"ship": game.ship, "steer": steer}, guard=guard)

    # Less than it would take to look at each missile once for each wrong name.
    with at_most(flying * wrong, "wrong names"):
        told = messages(steering(wrong))
    assert len(told) == wrong
    assert f'Did you mean "{game.design} 150' in told[150]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('{"guard": "", "on": "maybe"}', 'Must be true or false, not "maybe".'),
        ('{"guard": 3, "on": true}', "Must be text, not 3."),
        ('{"guard": ""}', "This is needed, and is missing."),
        ('{"guard": "", "on": true, "of": 1}', "There is no such key."),
        ("[]", "Must be a table of keys and values, not a list."),
        ("{", "This is not valid JSON."),
    ],
)
def test_a_bad_body_is_refused_in_our_own_words(host, visitor, body, message):
    referee = sit(host, visitor, scenario(CONVOY))["referee"]
    headers = {"Content-Type": "application/json"}
    assert messages(visitor.post(f"{referee.api}/reveal", content=body, headers=headers)) == [
        message
    ]


def test_openapi_describes_the_refusal_that_is_sent(client):
    described = client.get("/openapi.json").json()
    schemas = described["components"]["schemas"]
    [fault] = client.post("/api/battles", json={"scripted": 7}).json()["faults"]
    assert set(schemas["FaultJson"]["required"]) == fault.keys()
    assert "HTTPValidationError" not in schemas
    refusal = described["paths"]["/api/battles"]["post"]["responses"]["4XX"]
    assert refusal["content"]["application/json"]["schema"]["$ref"].endswith("/Refusal")
