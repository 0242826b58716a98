"""Y22: the table as a seat is shown it. A key that the seat may not know is left out."""

from typing_extensions import ReadOnly, TypedDict

from birdsaway.core import views
from birdsaway.core.data import Json
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.values import Offset, Place


class BoosterSheet(TypedDict):
    boost: Offset
    fuel: float
    lights: int


class MissileSheet(TypedDict, total=False):
    side: str
    number: int
    ship: str
    launched: int
    at: Place
    velocity: Offset
    size: int
    engageable: bool
    ended: bool
    # An attack gives these away.
    warhead: str
    target: str | None
    fuel: float
    dodge: bool
    # Only its own side ever knows these.
    design: str
    thrust: float
    agility: int
    standoff: float | None
    arrive: int | None
    due: int | None
    booster: BoosterSheet | None
    spent: bool
    # For a side's look-ahead: the attributes that it may know, as `saving` declares them.
    flight: Json


class Fitness(TypedDict):
    """What hull damage and shutdowns leave of a ship for the coming turn."""

    band: str
    thrust: float
    gunnery: int
    evasion: int | None
    dampers: int
    salvoes: list[int]
    shut_down: dict[str, int]


class PieceView(views.PieceView):
    at: ReadOnly[Place]
    velocity: ReadOnly[Offset]


class ShipView(views.ShipView):
    at: ReadOnly[Place]
    velocity: ReadOnly[Offset]
    sheet: ReadOnly[ShipSheet]
    now: Fitness


class MissileView(views.MissileView):
    at: ReadOnly[Place]
    velocity: ReadOnly[Offset]
    sheet: ReadOnly[MissileSheet]


class Position(views.Position):
    ships: ReadOnly[list[ShipView]]
    missiles: ReadOnly[list[MissileView]]
    designs: ReadOnly[dict[str, DesignSpec]]
