"""Write a sweep as a chart of each ship's chances and damage, or as a spreadsheet."""

import csv
import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from birdsaway.analysis.estimates import Interval, Point, ShipEstimate, Sweep
from birdsaway.render.drawing import svg
from birdsaway.render.drawing.symbols import shape
from birdsaway.render.drawing.theme import THEMES
from birdsaway.render.figures.simulation import affected, value_words

_WIDTH, _HEIGHT = 900, 660
_LEFT, _RIGHT, _INSET = 70, 690, 24
_THEME = THEMES["dark"]
_PANEL = 215
_TOPS = (105, 370)
_STEPS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25)

# A share from 0 to 1, and its interval.
Reading = tuple[float, Interval]
_FORMULA = tuple("=+-@\t\r\n＝＋－＠")


@dataclass(frozen=True)
class _Plot:
    """The layout of a sweep's chart.

    `ships` gives each its colour and shape, and `xs` each point's place across the page.
    """

    sweep: Sweep
    ships: dict[str, int]
    xs: list[float]
    # Numbers are joined by lines. Anything else stands alone, as there is nothing between.
    numeric: bool


def sweep_svg(sweep: Sweep) -> str:
    values = [point["value"] for point in sweep["points"]]
    numbers = [v for v in values if isinstance(v, int | float) and not isinstance(v, bool)]
    numeric = len(numbers) == len(values)
    xs = _places(numbers if numeric else list(range(len(values))), numeric)
    ships = affected(sweep) or list(sweep["points"][0]["ships"])
    plot = _Plot(sweep, _looks(sweep, ships, len(_THEME.sides)), xs, numeric)
    parts = [
        f"<title>{svg.safe(sweep['title'])}: {svg.safe(sweep['vary'])}</title>",
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="{_THEME.ground}"/>',
        *_heading(plot, len(ships)),
        *_panel(plot, _TOPS[0], "Chance of being disabled", _disabled),
        *_panel(plot, _TOPS[1], "Mean damage, as a share of what disables the ship", _damage),
        *_axis(plot),
        *_legend(plot),
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" '
        f'font-family="{svg.FONT}" font-size="13" fill="{_THEME.muted}">{"".join(parts)}</svg>\n'
    )


def _looks(sweep: Sweep, ships: list[str], looks: int) -> dict[str, int]:
    """Choose each ship's colour and shape. A side's first ship looks as the side does on a map."""
    sides = {name: s["side"] for point in sweep["points"] for name, s in point["ships"].items()}
    order = list(sweep["points"][0]["wins"])
    first = {sides[name]: name for name in reversed(ships[:looks]) if sides[name] in order}
    own = {name: order.index(side) for side, name in first.items()}
    spare = (
        look for look in (*range(len(order), looks), *range(looks)) if look not in own.values()
    )
    return {name: own[name] if name in own else next(spare) for name in ships[:looks]}


def _disabled(ship: ShipEstimate) -> Reading:
    return ship["disabled"], ship["disabled_interval"]


def _damage(ship: ShipEstimate) -> Reading:
    low, high = ship["mean_damage_interval"]
    # A ship that keeps no damage has none to show.
    hull = ship["hull"] or 1
    return ship["mean_damage"] / hull, (low / hull, min(high / hull, 1))


def _places(values: list[float], numeric: bool) -> list[float]:
    low, high = min(values), max(values)
    inset = _INSET if numeric and high > low else (_RIGHT - _LEFT) / 2 / len(set(values))
    scale = (_RIGHT - _LEFT - 2 * inset) / ((high - low) or 1)
    return [_LEFT + inset + (value - low) * scale for value in values]


def _heading(plot: _Plot, ships: int) -> Iterator[str]:
    title = svg.shortened(plot.sweep["title"], 20, _WIDTH - 2 * _LEFT)
    yield svg.text(_LEFT, 38, title, f'font-size="20" font-weight="600" fill="{_THEME.ink}"')
    counts = sorted({point["trials"] for point in plot.sweep["points"]})
    trials = f"{counts[0]:,}" + (f" to {counts[-1]:,}" if len(counts) > 1 else "")
    some = f" · The {len(plot.ships)} worst hit of {ships} ships" * (ships > len(plot.ships))
    notes = f"{trials} battles a value, with 95% intervals · Seed {plot.sweep['seed']}{some}"
    yield svg.text(_LEFT, 60, notes)


def _panel(
    plot: _Plot, top: float, title: str, read: Callable[[ShipEstimate], Reading]
) -> Iterator[str]:
    points = sorted(zip(plot.xs, plot.sweep["points"], strict=True), key=lambda pair: pair[0])
    series = [
        [(x, read(point["ships"][name])) for x, point in points if name in point["ships"]]
        for name in plot.ships
    ]
    highest = max(high for readings in series for _, (_, (_, high)) in readings)
    step = next(step for step in _STEPS if highest <= 4 * step)

    def y(share: float) -> float:
        return top + _PANEL * (1 - share / (4 * step))

    yield svg.text(_LEFT, top - 12, title, f'font-weight="600" fill="{_THEME.ink}"')
    for share in (step * rung for rung in range(5)):
        colour = _THEME.bold_grid if share else _THEME.faint
        yield svg.path(svg.line([(_LEFT, y(share)), (_RIGHT, y(share))]), f'stroke="{colour}"')
        yield svg.text(_LEFT - 8, y(share) + 4, f"{100 * share:g}%", 'text-anchor="end"')
    for index, (look, readings) in enumerate(zip(plot.ships.values(), series, strict=True)):
        aside = 0 if plot.numeric else _aside(plot, index)
        marks = [(x + aside, y(mid), y(low), y(high)) for x, (mid, (low, high)) in readings]
        yield from _series(plot, look, marks)


def _aside(plot: _Plot, index: int) -> float:
    """Return how far across to shift a ship's mark, so that ships stand side by side."""
    gap = min(16, (_RIGHT - _LEFT) / len(plot.xs) / (len(plot.ships) + 1))
    return gap * (index - (len(plot.ships) - 1) / 2)


def _series(
    plot: _Plot, index: int, marks: list[tuple[float, float, float, float]]
) -> Iterator[str]:
    """Draw one ship's series.

    Each mark is an x, then the heights of the estimate and its bounds.
    """
    colour = _THEME.sides[index]
    if plot.numeric and len(marks) > 1:
        edge = [(x, low) for x, _, low, _ in marks] + [(x, high) for x, _, _, high in marks[::-1]]
        shade = min(0.2, 0.6 / len(plot.ships))
        yield svg.path(f"{svg.line(edge)}Z", f'fill="{colour}" fill-opacity="{shade:.2f}"')
        middle = svg.line((x, mid) for x, mid, _, _ in marks)
        yield svg.path(middle, f'fill="none" stroke="{colour}" stroke-width="2"')
    else:
        bars = "".join(svg.line([(x, low), (x, high)]) for x, _, low, high in marks)
        yield svg.path(bars, f'stroke="{colour}" stroke-width="2"')
    radius = 4.5 if len(marks) <= 30 else 2.5
    yield from (_marker(index, x, mid, radius) for x, mid, _, _ in marks)


def _marker(index: int, x: float, y: float, radius: float) -> str:
    look = f'fill="{_THEME.sides[index]}" transform="translate({x:.1f} {y:.1f})"'
    return svg.path(shape(index, radius), look)


def _axis(plot: _Plot) -> Iterator[str]:
    """Draw the horizontal axis, labelling as many of the values as fit without touching."""
    foot, free = _TOPS[1] + _PANEL, 0.0
    labels = [value_words(point["value"]) for point in plot.sweep["points"]]
    room = 120 if plot.numeric else max((_RIGHT - _LEFT) / len(labels) - 12, 60)
    for x, label in sorted(zip(plot.xs, labels, strict=True)):
        words = svg.shortened(label, 13, room)
        half = svg.text_width(words, 13) / 2
        if x - half >= free:
            yield svg.path(svg.line([(x, foot), (x, foot + 6)]), f'stroke="{_THEME.faint}"')
            yield svg.text(x, foot + 22, words, 'text-anchor="middle"')
            free = x + half + 10
    name = svg.shortened(plot.sweep["vary"], 13, _RIGHT - _LEFT)
    look = f'text-anchor="middle" fill="{_THEME.ink}"'
    yield svg.text((_LEFT + _RIGHT) / 2, foot + 50, name, look)


def _legend(plot: _Plot) -> Iterator[str]:
    for index, (name, look) in enumerate(plot.ships.items()):
        y = _TOPS[0] + 6 + 24 * index
        yield _marker(look, _RIGHT + 28, y, 5)
        words = svg.shortened(name, 13, _WIDTH - _RIGHT - 54)
        yield svg.text(_RIGHT + 42, y + 4.5, words, f'fill="{_THEME.ink}"')


def sweep_csv(sweep: Sweep) -> str:
    rows = [_row(point) for point in sweep["points"]]
    heads = list(dict.fromkeys(head for row in rows for head in row))
    out = io.StringIO()
    # Quoted, so that a spreadsheet that splits on semicolons cannot start a cell inside a name.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_text, (sweep["vary"], *heads)))
    for point, row in zip(sweep["points"], rows, strict=True):
        writer.writerow([_value(point["value"]), *(row.get(head, "") for head in heads)])
    # Without a byte-order mark, Excel reads anything but ASCII in the wrong alphabet.
    return out.getvalue() if out.getvalue().isascii() else f"\ufeff{out.getvalue()}"


def _row(point: Point) -> dict[str, float]:
    row: dict[str, float] = {"trials": point["trials"]}
    for name, ship in point["ships"].items():
        row |= _estimate(f"{name} disabled", ship["disabled"], ship["disabled_interval"])
        row |= _estimate(f"{name} damage", ship["mean_damage"], ship["mean_damage_interval"])
    for side, won in point["wins"].items():
        row |= _estimate(f"{side} wins", won["chance"], won["interval"])
    return row


def _estimate(head: str, value: float, interval: Interval) -> dict[str, float]:
    figures = {head: value, f"{head} low": interval[0], f"{head} high": interval[1]}
    return {head: round(figure, 6) for head, figure in figures.items()}


def _value(value: object) -> object:
    return value if type(value) in (int, float) else _text(value_words(value))


def _text(words: str) -> str:
    """Prefix an apostrophe where needed, to keep a spreadsheet from running text as a formula."""
    return f"'{words}" if words.lstrip(" ").startswith(_FORMULA) else words
