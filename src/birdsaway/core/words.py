"""Counts, lists and values, as a sentence has them."""

from collections import Counter
from collections.abc import Iterable, Sequence


def counted(count: int, one: str, many: str = "") -> str:
    """Return a count with its noun. The plural is `many`, or else `one` with an s."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def joined_with_and(names: Sequence[str]) -> str:
    """Join one or more names, as in "Ajax, Hector and Paris"."""
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


def spelled(value: object) -> str:
    """Put any key's value into words."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{round(value, 2):.10g}".replace("-", "−")
    if isinstance(value, dict) and value:
        return f"({', '.join(f'{name} {spelled(inner)}' for name, inner in value.items())})"
    if isinstance(value, list) and value:
        return ", ".join(map(spelled, value))
    return "none" if value in (None, [], {}) else str(value)


def broken_words(broken: Iterable[str]) -> str:
    """Write a ship's broken systems for people, as "drive × 2, laser 1"."""
    counts = Counter(broken).items()
    return ", ".join(name if count == 1 else f"{name} × {count}" for name, count in counts)


def plain_number(number: float) -> float:
    """Return a whole number as an int, so that it is written without a point."""
    return int(number) if number.is_integer() else number
