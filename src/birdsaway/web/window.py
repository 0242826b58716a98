"""The part of the table that a browser wants drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from fastapi import Query
from pydantic import Field
from typing_extensions import TypedDict

from birdsaway.core.board import Grid
from birdsaway.core.views import TurnView
from birdsaway.render.map import map_svg

FARTHEST = 1e10
Coordinate = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]


class MapImage(TypedDict):
    svg: str


@dataclass
class MapRequest:
    """A size in pixels, and a window: left, top, right and bottom. With none, the map is fitted."""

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
