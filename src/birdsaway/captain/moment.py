"""A choice in mid-turn as its side meets it, and the answers that are worth trying."""

from typing import Final, Generic

from birdsaway.core.choices import Answer, Question
from birdsaway.core.dice import Dice
from birdsaway.core.fight import Fight
from birdsaway.core.sheets import OrderT
from birdsaway.core.views import ViewT

# So many kinds of missile are each tried as the first to be fired at.
_MOST_KINDS: Final = 6


class Moment(Generic[OrderT, ViewT]):
    """A question, and all that its side knows as it is put. Nothing here refers to the battle.

    `orders` are the side's own for this turn. `attacks` gives the ship that a missile is attacking.
    """

    def __init__(
        self, question: Question, view: ViewT, orders: list[OrderT], attacks: dict[str, str]
    ) -> None:
        self.question: Final = question
        self.view: Final = view
        self.orders: Final = orders
        self.attacks: Final = attacks

    def proposals(self) -> list[Answer]:
        """Other ways to answer than the autopilot's."""
        raise NotImplementedError

    def finish_turn(self, fight: Fight[OrderT, ViewT], dice: Dice, answer: Answer) -> None:
        """Play the rest of this turn with that answer, in a trial that starts from the view."""
        raise NotImplementedError


def priorities(question: Question, kinds: dict[str, str]) -> list[Answer]:
    """For each kind of missile, every gun that can takes those first. `kinds` is by missile."""
    met = [kinds[name] for item in question["items"] for name in item["targets"]]
    answers: list[Answer] = []
    for kind in list(dict.fromkeys(met))[:_MOST_KINDS]:
        answer: Answer = {}
        for item in question["items"]:
            usual = item["default"]["fire_at"]
            first = [name for name in usual + item["targets"] if kinds[name] == kind]
            answer[item["name"]] = {"fire_at": list(dict.fromkeys(first + usual))}
        answers.append(answer)
    return answers
