"""How numbers are written for people."""

from collections.abc import Iterable, Sequence
from functools import lru_cache


@lru_cache(maxsize=4096)
def figure(number: float) -> str:
    """Write a number to two places at most, with a real minus sign."""
    return f"{round(number, 2) + 0.0:.12g}".replace("-", "−")


def signed(number: float) -> str:
    return figure(number) if number < 0 else f"+{figure(number)}"


def vector(pair: Sequence[float]) -> str:
    return f"[{figure(pair[0])}, {figure(pair[1])}]"


def tech_levels(levels: Iterable[str]) -> str:
    return ", ".join(f"TL{tl}" for tl in sorted(levels, key=int))
