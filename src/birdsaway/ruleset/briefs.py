"""What the referee asks of a ship that the computer commands."""

from typing import Annotated

from typing_extensions import TypedDict

from birdsaway.core.schema import Key, Named, Range

_Ship = Annotated[str, Named("ship")]


class Brief(TypedDict, total=False):
    attack: Annotated[
        _Ship, Key("Attack", "Attack only this ship, even a neutral, while it can be hurt")
    ]
    guard: Annotated[_Ship, Key("Guard", "Stay beside this ship, and attack from there")]
    flee: Annotated[
        bool,
        Key("Flee", "Run from the nearest armed enemy, launching at any in range", default=False),
    ]
    hold_fire: Annotated[bool, Key("Hold fire", "Shoot only at missiles", default=False)]
    quiet_until: Annotated[
        float,
        Range(0, 100_000),
        Key(
            "Lie quiet until an enemy is within",
            "Lie quiet until an enemy is this near, or a missile comes",
        ),
    ]
    break_off: Annotated[
        int,
        Range(1, 1_000_000),
        Key("Break off at damage", "Flee at this much damage"),
    ]
    surrender_at: Annotated[
        int,
        Range(1, 1_000_000),
        Key("Surrender at damage", "At this much damage, flee if it can, and otherwise surrender"),
    ]


BriefKey = Annotated[
    Brief,
    Key(
        "Brief for the computer",
        "Its [captain's instructions](captains.md#briefing-a-ship)",
        seen_by="referee",
        editable=True,
        folded=True,
    ),
]
