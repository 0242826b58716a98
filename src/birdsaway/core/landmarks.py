"""Planets, stations and jump points: drawn and pointed at, with no gravity and no collision."""

from typing import Annotated, Any, NotRequired

from typing_extensions import ReadOnly, TypedDict

from birdsaway.core.names import checked_name
from birdsaway.core.schema import After, Key, Notation, Range, cached
from birdsaway.core.sheets import Place


class Landmark(TypedDict):
    name: Annotated[
        str, After(checked_name), Notation("A name"), Key("Name", "What the map calls it")
    ]
    at: ReadOnly[Place]
    radius: Annotated[
        float,
        Range(0, 1000),
        Key("Radius", "Its size, in hexes or inches. A ship within it has reached it", default=0.0),
    ]
    exit: NotRequired[
        Annotated[
            bool,
            Key(
                "Ships can leave here", "A ship within it can `leave` the battle", empty="none can"
            ),
        ]
    ]


@cached
def landmark_of(place: Any) -> Any:
    """Return the `Landmark` TypedDict with its `at` key checked as one game's kind of place."""
    at = Annotated[place, Key("Place", "Where its centre is")]
    make: Any = TypedDict
    return make("Landmark", {**Landmark.__annotations__, "at": at})
