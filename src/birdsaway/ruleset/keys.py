"""The keys and kinds of value that every game's schema has."""

from typing import Annotated, Required

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.names import checked_name
from birdsaway.core.schema import After, Before, Key, Named, Notation, Range, Size

Name = Annotated[str, After(checked_name), Notation("A name")]
ShipName = Annotated[str, Named("ship")]
SideName = Annotated[str, Named("side")]
DesignName = Annotated[str, Named("missile design")]
Turn = Annotated[int, Range(1, limits.TURNS)]

Magazine = Annotated[
    dict[DesignName, Annotated[int, Range(0, limits.MISSILES)]],
    Size(limits.DESIGNS),
    Key(
        "Magazine", "All the missiles that it carries, as `{ Dart = 4 }`", default={}, editable=True
    ),
]
COUNT = Key("How many", "How many alike", default=1, stepped=True)
SalvoSize = Annotated[int, Range(1, limits.MISSILES), COUNT]


def shorthand(key: str) -> Before:
    """For a table in a list, where a name alone stands for `{ key = name }`."""

    def spell_out(typed: object) -> object:
        return {key: typed} if isinstance(typed, str) else typed

    return Before(spell_out)


def text(typed: object) -> str:
    """For a `Read` that takes a word or two."""
    if not isinstance(typed, str) or len(typed) > limits.TEXT_LENGTH:
        raise ValueError(f"Must be text of at most {limits.TEXT_LENGTH} characters")
    return typed


class ShipKeys(TypedDict):
    name: Annotated[Name, Key("Name", "Its name, which no other ship may have", seen_by="all")]
    side: Annotated[Name, Named("side"), Key("Side", "The side that it fights for", seen_by="all")]


class OrderKeys(TypedDict, total=False):
    turn: Required[Annotated[Turn, Key("Turn", "The turn in which it is carried out")]]
    ship: Required[Annotated[ShipName, Key("Ship", "Whose order it is")]]
    cancel: Annotated[
        list[Annotated[str, Named("order key"), Notation("A key of an order")]],
        Size(limits.KEYS),
        Key("Cancel", "Keys to strike from this ship's orders above", default=[]),
    ]


class MissileOrigin(TypedDict):
    """Of a missile that the referee puts on the table."""

    missile: Annotated[DesignName, Key("Design", "Its design")]
    ship: Annotated[ShipName, Key("From", "The ship that it came from")]
