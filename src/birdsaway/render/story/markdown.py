"""Write a battle as Markdown: one post for a forum, or short messages for a chat."""

import re
from collections.abc import Iterable, Iterator
from textwrap import wrap
from typing import TypedDict

from birdsaway.analysis.report import Story
from birdsaway.core.views import EventView
from birdsaway.render.story import summary
from birdsaway.render.story.summary import Listing

# What starts markup anywhere in a line, and what starts it only at the head of one.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@^]|:(?=\S)|(?<=www)\.")
_LIST_HEAD = re.compile(r"^(\d*)([-+=.)])")
# The most that Discord takes, which is the least of the common chats.
MESSAGE_LENGTH = 2000
# Escaping can make a letter three, so a line of this many always fits.
_LINE_LENGTH = 600
_ZERO_WIDTH_SPACE = "\u200b"


def story_markdown(story: Story) -> Iterator[str]:
    report = story.so_far()
    yield f"# {_escaped(report['title'])}\n\n*{_escaped(summary.seen_by(report))}*\n"
    for words in (report["briefing"], summary.landmarks(report["grid"], report["start"])):
        if paragraph := _escaped(words):
            yield f"\n{paragraph}\n"
    for heading, events in summary.logged(report["start"], story.turns()):
        yield f"\n{_turn(heading, events)}\n"
    for listing in summary.closing(story.so_far()):
        yield f"\n{_table(listing)}\n"
    if verdicts := summary.verdicts(story.result()):
        yield "\n## Result\n" + "".join(f"\n{_escaped(verdict)}\n" for verdict in verdicts)


def _escaped(words: str) -> str:
    """Escape anyone's words onto one line, with no power to format, link or mention."""
    return _LIST_HEAD.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(words.split())))


def _turn(heading: str, events: list[EventView]) -> str:
    lines = [
        f"- {_escaped(event['text'])}" + (f" ({_escaped(event['rule'])})" if event["rule"] else "")
        for event in events
    ]
    return f"## {heading}\n\n" + ("\n".join(lines) or summary.QUIET)


def _table(listing: Listing) -> str:
    rows = [listing.columns, ["---"] * len(listing.columns)]
    rows += [[_escaped(cell) for cell in row] for row in listing.rows]
    return f"## {listing.title}\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in rows)


class Chat(TypedDict):
    """A battle's turns as `messages`, each of at most 2,000 characters."""

    messages: list[str]


def story_chat(story: Story) -> Chat:
    return {"messages": list(_packed(_lines(story)))}


def _lines(story: Story) -> Iterator[str]:
    report = story.so_far()
    yield f"**{_harmless(report['title'])}** · {_harmless(summary.seat_words(report['seat']))}"
    for heading, events in summary.logged(report["start"], story.turns()):
        yield f"**{heading}**"
        yield from _bullets([event["text"] for event in events] or [summary.QUIET])
    view = summary.latest(story.so_far())
    yield "**Ships**"
    yield from _bullets(
        f"{_whose(name, side)}: damage {damage}; at {at}, velocity {velocity}"
        for name, side, damage, at, velocity, *_ in summary.ships(report["grid"], view).rows
    )
    if flying := summary.in_flight(report["grid"], view).rows:
        yield "**Missiles in flight**"
        yield from _bullets(
            f"{_whose(name, side)}: {status}; at {at}, velocity {velocity}"
            for name, side, status, at, velocity, *_ in flying
        )
    if verdicts := summary.verdicts(story.result()):
        yield "**Result**"
        yield from _bullets(verdicts)


def _whose(name: str, side: str) -> str:
    """Return a name with its side in brackets, if the seat knows the side."""
    return f"{name} ({side})" if side else name


def _bullets(items: Iterable[str]) -> Iterator[str]:
    for item in items:
        for number, line in enumerate(wrap(item, _LINE_LENGTH)):
            yield ("  " if number else "- ") + _harmless(line)


def _harmless(words: str) -> str:
    """Escape text for a chat. A backslash alone would not stop @everyone from ringing."""
    return _escaped(words).replace("@", f"@{_ZERO_WIDTH_SPACE}")


def _packed(lines: Iterable[str]) -> Iterator[str]:
    message = ""
    for line in lines:
        longer = f"{message}\n{line}" if message else line
        # Chats count as JavaScript does, to which an emoji is two characters.
        if len(longer.encode("utf-16-le")) > 2 * MESSAGE_LENGTH:
            yield message
            longer = line
        message = longer
    yield message
