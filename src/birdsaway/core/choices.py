"""Choices in mid-turn. Like a roll, each is a request: the rules ask, and a chooser answers.

An engine first checks `asks`, so that a battle in which nobody is asked builds no question.
"""

from typing import Any, Final, Literal, NotRequired, get_args

from mypy_extensions import mypyc_attr
from typing_extensions import TypedDict

from birdsaway.core.data import XY

# A game declares the keys of each answer that it takes, in its `schema/play.py`.
ChoiceKind = Literal["steer", "attack", "defence", "stop"]
CHOICE_KINDS: Final[tuple[ChoiceKind, ...]] = get_args(ChoiceKind)


# What is to be done with one missile or gun, by the keys that its choice declares.
Decision = dict[str, Any]


class Item(TypedDict):
    """A missile or a gun to decide about, under the unique name by which its side knows it."""

    name: str
    # What the side needs to know to decide: "after Warden, 3 hexes off".
    words: str
    xy: XY
    # The autopilot's answer. Its keys are the ones that may be decided.
    default: Decision
    # With `burn`: where the missile would end with no burn, and the most that it may spend.
    coast_xy: NotRequired[XY]
    most_burn: NotRequired[int]
    # With `attack`: the Agility with which it would.
    agility: NotRequired[int]
    # With `standoff`: the least and the most.
    standoffs: NotRequired[tuple[float, float]]
    # With `fire_at`: the missiles that it can fire at.
    targets: NotRequired[list[str]]


class Question(TypedDict):
    """All that one side, or the referee, has to decide at one moment.

    It holds no other side's secrets.
    """

    side: str
    rule: str
    kind: ChoiceKind
    words: str
    items: list[Item]


# By item: a whole decision for each one that differs from its default, and for no others.
Answer = dict[str, Decision]


@mypyc_attr(allow_interpreted_subclasses=True)
class Chooser:
    """Answers mid-turn questions. This base class leaves everything to the autopilot."""

    def asks(self, kind: ChoiceKind, side: str) -> bool:
        """Say whether a side wants to make this kind of choice.

        For a "stop", the side is the referee.
        """
        return False

    def referee_stands_in(self, side: str) -> bool:
        """Say whether the referee decides for a side about a missile that it cannot see."""
        return True

    def choose(self, question: Question) -> Answer:
        """Return the answer to a question.

        A chooser may instead raise to stop the turn. The fight's views are then shown as they
        stand.
        """
        return {}


AUTOPILOT: Final = Chooser()


class Decided(Chooser):
    """Gives a real question's answer in a trial, as far as it fits the question put there."""

    def __init__(self, question: Question, answer: Answer) -> None:
        self._asked = question["kind"], question["side"]
        self._offered = {item["name"] for item in question["items"]}
        self._answer = answer

    def asks(self, kind: ChoiceKind, side: str) -> bool:
        return (kind, side) == self._asked

    def referee_stands_in(self, side: str) -> bool:
        return False

    def choose(self, question: Question) -> Answer:
        answer: Answer = {}
        for item in question["items"]:
            name, decision = item["name"], self._answer.get(item["name"])
            if "targets" not in item:
                answer |= {name: decision} if decision else {}
            elif name not in self._offered:
                # The real gun is busy or shut down.
                answer[name] = {"fire_at": []}
            elif decision:
                answer[name] = {"fire_at": [m for m in decision["fire_at"] if m in item["targets"]]}
        return answer
