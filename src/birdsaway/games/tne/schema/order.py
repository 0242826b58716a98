"""A ship's orders for a turn."""

from functools import partial
from typing import Annotated, Literal, Required

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.schema import Key, Named, Range, Size
from birdsaway.games.tne.schema.ship import MOST_BATTERIES, MOST_PROGRAMMERS
from birdsaway.games.tne.schema.values import (
    Aim,
    Code,
    Difficulty,
    Hour,
    MemorySlots,
    MissileFuel,
    MissileName,
    Offset,
    Place,
    Quarry,
    Speed,
    Switch,
    Thrust,
)
from birdsaway.ruleset.keys import DesignName, Name, OrderKeys, SalvoKeys, shorthand

# T9: a launch carries one of these. Each is given with the key that goes only with it.
MODES = {"target": ("extended",), "seek": (), "iff": (), "any": ("min_tons",)}

_folded = partial(Key, folded=True)
_by_hand = partial(_folded, rule="T4", clears=("burn", "move_to"))


def _other_modes(mode: str) -> tuple[str, ...]:
    return tuple(key for other, keys in MODES.items() if other != mode for key in (other, *keys))


class Targeting(TypedDict, total=False):
    target: Annotated[
        Quarry,
        Key(
            "Target",
            "An identified ship, or for a controlled missile a bogey too",
            "T9",
            clears=_other_modes("target"),
        ),
    ]
    extended: Annotated[
        bool,
        Key(
            "Extended profile",
            "Load the target's extended profile",
            "T15",
            default=False,
            hint="Tells the target from others of its class.",
        ),
    ]
    seek: Annotated[
        list[Annotated[str, Named("ship or class")]],
        Size(100),
        _folded(
            "Or: priority list",
            "Classes and ships, the most wanted first. A name that is both means the class",
            "T9",
            default=[],
            hint="Most wanted first.",
            clears=_other_modes("seek"),
        ),
    ]
    iff: Annotated[
        list[Code],
        Size(100),
        _folded(
            "Or: transponder codes",
            "Codes to attack. In a scenario, some ship or order must have each one",
            "T9",
            default=[],
            hint="With commas between.",
            clears=_other_modes("iff"),
        ),
    ]
    any: Annotated[
        bool,
        _folded(
            "Or: attack any ship",
            "Attack any ship",
            "T9",
            default=False,
            hint="Friends match too.",
            clears=_other_modes("any"),
        ),
    ]
    min_tons: Annotated[
        float,
        Range(0, 100_000_000),
        _folded("Of at least (tons)", "With `any`: the smallest to attack", "T9", default=0.0),
    ]
    silent_until: Annotated[
        Place,
        _folded(
            "Run silent to hex",
            "Fly here before searching",
            "T10",
            hint="It searches only from there.",
        ),
    ]
    toward: Annotated[
        Aim,
        _folded(
            "Search toward hex", "Fly here while it has no track", "T9", empty="the nearest enemy's"
        ),
    ]
    face: Annotated[Hour, _folded("Nose in search", "Where it points while it has no track", "T9")]
    budget: Annotated[
        MissileFuel,
        _folded(
            "Fuel to get there",
            "G-turns for reaching `silent_until` and `toward` together",
            "T23",
        ),
    ]


class LaunchSheet(SalvoKeys, Targeting, total=False):
    pass


class Program(TypedDict, total=False):
    missile: Required[Annotated[DesignName, Key("Missile", "The design to launch next turn")]]
    difficulty: Required[
        Annotated[Difficulty, Key("Difficulty", "A harder task gains more", start="average")]
    ]
    keep: Annotated[
        MemorySlots,
        Key("Slots for targeting", "Memory slots to hold back", "T7", stepped=True),
    ]
    by: Annotated[Name, Key("Programmer", "Who does it", empty="the first who is free")]


class FireSheet(TypedDict, total=False):
    target: Required[Annotated[Quarry, Key("Target", "The ship or bogey to fire at")]]
    count: Annotated[int, Range(1, 2000), Key("How many lasers", "How many fire", empty="all")]
    battery: Annotated[
        int, Range(1, MOST_BATTERIES), _folded("Only this battery", "An entry of `lasers`, from 1")
    ]


class SteerSheet(TypedDict, total=False):
    missile: Required[Annotated[MissileName, Key("Missile", "One that has lost its track")]]
    nose: Annotated[Hour, Key("Nose", "Where it then points")]
    burn: Annotated[
        Offset,
        Key(
            "Burn, by clock direction",
            "Its burn, if the move is yours; `{}` coasts",
            empty="the autopilot's",
            hint="A 0 makes it coast.",
        ),
    ]


class GuideSheet(TypedDict, total=False):
    missile: Required[Annotated[MissileName, Key("Missile", "One that the ship controls")]]
    target: Annotated[Quarry, Key("New target", "A ship or bogey", clears=("drop",))]
    drop: Annotated[
        bool, Key("Or: drop it", "Lose it, to free its channel", default=False, clears=("target",))
    ]


class OrderSheet(OrderKeys, total=False):
    launch: Annotated[
        list[LaunchSheet],
        Size(500),
        Key("Launch missiles", "Launches, made in order", "T8", default=[], needs=("launchers",)),
    ]
    burn: Annotated[
        Offset,
        Key(
            "Burn, by clock direction",
            "Its change of velocity",
            "T3",
            default={},
            needs=("thrust",),
            clears=("move_to", "heading", "speed"),
        ),
    ]
    evade: Annotated[
        Thrust,
        Key(
            "Evade",
            "G-turns for evasion. Any that would buy no level are not spent",
            "T14",
            default=0,
            needs=("thrust",),
            stepped=True,
        ),
    ]
    steer: Annotated[
        list[SteerSheet],
        Size(limits.MISSILES),
        Key(
            "Steer a missile that lost track",
            "Moves for missiles that lose their track. Any ship of the side can give them",
            "T13",
            default=[],
            hint="In case the move is yours. Otherwise the autopilot acts for you.",
        ),
    ]
    guide: Annotated[
        list[GuideSheet],
        Size(limits.MISSILES),
        Key(
            "Guide a controlled missile",
            "New targets for its controlled missiles, and those to drop before the launches",
            "T32",
            default=[],
            needs=("directors",),
            hint="Without an order, each flies on at its target.",
        ),
    ]
    defuse: Annotated[
        bool,
        Key(
            "Defuse the blocked launchers",
            "Clear its blocked launchers",
            "T17",
            default=False,
            needs=("launchers",),
            hint="It takes the turn.",
        ),
    ]
    repair: Annotated[
        Name,
        Key(
            "Repair",
            'A broken system for its engineer to work on, as `"drive"` or `"laser 2"`',
            "T34",
            needs=("engineer",),
            hint="One try a turn.",
        ),
    ]
    program: Annotated[
        Program | list[Program],
        Size(MOST_PROGRAMMERS),
        Key(
            "Program a missile",
            "Missiles to program",
            "T16",
            needs=("robotics",),
            hint="Raises one missile's attack. Launch it next turn, or lose it.",
        ),
    ]
    fire: Annotated[
        list[Annotated[FireSheet, shorthand("target")]],
        Size(limits.SHIPS),
        Key(
            "Fire lasers at a ship",
            "Shots at ships. A ship's name alone means every laser",
            "T21",
            default=[],
            needs=("lasers",),
            hint="Lasers fired at a ship do not defend this turn.",
        ),
    ]
    defend: Annotated[
        list[MissileName],
        Size(500),
        _folded(
            "Shoot at these missiles first",
            "Missiles to fire at first",
            "T19",
            default=[],
            needs=("lasers", "dampers"),
            clears=("hold_fire",),
        ),
    ]
    hold_fire: Annotated[
        bool,
        _folded(
            "Hold fire against missiles",
            "Fire at no missile",
            "T19",
            default=False,
            clears=("defend",),
        ),
    ]
    sensors: Annotated[
        Annotated[Literal["active", "passive"], Named("sensor setting")],
        Key(
            "Sensors",
            "Switch its active sensors on or off, until another order",
            "T31",
            needs=("sensor",),
            hint="Active sensors find quiet ships, and give this one away.",
        ),
    ]
    transponder: Annotated[
        Switch,
        _folded(
            "Transponder",
            "Switch it, or change its code, before the launches",
            "T9",
            hint="On, off, or a new code.",
        ),
    ]
    move_to: Annotated[
        Place,
        _folded(
            "Move by hand to",
            "A move by hand, of up to 50,000 hexes",
            "T4",
            hint="With no limit.",
            clears=("burn", "heading", "speed"),
        ),
    ]
    heading: Annotated[Hour, _by_hand("Heading", "The course of a ship moved by hand")]
    speed: Annotated[Speed, _by_hand("Speed", "Hexes a turn on that course")]
