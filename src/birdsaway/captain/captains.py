"""The computer's captains for one scenario. Each game says how to read its battles."""

from typing import Any, Final, Generic

from birdsaway.captain.computer import Computer
from birdsaway.captain.doctrine import Doctrines
from birdsaway.captain.reasons import Reason
from birdsaway.core.dice import Dice
from birdsaway.core.events import Event
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import OrderT
from birdsaway.core.views import ViewT
from birdsaway.ruleset.captains import RECKLESS, VETERAN

# So many orders are remembered for a ship, as the engine holds them.
REMEMBERED: Final = 5000


class BaseCaptains(Generic[OrderT, ViewT]):
    def __init__(self, scenario: Scenario[Any, Any, Any, OrderT]) -> None:
        self.scenario: Final = scenario
        self.kinds: Final[dict[str, str]] = scenario.captains
        self.last_turn: Final[int] = scenario.turns

    def computer(self, fight: Fight[OrderT, ViewT], side: str) -> Computer[OrderT]:
        """The side's, with its view brought up to date."""
        raise NotImplementedError

    def play(self, fight: Fight[OrderT, ViewT], dice: Dice, doctrines: Doctrines) -> None:
        """Run a turn with no log, each captain having been asked to `decide`."""
        raise NotImplementedError

    def one_side_left(self, fight: Fight[OrderT, ViewT]) -> bool:
        raise NotImplementedError

    def look_ahead(self, fight: Fight[OrderT, ViewT], computer: Computer[OrderT]) -> Doctrines:
        """The veteran's choice for each ship."""
        raise NotImplementedError

    def decide(
        self, fight: Fight[OrderT, ViewT], computer: Computer[OrderT], kind: str, given: Doctrines
    ) -> None:
        if kind == RECKLESS:
            computer.decide_recklessly()
        else:
            computer.decide(self.look_ahead(fight, computer) if kind == VETERAN else given)

    def orders(self, fight: Fight[OrderT, ViewT], side: str, kind: str) -> list[OrderT]:
        computer = self.computer(fight, side)
        self.decide(fight, computer, kind, {})
        return computer.orders()

    def reasons(self, fight: Fight[OrderT, ViewT], side: str) -> list[Event]:
        commanders = self.computer(fight, side).take_stock({})
        return [Reason(commander) for commander in commanders if commander.briefed]

    def fight_out(self, fight: Fight[OrderT, ViewT], dice: Dice) -> None:
        self.follow(fight, dice, {}, self.last_turn)

    def follow(
        self, fight: Fight[OrderT, ViewT], dice: Dice, doctrines: Doctrines, last_turn: int
    ) -> None:
        """Play up to that turn, or for as long as anything can still change."""
        while fight.turn < last_turn:
            if self.one_side_left(fight) and fight.settled():
                return
            self.play(fight, dice, doctrines)
