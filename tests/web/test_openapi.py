"""OpenAPI names every field of every answer, and the real answers fit it."""

from dataclasses import replace

import pytest
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from birdsaway.core.schema import declarations
from birdsaway.games import GAMES
from birdsaway.web.app import create_app
from birdsaway.web.host import open_host
from birdsaway.web.seats import API
from tests.play.battles import scenario
from tests.web.calls import Call, begun, other_calls, ready_for, table_calls
from tests.web.jobs import follow
from tests.web.seats import sit

JSON = "application/json"


@pytest.fixture(scope="module")
def document(tmp_path_factory):
    return create_app(open_host(tmp_path_factory.mktemp("data"))).openapi()


def closed(schema):
    """The same, but refusing any field that it does not name."""
    if isinstance(schema, list):
        return [closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: closed(value) for key, value in schema.items()}
    return copy | {"additionalProperties": False} if "properties" in schema else copy


@pytest.fixture(scope="module")
def misfit(document):
    """Why a value does not fit a schema, or None."""
    components = closed(document["components"])

    def check(schema, value):
        validator = Draft202012Validator({**schema, "components": components})
        error = best_match(validator.iter_errors(value))
        return error and f"{error.json_path}: {error.message[-300:]}"

    return check


def operation(document, call):
    return document["paths"].get(call.route, {}).get(call.method.lower())


def names_its_fields(document, schema):
    if "$ref" in schema:
        return "properties" in document["components"]["schemas"][schema["$ref"].split("/")[-1]]
    parts = schema.get("anyOf") or ([schema["items"]] if "items" in schema else [])
    return bool(parts) and all(names_its_fields(document, part) for part in parts)


def test_every_answer_and_refusal_has_named_fields(document):
    schemas = {
        f"{method} {path} {status}": response["content"][JSON]["schema"]
        for path, calls in document["paths"].items()
        for method, call in calls.items()
        for status, response in call["responses"].items()
        if JSON in response.get("content", {})
    }
    assert len(schemas) > 100
    assert [name for name, each in schemas.items() if not names_its_fields(document, each)] == []


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("part", ["ship", "design", "order", "ship_edit", "new_missile"])
def test_each_games_own_keys_are_described(document, rules, part):
    sheet = getattr(rules.schema, part)
    described = document["components"]["schemas"][rules.name.title() + sheet.__name__]
    assert list(described["properties"]) == list(declarations(sheet))


@pytest.mark.usefixtures("brief")
def test_real_calls_and_answers_fit_their_description(document, misfit, host, client, game):
    def check(call):
        answer, described = call.send(client), operation(document, call)
        response = described["responses"]["4XX" if answer.is_error else str(answer.status_code)]
        assert (JSON in response.get("content", {})) == (JSON in answer.headers["content-type"])
        if JSON in answer.headers["content-type"]:
            assert misfit(response["content"][JSON]["schema"], answer.json()) is None, call
        if "requestBody" in described:
            assert misfit(described["requestBody"]["content"][JSON]["schema"], call.body) is None
        return answer

    unchanged = begun(host, client, game, "unchanged")
    for number, call in enumerate(table_calls(game)):
        if not operation(document, call):
            continue
        seats = ready_for(call, host, client, game, str(number)) if call.changes else unchanged
        referee = seats["referee"]
        assert check(call.guarded(referee).by(referee)).is_success, call
    for call in other_calls(game):
        if operation(document, call):
            check(call)
    # Each seat is shown other keys, and a missile's change as it flies.
    seats = sit(host, client, replace(scenario(game), turns=5), "whole")
    for _ in range(5):
        seats["referee"].battle(host).run_turn()
        for seat in seats.values():
            assert check(Call("seat", "GET", API).by(seat)).is_success


@pytest.mark.parametrize(
    ("work", "settings"),
    [
        ("simulate", {"trials": 5}),
        ("simulate", {"trials": 5, "vary": "turns=1..2"}),
        ("plan", {"ship": "Tender", "target": "Picket", "trials": 100}),
    ],
)
def test_a_finished_job_fits_its_description(document, misfit, client, work, settings):
    draft = client.post("/api/editor/open", json={"built_in": "range"}).json()
    route = f"/api/workshop/{work}"
    job = follow(client, client.post(route, json={"draft": draft, **settings}).json())
    assert job["state"] == "done", job["faults"]
    schema = document["paths"][route]["post"]["responses"]["202"]["content"][JSON]["schema"]
    assert misfit(schema, job) is None


def test_an_answer_with_a_misspelt_key_does_not_fit(document, misfit, host, client, game):
    schema = document["paths"][API]["get"]["responses"]["200"]["content"][JSON]["schema"]
    answer = sit(host, client, scenario(game))["referee"].get().json()
    assert misfit(schema, answer) is None
    answer["view"]["ships"][0]["sheet"]["armor"] = 1
    assert misfit(schema, answer)
