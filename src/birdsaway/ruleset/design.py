"""A missile design, worked out."""

from dataclasses import dataclass
from typing import Protocol

from birdsaway.core.data import Json
from birdsaway.core.sheets import DesignT, TablesT
from birdsaway.ruleset.forms import Field


@dataclass(frozen=True)
class DesignSheet:
    """`figures` is for programs. People get `lines`, and `parts` that sum to `totals`."""

    title: str
    figures: Json
    lines: tuple[tuple[str, str], ...]
    columns: tuple[str, ...] = ()
    parts: tuple[tuple[str, ...], ...] = ()
    totals: tuple[tuple[str, ...], ...] = ()


class Designer(Protocol[TablesT, DesignT]):
    def fields(self, tables: TablesT) -> list[Field]: ...

    def design(self, tables: TablesT, wanted: DesignT) -> DesignSheet:
        """An illegal design raises `Illegal`."""
