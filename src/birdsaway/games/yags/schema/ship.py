"""A ship. A key is its side's secret unless it is `seen_by` all (Y22)."""

from functools import partial
from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.schema import Key, Range, Size
from birdsaway.games.yags.schema.values import (
    MOST_FITTED,
    Fitted,
    HullSize,
    MountName,
    Offset,
    Place,
    TechLevel,
    Toughness,
    WeaponName,
)
from birdsaway.ruleset.keys import COUNT, FullMagazine, Magazine, Reveal, ShipKeys, shorthand

Score = Annotated[int, Range(0, 200)]

_public = partial(Key, seen_by="all")
_editable = partial(Key, seen_by="all", editable=True)


class Launcher(TypedDict):
    mount: Annotated[MountName, Key("Mount", "The kind of mount", "Y6")]
    count: Annotated[Fitted, COUNT]


class GunSheet(TypedDict):
    weapon: Annotated[WeaponName, Key("Weapon", "The kind of gun")]
    mount: Annotated[MountName, Key("Mount", "What it is fitted in", "Y6", start="light turret")]
    tl: Annotated[TechLevel, Key("Tech level", "Its tech level", start=12)]
    count: Annotated[Fitted, COUNT]
    piercing: NotRequired[
        Annotated[bool, Key("Piercing", "Its hits pierce armour", "Y18", folded=True)]
    ]


class ShipSheet(ShipKeys):
    at: Annotated[Place, _editable("Place", "Where it is")]
    velocity: Annotated[Offset, _editable("Velocity", "Inches a turn", default=[0.0, 0.0])]
    size: Annotated[
        HullSize,
        _editable(
            "Size",
            "It gives the hull boxes",
            "Y19",
            start=24,
            default=24,
            waived_by="by_hand",
        ),
    ]
    soak: NotRequired[
        Annotated[
            Toughness,
            _editable(
                "Soak",
                "What it takes off each hit",
                "Y18",
                start=36,
                waived_by="by_hand",
            ),
        ]
    ]
    armour: Annotated[Toughness, _editable("Armour", "Added to its soak", "Y18", default=0)]
    thrust: Annotated[
        float,
        Range(0, 100),
        _editable(
            "Thrust (g)",
            "The g that it can burn, undamaged. At 0 it has no drive",
            "Y2",
            default=0.0,
        ),
    ]
    gunnery: Annotated[
        Score, _editable("Gunnery", "Attribute × skill, for guns and dampers", "Y15", default=12)
    ]
    evasion: NotRequired[
        Annotated[Score, _editable("Evasion", "Its dodge score", "Y10", empty="it never dodges")]
    ]
    dampers: Annotated[
        int, Range(0, MOST_FITTED), _editable("Dampers", "Its nuclear dampers", "Y17", default=0)
    ]
    magazine_tons: Annotated[
        float,
        Range(0, limits.MISSILES),
        Key("Magazine tons", "Room beyond what the mounts hold", "Y6", default=0.0),
    ]
    launchers: Annotated[
        list[Annotated[Launcher, shorthand("mount")]],
        Size(MOST_FITTED),
        _public("Launchers", f"Its missile mounts, up to {MOST_FITTED} in all", "Y6", default=[]),
    ]
    magazine: Magazine
    guns: Annotated[
        list[Annotated[GunSheet, shorthand("weapon")]],
        Size(MOST_FITTED),
        _editable("Guns", f"Its guns, up to {MOST_FITTED} in all", "Y15", default=[]),
    ]
    heavy_armour: Annotated[
        bool,
        _public(
            "Heavy armour",
            "Its armour resists piercing in full",
            "Y18",
            default=False,
            folded=True,
        ),
    ]
    damage: Annotated[
        int,
        Range(0, 20_000),
        _editable(
            "Boxes marked",
            "Hull boxes already marked",
            "Y19",
            default=0,
            folded=True,
        ),
    ]
    full_magazine: NotRequired[FullMagazine]


class Repairs(Reveal, total=False):
    """What the referee may do to a ship, besides changing its keys."""

    restart: Annotated[
        bool,
        Key("Restart systems that are shut down", "Bring every system back", "Y14", folded=True),
    ]
