"""T5 and T6: a missile design."""

from typing import Annotated

from typing_extensions import TypedDict

from birdsaway.core.schema import Key, Named, Range, Size


class Design(TypedDict):
    tl: Annotated[
        int,
        Range(0, 99),
        Key("Tech level", "Its tech level, which must have a control package", "T5"),
    ]
    airframe: Annotated[
        str, Named("airframe"), Key("Airframe", "It gives the thrust, fuel and bay", "T6")
    ]
    warhead: Annotated[str, Named("warhead"), Key("Warhead", "It gives each hit's rating", "T20")]
    sensors: Annotated[
        list[Annotated[str, Named("sensor")]],
        Size(20),
        Key("Sensors", "What it sees with. It needs at least one", "T11", default=[]),
    ]
