"""The one part of a captain that reads the battle, and the mid-turn questions that it hands on."""

from typing import Final, Generic, TypeVar

from birdsaway.captain.view import SideView
from birdsaway.core.choices import Answer, Question
from birdsaway.core.dice import Dice
from birdsaway.core.fight import Fight
from birdsaway.core.sheets import OrderT
from birdsaway.core.views import ViewT

# So many kinds of missile are each tried as the first to be fired at.
_MOST_KINDS: Final = 6
SeenT = TypeVar("SeenT", bound=SideView)


class Moment(Generic[OrderT, ViewT]):
    """A mid-turn question, with all that its side knows. Nothing here refers to the true battle.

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
        """List answers worth trying besides the autopilot's."""
        raise NotImplementedError

    def finish_turn(self, fight: Fight[OrderT, ViewT], dice: Dice, answer: Answer) -> None:
        """Play the rest of this turn with that answer, in a trial that starts from the view."""
        raise NotImplementedError


def priorities(question: Question, kinds: dict[str, str]) -> list[Answer]:
    """Return an answer for each kind of missile, in which the guns fire at that kind first.

    `kinds` gives each missile's kind, by the missile's name.
    """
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


class Lookout(Generic[SeenT, OrderT, ViewT]):
    def look(self, fight: Fight[OrderT, ViewT]) -> SeenT:
        """Return the side's view. It is updated in place while the side knows the same ships."""
        raise NotImplementedError

    def moment(self, fight: Fight[OrderT, ViewT], question: Question) -> Moment[OrderT, ViewT]:
        """Return what the side knows when the fight stops in mid-turn to put a question to it."""
        raise NotImplementedError
