"""Counts and lists, as a sentence has them."""

from collections.abc import Sequence


def counted(count: int, one: str, many: str = "") -> str:
    """Return a count with its noun. The plural is `many`, or else `one` with an s."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def joined_with_and(names: Sequence[str]) -> str:
    """Join one or more names, as in "Ajax, Hector and Paris"."""
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"
