"""A battle's report as JSON, written a turn at a time."""

import json
from collections.abc import Iterator, Mapping

from birdsaway.analysis.report import Story

_encode = json.JSONEncoder(allow_nan=False).encode


def story_json(story: Story, more: Mapping[str, object]) -> Iterator[str]:
    """Yield a report as JSON, with the keys of `more` added. An iterator is written as a list."""
    yield '{"turns": '
    yield from _list(story.turns())
    for key, value in {**story.so_far(), **more}.items():
        if key != "turns":
            yield f", {_encode(key)}: "
            yield from _list(value) if isinstance(value, Iterator) else [_encode(value)]
    yield "}\n"


def _list(items: Iterator[object]) -> Iterator[str]:
    yield "["
    for index, item in enumerate(items):
        yield (", " if index else "") + _encode(item)
    yield "]"
