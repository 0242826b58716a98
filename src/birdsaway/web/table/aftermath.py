"""What follows a battle: each side's after-action sheet, and the next scenario."""

from typing import Annotated

from fastapi import APIRouter, Query

from birdsaway.analysis.after_action import AfterAction
from birdsaway.core import limits
from birdsaway.play.reports.after_action import after_action
from birdsaway.play.reports.carry_on import CarryOver, carry_over
from birdsaway.render.figures.chance_plot import chance_plot
from birdsaway.render.story.after_action import SideSheet, side_sheet
from birdsaway.web.bodies import Word
from birdsaway.web.host import TheHost
from birdsaway.web.limits import HEAVY
from birdsaway.web.routing import JsonRoute
from birdsaway.web.seats import API, AnySeat, RefereesBattle
from birdsaway.web.table.views import Viewer

router = APIRouter(prefix=API, tags=["table"], route_class=JsonRoute)

Ships = Annotated[tuple[Word, ...], Query(max_length=limits.SHIPS)]


class WordedAfterAction(AfterAction):
    """`sheets` are the same `sides`, ready to show, and `plot` is any `chances` as SVG."""

    sheets: list[SideSheet]
    plot: str


@router.get("/after-action", dependencies=[HEAVY])
def after_action_sheets(seat: AnySeat, viewer: Viewer = None) -> WordedAfterAction:
    """Ships' fates, missiles, fuel and hits: a side's own, or every side's for the referee."""
    found = after_action(seat.battle, side=seat.viewer(viewer))
    return {
        **found,
        "sheets": [side_sheet(account) for account in found["sides"]],
        "plot": chance_plot(found["chances"], "dark"),
    }


@router.get("/next", dependencies=[HEAVY])
def next_battle(
    host: TheHost, opened: RefereesBattle, bring: Ships = (), sequel: bool = True
) -> CarryOver:
    """The next scenario, in `toml`, and what goes on into it or is left behind. For the referee.

    `bring` names any of the ships that are `offered`. Without `sequel`, the same table goes on.
    """
    folders = host.store.folder / "drafts", opened.path.parent
    return carry_over(opened, bring=bring, sequel=sequel, folders=folders)
