"""The table's page and its printed sheets, at addresses that hold no seat's token.

An address is shown to anyone who sees the screen, and a browser prints it at the foot of a page.
"""

from typing import Annotated, Literal

from fastapi import APIRouter, Cookie, HTTPException, Request, Response
from starlette.datastructures import URL

from birdsaway.api.aids import aids
from birdsaway.core.seats import REFEREE
from birdsaway.web.host import TheHost, is_host
from birdsaway.web.limits import HEAVY
from birdsaway.web.pages import page, printable_page
from birdsaway.web.seats import AnySeat, Seat, seat_link, take_seat
from birdsaway.web.table.views import Viewer

router = APIRouter(include_in_schema=False)

Sheet = Literal["print", "after-action"]
Paper = Literal["a4", "letter"]
SEAT_COOKIE = "birdsaway-seat"
NO_COOKIE = "Open this sheet from your seat at the table, in a browser that accepts cookies."


@router.get(seat_link("{battle}", "{token}"))
def table_by_link(request: Request, seat: AnySeat) -> Response:
    """Serve the page, whose script moves the token from the address into the browser's storage."""
    return page(request, "table.html", title=seat.battle.scenario.title)


@router.get("/table/{battle}")
def table(request: Request) -> Response:
    """Serve the same page for a reload. It tells nothing until its script has found a token."""
    return page(request, "table.html", title="")


@router.get(seat_link("{battle}", "{token}") + "/{sheet}")
def sheet_by_link(
    request: Request,
    seat: AnySeat,
    battle: str,
    token: str,
    sheet: Sheet,
    viewer: Viewer = None,
    paper: Paper = "a4",
) -> Response:
    """Move the token into a cookie, and send the browser on to the sheet."""
    folder = f"{request.scope.get('root_path', '')}/printed/{battle}"
    address = URL(f"{folder}/{sheet}").include_query_params(
        **{"as": seat.viewer(viewer), "paper": paper}
    )
    answer = printable_page("")
    answer.status_code, answer.headers["Location"] = 303, str(address)
    secure = request.url.scheme == "https"
    answer.set_cookie(SEAT_COOKIE, token, path=folder, secure=secure, httponly=True)
    return answer


@router.get("/printed/{battle}/{sheet}", dependencies=[HEAVY])
def printed_sheet(
    request: Request,
    host: TheHost,
    battle: str,
    sheet: Sheet,
    viewer: Viewer = None,
    paper: Paper = "a4",
    token: Annotated[str | None, Cookie(alias=SEAT_COOKIE)] = None,
) -> Response:
    if token:
        seat = take_seat(host, battle, token)
    elif is_host(request):
        # The static site has no cookies, and nobody but its host.
        seat = Seat(host.store.open(battle), REFEREE)
    else:
        raise HTTPException(403, NO_COOKIE)
    only = [] if sheet == "print" else [sheet]
    return printable_page(aids(seat.battle, side=seat.viewer(viewer), paper=paper, only=only))
