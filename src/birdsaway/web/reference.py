"""What anyone may look up: the rules, the API's own description, and measuring on a board."""

from dataclasses import asdict

from fastapi import APIRouter, Request, Response

from birdsaway.core.board import BOARDS, Grid
from birdsaway.core.data import Json
from birdsaway.games import game
from birdsaway.ruleset.rulebook import STANDINGS
from birdsaway.web.pages import page
from birdsaway.web.window import Coordinate

router = APIRouter(tags=["reference"])


@router.get("/api/rules/{rules}")
def rule_book(rules: str) -> Json:
    """Each rule of a game in a few lines, with its standing."""
    book = game(rules).book
    return {"rules": list(map(asdict, book.RULES)), "standings": STANDINGS, "credit": book.CREDIT}


@router.get("/api/boards/{grid}/point")
async def measure(
    grid: Grid, x: Coordinate, y: Coordinate, from_x: Coordinate = 0, from_y: Coordinate = 0
) -> Json:
    """The place nearest a point on the map, and its offset and distance from another point."""
    board = BOARDS[grid]
    place = board.place((x, y))
    end, start = board.place_xy(place), board.place_xy(board.place((from_x, from_y)))
    offset = board.offset((end[0] - start[0], end[1] - start[1]))
    distance = board.distance(start, end)
    unit = {"hex": " hex" if distance == 1 else " hexes", "inch": '"'}[grid]
    return {
        "place": place,
        "offset": offset,
        "xy": end,
        "from_xy": start,
        "distance": distance,
        "words": f"{round(distance, 1):,.10g}{unit}",
    }


@router.get("/docs", include_in_schema=False)
def api_page(request: Request) -> Response:
    return page(request, "api.html", api=request.app.openapi())
