"""The keys and kinds of value that every game's schema has."""

from functools import partial
from typing import Annotated, NotRequired, Required

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.names import checked_name, printable
from birdsaway.core.schema import After, Before, Key, Named, Notation, Range, Size

Name = Annotated[str, After(checked_name), Notation("A name")]
ShipName = Annotated[str, Named("ship")]
SideName = Annotated[str, Named("side")]
DesignName = Annotated[str, Named("missile design")]
Turn = Annotated[int, Range(1, limits.TURNS)]

_Stock = Annotated[
    dict[DesignName, Annotated[int, Range(0, limits.MISSILES)]], Size(limits.DESIGNS)
]
# A key that the program writes, to remember something.
recorded = partial(Key, recorded=True, folded=True)
FullMagazine = Annotated[
    _Stock, recorded("Magazine when full", "What the editor rearms it to", empty="what it carries")
]
Canisters = Annotated[int, Range(0, 1000)]
Magazine = Annotated[
    _Stock,
    Key(
        "Magazine", "All the missiles that it carries, as `{ Dart = 4 }`", default={}, editable=True
    ),
]
COUNT = Key("How many", "How many alike", default=1, stepped=True)


def shorthand(key: str) -> Before:
    """Return an annotation that reads a name alone as the table `{ key = name }`."""

    def spell_out(typed: object) -> object:
        return {key: typed} if isinstance(typed, str) else typed

    return Before(spell_out)


def text(typed: object) -> str:
    """Return what was typed if it is short text, or raise. For use in a `Read`."""
    if not isinstance(typed, str) or len(typed) > limits.TEXT_LENGTH:
        raise ValueError(f"Must be text of at most {limits.TEXT_LENGTH} characters")
    return typed


class Brief(TypedDict, total=False):
    """What the referee asks of a ship that the computer commands."""

    attack: Annotated[
        ShipName, Key("Attack", "Attack only this ship, even a neutral, while it can be hurt")
    ]
    guard: Annotated[ShipName, Key("Guard", "Stay beside this ship, and attack from there")]
    flee: Annotated[
        bool,
        Key("Flee", "Run from the nearest armed enemy, launching at any in range", default=False),
    ]
    hold_fire: Annotated[bool, Key("Hold fire", "Shoot only at missiles", default=False)]
    quiet_until: Annotated[
        float,
        Range(0, 100_000),
        Key(
            "Lie quiet until an enemy is within",
            "Lie quiet until an enemy is this near, or a missile comes",
        ),
    ]
    break_off: Annotated[
        int,
        Range(1, 1_000_000),
        Key("Break off at damage", "Flee at this much damage"),
    ]
    surrender_at: Annotated[
        int,
        Range(1, 1_000_000),
        Key("Surrender at damage", "At this much damage, flee if it can, and otherwise surrender"),
    ]


BriefKey = Annotated[
    Brief,
    Key(
        "Brief for the computer",
        "Its [captain's instructions](captains.md#briefing-a-ship)",
        seen_by="referee",
        editable=True,
        folded=True,
    ),
]
_HIDDEN = Key("Hidden", "It starts unseen", empty="everyone sees it", folded=True)
_ARRIVES = Key(
    "Arrives in turn",
    "It comes on at `at` as this turn begins, and is its side's secret until then",
    empty="it is there from the start",
    editable=True,
    one_battle=True,
    folded=True,
)
_BY_HAND = Key(
    "Moved by hand",
    "Its side moves it freely",
    empty="it moves by burns",
    seen_by="all",
    editable=True,
    folded=True,
)
_NOTES = Key("Notes", "For its own side and the referee to read", editable=True, folded=True)
MOST_SYSTEMS = 1000
_BROKEN = Key(
    "Broken systems",
    'Systems that do not work, as `["drive", "launcher 1"]`. Its other keys stay as it was built',
    hint="Such as drive, or launcher 1.",
    seen_by="all",
    folded=True,
)


class ShipKeys(TypedDict):
    name: Annotated[Name, Key("Name", "No two may be the same", seen_by="all")]
    side: Annotated[
        Name, Named("side"), Key("Side", "Whom it fights for", seen_by="all", editable=True)
    ]
    hidden: NotRequired[Annotated[bool, _HIDDEN]]
    arrives: NotRequired[Annotated[Turn, _ARRIVES]]
    by_hand: NotRequired[Annotated[bool, _BY_HAND]]
    notes: NotRequired[Annotated[str, Size(2000), After(printable), _NOTES]]
    brief: NotRequired[BriefKey]
    broken: NotRequired[Annotated[list[Name], Size(MOST_SYSTEMS), _BROKEN]]


def _not_again(hidden: bool) -> bool:
    if hidden:
        raise ValueError("A side never loses what it knows, so a ship cannot be hidden in play")
    return hidden


class Reveal(TypedDict, total=False):
    """The keys with which the referee shows a hidden ship. A game's `ship_edit` has them too."""

    hidden: Annotated[bool, After(_not_again), Key("Hidden", "`false` shows it to everyone")]
    reveal_to: Annotated[
        list[SideName],
        Size(limits.SIDES),
        Key("Reveal to", "Sides that identify it, with their allies"),
    ]


class OrderKeys(TypedDict, total=False):
    turn: Required[Annotated[Turn, Key("Turn", "When it is carried out")]]
    ship: Required[Annotated[ShipName, Key("Ship", "Whose order it is")]]
    cancel: Annotated[
        list[Annotated[str, Named("order key"), Notation("A key of an order")]],
        Size(limits.KEYS),
        Key(
            "Cancel",
            "Keys to strike from this ship's orders written above, in every turn",
            default=[],
        ),
    ]
    leave: Annotated[
        bool,
        Key(
            "Leave the battle",
            "Leave, if it ends this turn in action within an exit",
            default=False,
            hint="It goes if it ends this turn within an exit.",
            clears=("surrender",),
        ),
    ]
    surrender: Annotated[
        bool,
        Key(
            "Surrender",
            "Give up at the end of this turn",
            default=False,
            hint="It gives up at the end of this turn, and everyone is told.",
            folded=True,
            clears=("leave",),
        ),
    ]


class MissileOrigin(TypedDict):
    """The design and ship of a missile that the referee puts on the table."""

    missile: Annotated[DesignName, Key("Design", "Its design")]
    ship: Annotated[ShipName, Key("From", "The ship that it came from")]


class SalvoKeys(TypedDict, total=False):
    missile: Required[Annotated[DesignName, Key("Missile", "The design to launch")]]
    count: Annotated[int, Range(1, limits.MISSILES), COUNT]
