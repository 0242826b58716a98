"""T24: the table as a seat is shown it. A key that the seat may not know is left out."""

from typing import Literal

from typing_extensions import ReadOnly, TypedDict

from birdsaway.core import views
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.order import LaunchSheet
from birdsaway.games.tne.schema.ship import OwnRoll, ShipSheet
from birdsaway.games.tne.schema.values import Offset, Place

State = Literal["silent", "searching", "tracking", "lost", "runaway", "rogue", "adrift"]


class FlightView(TypedDict, total=False):
    """The rest of what its side knows of a missile: enough to fly it on."""

    age: int
    budget: int
    # What it flies at while it searches, and that point's place and velocity in axial hexes.
    aim: str
    aim_course: list[int]
    # How that velocity changes each turn, to and fro, if the ship holds an odd heading.
    aim_swing: list[int]
    by_class: bool
    confusable: bool
    tries: int
    own_roll: OwnRoll
    # The chance that a side has yet to see it; 1 if left out.
    unseen: dict[str, float]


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
    flight: FlightView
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
