"""Filling a rule's text from the tables in force, with `str.format`'s braces.

    {booster.delay}          1            the figure at that path; a switch reads yes or no
    {booster.delay:turn}     1 turn       counted, so that 2 reads "2 turns"
    {damper.attack:+}        +30          with its sign
    {attack.difficulty:Name} Average      with a capital
    {attack.size_floor|none} none         what to say where the tables have no such entry
    {mounts.*.light_rate}                 in a table's row, which is repeated for each mount
    {mounts.*}                            that mount's name
    {guns.*.*.damage}        85/100       a figure for each tech level
    {guns.*.*.damage:levels} 8/9          those tech levels

It does without a template engine, which would take longer to load than `rules` takes to run.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from string import Formatter

_STARRED = re.compile(r"\{([\w.*-]*\*)")


def fill(text: str, tables: object, names: Sequence[str] = ()) -> str:
    """Fill a text's placeholders from the tables. `names` replace the stars in a path, in order."""
    return "".join(
        words + ("" if field is None else _filled(field, style or "", tables, names))
        for words, field, style, _ in Formatter().parse(text)
    )


def fill_rows(cells: Sequence[str], tables: object) -> Iterator[tuple[str, ...]]:
    """Yield a filled row for each entry that a row's stars can stand for, or one if it has none."""
    path = max(_STARRED.findall("".join(cells)), key=len, default="")
    for names in _entries(tables, path.split(".") if path else []):
        yield tuple(fill(cell, tables, names) for cell in cells)


def _entries(value: object, path: Sequence[str]) -> Iterator[tuple[str, ...]]:
    if not path:
        yield ()
    elif path[0] == "*":
        for name, entry in _in_order(value):
            yield from ((name, *rest) for rest in _entries(entry, path[1:]))
    else:
        yield from _entries(_table(value)[path[0]], path[1:])


def _filled(field: str, style: str, tables: object, names: Sequence[str]) -> str:
    path, optional, otherwise = field.partition("|")
    value, stars = tables, iter(names)
    for step in path.split("."):
        key = next(stars) if step == "*" else step
        if optional and key not in _table(value):
            return otherwise
        value = _table(value)[key]
    return _written(key if step == "*" else value, style)


def _written(value: object, style: str) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case int() | float():
            figure = f"{value:{'+' if style == '+' else ''}.10g}".replace("-", "−")
            return figure if style in ("", "+") else f"{figure} {style}{'' if value == 1 else 's'}"
        case list():
            return ", ".join(_written(each, style) for each in value)
        case Mapping() if style == "levels":
            return "/".join(tl for tl, _ in _in_order(value))
        case Mapping():
            return "/".join(_written(each, style) for _, each in _in_order(value))
    return str(value).capitalize() if style == "Name" else str(value)


def _in_order(value: object) -> list[tuple[str, object]]:
    """Return a table's entries: in rising order if they are tech levels, or else as written."""
    entries = list(_table(value).items())
    levels = all(name.isdecimal() for name, _ in entries)
    return sorted(entries, key=lambda entry: int(entry[0])) if levels else entries


def _table(value: object) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        raise TypeError(f"{value!r} is a figure, not a table")
    return value
