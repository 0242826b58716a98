"""A battle written out for one seat: JSON, a forum post, or a replay."""

import json
from typing import Literal, get_args

from birdsaway.core.data import Json
from birdsaway.core.faults import pick
from birdsaway.core.seats import REFEREE
from birdsaway.core.views import Report
from birdsaway.play.records import Records

Format = Literal["json", "markdown", "html"]


def record_of(records: Records, seat: str, eyes: str) -> Json:
    """What lies behind the log. A side gets its own orders; the referee's eyes, everything."""
    orders: list[Json] = []
    dice: list[Json] = []
    edits: list[Json] = []
    for turn, kind, cause in records.causes():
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
    if since:
        before, *turns = [report["start"], *report["turns"]][since - 1 :]
        report = {**report, "start": {**before, "events": []}, "turns": turns}
        record = {key: [r for r in rows if r["turn"] >= since] for key, rows in record.items()}
    match pick("format", format, get_args(Format), "format"):
        case "markdown":
            from birdsaway.render.markdown import report_markdown

            return report_markdown(report)
        case "html":
            from birdsaway.render.replay import report_html

            return report_html(report)
    return json.dumps({**report, **record}, allow_nan=False) + "\n"
