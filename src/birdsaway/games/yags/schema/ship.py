"""A ship. A key is its side's secret unless it is `seen_by` all (Y22)."""

from functools import partial
from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.schema import Key, Range, Size
from birdsaway.games.yags.schema.tables import Amount, DamageFigure, Inches, Modifier
from birdsaway.games.yags.schema.values import (
    MOST_FITTED,
    AnyWeapon,
    Fitted,
    HullSize,
    MountName,
    Offset,
    Place,
    TechLevel,
    Toughness,
)
from birdsaway.ruleset.keys import (
    COUNT,
    Canisters,
    FullMagazine,
    Magazine,
    ShipKeys,
    recorded,
    shorthand,
)

Score = Annotated[int, Range(0, 200)]

_public = partial(Key, seen_by="all")
_editable = partial(Key, seen_by="all", editable=True)
_own = partial(Key, rule="Y15", empty="from the tables", folded=True)


class Launcher(TypedDict):
    mount: Annotated[MountName, Key("Mount", "The kind of mount", "Y6")]
    count: Annotated[Fitted, COUNT]


class _Fitting(TypedDict):
    weapon: Annotated[AnyWeapon, Key("Weapon", "The kind of gun")]
    mount: Annotated[MountName, Key("Mount", "What it is fitted in", "Y6", start="light turret")]
    tl: NotRequired[
        Annotated[TechLevel, Key("Tech level", "It picks the figures in the tables", start=12)]
    ]
    count: Annotated[Fitted, COUNT]
    piercing: NotRequired[
        Annotated[bool, Key("Piercing", "Its hits pierce armour", "Y18", folded=True)]
    ]


class GunFigures(TypedDict, total=False):
    """Y15: any that a gun does not give for itself comes from the tables."""

    attack: Annotated[Modifier, _own("Attack bonus", "Added to gunnery")]
    damage: Annotated[DamageFigure, _own("Damage", "Its damage within short range")]
    size: Annotated[HullSize, _own("Attack size", "The size of its attack, against the target's")]
    aims_as: Annotated[HullSize, _own("Aims as size", "The size of target that it is built for")]
    increment: Annotated[Inches, _own("Range increment", "Its aim worsens every so many inches")]
    short_range: Annotated[Inches, _own("Short range", "It loses damage every so many inches")]
    damage_loss: Annotated[Amount, _own("Damage lost", "What each further short range costs")]


class GunSheet(GunFigures, _Fitting):
    pass


class SandcasterSheet(TypedDict):
    armour: Annotated[Toughness, Key("Armour", "What its sand adds against a laser", start=20)]
    canisters: Annotated[Canisters, Key("Canisters", "How many each has left", start=6)]
    count: Annotated[Fitted, COUNT]
    full_canisters: NotRequired[
        Annotated[
            Canisters,
            recorded("Canisters when full", "What the editor rearms each to", empty="what it has"),
        ]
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
            _editable("Soak", "What it takes off each hit", "Y18", start=36, waived_by="by_hand"),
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
    sandcasters: NotRequired[
        Annotated[
            list[SandcasterSheet],
            Size(MOST_FITTED),
            _editable(
                "Sandcasters", f"Its sandcasters, up to {MOST_FITTED} in all", "Y26", folded=True
            ),
        ]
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
        _editable("Boxes marked", "Hull boxes already marked", "Y19", default=0, folded=True),
    ]
    full_magazine: NotRequired[FullMagazine]
