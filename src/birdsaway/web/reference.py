"""What anyone may look up: the rules, the API's own description, and measuring on a board."""

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from birdsaway.core.board import BOARDS, Grid, Measurement, measure
from birdsaway.games import game
from birdsaway.ruleset.rulebook import STANDINGS, Rule, Standing
from birdsaway.web.pages import page
from birdsaway.web.routing import JsonRoute
from birdsaway.web.window import Coordinate

router = APIRouter(tags=["reference"], route_class=JsonRoute)


class RuleBook(TypedDict):
    rules: list[Rule]
    standings: dict[Standing, str]
    credit: str


@router.get("/api/rules/{rules}")
def rule_book(rules: str) -> RuleBook:
    """Each rule of a game, with its standing and the standard figures."""
    book = game(rules).book
    return {"rules": book.rules(), "standings": STANDINGS, "credit": book.credit}


@router.get("/api/boards/{grid}/point")
async def point(
    grid: Grid, x: Coordinate, y: Coordinate, from_x: Coordinate = 0, from_y: Coordinate = 0
) -> Measurement:
    """The place nearest a point on the map, and its offset and distance from another point."""
    return measure(BOARDS[grid], (from_x, from_y), (x, y))


@router.get("/docs", include_in_schema=False)
def api_page(request: Request) -> Response:
    return page(request, "api.html", api=request.app.openapi())
