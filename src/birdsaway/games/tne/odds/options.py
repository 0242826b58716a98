"""What the odds and the adviser may be told."""

from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.schema import Key, Range
from birdsaway.games.tne.schema.values import Asset, Difficulty, MemorySlots, Thrust
from birdsaway.ruleset.keys import ShipName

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
