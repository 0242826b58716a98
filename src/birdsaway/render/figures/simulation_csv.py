"""A sweep as a table for a spreadsheet: a row for each value."""

import csv
import io

from birdsaway.analysis.estimates import Interval, Point, Sweep
from birdsaway.render.figures.simulation import value_words

_FORMULA = tuple("=+-@\t\r\n＝＋－＠")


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
