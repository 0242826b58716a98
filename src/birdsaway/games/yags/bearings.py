"""Y2: courses by the clock. Twelve o'clock is up the map, where y is least."""

from math import atan2, cos, hypot, sin, tau

from birdsaway.games.yags.labels import figure

_HOUR = tau / 12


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
