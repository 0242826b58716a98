"""Y3 to Y7: a missile design."""

from typing import Annotated, Literal

from typing_extensions import TypedDict

from birdsaway.core.schema import Key, Named
from birdsaway.games.yags.schema.values import TechLevel

MissileClass = Literal["light", "heavy"]

_Body = TypedDict(
    "_Body",
    {
        "tl": Annotated[
            TechLevel,
            Key(
                "Tech level",
                "Its tech level, which must be in the table and high enough for the warhead",
                "Y3",
            ),
        ],
        "class": Annotated[
            MissileClass, Named("class"), Key("Class", "The size of its body", "Y3")
        ],
    },
)


class Design(_Body):
    drive: Annotated[
        str, Named("drive"), Key("Drive", "It trades thrust for delta-v", "Y4", default="standard")
    ]
    warhead: Annotated[
        str,
        Named("warhead"),
        Key("Warhead", "What it does on a hit. Not every warhead fits a light missile", "Y7"),
    ]
    booster: Annotated[
        bool,
        Key(
            "NERV booster",
            "Whether it has a NERV booster, which only a light missile can take",
            "Y5",
            default=False,
        ),
    ]
