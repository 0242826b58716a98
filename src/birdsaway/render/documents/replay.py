"""A battle as one HTML file: the map and the log, turn by turn."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from birdsaway.analysis.report import Story, traced
from birdsaway.core.board import Grid
from birdsaway.core.views import Report, TurnView
from birdsaway.render.documents.pages import page_parts
from birdsaway.render.map import TRAIL, map_svg, overview, report_svg
from birdsaway.render.map.frame import fitted
from birdsaway.render.story import summary

# Turns share one frame, so that the eye can follow them, for as long as that keeps this much of
# the scale that each would have alone.
_STEADY = 0.6
_SIZE = (1020, 680)


def story_html(story: Story) -> Iterator[str]:
    opening = story.so_far()
    whole = overview.Overview(opening["start"])
    return page_parts(
        "replay.html",
        report=opening,
        turns=_pictured(opening, chain([opening["start"]], whole.watch(story.turns()))),
        ending=story.so_far,
        whole=lambda report: report_svg(whole.of(report), size=_SIZE),
        summary=summary,
    )


def _pictured(report: Report, views: Iterable[TurnView]) -> Iterator[tuple[TurnView, str]]:
    grid, title = report["grid"], report["title"]
    trail: deque[TurnView] = deque(maxlen=TRAIL)
    for batch in _batches(views):
        for run in _steady_runs(grid, batch):
            window = fitted(grid, run, _SIZE).window
            for view in run:
                shown = [*trail, view]
                drawn = map_svg(grid, view["sides"], shown, title=title, size=_SIZE, window=window)
                yield view, drawn
                trail.append(traced(view))


def _batches(views: Iterable[TurnView]) -> Iterator[list[TurnView]]:
    """Yield as many turns at a time as there is room for: all, unless the battle is huge."""
    batch: list[TurnView] = []
    for view in views:
        batch.append(view)
        if sum(map(overview.pieces, batch)) > overview.ROOM:
            yield batch
            batch.clear()
    if batch:
        yield batch


def _steady_runs(grid: Grid, views: Sequence[TurnView]) -> Iterator[Sequence[TurnView]]:
    """Yield runs of turns that can share a frame, found by halving."""
    alone = [fitted(grid, [view], _SIZE).scale for view in views]
    spans = [(0, len(views))]
    while spans:
        first, last = spans.pop()
        if fitted(grid, views[first:last], _SIZE).scale >= _STEADY * max(alone[first:last]):
            yield views[first:last]
        else:
            middle = (first + last) // 2
            spans += [(middle, last), (first, middle)]
