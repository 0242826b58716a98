"""What the odds may be told."""

from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from birdsaway.core.schema import Key, Range

_DODGE = "The missiles dodge point defence, at a cost to their attack."
_STANDOFF = "Inches from which a pumped laser fires; its short range if left out."


class AttackOptions(TypedDict):
    dodge: Annotated[bool, Key(rule="Y11", hint=_DODGE, default=False)]
    range: NotRequired[
        Annotated[float, Range(0, 1000.0), Key("Standoff", rule="Y13", hint=_STANDOFF)]
    ]
