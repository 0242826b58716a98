"""What shared code may rely on in any game's ships and orders. Each game declares the whole."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, NotRequired, Required

from typing_extensions import ReadOnly, TypedDict, TypeVar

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


def broken_words(broken: Iterable[str]) -> str:
    """Write a ship's broken systems for people, as "drive × 2, laser 1"."""
    counts = Counter(broken).items()
    return ", ".join(name if count == 1 else f"{name} × {count}" for name, count in counts)


def starts_unseen(ship: Mapping[str, object]) -> bool:
    """Return whether a scenario's ship is kept from other sides as the battle begins."""
    return ship.get("hidden") is True or "arrives" in ship
