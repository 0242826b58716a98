"""What the referee may say of a missile in flight."""

from typing import Annotated

from typing_extensions import TypedDict

from birdsaway.core.schema import Key
from birdsaway.games.tne.schema.order import Targeting
from birdsaway.games.tne.schema.values import Hour, MissileFuel, Offset, Place, ProgrammedAsset
from birdsaway.ruleset.keys import MissileOrigin, ShipName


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
