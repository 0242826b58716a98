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
        str,
        Size(4000),
        After(printable),
        Key("Briefing", "A text that **every side reads**", default=""),
    ]
    rules: Annotated[str, Key("Game", 'The game, `"tne"` or `"yags"`')]
    turns: Annotated[Turn, Key("Turns", "How long it lasts", default=12)]
    system_damage: Annotated[
        bool,
        Key("Hits break systems", "Hits break guns, drives and other systems", default=False),
    ]
    captains: Annotated[
        dict[SideName, Annotated[CaptainKind, Named("captain")]],
        Size(limits.SIDES),
        Key(
            "Captains",
            'Sides that the [computer plays](captains.md): `{ Red = "computer" }`',
            default={},
        ),
    ]
    victory: Annotated[
        list[Victory],
        Size(50),
        Key(
            "Victory conditions",
            "Ways to win, which every side reads",
            default=[],
        ),
    ]
    allies: Annotated[
        list[Annotated[list[SideName], Size(limits.SIDES, 2)]],
        Size(limits.SIDES),
        Key(
            "Allies",
            'Sides that fight and win together: `[["Blue", "Green"]]`',
            default=[],
            folded=True,
        ),
    ]
    neutral: Annotated[
        list[SideName],
        Size(limits.SIDES),
        Key(
            "Neutral sides",
            "Sides that only defend themselves",
            default=[],
            folded=True,
        ),
    ]
    companion: Annotated[
        bool,
        Key(
            "Companion play",
            "Every ship is moved by hand",
            default=False,
            folded=True,
        ),
    ]
    sequel: Annotated[
        str,
        Size(limits.NAME_LENGTH),
        After(printable),
        Key(
            "Sequel",
            "The name of the [scenario that follows](reference/campaigns.md#sequels) this one",
            default="",
            hint="The title of the scenario that these ships go on into. Empty: the same table.",
            folded=True,
        ),
    ]
    # The game's own schema checks these.
    landmarks: NotRequired[
        Annotated[object, Key(help="Each `[[landmarks]]` is a planet, a station or a jump point")]
    ]
    house_rules: NotRequired[
        Annotated[
            object,
            Key(help="A table of [house rules](house-rules.md), or the name of a file of them"),
        ]
    ]
    missiles: NotRequired[Annotated[object, Key(help="Each `[missiles.NAME]` is a design")]]
    ships: NotRequired[
        Annotated[object, Key(help="Each `[[ships]]` is a ship, and there must be one")]
    ]
    orders: NotRequired[
        Annotated[
            object,
            Key(
                help="Each `[[orders]]` is one ship's orders for a turn",
                empty="ships coast and defend themselves",
            ),
        ]
    ]
