"""What follows a battle: each side's after-action sheet, and the next scenario."""

from fastapi import APIRouter

from birdsaway.analysis.after_action import AfterAction
from birdsaway.play.reports.after_action import after_action
from birdsaway.play.reports.carry_on import next_toml
from birdsaway.render.story.after_action import SideSheet, side_sheet
from birdsaway.web.editor.answers import TomlFile
from birdsaway.web.limits import HEAVY
from birdsaway.web.routing import JsonRoute
from birdsaway.web.seats import API, AnySeat, RefereesBattle
from birdsaway.web.table.views import Viewer

router = APIRouter(prefix=API, tags=["table"], route_class=JsonRoute)


class WordedAfterAction(AfterAction):
    """`sheets` are the same `sides`, ready to show."""

    sheets: list[SideSheet]


@router.get("/after-action", dependencies=[HEAVY])
def after_action_sheets(seat: AnySeat, viewer: Viewer = None) -> WordedAfterAction:
    """Missiles spent, fuel burnt and hits taken: a side's own, or every side's for the referee."""
    found = after_action(seat.battle, side=seat.viewer(viewer))
    return {**found, "sheets": [side_sheet(account) for account in found["sides"]]}


@router.get("/next", dependencies=[HEAVY])
def next_battle(opened: RefereesBattle) -> TomlFile:
    """A scenario that starts where the battle stands, in `toml`. For the referee."""
    return TomlFile(next_toml(opened))
