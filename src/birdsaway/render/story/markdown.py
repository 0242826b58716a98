"""A battle as Markdown, for a forum post."""

import re
from collections.abc import Iterator

from birdsaway.analysis.report import Story
from birdsaway.core.views import EventView, Report
from birdsaway.render.story import summary
from birdsaway.render.story.summary import Listing

# What starts markup anywhere in a line, and what starts it only at the head of one.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@^]|:(?=\S)|(?<=www)\.")
_LIST_HEAD = re.compile(r"^(\d*)([-+=.)])")


def report_markdown(report: Report) -> str:
    return "".join(story_markdown(Story.of(report)))


def story_markdown(story: Story) -> Iterator[str]:
    report = story.so_far()
    yield f"# {plain(report['title'])}\n\n*{plain(summary.seen_by(report))}*\n"
    for words in (report["briefing"], summary.landmarks(report["grid"], report["start"])):
        if paragraph := plain(words):
            yield f"\n{paragraph}\n"
    for heading, events in summary.logged(report["start"], story.turns()):
        yield f"\n{_turn(heading, events)}\n"
    for listing in summary.closing(story.so_far()):
        yield f"\n{_table(listing)}\n"
    if verdicts := summary.verdicts(story.result()):
        yield "\n## Result\n" + "".join(f"\n{plain(verdict)}\n" for verdict in verdicts)


def plain(words: str) -> str:
    """Escape anyone's words onto one line, with no power to format, link or mention."""
    return _LIST_HEAD.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(words.split())))


def _turn(heading: str, events: list[EventView]) -> str:
    lines = [
        f"- {plain(event['text'])}" + (f" ({plain(event['rule'])})" if event["rule"] else "")
        for event in events
    ]
    return f"## {heading}\n\n" + ("\n".join(lines) or summary.QUIET)


def _table(listing: Listing) -> str:
    rows = [listing.columns, ["---"] * len(listing.columns)]
    rows += [[plain(cell) for cell in row] for row in listing.rows]
    return f"## {listing.title}\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in rows)
