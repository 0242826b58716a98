"""Write self-contained HTML documents from the templates here: printed aids and replays."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from math import ceil

from jinja2 import Environment, PackageLoader, StrictUndefined

from birdsaway.analysis.report import Story, traced
from birdsaway.core.board import Grid
from birdsaway.core.views import Report, TurnView
from birdsaway.render.drawing.symbols import side_icon, side_icons
from birdsaway.render.map import TRAIL, map_svg, overview, report_svg
from birdsaway.render.map.frame import fitted
from birdsaway.render.map.grids import round_step
from birdsaway.render.story import summary
from birdsaway.render.story.after_action import SideSheet
from birdsaway.ruleset.cards import Card, TickBoxes
from birdsaway.ruleset.rulebook import Rule, RuleTable

# In millimetres.
PAPERS: dict[str, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
# In pixels; with its title and legend it fills either paper.
MAP_SIZE = (760, 890)
_MOST_BOXES = 75
_MOST_SINGLE_BOXES = 600
_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
# Turns share one frame, so that the eye can follow them, for as long as that keeps this much of
# the scale that each would have alone.
_STEADY = 0.6
_REPLAY_SIZE = (1020, 680)


@dataclass(frozen=True)
class NamedCard:
    """A card under its name. A ship's has its side, and that side's place among the sides."""

    name: str
    card: Card
    side: tuple[str, int] | None = None


@dataclass(frozen=True)
class SeatCards:
    """One seat's cards, which share no page with another's. `note` says whose they are."""

    note: str
    designs: Sequence[NamedCard]
    ships: Sequence[NamedCard]


@dataclass(frozen=True)
class Reference:
    game: str
    rules: Sequence[Rule]
    tables: Sequence[RuleTable]
    # The numbers of the rules whose figures the house rules change.
    changed: set[str]
    # Each change, in words.
    house_rules: Sequence[str]
    credit: str


@dataclass(frozen=True)
class Aids:
    """Everything that is to be printed.

    `note` says whose view this is, and of which turn. What is empty is left out.
    """

    title: str
    turn: str
    note: str
    sheets: Sequence[SeatCards]
    reference: Reference | None
    map: str
    after_action: Sequence[SideSheet] = ()
    chance_plot: str = ""


@dataclass(frozen=True)
class Boxes:
    count: int
    ticked: int
    each: int


def boxes(track: TickBoxes) -> Boxes:
    """Lay out a track's tick boxes.

    Only wholly used ones are ticked, so the last means all gone.
    """
    each = round_step(track.total / (_MOST_SINGLE_BOXES if track.one_each else _MOST_BOXES))
    count = ceil(track.total / each)
    return Boxes(count, count if track.used >= track.total else int(track.used // each), each)


def aids_page(aids: Aids, paper: str) -> str:
    width, height = PAPERS[paper]
    layout = {"paper": paper, "width": width, "height": height}
    return "".join(_filled_in("aids.html", aids=aids, boxes=boxes, **layout))


def _filled_in(template: str, **content: object) -> Iterator[str]:
    """Yield a page as it is made, for one that is too large to hold in memory."""
    found = _TEMPLATES.get_template(template)
    return found.generate(side_icon=side_icon, side_icons=side_icons, **content)


def story_html(story: Story) -> Iterator[str]:
    opening = story.so_far()
    whole = overview.Overview(opening["start"])
    return _filled_in(
        "replay.html",
        report=opening,
        turns=_pictured(opening, chain([opening["start"]], whole.watch(story.turns()))),
        ending=story.so_far,
        whole=lambda report: report_svg(whole.of(report), size=_REPLAY_SIZE),
        summary=summary,
    )


def _pictured(report: Report, views: Iterable[TurnView]) -> Iterator[tuple[TurnView, str]]:
    grid, title, size = report["grid"], report["title"], _REPLAY_SIZE
    trail: deque[TurnView] = deque(maxlen=TRAIL)
    for batch in _batches(views):
        for run in _steady_runs(grid, batch):
            window = fitted(grid, run, size).window
            for view in run:
                shown = [*trail, view]
                drawn = map_svg(grid, view["sides"], shown, title=title, size=size, window=window)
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
    alone = [fitted(grid, [view], _REPLAY_SIZE).scale for view in views]
    spans = [(0, len(views))]
    while spans:
        first, last = spans.pop()
        shared = fitted(grid, views[first:last], _REPLAY_SIZE).scale
        if shared >= _STEADY * max(alone[first:last]):
            yield views[first:last]
        else:
            middle = (first + last) // 2
            spans += [(middle, last), (first, middle)]
