"""The scenario's orders, and how those given in play take their place."""

from collections.abc import Callable
from typing import Final, Generic, TypeVar

from birdsaway.core import sheets
from birdsaway.core.dice import Dice
from birdsaway.core.events import Log
from birdsaway.core.fight import Fight
from birdsaway.core.sheets import OrderT
from birdsaway.core.views import ViewT

SheetT = TypeVar("SheetT", bound=sheets.OrderSheet)
# An order as a game's engine holds it.
ReadT = TypeVar("ReadT")


class Script(Generic[SheetT, ReadT]):
    """A scenario's written orders, by turn.

    `read` takes an order and its side. Ships act in order of their names' `sort_key`.
    """

    def __init__(
        self,
        orders: list[SheetT],
        sides: dict[str, str],
        sort_key: Callable[[str], str],
        read: Callable[[SheetT, str], ReadT],
    ) -> None:
        self._sort_key: Final = sort_key
        self._written: Final[dict[int, list[tuple[SheetT, str]]]] = {}
        for order in orders:
            self._written.setdefault(order["turn"], []).append((order, sides[order["ship"]]))
        self.last_turn: Final[int] = max(self._written, default=0)
        self._read: Final = read
        # Read when first reached, for every fight. Most trials end long before the orders do.
        self._turns: Final[list[list[ReadT] | None]] = [None] * (self.last_turn + 1)

    def planned(self, turn: int) -> list[ReadT]:
        at = turn if turn <= self.last_turn else 0
        due = self._turns[at]
        if due is None:
            due = self._turns[at] = self.joined(at, {}, self._read)
        return due

    def joined(
        self, turn: int, given: dict[str, list[SheetT]], read: Callable[[SheetT, str], ReadT]
    ) -> list[ReadT]:
        """Return a turn's orders. A side in `given` follows those alone, even if there are none."""
        due = [each for each in self._written.get(turn, []) if each[1] not in given]
        due += [(order, side) for side, orders in given.items() for order in orders]
        due.sort(key=self._place)
        return [read(order, side) for order, side in due]

    def _place(self, due: tuple[SheetT, str]) -> str:
        return self._sort_key(due[0]["ship"])


class ScriptedFight(Fight[OrderT, ViewT], Generic[ReadT, OrderT, ViewT]):
    """A fight whose orders can be read once, and then carried out in any number of trials."""

    def __init__(self, turn: int, script: Script[OrderT, ReadT]) -> None:
        super().__init__(turn)
        self.script: Final = script

    def play(self, dice: Dice, log: Log | None, orders: dict[str, list[OrderT]] | None) -> None:
        due = self.script.joined(self.turn + 1, orders, self.read) if orders else self.planned()
        self.carry_out(dice, log, due)

    def planned(self) -> list[ReadT]:
        """Return the scenario's orders for the next turn."""
        return self.script.planned(self.turn + 1)

    def read(self, sheet: OrderT, side: str) -> ReadT:
        """Convert an order to the engine's form. That never changes, so fights may share it."""
        raise NotImplementedError

    def carry_out(self, dice: Dice, log: Log | None, due: list[ReadT]) -> None:
        """Play a turn with these orders, which the log tells of in this order.

        Their order decides only which of one side's `steer` lines for one missile is followed.
        """
        raise NotImplementedError
