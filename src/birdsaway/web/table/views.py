"""What a seat is shown: the table's page, its state, its map, and copies to keep."""

import re
from collections.abc import Iterable, Iterator
from io import StringIO
from typing import Annotated, Literal
from urllib.parse import quote

import segno
from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse

from birdsaway.api.aids import aids
from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.seats import REFEREE
from birdsaway.core.victory import goal
from birdsaway.play.export import Format
from birdsaway.render.map import TRAIL
from birdsaway.render.reference import change_words
from birdsaway.render.symbols import side_icon
from birdsaway.ruleset.tables import house_rules
from birdsaway.web.headlines import headlines
from birdsaway.web.host import TheHost
from birdsaway.web.pages import page, printable_page
from birdsaway.web.seats import API, AnySeat, Refereed, seat_link
from birdsaway.web.table.live import stamp
from birdsaway.web.window import MapRequest

pages = APIRouter(prefix=seat_link("{battle}", "{token}"), include_in_schema=False)
router = APIRouter(prefix=API, tags=["table"])

Eyes = Annotated[
    str | None, Query(alias="as", max_length=200, description="Another seat; for the referee.")
]
Turn = Annotated[int, Query(ge=0, le=limits.TURNS, description="By default, the latest.")]
Wanted = Annotated[MapRequest, Depends()]
Drawn = Annotated[
    int | None, Query(description="The turn of the map that you hold; any other brings its `svg`.")
]
_SUFFIXES = {"json": "json", "markdown": "md", "html": "html"}
_CHUNK = 256 * 1024


@pages.get("")
def table(request: Request, seat: AnySeat) -> Response:
    return page(request, "table.html", title=seat.battle.scenario.title, seat=seat.name)


@pages.get("/print")
def printed_aids(
    seat: AnySeat, eyes: Eyes = None, paper: Literal["a4", "letter"] = "a4"
) -> Response:
    return printable_page(aids(seat.battle, side=seat.eyes(eyes), paper=paper))


@router.get("/about")
def about(seat: AnySeat) -> Json:
    """What never changes: the briefing, the sides and their goals, and the house rules."""
    rules, scenario = seat.battle.rules, seat.battle.scenario
    changes = house_rules(rules.tables, rules.about_tables, scenario.tables)
    return {
        "rules": rules.name,
        "game": rules.title,
        "grid": rules.board.grid,
        "damage_unit": rules.damage_unit,
        "briefing": scenario.briefing,
        "icons": [[side, side_icon(index)] for index, side in enumerate(scenario.sides)],
        "goals": [[each["side"], goal(each)] for each in scenario.victory],
        "house_rules": [{"rule": each["rule"], "words": change_words(each)} for each in changes],
    }


@router.get("")
def state(
    seat: AnySeat, wanted: Wanted, eyes: Eyes = None, turn: Turn = limits.TURNS, drawn: Drawn = None
) -> Json:
    """The seat's `status`, its `view` of a turn, and the `guards` of the sides that it commands."""
    battle, eyes = seat.battle, seat.eyes(eyes)
    # Read first, so that no guard is newer than the orders shown beside it.
    commanded = [side for side in battle.sides if seat.name in (side, REFEREE)]
    guards = {side: battle.status(side)["guard"] for side in commanded}
    status = battle.status(seat.name)
    views = battle.recent(eyes, turn, trail=1)
    view = views[-1]
    outdated = drawn is not None and drawn != view["turn"]
    return {
        **(drawn_map(seat, wanted, eyes, view["turn"]) if outdated else {}),
        "status": status,
        "stamp": stamp(status),
        "guards": guards,
        "notices": (status if eyes == seat.name else battle.status(eyes))["notices"],
        "view": view,
        "headlines": headlines(battle, views[0], view),
        "result": battle.result(view["turn"]),
    }


@router.get("/map")
def drawn_map(seat: AnySeat, wanted: Wanted, eyes: Eyes = None, turn: Turn = limits.TURNS) -> Json:
    """The map of a turn, as `svg`."""
    views = seat.battle.recent(seat.eyes(eyes), turn, TRAIL, traced=True)
    return {"svg": wanted.draw(seat.battle.rules.board.grid, seat.battle.sides, views)}


@router.get("/export", response_class=Response)
def export(seat: AnySeat, format: Format = "json", eyes: Eyes = None) -> Response:
    """The battle so far, as a file: JSON, Markdown for a forum, or an HTML replay."""
    battle, eyes = seat.battle, seat.eyes(eyes)
    # Named for its seat, so that the referee's copy is not passed to a player by mistake.
    words = re.findall(r"\w+", f"{battle.scenario.title[:40]} {eyes[:20]}".lower())
    name = "-".join([*words, "turn", f"{battle.status()['turn']}.{_SUFFIXES[format]}"])
    named = f'filename="{name}"' if name.isascii() else f"filename*=utf-8''{quote(name)}"
    return StreamingResponse(
        _chunks(battle.export_parts(eyes, format)),
        media_type="application/octet-stream",
        headers={"Content-Disposition": f"attachment; {named}"},
    )


def _chunks(parts: Iterable[str]) -> Iterator[str]:
    """Each piece sent is a trip to a thread and back, so small ones are joined."""
    chunk = StringIO()
    for part in parts:
        chunk.write(part)
        if chunk.tell() >= _CHUNK:
            yield chunk.getvalue()
            chunk = StringIO()
    yield chunk.getvalue()


@router.get("/seats")
def seats(request: Request, host: TheHost, battle: str, refereed: Refereed) -> Json:
    """Each seat's link and its QR code. For the referee."""
    address = request.base_url.replace(hostname=host.lan) if host.lan else request.base_url
    links = {
        seat: str(address.replace(path=seat_link(battle, token)))
        for seat, token in refereed.tokens().items()
    }
    listed = [
        {"seat": seat, "link": link, "qr": segno.make_qr(link).svg_data_uri(scale=4, light="#fff")}
        for seat, link in links.items()
    ]
    return {"lan": host.lan is not None, "seats": listed}
