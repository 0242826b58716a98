"""A battle written out for one seat, a turn at a time: JSON, a forum post, or a replay."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from birdsaway.analysis.report import Story
from birdsaway.core.data import Json
from birdsaway.core.seats import REFEREE
from birdsaway.core.views import EventView, TurnView
from birdsaway.play.records import Records
from birdsaway.play.store import unpack

Format = Literal["json", "markdown", "html"]


def record_of(records: Records, seat: str, eyes: str, since: int) -> dict[str, Iterator[Json]]:
    """What lies behind the log. A side gets its own orders; the referee's eyes, everything."""
    turns, edits = records.packed_causes("turn", since), records.packed_causes("edit", since)
    known: dict[str, Iterator[Json]] = {
        "orders": (
            order
            for _, cause in turns
            for side, followed in unpack(cause)["orders"].items()
            if eyes in (side, REFEREE)
            for order in followed
        ),
        "notices": ({"turn": turn, "text": text} for turn, text in records.notices(seat)),
    }
    if eyes == REFEREE:
        known["dice"] = (
            {"turn": n, **roll} for n, cause in turns for roll in unpack(cause)["dice"]
        )
        known["edits"] = ({"turn": turn, **unpack(cause)["edit"]} for turn, cause in edits)
    return known


def written(story: Story, record: Mapping[str, object], format: Format) -> Iterator[str]:
    if format == "markdown":
        from birdsaway.render.markdown import story_markdown

        return story_markdown(story)
    if format == "html":
        from birdsaway.render.replay import story_html

        return story_html(story)
    from birdsaway.render.story_json import story_json

    return story_json(story, record)


def with_notices(view: TurnView, notices: Sequence[tuple[int, str]], last: int) -> TurnView:
    """A notice heads the turn that followed it, or else ends the log."""
    turn = view["turn"]
    before = [_event(text) for at, text in notices if at == turn - 1]
    after = [_event(text) for at, text in notices if at >= turn == last]
    return {**view, "events": [*before, *view["events"], *after]}


def _event(text: str) -> EventView:
    return {"rule": "Notice", "kind": "notice", "text": text, "facts": {}}
