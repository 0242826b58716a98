"""What a rule set lays out for people: design sheets and printed cards.

Figures come from the tables given, house rules and all.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol

from birdsaway.core.faults import Fault
from birdsaway.core.sheets import DesignIn, DesignT, TablesIn
from birdsaway.core.views import ViewIn
from birdsaway.ruleset.forms import Choices, Field
from birdsaway.ruleset.rulebook import RuleTable


@dataclass(frozen=True)
class TickBoxes:
    """Boxes to tick off: `total` of something, of which `used` is already gone."""

    label: str
    total: float
    used: float = 0
    note: str = ""
    # A long track prints several to a box, unless every box counts, as on a hull.
    one_each: bool = False


@dataclass(frozen=True)
class Card:
    """A printed record of one ship or missile.

    `figures` are printed large, `lines` small, and `blanks` are labelled lines to write on.
    """

    subtitle: str
    figures: tuple[tuple[str, str], ...]
    lines: tuple[tuple[str, str], ...] = ()
    tracks: tuple[TickBoxes, ...] = ()
    tables: tuple[RuleTable, ...] = ()
    blanks: tuple[str, ...] = ()


class Cards(Protocol[TablesIn, DesignIn, ViewIn]):
    def design_card(self, tables: TablesIn, design: DesignIn) -> Card:
        """Return the card for one missile of a design, which is given as a scenario writes it."""

    def ship_card(self, tables: TablesIn, view: ViewIn, name: str) -> Card:
        """Return the card for a ship as it stands, with only what the view holds."""

    def reference(self, tables: TablesIn) -> tuple[RuleTable, ...]:
        """Return the summary tables that go on the printed reference, beside the rules' own."""


def table(
    title: str, rule: str, columns: Iterable[object], rows: Iterable[Iterable[object]]
) -> RuleTable:
    return RuleTable(title, rule, _cells(columns), tuple(map(_cells, rows)))


def figures(**values: object) -> tuple[tuple[str, str], ...]:
    """Return a card's figures, each labelled by its keyword. Any that is None is left out."""
    known = {key: value for key, value in values.items() if value is not None}
    labels = (key.replace("_", " ").capitalize() for key in known)
    return tuple(zip(labels, _cells(known.values()), strict=True))


def other_lines(lines: Iterable[tuple[str, str]], *shown: str) -> tuple[tuple[str, str], ...]:
    """Return the labelled lines, less those that the card shows in another way."""
    return tuple(line for line in lines if line[0] not in shown)


def magazine(stock: dict[str, int]) -> tuple[TickBoxes, ...]:
    return tuple(TickBoxes(name, left, note=f"{left} aboard") for name, left in stock.items())


def _cells(values: Iterable[object]) -> tuple[str, ...]:
    return tuple(f"{value:.10g}" if isinstance(value, float) else str(value) for value in values)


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


class Designer(Protocol[TablesIn, DesignT]):
    # The schema's `design`, to be had without loading the rest of the schema.
    SPEC: type[DesignT]

    def parts(self, tables: TablesIn) -> Choices:
        """Return the names that a design may use."""

    def faults(self, tables: TablesIn, wanted: DesignT) -> list[Fault]:
        """List every rule that a design breaks."""

    def fields(self, tables: TablesIn) -> list[Field]: ...

    def design(self, tables: TablesIn, wanted: DesignT) -> DesignSheet:
        """Work out a design's figures, or raise `Illegal` if it breaks a rule."""
