"""Printed aids: one self-contained HTML document, laid out for paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from birdsaway.render.documents.pages import page_parts
from birdsaway.render.map.grids import round_step
from birdsaway.render.story.after_action import SideSheet
from birdsaway.ruleset.cards import Card, TickBoxes
from birdsaway.ruleset.rulebook import Rule, RuleTable

# In millimetres.
PAPERS: dict[str, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
# In pixels; with its title and legend it fills either paper.
MAP_SIZE = (760, 890)
_MOST_BOXES = 75
_MOST_SINGLE_BOXES = 600


@dataclass(frozen=True)
class NamedCard:
    """A card under its name. A ship's has its side, and that side's place among the sides."""

    name: str
    card: Card
    side: tuple[str, int] | None = None


@dataclass(frozen=True)
class SeatCards:
    """One seat's cards, which share no page with another's. `note` says whose they are."""

    note: str
    designs: Sequence[NamedCard]
    ships: Sequence[NamedCard]


@dataclass(frozen=True)
class Reference:
    game: str
    rules: Sequence[Rule]
    tables: Sequence[RuleTable]
    # The numbers of the rules whose figures the house rules change.
    changed: set[str]
    # Each change, in words.
    house_rules: Sequence[str]
    credit: str


@dataclass(frozen=True)
class Aids:
    """Everything that is to be printed.

    `note` says whose view this is, and of which turn. What is empty is left out.
    """

    title: str
    turn: str
    note: str
    sheets: Sequence[SeatCards]
    reference: Reference | None
    map: str
    after_action: Sequence[SideSheet] = ()
    chance_plot: str = ""


@dataclass(frozen=True)
class Boxes:
    count: int
    ticked: int
    each: int


def boxes(track: TickBoxes) -> Boxes:
    """Lay out a track's tick boxes.

    Only wholly used ones are ticked, so the last means all gone.
    """
    each = round_step(track.total / (_MOST_SINGLE_BOXES if track.one_each else _MOST_BOXES))
    count = ceil(track.total / each)
    return Boxes(count, count if track.used >= track.total else int(track.used // each), each)


def aids_page(aids: Aids, paper: str) -> str:
    width, height = PAPERS[paper]
    layout = {"paper": paper, "width": width, "height": height}
    return "".join(page_parts("aids.html", aids=aids, boxes=boxes, **layout))
