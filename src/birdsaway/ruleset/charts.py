"""Chances as people read them: percentages, and a few bars for any number of results."""

from collections.abc import Mapping
from itertools import accumulate, pairwise
from typing import TypedDict

# Results at either end that together are rarer than this share the nearest bar.
_TAIL = 0.001
_CERTAIN = 1 - 1e-13


class Bar(TypedDict):
    label: str
    chance: float


class Chart(TypedDict):
    """Bars that sum to 1, in order."""

    title: str
    bars: list[Bar]


def percent(chance: float) -> str:
    """Return a chance as a percentage, never rounding a mere near-certainty to 0% or 100%."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    if chance >= 0.9995:
        return "100%" if chance > _CERTAIN else ">99.9%"
    return f"{chance:.1%}" if chance else "0%"


def chart(
    title: str, chances: Mapping[int, float], apart: Mapping[int, str] | None = None, most: int = 14
) -> Chart:
    """Return a bar chart of chances, grouping results evenly into at most `most` bars.

    Each result in `apart` gets a further bar of its own, with the label given there.
    """
    apart = {result: label for result, label in (apart or {}).items() if result in chances}
    runs = _runs(
        {result: chances[result] for result in sorted(chances) if result not in apart}, most
    )
    bars = {run[0]: Bar(label=_span(run), chance=sum(chances[r] for r in run)) for run in runs}
    bars |= {result: Bar(label=label, chance=chances[result]) for result, label in apart.items()}
    return {"title": title, "bars": [bars[first] for first in sorted(bars)]}


def _runs(chances: Mapping[int, float], most: int) -> list[list[int]]:
    results = list(chances)
    first = sum(so_far < _TAIL for so_far in accumulate(chances.values()))
    end = len(results) - sum(so_far < _TAIL for so_far in accumulate(reversed([*chances.values()])))
    if results and first >= end:
        return [results]
    if len(results) <= most:
        return [[result] for result in results]
    width = -(-(end - first) // most)
    cuts = [0, *range(first + width, end, width), len(results)]
    return [results[start:stop] for start, stop in pairwise(cuts)]


def _span(run: list[int]) -> str:
    return f"{run[0]:,}" if len(run) == 1 else f"{run[0]:,} to {run[-1]:,}"
