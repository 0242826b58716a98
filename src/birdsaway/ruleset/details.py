"""A ship's details, made from its declared keys, so that a new key is shown without more code."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from birdsaway.core.schema import declarations
from birdsaway.ruleset.edit_events import spelled

# Label and value, ready to show: ("Fuel", "9 of 12").
Details = list[tuple[str, str]]

# Every page shows these in its own way.
_SHOWN_ELSEWHERE = (
    "name",
    "side",
    "at",
    "velocity",
    "damage",
    "hidden",
    "arrives",
    "by_hand",
    "brief",
)


class Line(NamedTuple):
    """A game's own wording for a key. `words` is given the whole sheet; "" drops the line."""

    label: str
    words: Callable[[Any], str]


def details(schema: type, sheet: Mapping[str, object], lines: Mapping[str, Line | None]) -> Details:
    """Describe the keys in `sheet`, which holds only what the reader may know.

    Keys in `lines` come first, and None there leaves a key out. Any other key is shown under its
    label, unless it has its default value.
    """
    shown = [
        (line.label, line.words(sheet)) for key, line in lines.items() if line and key in sheet
    ]
    for name, (key, _, _) in declarations(schema).items():
        plain = name not in lines and name not in _SHOWN_ELSEWHERE
        if plain and sheet.get(name) and sheet[name] != key.default:
            shown.append((key.label, spelled(sheet[name])))
    return [(label, words) for label, words in shown if words]
