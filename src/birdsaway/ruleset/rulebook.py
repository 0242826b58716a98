"""A game's rules, read from its `rules.md`. The comment that opens that file gives the format."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from birdsaway.ruleset.placeholders import fill, fill_rows

Standing = Literal["text", "parent", "ruling"]

STANDINGS: dict[Standing, str] = {
    "text": "the missile rules say it",
    "parent": "from the parent game",
    "ruling": "our own ruling, not published",
}
_LABELS = {f"- **{standing.capitalize()}.**": standing for standing in STANDINGS}
_ON_PAPER = "Printed table"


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
        return [_filled(rule, tables or self._standard) for rule in self._rules]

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


def _filled(rule: Rule, tables: object) -> Rule:
    return replace(
        rule,
        gist=fill(rule.gist, tables),
        parts=tuple((standing, fill(words, tables)) for standing, words in rule.parts),
        tables=tuple(_filled_table(table, tables) for table in rule.tables),
    )


def _filled_table(table: RuleTable, tables: object) -> RuleTable:
    rows = tuple(row for cells in table.rows for row in fill_rows(cells, tables))
    return replace(table, title=fill(table.title, tables), rows=rows)
