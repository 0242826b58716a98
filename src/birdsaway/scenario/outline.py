"""The keys of a scenario that are the same in every game."""

from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.names import printable
from birdsaway.core.schema import After, Key, Named, Size
from birdsaway.core.victory import Victory
from birdsaway.ruleset.captains import CaptainKind
from birdsaway.ruleset.keys import Name, SideName, Turn


class Outline(TypedDict):
    title: Annotated[Name, Key("Title", "What the battle is called", default="Untitled battle")]
    briefing: Annotated[
        str, Size(4000), After(printable), Key("Briefing", "What every seat is told", default="")
    ]
    rules: Annotated[str, Key("Game", "Whose rules it is fought by")]
    turns: Annotated[Turn, Key("Turns", "How long it lasts", default=12)]
    captains: Annotated[
        dict[SideName, Annotated[CaptainKind, Named("captain")]],
        Size(limits.SIDES),
        Key("Captains", "The sides that the computer plays", default={}),
    ]
    victory: Annotated[list[Victory], Size(50), Key("Victory conditions", "Goals", default=[])]
    # The game's own schema checks these.
    house_rules: NotRequired[object]
    missiles: NotRequired[object]
    ships: NotRequired[object]
    orders: NotRequired[object]
