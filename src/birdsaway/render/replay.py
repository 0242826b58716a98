"""A battle as one HTML file: the map and the log, turn by turn."""

from birdsaway.core.views import Report
from birdsaway.render import summary
from birdsaway.render.frame import fitted
from birdsaway.render.map import TRAIL, map_svg, report_svg
from birdsaway.render.pages import page

# Turns share one frame, so that the eye can follow them, for as long as that keeps this much of
# the scale that each would have alone.
_STEADY = 0.6
_SIZE = (1020, 680)


def report_html(report: Report) -> str:
    views = [report["start"], *report["turns"]]
    grid, sides, title = report["grid"], report["sides"], report["title"]
    turns = []
    for first, last in _steady_runs(report):
        window = fitted(grid, views[first:last], _SIZE).window
        for index in range(first, last):
            recent = views[max(index - TRAIL, 0) : index + 1]
            picture = map_svg(grid, sides, recent, title=title, size=_SIZE, window=window)
            turns.append((views[index], picture))
    return page(
        "replay.html",
        report=report,
        turns=turns,
        whole=report_svg(report, size=_SIZE),
        summary=summary,
    )


def _steady_runs(report: Report) -> list[tuple[int, int]]:
    """Runs of turns that can share a frame, found by halving."""
    views, grid = [report["start"], *report["turns"]], report["grid"]
    alone = [fitted(grid, [view], _SIZE).scale for view in views]

    def split(first: int, last: int) -> list[tuple[int, int]]:
        if fitted(grid, views[first:last], _SIZE).scale >= _STEADY * max(alone[first:last]):
            return [(first, last)]
        middle = (first + last) // 2
        return split(first, middle) + split(middle, last)

    return split(0, len(views))
