"""What the referee may say of a missile in flight."""

from typing import Annotated

from typing_extensions import TypedDict

from birdsaway.core.schema import Key, Range
from birdsaway.games.yags.schema.order import Arrive, Settings, Standoff, Target
from birdsaway.games.yags.schema.values import Offset, Place
from birdsaway.ruleset.keys import MissileOrigin


class Placing(TypedDict, total=False):
    at: Annotated[Place, Key("Place", "Where it is")]
    velocity: Annotated[Offset, Key("Velocity", "Inches a turn")]
    fuel: Annotated[
        float,
        Range(0, 4000),
        Key("Delta-v left", "The delta-v left, up to all that it holds", "Y4"),
    ]


class MissileEdit(Placing, total=False):
    target: Target
    # With no default, so that an edit can turn it off.
    dodge: Annotated[bool, Key("Dodge point defence", "Whether it dodges", "Y11")]
    standoff: Standoff
    arrive: Arrive
    jettison: Annotated[bool, Key("Take its booster away", "Take its booster away", "Y5")]


class NewMissile(MissileOrigin, Placing, Settings, total=False):
    """Left out, `at` and `velocity` are its ship's, and it has all its delta-v."""
