"""Y3 to Y7: a missile design, and what its odds may be told."""

from typing import Annotated, Literal, NotRequired

from typing_extensions import TypedDict

from birdsaway.core.schema import Key, Named, Range
from birdsaway.games.yags.schema.values import TechLevel

MissileClass = Literal["light", "heavy"]

_Body = TypedDict(
    "_Body",
    {
        "tl": Annotated[TechLevel, Key("Tech level", "Its tech level", "Y3")],
        "class": Annotated[
            MissileClass, Named("class"), Key("Class", "The size of its body", "Y3")
        ],
    },
)


class DesignSpec(_Body):
    drive: Annotated[
        str, Named("drive"), Key("Drive", "It trades thrust for delta-v", "Y4", default="standard")
    ]
    warhead: Annotated[str, Named("warhead"), Key("Warhead", "What it carries", "Y7")]
    booster: Annotated[bool, Key("NERV booster", "It has a NERV booster", "Y5", default=False)]


_DODGE = "The missiles dodge point defence, at a cost to their attack."
_STANDOFF = "Inches from which a pumped laser fires; its short range if left out."


class AttackOptions(TypedDict):
    dodge: Annotated[bool, Key(rule="Y11", hint=_DODGE, default=False)]
    range: NotRequired[
        Annotated[float, Range(0, 1000.0), Key("Standoff", rule="Y13", hint=_STANDOFF)]
    ]
