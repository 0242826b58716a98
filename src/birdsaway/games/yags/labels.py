"""How numbers and courses are written for people. Twelve o'clock is up the map (Y2)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import atan2, cos, hypot, sin, tau

_HOUR = tau / 12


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


def direction(hour: float) -> tuple[float, float]:
    """Return a vector of one inch toward an hour, rounded as platforms' sines differ slightly."""
    return round(sin(hour * _HOUR), 9) + 0.0, round(-cos(hour * _HOUR), 9) + 0.0


def course(x: float, y: float) -> tuple[float, float]:
    """Return a velocity's hour, over 0 and up to 12, and its speed."""
    hour = round(atan2(x, 0.0 - y) / _HOUR, 2) % 12
    return hour or 12.0, hypot(x, y)


def course_words(x: float, y: float) -> str:
    hour, speed = course(x, y)
    return f"{figure(speed)}\" at {figure(hour)} o'clock" if speed else "at rest"


def term(amount: int, label: str) -> str:
    """Write one labelled term of a sum, or nothing if it is 0."""
    return f" {'−' if amount < 0 else '+'} {abs(amount)} {label}" if amount else ""
