"""What the routes' requests and answers share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from inspect import iscoroutinefunction
from typing import Annotated, Any

from fastapi import Query, Response
from fastapi.routing import APIRoute
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import to_json
from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.board import Grid
from birdsaway.core.data import Json
from birdsaway.core.names import printable
from birdsaway.core.schema import DescribedAs
from birdsaway.core.sheets import DesignSpec
from birdsaway.core.views import TurnView
from birdsaway.render.map import map_svg
from birdsaway.scenario.drafts.draft import Draft, plain
from birdsaway.validation.numbers import too_large
from birdsaway.validation.validators import at_most

Word = Annotated[str, Field(max_length=limits.TEXT_LENGTH), AfterValidator(printable)]
# An order, an edit or the like, which the game will check.
Plain = Annotated[Json, BeforeValidator(plain)]
PlainDesign = Annotated[Plain, DescribedAs(DesignSpec)]
PlainDraft = Annotated[Draft, BeforeValidator(plain)]
FARTHEST = 1e10
Coordinate = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, str_max_length=limits.FILE_BYTES)

    @model_validator(mode="before")
    @classmethod
    def _weigh(cls, data: object) -> object:
        if excess := too_large(data, limits.REQUEST_VALUES):
            raise ValueError(excess)
        return at_most(limits.KEYS, data)


class Guarded(Body):
    """A change, which is refused if its `guard`, from the status last seen, is out of date."""

    guard: Word


class Drafted(Body):
    """`draft` is what /api/editor/open gives, changed as you please."""

    draft: PlainDraft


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


@dataclass(frozen=True)
class SampleShip:
    name: str
    words: str


@dataclass(frozen=True)
class HouseRuleLine:
    rule: str
    words: str


@dataclass(frozen=True)
class TomlFile:
    toml: str


class MapImage(TypedDict):
    svg: str


@dataclass
class MapRequest:
    """A map's size in pixels, and its window: left, top, right and bottom, or None to fit it."""

    width: Annotated[int, Query(ge=200, le=8000)] = 1200
    height: Annotated[int, Query(ge=200, le=8000)] = 760
    window: Annotated[list[Coordinate] | None, Query(min_length=4, max_length=4)] = None
    focus: Annotated[
        str | None, Query(max_length=200, description="In a melee, whose traffic to pick out.")
    ] = None

    def draw(self, grid: Grid, sides: Sequence[str], views: Sequence[TurnView]) -> str:
        edges = self.window
        window = (edges[0], edges[1], edges[2], edges[3]) if edges else None
        size = self.width, self.height
        return map_svg(grid, sides, views, size=size, window=window, bare=True, focus=self.focus)
