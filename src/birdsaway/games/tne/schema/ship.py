"""A ship. A key is its side's secret unless it is `seen_by` all (T24)."""

from functools import partial
from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.schema import Before, Key, Notation, Range, Size
from birdsaway.games.tne.schema.fittings import Directors, HitTable, Sandcasters
from birdsaway.games.tne.schema.values import (
    Asset,
    ClassName,
    Code,
    Difficulty,
    Figure,
    Hour,
    MemorySlots,
    Offset,
    Place,
    ProgrammedAsset,
    Rating,
    ShortRange,
    Speed,
    Thrust,
    laser_as_printed,
)
from birdsaway.ruleset.keys import (
    COUNT,
    DesignName,
    FullMagazine,
    Magazine,
    Name,
    ShipKeys,
    recorded,
)

MOST_BATTERIES = 20
MOST_PROGRAMMERS = 20
MOST_LAUNCHERS = 500
MOST_POINTS = 1_000_000

Points = Annotated[int, Range(0, MOST_POINTS)]
Fuel = Annotated[int, Range(0, 100_000)]
Launchers = Annotated[int, Range(0, MOST_LAUNCHERS)]
Count = Annotated[int, Range(1, 100), COUNT]

_public = partial(Key, seen_by="all", editable=True)
_secret = partial(Key, editable=True)


class SensorSheet(TypedDict):
    range: Annotated[ShortRange, Key("Range (hexes)", "Its short range", start=2)]
    asset: Annotated[Asset, Key("Asset", "The operator's asset", start=10)]
    active: NotRequired[
        Annotated[
            bool,
            Key(
                "Active",
                "It works only while its ship's sensors are active",
                "T31",
                folded=True,
                hint="It finds quiet ships, and gives its own ship away.",
            ),
        ]
    ]


class Robotics(TypedDict):
    skill: Annotated[int, Range(0, 20), Key("Robotics skill", "One die for each level", start=2)]
    education: Annotated[int, Range(0, 20), Key("Education", "Added to the skill", start=8)]
    name: NotRequired[
        Annotated[Name, Key("Name", "For the log. Each of several needs one", folded=True)]
    ]


class DamperSheet(TypedDict):
    range: Annotated[Figure, Range(0, 100), Key("Range (hexes)", "How far it reaches", start=2)]
    asset: Annotated[Asset, Key("Asset", "The gunner's asset", start=10)]
    count: Count


class LaserSheet(TypedDict):
    damage: Annotated[
        Rating | list[Rating],
        Size(4, least=1),
        Key(
            "Rating",
            'One rating, or one for each range band. `"4:1/9-27"` gives the `range` too',
            "T21",
            start="1/9-27",
            hint="For a rating in each range band, put commas between them.",
        ),
    ]
    range: Annotated[ShortRange, Key("Range (hexes)", "Its short range", start=2)]
    asset: Annotated[Asset, Key("Asset", "The gunner's asset", start=10)]
    count: Count
    fire_control: NotRequired[
        Annotated[
            int,
            Range(0, 10),
            Key("Fire control", "Levels of added difficulty that it cancels", "T28", folded=True),
        ]
    ]


class OwnRoll(TypedDict):
    difficulty: Annotated[Difficulty, Key("Difficulty", "What it was programmed at")]
    asset: Annotated[
        int, Range(0, 40), Key("Robotics asset", "The programmer's skill and Education", start=10)
    ]
    passed: Annotated[bool, Key("Passed", "Whether it succeeded", default=False)]


class ProgrammedSheet(TypedDict):
    missile: Annotated[DesignName, Key("Missile", "Its design")]
    keep: Annotated[MemorySlots, Key("Slots for targeting", "The memory left free", start=1)]
    asset: Annotated[ProgrammedAsset, Key("Believed asset", "What its owner believes", start=12)]
    own_roll: NotRequired[
        Annotated[
            OwnRoll,
            recorded(
                "The player's roll",
                "The programming roll that its side saw, for the forecast",
                "T16",
            ),
        ]
    ]
    true_asset: NotRequired[
        Annotated[
            ProgrammedAsset,
            Key("True asset", "What it really has", empty="the same", seen_by="referee"),
        ]
    ]
    fault: Annotated[
        int,
        Range(0, 8),
        Key("Misguided result", "Its line of the table", "T17", default=0, seen_by="referee"),
    ]


_CLASS = Key(
    "Class",
    "Ships of a class share a profile. Without one, it has no twin",
    "T15",
    seen_by="all",
    editable=True,
)
_SIGNATURE = _public(
    "Signature levels", "Levels harder to find, by masking or jamming", "T25", folded=True
)
_PROFILES = _secret(
    "Profiles on file",
    "Classes that its missiles can seek unseen",
    "T25",
    folded=True,
)
_PILOT = _public(
    "Pilot's asset", "Rolled when it evades", "T29", empty="evasion needs no roll", folded=True
)
_SANDCASTERS = _public("Sandcasters", "Each weakens one attack a turn", "T30", folded=True)
# A tick could not tell "off" from "left out".
_ON_OR_OFF = Notation("`true` or `false`", "one", ((True, "yes"), (False, "no")))
_DIRECTORS = _public("Directors", "They guide controlled missiles", "T32", folded=True)
_SENSORS_ACTIVE = _public(
    "Sensors active",
    "Whether its active sensors are on",
    "T31",
    empty="they are, unless it is hidden",
    one_battle=True,
    folded=True,
)
_ENGINEER = _secret(
    "Engineer's asset", "Rolled for repairs", "T34", empty="it makes no repairs", folded=True
)
_HIT_TABLE = _secret(
    "Hit table",
    'Where hits land, as `{ drive = "1-4", crew = 5 }`',
    "T33",
    empty="the rules'",
    seen_by="all",
    folded=True,
)
_HEADING = _public("Heading", "With `speed`: a course that it holds", "T4", folded=True)
_SPEED = _public("Speed", "Hexes a turn along its heading", "T4", folded=True)
_CLOCKWISE = recorded(
    "Next hex clockwise", "On an odd heading, it steps clockwise first", "T4", seen_by="all"
)
_Classed = TypedDict("_Classed", {"class": NotRequired[Annotated[ClassName, _CLASS]]})


class ShipSheet(ShipKeys, _Classed):
    at: Annotated[Place, _public("Place", "Where it is")]
    velocity: Annotated[Offset, _public("Velocity, by clock direction", "Hexes a turn", default={})]
    tons: Annotated[
        float,
        Range(0, 100_000_000, above=True),
        Key("Tons", "Its size, for ties and `min_tons`", default=100.0, seen_by="all"),
    ]
    thrust: Annotated[Thrust, _public("Thrust (G)", "G-turns to spend in a turn", "T3", default=0)]
    # Secret, as it would show what the ship spent on evasion.
    fuel: Annotated[
        Fuel,
        _secret(
            "Fuel (G-turns)",
            "G-turns left",
            "T3",
            default=lambda ship: ship["thrust"] * limits.TURNS,
            empty="enough for any battle",
        ),
    ]
    armour: Annotated[Points, _public("Armour", "Its armour value", "T20", default=0)]
    # Filled in once the ship is checked, as its default is in the tables. 0 keeps no damage.
    structure: NotRequired[
        Annotated[
            Points,
            _public("Structure", "Points that disable it", "T20", empty="by its tons"),
        ]
    ]
    launchers: Annotated[
        Launchers,
        _public(
            "Launchers",
            "How many it has",
            "T8",
            default=lambda ship: MOST_LAUNCHERS if ship.get("by_hand") else 0,
            empty="none, or no limit if it is moved by hand",
        ),
    ]
    transponder: NotRequired[Annotated[Code, _secret("Transponder code", "Its IFF code", "T9")]]
    magazine: Magazine
    sensor: NotRequired[
        Annotated[
            SensorSheet | list[SensorSheet],
            Size(MOST_BATTERIES),
            _public(
                "Sensor", "Without one it sees no missiles. Of several, the best serves", "T18"
            ),
        ]
    ]
    robotics: NotRequired[
        Annotated[
            Robotics | list[Robotics],
            Size(MOST_PROGRAMMERS),
            _secret("Programmer", "The crew who program missiles", "T16"),
        ]
    ]
    lasers: Annotated[
        list[Annotated[LaserSheet, Before(laser_as_printed)]],
        Size(MOST_BATTERIES),
        _public("Lasers", "Batteries that fire at missiles or ships", "T19", default=[]),
    ]
    dampers: Annotated[
        list[DamperSheet],
        Size(MOST_BATTERIES),
        _public("Dampers", "Batteries that fire only at missiles", "T19", default=[]),
    ]
    damage: Annotated[Points, _public("Damage", "Points taken", "T20", default=0, folded=True)]
    size_levels: Annotated[
        int,
        Range(-5, 5),
        _public("Size levels", "Levels harder to hit", "T14", default=0, folded=True),
    ]
    blocked: Annotated[
        Launchers,
        _secret("Blocked launchers", "How many must be defused", "T17", default=0, folded=True),
    ]
    transponder_on: Annotated[
        bool, _secret("Transponder on", "Whether it answers", "T9", default=True, folded=True)
    ]
    programmed: NotRequired[
        Annotated[
            ProgrammedSheet | list[ProgrammedSheet],
            Size(MOST_PROGRAMMERS),
            Key(
                "Missile programmed",
                "Missiles already programmed",
                "T16",
                one_battle=True,
                folded=True,
            ),
        ]
    ]
    directors: NotRequired[Annotated[Directors, _DIRECTORS]]
    sandcasters: NotRequired[Annotated[Sandcasters, _SANDCASTERS]]
    sensors_active: NotRequired[Annotated[bool, _ON_OR_OFF, _SENSORS_ACTIVE]]
    pilot: NotRequired[Annotated[Asset, _PILOT]]
    engineer: NotRequired[Annotated[Asset, _ENGINEER]]
    hit_table: NotRequired[Annotated[HitTable, _HIT_TABLE]]
    signature_levels: NotRequired[Annotated[int, Range(-5, 5), _SIGNATURE]]
    profiles: NotRequired[Annotated[list[ClassName], Size(100), _PROFILES]]
    heading: NotRequired[Annotated[Hour, _HEADING]]
    speed: NotRequired[Annotated[Speed, _SPEED]]
    clockwise_next: NotRequired[Annotated[bool, _CLOCKWISE]]
    full_fuel: NotRequired[
        Annotated[
            Fuel, recorded("Fuel when full", "What the editor refuels it to", empty="what it has")
        ]
    ]
    full_magazine: NotRequired[FullMagazine]
