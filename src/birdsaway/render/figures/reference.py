"""Print design sheets, rules and exact odds in the terminal."""

from collections.abc import Iterable, Mapping, Sequence

from rich.box import SIMPLE_HEAD
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from birdsaway.ruleset.cards import DesignSheet
from birdsaway.ruleset.charts import Chart, percent
from birdsaway.ruleset.odds import Advice, AttackOdds
from birdsaway.ruleset.rulebook import STANDINGS, Rule, RuleTable
from birdsaway.ruleset.tables import HouseRule

_COLOURS = {"text": "green", "parent": "cyan", "ruling": "yellow", "house": "magenta"}
_EIGHTHS = " ▏▎▍▌▋▊▉"
_LONGEST_BAR = 48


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
    console.print(_pairs(sheet.lines))


def print_rules(console: Console, rules: Sequence[Rule], changed: Sequence[HouseRule]) -> None:
    """Print each statement beside its standing, and each house rule under the rule it changes."""
    for rule in rules:
        console.print(f"{rule.number} {rule.title}", style="bold")
        rows: list[tuple[str, str]] = list(rule.parts)
        rows += [("house", house_rule_words(c)) for c in changed if c["rule"] == rule.number]
        console.print(_pairs([(Text(f"{s:6}", _COLOURS[s]), words) for s, words in rows]))
        for table in rule.tables:
            console.print(Padding(_rule_table(table), (1, 0, 0, 2), expand=False))
        console.print()
    key = "; ".join(f"{standing}: {meaning}" for standing, meaning in STANDINGS.items())
    console.print(f"{key}{'; house: changed by your house rules' if changed else ''}.", style="dim")


def house_rule_words(change: HouseRule) -> str:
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


def print_attack(console: Console, odds: AttackOdds) -> None:
    console.print(f"{odds['count']:,} × {odds['missile']} against {odds['target']}", style="bold")
    console.print(f"{odds['headline']}:")
    console.print(_pairs(_headline(odds)))
    _section(console, odds["chart"]["title"], _chart(odds["chart"], console.width))
    fates = [(fate, _mean(mean), mean / odds["count"]) for fate, mean in odds["fates"].items()]
    _section(console, "Where the missiles go, on average", _bars(fates, console.width, "yellow"))
    _section(console, "Working", _pairs(odds["working"]))
    _notes(console, odds["notes"])


def print_programming(console: Console, advice: Advice) -> None:
    console.print(advice["title"], style="bold")
    console.print(_indented(" ".join(advice["why"])))
    for title, rows in advice["tables"].items():
        _section(console, title, _table(rows))
    chart = advice["difficulties"][advice["best"]]["chart"]
    _section(console, chart["title"], _chart(chart, console.width))
    _notes(console, advice["notes"])


def _headline(odds: AttackOdds) -> list[tuple[str, str]]:
    if effect := odds["effect"]:
        return [(f"Mean {effect['name']}", f"{_mean(effect['mean'])} of {effect['most']:,}")]
    disabled, at_best = percent(odds["disabled"]), odds["disabled_at_best"]
    damage = f"{_mean(odds['mean_damage'])} of {odds['most_damage']:,} {odds['damage_unit']}"
    return [
        ("Disabled", disabled if at_best is None else f"{disabled} (at best {percent(at_best)})"),
        ("Mean damage", damage),
    ]


def _mean(mean: float) -> str:
    return "<0.01" if 0 < mean < 0.005 else f"{mean:,.2f}"


def _section(console: Console, title: str, body: RenderableType) -> None:
    console.print()
    console.print(title, style="bold")
    console.print(body)


def _notes(console: Console, notes: Iterable[str]) -> None:
    for note in notes:
        console.print()
        console.print(note, style="dim")


def _indented(body: RenderableType) -> Padding:
    return Padding(body, (0, 0, 0, 2), expand=False)


def _pairs(rows: Iterable[tuple[str | Text, str]]) -> Padding:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(overflow="fold")
    grid.add_column(overflow="fold")
    for label, value in rows:
        grid.add_row(Text(label, "dim") if isinstance(label, str) else label, value)
    return _indented(grid)


def _table(rows: Sequence[Sequence[str]]) -> Padding:
    grid = Table.grid(padding=(0, 2))
    for index in range(len(rows[0])):
        grid.add_column(justify="right" if index else "left", overflow="fold")
    for index, row in enumerate(rows):
        grid.add_row(*row, style=None if index else "dim")
    return _indented(grid)


def _chart(chart: Chart, width: int) -> Padding:
    return _bars([(bar["label"], "", bar["chance"]) for bar in chart["bars"]], width, "cyan")


def _bars(rows: Sequence[tuple[str, str, float]], width: int, colour: str) -> Padding:
    """Draw a bar for each row of a label, a figure and a chance. The likeliest is the longest."""
    labels, figures = max(len(row[0]) for row in rows), max(len(row[1]) for row in rows)
    room = max(1, min(_LONGEST_BAR, width - labels - figures - 14))
    scale = 8 * room / max(chance for _, _, chance in rows)
    lines = Text()
    for label, figure, chance in rows:
        whole, part = divmod(round(chance * scale), 8)
        lines.append(f"{label:{labels}}  {figure:>{figures}} {percent(chance):>6}  ")
        lines.append(f"{'█' * whole}{_EIGHTHS[part].strip()}\n", colour)
    lines.rstrip()
    return _indented(lines)
