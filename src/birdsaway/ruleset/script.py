"""The scenario's orders, and how those given in play take their place."""

from collections.abc import Callable
from typing import Final, Generic, TypeVar

from birdsaway.core import sheets

SheetT = TypeVar("SheetT", bound=sheets.Order)
# An order as a game's engine holds it.
ReadT = TypeVar("ReadT")


class Script(Generic[SheetT, ReadT]):
    """`read` takes an order and its side. Ships act in order of their names' `sort_key`."""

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
        # Read once, for every fight: each turn's orders, up to the last turn that has any.
        self._turns: Final[list[list[ReadT]]] = [
            self.joined(turn, {}, read) for turn in range(self.last_turn + 1)
        ]

    def planned(self, turn: int) -> list[ReadT]:
        return self._turns[turn if turn <= self.last_turn else 0]

    def joined(
        self, turn: int, given: dict[str, list[SheetT]], read: Callable[[SheetT, str], ReadT]
    ) -> list[ReadT]:
        """A side that has given orders, even none, follows those alone."""
        due = [each for each in self._written.get(turn, []) if each[1] not in given]
        due += [(order, side) for side, orders in given.items() for order in orders]
        due.sort(key=self._place)
        return [read(order, side) for order, side in due]

    def _place(self, due: tuple[SheetT, str]) -> str:
        return self._sort_key(due[0]["ship"])
