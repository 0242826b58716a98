"""What follows a battle: each side's after-action sheet, and the next scenario."""

from typing import Literal

from fastapi import APIRouter, Response

from birdsaway.analysis.after_action import AfterAction
from birdsaway.api.aids import aids
from birdsaway.play.reports.after_action import after_action
from birdsaway.play.reports.carry_on import next_toml
from birdsaway.render.story.after_action import SideSheet, side_sheet
from birdsaway.web.editor.answers import TomlFile
from birdsaway.web.limits import HEAVY
from birdsaway.web.pages import printable_page
from birdsaway.web.routing import JsonRoute
from birdsaway.web.seats import API, AnySeat, RefereesBattle, seat_link
from birdsaway.web.table.views import Viewer

pages = APIRouter(prefix=seat_link("{battle}", "{token}"), include_in_schema=False)
router = APIRouter(prefix=API, tags=["table"], route_class=JsonRoute)


class WordedAfterAction(AfterAction):
    """`sheets` are the same `sides`, ready to show."""

    sheets: list[SideSheet]


@pages.get("/after-action", dependencies=[HEAVY])
def printed_after_action(
    seat: AnySeat, viewer: Viewer = None, paper: Literal["a4", "letter"] = "a4"
) -> Response:
    page = aids(seat.battle, side=seat.viewer(viewer), paper=paper, only=["after-action"])
    return printable_page(page)


@router.get("/after-action", dependencies=[HEAVY])
def after_action_sheets(seat: AnySeat, viewer: Viewer = None) -> WordedAfterAction:
    """Missiles spent, fuel burnt and hits taken: a side's own, or every side's for the referee."""
    found = after_action(seat.battle, side=seat.viewer(viewer))
    return {**found, "sheets": [side_sheet(account) for account in found["sides"]]}


@router.get("/next", dependencies=[HEAVY])
def next_battle(opened: RefereesBattle) -> TomlFile:
    """A scenario that starts where the battle stands, in `toml`. For the referee."""
    return TomlFile(next_toml(opened))
