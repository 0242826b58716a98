"""Designing a missile: what is asked, and the sheet that comes back."""

from dataclasses import dataclass
from typing import Literal

from birdsaway.core.data import Json


@dataclass(frozen=True)
class Choice:
    """One key of a design. `flag` is its command-line option; `options` come from the tables."""

    key: str
    flag: str
    label: str
    kind: Literal["number", "one", "many", "switch"]
    options: tuple[str, ...] = ()
    # None where the designer must choose.
    default: str | bool | None = None


@dataclass(frozen=True)
class DesignSheet:
    """`figures` is for programs. People get `lines`, and `parts` that sum to `totals`."""

    title: str
    figures: Json
    lines: tuple[tuple[str, str], ...]
    columns: tuple[str, ...] = ()
    parts: tuple[tuple[str, ...], ...] = ()
    totals: tuple[tuple[str, ...], ...] = ()
