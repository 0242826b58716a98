"""What the editor's routes return."""

from dataclasses import dataclass

from birdsaway.core.board import Grid
from birdsaway.core.data import XY
from birdsaway.core.faults import FaultJson
from birdsaway.core.sheets import DesignSpec
from birdsaway.ruleset.rulebook import Rule
from birdsaway.scenario.drafts.draft import Draft
from birdsaway.scenario.drafts.forms import DraftForms


@dataclass(frozen=True)
class GameTitle:
    name: str
    title: str


@dataclass(frozen=True)
class SampleShip:
    name: str
    words: str


@dataclass(frozen=True)
class SampleDesign(SampleShip):
    design: DesignSpec


@dataclass(frozen=True)
class SampleList:
    """`blank_design` is to be filled in from a book, in a game that takes a missile's figures."""

    ships: list[SampleShip]
    designs: list[SampleDesign]
    blank_design: DesignSpec | None


@dataclass(frozen=True)
class SideIcon:
    name: str
    icon: str


@dataclass(frozen=True)
class DrawnCourse:
    xy: XY
    vxy: XY


@dataclass(frozen=True)
class HouseRuleLine:
    rule: str
    words: str


@dataclass(frozen=True)
class DraftReview:
    """All that the editor shows of a draft. `next_side` names one more, if there is room.

    `worn` are the ships that are damaged or short of stores.
    """

    game: str
    grid: Grid
    faults: list[FaultJson]
    sides: list[SideIcon]
    next_side: str | None
    ships: list[DrawnCourse]
    worn: list[str]
    fields: DraftForms
    house_rules: list[HouseRuleLine]
    changed_rules: list[Rule]


@dataclass(frozen=True)
class ChangedDraft:
    """`lost` names each order, victory condition and captain that the change takes away."""

    draft: Draft
    lost: list[str]


@dataclass(frozen=True)
class TomlFile:
    toml: str


@dataclass(frozen=True)
class PrintLink:
    link: str
