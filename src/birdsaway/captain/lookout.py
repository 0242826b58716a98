"""The one part of a captain that reads the battle, and the mid-turn questions that it hands on."""

from typing import Any, Final, Generic, TypeVar

from birdsaway.captain.terms import Terms, terms_known
from birdsaway.captain.view import SideView
from birdsaway.core.board import Board
from birdsaway.core.choices import Answer, Question
from birdsaway.core.dice import Dice
from birdsaway.core.fight import Fight
from birdsaway.core.pieces import IDENTIFIED, VesselT, arriving, off_table
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import OrderT
from birdsaway.core.views import ViewT

# So many kinds of missile are each tried as the first to be fired at.
_MOST_KINDS: Final = 6
# A side has a new view whenever its list of ships changes, and keeps only so many.
MOST_VIEWS: Final = 64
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


class Lookout(Generic[SeenT, VesselT, OrderT, ViewT]):
    """Reads the battle for one side."""

    def __init__(self, scenario: Scenario[Any, Any, Any, OrderT], side: str, board: Board) -> None:
        self.scenario: Final = scenario
        self.side: Final = side
        self._board: Final = board
        self._views: Final[list[tuple[list[object], SeenT]]] = []

    def view_of(self, ships: list[VesselT], everyone: list[VesselT], turn: int) -> SeenT:
        """Return the view of these ships for a turn, with its contacts cleared."""
        away = off_table(everyone, self.side, turn) if len(ships) < len(everyone) else None
        view = self._kept_view(ships, ships + away if away else ships)
        if away:
            view.away = {ship.id: ship.status(0) for ship in away}
        view.turn = turn
        view.contacts.clear()
        view.bogeys.clear()
        return view

    def _kept_view(self, ships: list[VesselT], every: list[VesselT]) -> SeenT:
        hulls = [self.hull(ship) for ship in every]
        for shown, view in self._views:
            if shown == hulls and len(view.ships) == len(ships):
                return view
        sides = {ship.id: ship.side for ship in every}
        view = self.new_view(ships, terms_known(self.scenario, self._board, self.side, sides))
        del self._views[MOST_VIEWS:]
        self._views.insert(0, (hulls, view))
        return view

    def known_ships(
        self, present: list[VesselT], everyone: list[VesselT], turn: int
    ) -> list[VesselT]:
        """List the ships on the table that the side has identified, and its own that now arrive."""
        ships = [ship for ship in present if ship.step(self.side) == IDENTIFIED]
        if len(present) < len(everyone):
            ships += [ship for ship in arriving(everyone, turn) if ship.side == self.side]
        return ships

    def hull(self, ship: VesselT) -> object:
        """Return the part of a ship that no turn changes."""
        raise NotImplementedError

    def new_view(self, ships: list[VesselT], terms: Terms) -> SeenT:
        raise NotImplementedError

    def look(self, fight: Fight[OrderT, ViewT]) -> SeenT:
        """Return the side's view. It is updated in place while the side knows the same ships."""
        raise NotImplementedError

    def moment(self, fight: Fight[OrderT, ViewT], question: Question) -> Moment[OrderT, ViewT]:
        """Return what the side knows when the fight stops in mid-turn to put a question to it."""
        raise NotImplementedError
