"""The choices that a side may make in mid-turn, and the keys of their answers."""

from typing import Annotated, Final

from typing_extensions import TypedDict

from birdsaway.core.choices import ChoiceKind
from birdsaway.core.schema import Key
from birdsaway.games.tne.schema.values import Hour, Offset
from birdsaway.ruleset.choices import Choice, DefenceAnswer, MostBurn


class SteerAnswer(TypedDict):
    burn: Annotated[Offset, MostBurn("most_burn"), Key("Burn", "Its burn; `{}` coasts")]
    nose: Annotated[Hour, Key("Nose", "Where it then points", pointed=True)]


CHOICES: Final[dict[ChoiceKind, Choice]] = {
    "steer": Choice("Moving a missile that has lost its track (T13)", SteerAnswer),
    "defence": Choice("Which guns take which missiles (T19)", DefenceAnswer),
}
