"""A missile design, worked out."""

from dataclasses import dataclass

from birdsaway.core.data import Json


@dataclass(frozen=True)
class DesignSheet:
    """`figures` is for programs. People get `lines`, and `parts` that sum to `totals`."""

    title: str
    figures: Json
    lines: tuple[tuple[str, str], ...]
    columns: tuple[str, ...] = ()
    parts: tuple[tuple[str, ...], ...] = ()
    totals: tuple[tuple[str, ...], ...] = ()
