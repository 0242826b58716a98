"""T5 and T6: a missile design, by parts or finished figures, and what its odds may be told."""

from functools import partial
from typing import Annotated, Literal, NotRequired

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.schema import Key, Named, Range, Size
from birdsaway.games.tne.schema.values import (
    MOST_MISSILE_THRUST,
    Asset,
    Cone,
    Difficulty,
    Figure,
    HitsDice,
    MemorySlots,
    MissileFuel,
    Rating,
    ShortRange,
    Thrust,
)
from birdsaway.ruleset.keys import ShipName

_figure = partial(Key, rule="T6", folded=True)

Guidance = Literal["independent", "controlled", "semi-independent"]

_GUIDANCE = Key(
    "Guidance",
    "Who guides it. A controlled missile needs no package or sensor",
    "T32",
    empty="independent",
    folded=True,
)
_AIRFRAME = Key("Airframe", "It gives the thrust, fuel and bay", "T6", clears=("thrust", "fuel"))
_WARHEAD = Key("Warhead", "It gives each hit's rating", "T20", clears=("damage",))
_THRUST = _figure("Thrust (G)", "In place of an airframe", clears=("airframe",))
_FUEL = _figure("Fuel (G-turns)", "With `thrust`: a full tank", clears=("airframe",))
_DAMAGE = _figure("Warhead rating", "In place of a warhead", clears=("warhead",))
_range = partial(
    _figure, hint="The best sensor serves, be it a part or a range.", clears=("sensors",)
)
_PASSIVE = _range("Passive sensor range", "The short range of a sensor that is not a part")
_ACTIVE = _range("Active sensor range", "The same, for an active sensor")
_HITS = _figure("Dice of hits", "Dice of laser hits", empty="the rules'")
_CONE = _figure("Cone (degrees)", "Its width in degrees", empty="the rules'")
_PRICE = _figure(
    "Price (MCr)", "What one costs, in MCr", empty="that of its parts, if it has them all"
)


class DesignSpec(TypedDict):
    tl: Annotated[int, Range(0, 99), Key("Tech level", "Its tech level", "T5")]
    airframe: NotRequired[Annotated[str, Named("airframe"), _AIRFRAME]]
    warhead: NotRequired[Annotated[str, Named("warhead"), _WARHEAD]]
    sensors: Annotated[
        list[Annotated[str, Named("sensor")]],
        Size(20),
        Key("Sensors", "What it sees with. It needs one, or a range below", "T11", default=[]),
    ]
    guidance: NotRequired[Annotated[Guidance, Named("guidance"), _GUIDANCE]]
    thrust: NotRequired[Annotated[Figure, Range(1, MOST_MISSILE_THRUST), _THRUST]]
    fuel: NotRequired[Annotated[MissileFuel, _FUEL]]
    damage: NotRequired[Annotated[Rating, _DAMAGE]]
    passive_range: NotRequired[Annotated[ShortRange, _PASSIVE]]
    active_range: NotRequired[Annotated[ShortRange, _ACTIVE]]
    hits_dice: NotRequired[Annotated[HitsDice, _HITS]]
    cone: NotRequired[Annotated[Cone, _CONE]]
    price: NotRequired[Annotated[float, Range(0, 100_000), _PRICE]]


_EVADE = "G-turns that the target spends on evading, within its thrust and fuel."
_TWIN = "Another ship of its class is in the cone, and there is no extended profile."
_PROGRAM = "One of the missiles is programmed, at this difficulty."
_CREW = "The ship whose crew programs them; the one that carries them if left out."
_PROGRAMMED = "How many are programmed; 1 if left out, since a programmer readies one a turn."
_OPERATOR = "For a controlled missile: the asset, in place of that of its ship's directors."
_TECH_LEVEL = "The tech level of the control package."

_Keep = Annotated[MemorySlots, Key("Slots kept", rule="T16", folded=True)]


class AttackOptions(TypedDict):
    evade: Annotated[Thrust, Key("Evasion", rule="T14", hint=_EVADE, default=0)]
    twin: Annotated[
        bool, Key("Twin in the cone", rule="T15", hint=_TWIN, default=False, folded=True)
    ]
    program: NotRequired[Annotated[Difficulty, Key("Programming", rule="T16", hint=_PROGRAM)]]
    operator: NotRequired[Annotated[Asset, Key(rule="T32", hint=_OPERATOR, folded=True)]]
    crew: NotRequired[Annotated[ShipName, Key(rule="T16", hint=_CREW, folded=True)]]
    keep: NotRequired[_Keep]
    programmed: NotRequired[
        Annotated[int, Range(1, limits.SALVO), Key(rule="T16", hint=_PROGRAMMED, folded=True)]
    ]


class AdviceOptions(TypedDict):
    tl: Annotated[int, Range(1, 99), Key("Tech level", rule="T5", hint=_TECH_LEVEL)]
    skill: Annotated[
        int, Range(1, 20), Key("Robotics", rule="T16", hint="The programmer's Robotics skill.")
    ]
    education: Annotated[int, Range(0, 20), Key(rule="T16", hint="The programmer's Education.")]
    keep: NotRequired[_Keep]
