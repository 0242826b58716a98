"""A missile design, worked out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol, TypeVar

from birdsaway.core.faults import Fault
from birdsaway.core.sheets import DesignT, Tables
from birdsaway.ruleset.forms import Choices, Field


@dataclass(frozen=True)
class DesignSheet:
    """A missile design's figures.

    `figures` is for programs. People get `lines`, and `parts` that sum to `totals`.
    """

    title: str
    figures: Mapping[str, bool | float | str]
    lines: tuple[tuple[str, str], ...]
    columns: tuple[str, ...] = ()
    parts: tuple[tuple[str, ...], ...] = ()
    totals: tuple[tuple[str, ...], ...] = ()


_Tables = TypeVar("_Tables", bound=Tables, contravariant=True)


class Designer(Protocol[_Tables, DesignT]):
    # The schema's `design`, to be had without loading the rest of the schema.
    SPEC: type[DesignT]

    def parts(self, tables: _Tables) -> Choices:
        """Return the names that a design may use."""

    def faults(self, tables: _Tables, wanted: DesignT) -> list[Fault]:
        """List every rule that a design breaks."""

    def fields(self, tables: _Tables) -> list[Field]: ...

    def design(self, tables: _Tables, wanted: DesignT) -> DesignSheet:
        """Work out a design's figures, or raise `Illegal` if it breaks a rule."""
