"""A battle as Markdown, for a forum post."""

import re
from itertools import starmap

from birdsaway.core.views import EventView, Report
from birdsaway.render import summary
from birdsaway.render.summary import Listing

# What starts markup anywhere in a line, and what starts it only at the head of one.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@^]|:(?=\S)|(?<=www)\.")
_LIST_HEAD = re.compile(r"^(\d*)([-+=.)])")


def report_markdown(report: Report) -> str:
    blocks = [
        f"# {_plain(report['title'])}",
        f"*{_plain(summary.seen_by(report))}*",
        _plain(report["briefing"]),
        *starmap(_turn, summary.logged(report["start"], report["turns"])),
        *map(_table, summary.closing(report)),
    ]
    if result := summary.result_words(report):
        blocks.append(f"## Result\n\n{_plain(result)}")
    return "\n\n".join(filter(None, blocks)) + "\n"


def _plain(words: str) -> str:
    """Anyone's words, on one line, with no power to format, link or mention."""
    return _LIST_HEAD.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(words.split())))


def _turn(heading: str, events: list[EventView]) -> str:
    lines = [
        f"- {_plain(event['text'])}" + (f" ({_plain(event['rule'])})" if event["rule"] else "")
        for event in events
    ]
    return f"## {heading}\n\n" + ("\n".join(lines) or summary.QUIET)


def _table(listing: Listing) -> str:
    rows = [listing.columns, ["---"] * len(listing.columns)]
    rows += [[_plain(cell) for cell in row] for row in listing.rows]
    return f"## {listing.title}\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in rows)
