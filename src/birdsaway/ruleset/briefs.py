"""What the referee asks of a ship that the computer commands."""

from typing import Annotated

from typing_extensions import TypedDict

from birdsaway.core.schema import Key, Named, Range

_Ship = Annotated[str, Named("ship")]


class Brief(TypedDict, total=False):
    attack: Annotated[_Ship, Key("Attack", "The one ship to attack, for as long as it can")]
    guard: Annotated[_Ship, Key("Guard", "The ship to stay beside")]
    flee: Annotated[bool, Key("Flee", "Run from the enemy", default=False)]
    hold_fire: Annotated[
        bool, Key("Hold fire", "Attack no ship. It still shoots at missiles", default=False)
    ]
    quiet_until: Annotated[
        float,
        Range(0, 100_000),
        Key(
            "Lie quiet until an enemy is within",
            "Do nothing while every enemy is beyond so many hexes or inches",
        ),
    ]
    break_off: Annotated[
        int,
        Range(1, 1_000_000),
        Key("Break off at damage", "Flee once it has so many points of damage, or boxes marked"),
    ]


BriefKey = Annotated[
    Brief,
    Key(
        "Brief for the computer",
        "What a [computer captain](captains.md#briefing-a-ship) is to do with this ship",
        seen_by="referee",
        editable=True,
        folded=True,
    ),
]
