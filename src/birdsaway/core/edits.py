"""A referee's edit, once it is checked. A game's schema declares the keys inside it."""

from collections.abc import Mapping
from typing import Annotated, Any, Generic, final

from typing_extensions import TypedDict, TypeVar

# Code that only hands an edit on leaves these out.
NewShipT = TypeVar("NewShipT", default=Any)
ChangesT = TypeVar("ChangesT", default=Any)
NewMissileT = TypeVar("NewMissileT", default=Any)


@final
class ChangeShip(TypedDict):
    ship: str
    set: Annotated[Mapping[str, object], "changes to a ship"]


@final
class ChangeMissile(TypedDict, Generic[ChangesT]):
    missile: str
    set: ChangesT


@final
class AddShip(TypedDict, Generic[NewShipT]):
    add_ship: NewShipT


@final
class AddMissile(TypedDict, Generic[NewMissileT]):
    add_missile: NewMissileT


@final
class RemoveShip(TypedDict):
    remove_ship: str


@final
class RemoveMissile(TypedDict):
    remove_missile: str


Edit = (
    ChangeShip
    | AddShip[NewShipT]
    | RemoveShip
    | ChangeMissile[ChangesT]
    | AddMissile[NewMissileT]
    | RemoveMissile
)
