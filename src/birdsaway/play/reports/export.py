"""A battle written out for one seat, a turn at a time: JSON, a forum post, or a replay."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal

from birdsaway.analysis.report import Story
from birdsaway.core.seats import REFEREE
from birdsaway.core.views import EventView, TurnView
from birdsaway.play.storage.records import Records

Format = Literal["json", "markdown", "html"]
# A replay may pass over one quiet turn for each so many missiles in view.
_MISSILES_TO_A_TURN = 250


def record_of(
    records: Records, seat: str, shown_as: str, since: int
) -> dict[str, Iterator[Mapping[str, object]]]:
    """Return what lies behind the log: a side's orders, or for the referee dice and edits too."""
    known: dict[str, Iterator[Mapping[str, object]]] = {
        "orders": (
            order
            for _, cause in records.turn_causes(since)
            for side, followed in cause["orders"].items()
            if shown_as in (side, REFEREE)
            for order in followed
        ),
        "notices": ({"turn": turn, "text": text} for turn, text in records.notices(seat)),
    }
    if shown_as == REFEREE:
        turns, edits = records.turn_causes(since), records.edit_causes(since)
        known["dice"] = ({"turn": n, **roll} for n, cause in turns for roll in cause["dice"])
        known["edits"] = ({"turn": n, **cause["edit"]} for n, cause in edits)
    return known


def formatted(story: Story, record: Mapping[str, object], format: Format) -> Iterator[str]:
    if format == "markdown":
        from birdsaway.render.story.markdown import story_markdown

        return story_markdown(story)
    if format == "html":
        from birdsaway.render.documents import story_html

        return story_html(story)
    from birdsaway.render.story.story_json import story_json

    return story_json(story, record)


def thinned(
    first: int, last: int, view: Callable[[int], TurnView], is_quiet: Callable[[int], bool]
) -> Iterator[TurnView]:
    """Yield each turn's view; but after one with very many missiles, pass over some quiet turns."""
    spare = skipped = 0
    for turn in range(first, last + 1):
        if skipped < spare and turn < last and is_quiet(turn):
            skipped += 1
            continue
        seen = view(turn)
        if skipped:
            turns = "One quiet turn is" if skipped == 1 else f"{skipped} quiet turns are"
            seen["events"].insert(0, _event(f"{turns} left out before this one."))
        spare, skipped = len(seen["missiles"]) // _MISSILES_TO_A_TURN, 0
        yield seen


def with_notices(view: TurnView, notices: Sequence[tuple[int, str]], last: int) -> TurnView:
    """Add notices to a turn's log. Each heads the turn that followed it, or else ends the log."""
    turn = view["turn"]
    before = [_event(text) for at, text in notices if at == turn - 1]
    after = [_event(text) for at, text in notices if at >= turn == last]
    return {**view, "events": [*before, *view["events"], *after]}


def _event(text: str) -> EventView:
    return {"rule": "Notice", "kind": "notice", "text": text, "facts": {}}
