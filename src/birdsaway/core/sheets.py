"""What shared code may rely on in any game's ships, orders and landmarks.

Each game declares the whole of its own ships and orders.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count
from typing import Annotated, Any, NotRequired, Required, cast

from typing_extensions import ReadOnly, TypedDict, TypeVar

from birdsaway.core.names import checked_name
from birdsaway.core.schema import After, Key, Notation, Range, cached

# As a scenario writes them: "0510", [5, 10] or [1.5, -2]; and { 4 = 1 } or [1.5, -2].
Place = str | Sequence[float]
Offset = Mapping[str, int] | Sequence[float]

# Shared code hands these on, or walks them by their schema, but knows none of their keys.
Tables = Mapping[str, object]
DesignSpec = Annotated[Mapping[str, object], "a missile design"]


class ShipSheet(TypedDict):
    name: str
    side: str
    at: ReadOnly[Place]
    velocity: ReadOnly[Offset]
    damage: int
    hidden: NotRequired[bool]
    arrives: NotRequired[int]
    by_hand: NotRequired[bool]
    notes: NotRequired[str]
    broken: NotRequired[list[str]]
    # Missing from an enemy's view of it.
    magazine: dict[str, int]


class LaunchSheet(TypedDict):
    missile: str
    count: NotRequired[int]
    target: ReadOnly[NotRequired[str]]


class OrderSheet(TypedDict, total=False):
    turn: Required[int]
    ship: Required[str]
    cancel: list[str]
    leave: bool
    surrender: bool
    burn: ReadOnly[Offset]
    move_to: ReadOnly[Place]
    launch: ReadOnly[Sequence[LaunchSheet]]


class MissileSheet(TypedDict, total=False):
    design: str
    ship: str
    target: str | None


# A rule set is generic in its own sheets. Left out, each is what shared code may rely on.
TablesT = TypeVar("TablesT", bound=Tables, default=Tables)
DesignT = TypeVar("DesignT", bound=DesignSpec, default=DesignSpec)
ShipT = TypeVar("ShipT", bound=ShipSheet, default=ShipSheet)
OrderT = TypeVar("OrderT", bound=OrderSheet, default=OrderSheet)
# The same, for a protocol that is only ever given one.
TablesIn = TypeVar("TablesIn", bound=Tables, default=Tables, contravariant=True)
DesignIn = TypeVar("DesignIn", bound=DesignSpec, default=DesignSpec, contravariant=True)
OrderIn = TypeVar("OrderIn", bound=OrderSheet, default=OrderSheet, contravariant=True)


# The keys of an order that move a ship by hand.
BY_HAND = ("move_to", "heading", "speed")


def by_hand_part(order: OrderT) -> OrderT:
    """Return only an order's move by hand, which even a disabled ship makes."""
    return cast("OrderT", {k: v for k, v in order.items() if k in ("turn", "ship", *BY_HAND)})


def without_empty_lists(order: OrderT) -> OrderT:
    return cast("OrderT", {key: value for key, value in order.items() if value != []})


def starts_unseen(ship: Mapping[str, object]) -> bool:
    """Return whether a scenario's ship is kept from other sides as the battle begins."""
    return ship.get("hidden") is True or "arrives" in ship


class Landmark(TypedDict):
    """A planet, station or jump point. It has no gravity, and nothing collides with it."""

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


def unbroken(kind: str, counts: Iterable[int], broken: Collection[str]) -> list[int]:
    """Return how many of each entry still work. Systems are numbered across entries: "gun 3"."""
    numbers = count(1)
    return [sum(f"{kind} {next(numbers)}" not in broken for _ in range(each)) for each in counts]
