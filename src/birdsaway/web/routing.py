"""Routes that answer in JSON: `APIRouter(route_class=JsonRoute)`."""

from collections.abc import Callable
from functools import wraps
from inspect import iscoroutinefunction
from typing import Any

from fastapi import Response
from fastapi.routing import APIRoute
from pydantic_core import to_json
from typing_extensions import TypedDict


class Archived(TypedDict):
    """`name` is what it is called in /api/archive, from where it can be restored."""

    name: str


class JsonRoute(APIRoute):
    """A route that sends what its function returns, without FastAPI's checking and copying.

    mypy holds the function to its return annotation, and `json_schema.py` describes that.
    """

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        def encode(answer: object) -> Response:
            if isinstance(answer, Response):
                return answer
            body = to_json(answer, inf_nan_mode="null")
            return Response(body, self.status_code or 200, media_type="application/json")

        @wraps(endpoint)
        def in_thread(**values: object) -> Response:
            return encode(endpoint(**values))

        @wraps(endpoint)
        async def in_loop(**values: object) -> Response:
            return encode(await endpoint(**values))

        wrapper = in_loop if iscoroutinefunction(endpoint) else in_thread
        options["response_model"] = None
        super().__init__(path, wrapper, **options)
