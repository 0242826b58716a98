"""What anyone may look up: the rules, the manual, the API's description, and distances."""

from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from typing_extensions import TypedDict

from birdsaway.core.board import BOARDS, Grid, Measurement, measure
from birdsaway.games import game
from birdsaway.ruleset.rulebook import STANDINGS, Rule, Standing
from birdsaway.web.bodies import Coordinate, JsonRoute
from birdsaway.web.pages import page

router = APIRouter(tags=["reference"], route_class=JsonRoute)
_PACKAGE = Path(__file__).parents[1]
# A build copies docs/ into the package. A checkout reads it where it lies.
MANUAL = _PACKAGE / "manual" if (_PACKAGE / "manual").is_dir() else _PACKAGE.parents[1] / "docs"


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


@cache
def _manual_files() -> dict[str, Path]:
    """List the manual's pages and pictures by address, so that no other file can be asked for."""
    found = (*MANUAL.rglob("*.md"), *MANUAL.rglob("*.webp"))
    return {file.relative_to(MANUAL).as_posix(): file for file in found}


def _as_html(markdown: str) -> str:
    # Imported here, so that starting the table does not wait for them.
    from markdown_it import MarkdownIt
    from mdit_py_plugins.anchors import anchors_plugin

    parser = MarkdownIt("commonmark").enable("table").use(anchors_plugin, max_level=4)
    return str(parser.render(markdown))


@router.get("/manual/{address:path}", include_in_schema=False)
def manual_page(request: Request, address: str) -> Response:
    file = _manual_files().get(address or "README.md")
    if file is None:
        raise HTTPException(404, "The manual has no such page.")
    if file.suffix == ".webp":
        return Response(file.read_bytes(), media_type="image/webp")
    markdown = file.read_text(encoding="utf-8")
    title = next(line[2:] for line in markdown.splitlines() if line.startswith("# "))
    return page(request, "manual.html", title=title, article=_as_html(markdown))
