"""What may be typed in play besides orders: the referee's edits, and answers in mid-turn."""

from typing import Annotated, Final

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.choices import ChoiceKind
from birdsaway.core.schema import Key, Size, edit_of
from birdsaway.core.sheets import landmark_of
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.order import OrderSheet, Targeting
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.values import Hour, MissileFuel, Offset, Place, ProgrammedAsset
from birdsaway.games.tne.schema.view import Position
from birdsaway.ruleset.choices import Choice, DefenceAnswer, MostBurn
from birdsaway.ruleset.interface import Schema
from birdsaway.ruleset.keys import MissileOrigin, Reveal, ShipName, SideName
from birdsaway.ruleset.systems import Breakage


class _Reveal(Reveal, total=False):
    bogey_to: Annotated[
        list[SideName],
        Size(limits.SIDES),
        Key("Show as a bogey to", "Sides that see it without identifying it", "T25"),
    ]


ShipEdit = edit_of(ShipSheet, _Reveal, Breakage)


class Placing(TypedDict, total=False):
    at: Annotated[Place, Key("Place", "The hex that it is in")]
    velocity: Annotated[Offset, Key("Velocity, by clock direction", "Hexes that it moves a turn")]
    fuel: Annotated[MissileFuel, Key("Fuel (G-turns)", "G-turns left, up to a full tank", "T3")]
    nose: Annotated[Hour, Key("Nose", "Where it points", "T12")]


class MissileEdit(Placing, total=False):
    target: Annotated[ShipName, Key("Tracking", "A ship that it now tracks")]
    asset: Annotated[
        ProgrammedAsset,
        Key(
            "Asset, believed and true",
            "Its asset, as its owner believes it and as it truly is",
            folded=True,
        ),
    ]
    true_asset: Annotated[
        ProgrammedAsset,
        Key("True asset alone", "Its true asset alone. Its owner is not told", folded=True),
    ]


class NewMissile(MissileOrigin, Placing, Targeting, total=False):
    """Left out, `at` and `velocity` are its ship's, and its tank is full."""


class SteerAnswer(TypedDict):
    burn: Annotated[Offset, MostBurn("most_burn"), Key("Burn", "Its burn; `{}` coasts")]
    nose: Annotated[Hour, Key("Nose", "Where it then points", pointed=True)]


CHOICES: Final[dict[ChoiceKind, Choice]] = {
    "steer": Choice("Moving a missile that has lost its track (T13)", SteerAnswer),
    "defence": Choice("Which guns take which missiles (T19)", DefenceAnswer),
}


SCHEMA: Final = Schema(
    Tables,
    DesignSpec,
    ShipSheet,
    OrderSheet,
    ShipEdit,
    MissileEdit,
    NewMissile,
    Position,
    landmark_of(Place),
)
