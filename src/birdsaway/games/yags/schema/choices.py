"""The choices that a side may make in mid-turn, and the keys of their answers."""

from typing import Annotated, Final

from typing_extensions import TypedDict

from birdsaway.core.choices import ChoiceKind
from birdsaway.core.schema import Key, Range
from birdsaway.ruleset.choices import Between, Choice, DefenceAnswer


class AttackAnswer(TypedDict):
    attack: Annotated[bool, Key("Attack now", "Attack in this turn, or fly on")]
    standoff: Annotated[
        float,
        Range(0, 1_000_000),
        Between("standoffs", "standoff", "inches"),
        Key("Standoff", "How far off a pumped laser fires"),
    ]


CHOICES: Final[dict[ChoiceKind, Choice]] = {
    "attack": Choice("Whether a missile in reach attacks (Y8)", AttackAnswer),
    "defence": Choice("Which guns take which missiles (Y16)", DefenceAnswer),
}
