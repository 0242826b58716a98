"""Design sheets and rules, in the terminal."""

from collections.abc import Mapping, Sequence

from rich.box import SIMPLE_HEAD
from rich.console import Console, Group
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from birdsaway.ruleset.cards import DesignSheet
from birdsaway.ruleset.rulebook import STANDINGS, Rule, RuleTable
from birdsaway.ruleset.tables import HouseRule

_COLOURS = {"text": "green", "parent": "cyan", "ruling": "yellow", "house": "magenta"}


def print_design(console: Console, sheet: DesignSheet) -> None:
    console.print(sheet.title, style="bold")
    if sheet.parts:
        parts = Table(box=SIMPLE_HEAD)
        for index, column in enumerate(sheet.columns):
            parts.add_column(column, justify="right" if index else "left", overflow="fold")
        for row in sheet.parts:
            parts.add_row(*row)
        for row in sheet.totals:
            parts.add_row(*row, style="bold")
        console.print(parts)
    console.print(_pairs([(Text(label, "dim"), value) for label, value in sheet.lines]))


def print_rules(console: Console, rules: Sequence[Rule], changed: Sequence[HouseRule]) -> None:
    """Print each statement beside its standing, and each house rule under the rule it changes."""
    for rule in rules:
        console.print(f"{rule.number} {rule.title}", style="bold")
        rows: list[tuple[str, str]] = list(rule.parts)
        rows += [("house", change_words(c)) for c in changed if c["rule"] == rule.number]
        console.print(_pairs([(Text(f"{s:6}", _COLOURS[s]), words) for s, words in rows]))
        for table in rule.tables:
            console.print(Padding(_rule_table(table), (1, 0, 0, 2), expand=False))
        console.print()
    key = "; ".join(f"{standing}: {meaning}" for standing, meaning in STANDINGS.items())
    console.print(f"{key}{'; house: changed by your house rules' if changed else ''}.", style="dim")


def change_words(change: HouseRule) -> str:
    entry, value, was = change["entry"], change["value"], change["standard"]
    if isinstance(value, dict):
        return f"{entry} is added, with {_entries(value)}"
    note = "added" if was is None else f"standard: {_spelled(was)}"
    return f"{entry} = {_spelled(value)} ({note})"


def _entries(table: Mapping[str, object]) -> str:
    return ", ".join(f"{key.replace('_', ' ')} {_spelled(value)}" for key, value in table.items())


def _spelled(value: object) -> str:
    if isinstance(value, dict):
        return f"({_entries(value)})"
    if isinstance(value, list):
        return f"[{', '.join(map(_spelled, value))}]"
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _rule_table(table: RuleTable) -> Group:
    grid = Table(box=SIMPLE_HEAD, show_header=bool(table.columns), show_edge=False, pad_edge=False)
    for column in table.columns:
        grid.add_column(column, overflow="fold")
    for row in table.rows:
        grid.add_row(*row)
    return Group(Text(table.title, "bold"), grid)


def _pairs(rows: Sequence[tuple[Text, str]]) -> Padding:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*row)
    return Padding(grid, (0, 0, 0, 2), expand=False)
