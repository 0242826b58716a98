"""What may be typed in play besides orders: the referee's edits, and answers in mid-turn."""

from typing import Annotated, Final

from typing_extensions import TypedDict

from birdsaway.core.choices import ChoiceKind
from birdsaway.core.schema import Key, Range, edit_of
from birdsaway.core.sheets import landmark_of
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.order import Arrive, OrderSheet, Settings, Standoff, Target
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.values import Offset, Place
from birdsaway.games.yags.schema.view import Position
from birdsaway.ruleset.choices import Between, Choice, DefenceAnswer
from birdsaway.ruleset.interface import Schema
from birdsaway.ruleset.keys import MissileOrigin, Reveal
from birdsaway.ruleset.systems import Breakage


class Repairs(Reveal, Breakage, total=False):
    """What the referee may do to a ship, besides changing its keys."""

    restart: Annotated[
        bool,
        Key("Restart systems that are shut down", "Bring every system back", "Y14", folded=True),
    ]


ShipEdit = edit_of(ShipSheet, Repairs)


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


class AttackAnswer(TypedDict):
    attack: Annotated[bool, Key("Attack now", "Attack in this turn, or fly on")]
    standoff: Annotated[
        float,
        Range(0, 1_000_000),
        Between("standoffs", "standoff", "inches"),
        Key("Standoff", "How far off a pumped laser fires"),
    ]


CHOICES: Final[dict[ChoiceKind, Choice]] = {
    "attack": Choice("Whether a missile in reach attacks (Y8)", AttackAnswer),
    "defence": Choice("Which guns take which missiles (Y16)", DefenceAnswer),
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
