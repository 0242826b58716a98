"""A game's rules, read from its `rules.md`. The comment that opens that file gives the format.

The text is filled from the tables in force, with `str.format`'s braces.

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
from dataclasses import dataclass, replace
from pathlib import Path
from string import Formatter
from typing import Literal

Standing = Literal["text", "parent", "ruling"]

STANDINGS: dict[Standing, str] = {
    "text": "the missile rules say it",
    "parent": "from the parent game",
    "ruling": "our own ruling, not published",
}
_LABELS = {f"- **{standing.capitalize()}.**": standing for standing in STANDINGS}
_ON_PAPER = "Printed table"
_STARRED = re.compile(r"\{([\w.*-]*\*)")


@dataclass(frozen=True)
class RuleTable:
    """A table that serves the rule numbered `rule`. `columns` is empty if it has no headings."""

    title: str
    rule: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Rule:
    """One numbered rule. `parts` are its statements with their standings; `gist` sums it up."""

    number: str
    title: str
    gist: str
    parts: tuple[tuple[Standing, str], ...]
    tables: tuple[RuleTable, ...] = ()


class Book:
    """A game's rules, worded with figures from the tables given, or else from the standard ones."""

    def __init__(self, file: Path, standard: object) -> None:
        opening, *sections = file.read_text(encoding="utf-8").split("\n## ")
        self.credit = _one_line(opening.rpartition("-->")[2])
        self._standard = standard
        self._on_paper: list[RuleTable] = []
        self._rules = [self._read(section) for section in sections]
        self.numbers = [rule.number for rule in self._rules]

    def rules(self, tables: object = None) -> list[Rule]:
        return [_filled_rule(rule, tables or self._standard) for rule in self._rules]

    def changed(self, tables: object) -> list[Rule]:
        """List the rules that read differently under these tables."""
        if tables == self._standard:
            return []
        pairs = zip(self.rules(tables), self.rules(), strict=True)
        return [rule for rule, standard in pairs if rule != standard]

    def printed_tables(self, tables: object) -> list[RuleTable]:
        """List the rules' tables that are needed in play, and so go on the printed reference."""
        return [_filled_table(table, tables) for table in self._on_paper]

    def _read(self, section: str) -> Rule:
        heading, gist, *blocks = re.split(r"\n\n+(?!\|)|\n(?=- )", section.strip())
        number, title = heading.split(" ", 1)
        parts, tables = [], []
        for block in blocks:
            if block.startswith("- "):
                label, words = _one_line(block).split("** ", 1)
                parts.append((_LABELS[f"{label}**"], words))
            else:
                caption, _, columns, _, *rows = block.splitlines()
                kind, name = caption.split(": ", 1)
                heads = _cells(columns) if any(_cells(columns)) else ()
                tables.append(RuleTable(name, number, heads, tuple(map(_cells, rows))))
                if kind == _ON_PAPER:
                    self._on_paper.append(tables[-1])
        return Rule(number, title, _one_line(gist), tuple(parts), tuple(tables))


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _cells(row: str) -> tuple[str, ...]:
    # A bar inside braces belongs to its placeholder.
    return tuple(cell.strip() for cell in re.split(r"\|(?![^{]*\})", row)[1:-1])


def _filled_rule(rule: Rule, tables: object) -> Rule:
    return replace(
        rule,
        gist=fill(rule.gist, tables),
        parts=tuple((standing, fill(words, tables)) for standing, words in rule.parts),
        tables=tuple(_filled_table(table, tables) for table in rule.tables),
    )


def _filled_table(table: RuleTable, tables: object) -> RuleTable:
    rows = tuple(row for cells in table.rows for row in fill_rows(cells, tables))
    return replace(table, title=fill(table.title, tables), rows=rows)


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
