"""Exact odds in the terminal."""

from collections.abc import Iterable, Sequence

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from birdsaway.ruleset.charts import Chart, percent
from birdsaway.ruleset.odds import Advice, AttackOdds

_EIGHTHS = " ▏▎▍▌▋▊▉"
_LONGEST_BAR = 48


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


def _pairs(rows: Iterable[tuple[str, str]]) -> Padding:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim", overflow="fold")
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*row)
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
