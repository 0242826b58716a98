"""A ship's orders for a turn."""

from functools import partial
from typing import Annotated, Required

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.schema import Key, Range, Size
from birdsaway.games.yags.schema.values import (
    MOST_FITTED,
    Bearing,
    ContactName,
    Distance,
    Fitted,
    MissileName,
    MountName,
    Offset,
    Place,
    WeaponName,
)
from birdsaway.ruleset.keys import OrderKeys, SalvoKeys, ShipName, Turn, shorthand

_folded = partial(Key, folded=True)
_course = partial(Key, rule="Y2", empty="as it was", clears=("burn", "move_to"))

Target = Annotated[ShipName, Key("Target", "An enemy ship")]
Dodge = Annotated[
    bool,
    Key(
        "Dodge point defence",
        "Dodge point defence",
        "Y11",
        default=False,
        hint="Harder to shoot down, at a cost to its attack.",
    ),
]
Standoff = Annotated[
    float,
    Range(0, 1000),
    Key(
        "Standoff (inches)",
        "How many inches off a pumped laser fires",
        "Y13",
        empty="its short range",
    ),
]
Arrive = Annotated[
    Turn, _folded("Arrive in turn", "The turn in which to attack", "Y21", empty="as soon as it can")
]


class Settings(TypedDict, total=False):
    """What is set as a missile is launched."""

    target: Required[Target]
    dodge: Dodge
    standoff: Standoff
    arrive: Arrive
    boost: Annotated[
        Offset,
        _folded(
            "Booster's burn each turn (g)",
            "The booster's burn in each turn",
            "Y5",
            empty="the autopilot chooses",
        ),
    ]


class LaunchSheet(SalvoKeys, Settings, total=False):
    boost_at_launch: Annotated[
        bool, _folded("Light the booster at launch", "Light it at once", "Y5", default=False)
    ]
    burn: Annotated[
        Offset,
        _folded("First burn (g)", "The missile's first burn", "Y21", empty="the autopilot flies"),
    ]


class FireSheet(TypedDict, total=False):
    target: Required[Target]
    count: Annotated[Fitted, Key("How many guns", "How many fire", empty="all that are free")]
    weapon: Annotated[WeaponName, _folded("Only this weapon", "Use only guns of this kind")]
    mount: Annotated[MountName, _folded("Only this mount", "Use only guns in this mount", "Y6")]


class SteerSheet(TypedDict, total=False):
    missile: Required[Annotated[MissileName, Key("Missile", 'Its name, such as `"Sunrise 3"`')]]
    burn: Annotated[
        Offset,
        Key(
            "Burn (g)",
            "This turn's burn; `[0, 0]` coasts. It still attacks if in reach, "
            "unless it is waiting for its `arrive` turn",
            "Y21",
            hint="In place of the autopilot's, for this turn.",
        ),
    ]
    jettison: Annotated[
        bool, Key("Jettison its booster", "Drop its booster before it moves", "Y5", default=False)
    ]


class OrderSheet(OrderKeys, total=False):
    launch: Annotated[
        list[Annotated[LaunchSheet, shorthand("missile")]],
        Size(limits.MISSILES),
        Key("Launch missiles", "Launches, made in order", "Y6", default=[]),
    ]
    burn: Annotated[
        Offset,
        Key("Burn (g)", "Its change of velocity", "Y2", clears=("move_to", "heading", "speed")),
    ]
    heading: Annotated[
        Bearing,
        _course("Bearing (o'clock)", 'Its bearing by the clock, as `2` or `"2:30"`'),
    ]
    speed: Annotated[Distance, _course("Distance (inches)", "Inches a turn on that bearing")]
    fire: Annotated[
        list[Annotated[FireSheet, shorthand("target")]],
        Size(MOST_FITTED),
        Key(
            "Fire guns at a ship",
            "Shots at ships. A ship's name alone means every gun",
            "Y16",
            default=[],
            needs=("guns",),
            hint="Guns fired at a ship do not defend this turn.",
        ),
    ]
    steer: Annotated[
        list[Annotated[SteerSheet, shorthand("missile")]],
        Size(limits.MISSILES),
        _folded(
            "Steer a missile",
            "Orders to the side's missiles in flight. Even a disabled ship can give them",
            "Y21",
            default=[],
        ),
    ]
    engage: Annotated[
        list[ContactName],
        Size(limits.MISSILES),
        _folded("Shoot at these missiles first", "Contacts to shoot at first", "Y16", default=[]),
    ]
    hold_fire: Annotated[
        bool,
        _folded(
            "Hold fire",
            "Shoot only at what `fire` and `engage` name",
            "Y16",
            default=False,
            hint="Shoot only at what this order names.",
        ),
    ]
    move_to: Annotated[
        Place,
        _folded(
            "Move by hand to",
            "A move by hand",
            "Y2",
            hint="With no limit.",
            clears=("burn", "heading", "speed"),
        ),
    ]
