"""The log in a terminal. Lines are wrapped here and sent as they are, as logs can be very long."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from birdsaway.analysis.report import Story
from birdsaway.core.views import EventView, Report, TurnView
from birdsaway.render.story import summary
from birdsaway.render.story.summary import Listing

_BOLD, _DIM, _RULE = Style(bold=True), Style(dim=True), Style(color="cyan")
_MARKS = {"hit": Style(color="yellow", bold=True), "kill": Style(color="green")}
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_GUTTER = 7
_WIDEST_COLUMN = 34
# A last column with less room than this goes under its row instead.
_NARROWEST_LAST = 30

Line = list[Segment]


def print_story(console: Console, story: Story) -> None:
    """Print the log a turn at a time, and then each ship, each missile's fate and the result."""
    width, report = console.width, story.so_far()
    _send(console, _heading(report, width))
    if report["briefing"]:
        _send(console, [[], *_paragraph(report["briefing"], width)])
    if places := summary.landmarks(report["grid"], report["start"]):
        _send(console, [[], *_paragraph(places, width)])
    for heading, events in summary.logged(report["start"], story.turns()):
        _send(console, _log(heading, events, width))
    report = story.so_far()
    for listing in summary.closing(report):
        _send(console, _table(listing, width))
    _send(console, _result(report, width))
    if report["seed"] is not None:
        _send(console, _paragraph(f"Seed {report['seed']}", width, _DIM))


def print_turn(console: Console, view: TurnView) -> None:
    """Print one turn's log, with each line's rule in the margin."""
    _send(console, _log(summary.turn_words(view["turn"]), view["events"], console.width))


def _log(heading: str, events: Sequence[EventView], width: int) -> list[Line]:
    lines = _banner(heading, width)
    for event in events:
        style = _MARKS.get(event["facts"].get("mark", ""))
        margin = Segment(f"  {event['rule']} ".ljust(_GUTTER), _RULE)
        for words in _wrapped(event["text"], width - len(margin.text)):
            lines.append([margin, Segment(words, style)])
            margin = Segment(" " * len(margin.text))
    if not events:
        lines.append([Segment(" " * _GUTTER + summary.QUIET, _DIM)])
    return lines


def print_position(console: Console, report: Report) -> None:
    """Print the ships and the missiles in flight as they stand, and the result if there is one."""
    view, grid = summary.latest(report), report["grid"]
    for listing in (summary.ships(grid, view), summary.in_flight(grid, view)):
        if listing.rows:
            _send(console, _table(listing, console.width))
    if places := summary.landmarks(grid, view):
        _send(console, [[], *_paragraph(places, console.width)])
    if report["result"]:
        _send(console, _result(report, console.width))


def print_listings(console: Console, title: str, words: str, listings: Iterable[Listing]) -> None:
    width = console.width
    _send(console, [[], *_paragraph(title, width, _BOLD), *_paragraph(words, width)])
    for listing in listings:
        _send(console, _table(listing, width))


def _send(console: Console, lines: Iterable[Line]) -> None:
    end = Segment.line()
    console.print(Segments([part for line in lines for part in (*line, end)]), crop=False, end="")


def _heading(report: Report, width: int) -> list[Line]:
    title = _paragraph(report["title"], width, _BOLD)
    return title + _paragraph(summary.seen_by(report), width, _DIM)


def _result(report: Report, width: int) -> list[Line]:
    verdicts = summary.verdicts(report["result"])
    return [[], *(line for verdict in verdicts for line in _paragraph(verdict, width, _BOLD))]


def _banner(title: str, width: int) -> list[Line]:
    rule = "─" * (min(width, 100) - len(title) - 1)
    return [[], [Segment(title, _BOLD), Segment(f" {rule}", _DIM)]]


def _paragraph(words: str, width: int, style: Style | None = None) -> list[Line]:
    return [[Segment(line, style)] for line in _wrapped(words, width)]


def _wrapped(words: str, width: int) -> list[str]:
    """Wrap text with control codes disarmed. A word too long for a line runs on, uncut."""
    width = max(width, 8)
    parts = _CONTROL.sub("\ufffd", " ".join(words.split())).split()
    lines: list[str] = []
    room = 0
    for word in parts:
        length = len(word) if word.isascii() else cell_len(word)
        if length < room:
            lines[-1] += f" {word}"
            room -= length + 1
        else:
            lines += chop_cells(word, width) if length > width else [word]
            room = width - cell_len(lines[-1])
    return lines


def _table(listing: Listing, width: int) -> Iterator[Line]:
    rows = [listing.columns, *listing.rows]
    widths = [min(max(map(cell_len, cells)), _WIDEST_COLUMN) for cells in zip(*rows, strict=True)]
    widths.pop()
    while sum(widths) + 2 * len(widths) > width and max(widths) > 8:
        widths[widths.index(max(widths))] -= 1
    rest = width - sum(widths) - 2 * len(widths) - 2
    fits = rest >= min(max(cell_len(row[-1]) for row in rows), _NARROWEST_LAST)
    yield from _banner(listing.title, width)
    for row in rows:
        style = _DIM if row is listing.columns else None
        yield from _row(row, [*widths, rest], style) if fits else _row(row[:-1], widths, style)
        if not fits:
            yield from ([Segment(f"    {line}", _DIM)] for line in _wrapped(row[-1], width - 4))


def _row(cells: Sequence[str], widths: Sequence[int], style: Style | None) -> Iterator[Line]:
    columns = [_wrapped(cell, width) for cell, width in zip(cells, widths, strict=True)]
    for depth in range(max(map(len, columns))):
        parts = (column[depth] if depth < len(column) else "" for column in columns)
        padded = (p + " " * (w - cell_len(p)) for p, w in zip(parts, widths, strict=True))
        yield [Segment(f"  {'  '.join(padded)}".rstrip(), style)]
