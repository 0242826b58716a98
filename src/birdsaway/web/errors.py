"""Refusals: faults as JSON for the API, and a page for people."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.data import KeyPath
from birdsaway.core.faults import BadInput, Fault, FaultJson
from birdsaway.play.status import Stale
from birdsaway.scenario.drafts.folder import NoSuchDraft
from birdsaway.validation.messages import explain
from birdsaway.web.pages import page, page_path


class Refusal(TypedDict):
    """Nothing was changed. A `path` leads to the value at fault; `place` is the same in words."""

    faults: list[FaultJson]


def _path(error: Mapping[str, Any]) -> KeyPath:
    """Return the path to a request's fault. Broken JSON has none, only a character's position."""
    steps = () if error["type"] == "json_invalid" else error["loc"][1:]
    return tuple(step for step in steps if step != "[key]")


def json_refusal(status: int, faults: Sequence[Fault]) -> Response:
    # Where the host keeps a battle is no business of a seat's.
    body: Refusal = {"faults": [{**fault.as_json(), "file": None} for fault in faults]}
    # A fault may quote half a surrogate pair, which only an escape can carry.
    return Response(json.dumps(body), status, media_type="application/json")


def _answer(request: Request, status: int, faults: Sequence[Fault]) -> Response:
    if page_path(request).startswith("/api/"):
        return json_refusal(status, faults)
    return page(request, "refused.html", status=status, faults=faults)


def http_refusal(request: Request, error: HTTPException) -> Response:
    answer = _answer(request, error.status_code, [Fault(error.detail)])
    answer.headers.update(error.headers or {})
    return answer


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(BadInput)
    def bad_input(request: Request, error: BadInput) -> Response:
        return _answer(request, 409 if isinstance(error, Stale) else 422, error.faults)

    @app.exception_handler(RequestValidationError)
    def bad_request(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[: limits.FAULTS]
        faults = [Fault(explain(each), _path(each)) for each in first]
        return _answer(request, 422, faults)

    @app.exception_handler(NoSuchDraft)
    def no_draft(request: Request, _: NoSuchDraft) -> Response:
        return _answer(request, 404, [Fault("There is no such draft.")])

    app.exception_handler(HTTPException)(http_refusal)
