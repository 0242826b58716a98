"""T24: the table as a seat is shown it. A key that the seat may not know is left out."""

from typing import Literal

from typing_extensions import ReadOnly, TypedDict

from birdsaway.core import views
from birdsaway.core.data import Json
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.order import LaunchSheet
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.games.tne.schema.values import Offset, Place

State = Literal[
    "silent", "searching", "tracking", "lost", "runaway", "rogue", "adrift", "controlled"
]


class MissileSheet(TypedDict, total=False):
    design: str
    ship: str
    order: LaunchSheet
    state: State
    target: str | None
    # The seat may give it a move under T13.
    steer: bool
    nose: int
    thrust: int
    fuel: int
    active: bool
    asset: int
    programmed: bool
    toward: Place
    # T32: the number of the director that guides it.
    director: int
    # For a side's look-ahead: the attributes that it may know, as `saving` declares them.
    flight: Json
    true_asset: int
    fault: int


class PieceView(views.PieceView):
    at: ReadOnly[Place]
    velocity: ReadOnly[Offset]


class ShipView(views.ShipView):
    at: ReadOnly[Place]
    velocity: ReadOnly[Offset]
    sheet: ReadOnly[ShipSheet]


class MissileView(views.MissileView):
    at: ReadOnly[Place]
    velocity: ReadOnly[Offset]
    sheet: ReadOnly[MissileSheet]


class Position(views.Position):
    ships: ReadOnly[list[ShipView]]
    missiles: ReadOnly[list[MissileView]]
    designs: ReadOnly[dict[str, DesignSpec]]
