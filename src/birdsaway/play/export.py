"""A battle written out for one seat: JSON, a forum post, or a replay."""

import json
from typing import Literal, cast, get_args

from birdsaway.core.data import Json
from birdsaway.core.faults import pick
from birdsaway.core.seats import REFEREE
from birdsaway.core.views import EventView, Report, TurnView
from birdsaway.play.records import Records

Format = Literal["json", "markdown", "html"]


def record_of(records: Records, seat: str, eyes: str, since: int) -> Json:
    """What lies behind the log. A side gets its own orders; the referee's eyes, everything."""
    orders: list[Json] = []
    dice: list[Json] = []
    edits: list[Json] = []
    for turn, kind, cause in records.causes(since):
        if kind == "edit":
            edits.append({"turn": turn, **cause["edit"]})
            continue
        dice += ({"turn": turn, **roll} for roll in cause["dice"])
        for side, followed in cause["orders"].items():
            orders += followed if eyes in (side, REFEREE) else []
    notices = [{"turn": turn, "text": text} for turn, text in records.notices(seat)]
    known = {"orders": orders, "notices": notices}
    return known | {"dice": dice, "edits": edits} if eyes == REFEREE else known


def written(report: Report, record: Json, format: Format, since: int) -> str:
    format = cast("Format", pick("format", format, get_args(Format), "format"))
    if format != "json":
        views = report["turns"] if since else [report["start"], *report["turns"]]
        _log_notices(views, record["notices"])
    if format == "markdown":
        from birdsaway.render.markdown import report_markdown

        return report_markdown(report)
    if format == "html":
        from birdsaway.render.replay import report_html

        return report_html(report)
    return json.dumps({**report, **record}, allow_nan=False) + "\n"


def _log_notices(views: list[TurnView], notices: list[Json]) -> None:
    """Word of an undo heads the turn that followed it, or else ends the log."""
    for view in views:
        turn = view["turn"]
        before = [n for n in notices if n["turn"] == turn - 1]
        after = [n for n in notices if n["turn"] >= turn and view is views[-1]]
        view["events"] = [*map(_event, before), *view["events"], *map(_event, after)]


def _event(notice: Json) -> EventView:
    return {"rule": "Undo", "kind": "undo", "text": notice["text"], "facts": {}}
