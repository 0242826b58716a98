"""A side's orders: checking them as they are handed in, and again when the table changes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from birdsaway.core.faults import BadInput
from birdsaway.core.names import by_fold, fold
from birdsaway.core.seats import REFEREE
from birdsaway.core.sheets import OrderSheet, Tables
from birdsaway.core.views import Position
from birdsaway.play.storage.stored import OrderFault
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.orders import check_orders, parse_orders
from birdsaway.scenario.places import placed
from birdsaway.scenario.raw import peek, texts
from birdsaway.validation.checker import Checker


@dataclass(frozen=True)
class OrderChecker:
    """It has the side's view alone, even when the referee gives the orders."""

    rules: RuleSet
    tables: Tables
    side: str
    view: Position

    def check(
        self, given: str | Sequence[object], standing: list[OrderSheet], as_referee: bool, file: str
    ) -> list[OrderSheet]:
        """Faults in orders that came as TOML are given their file and line."""
        text, orders = (given, parse_orders(given, file)) if isinstance(given, str) else ("", given)
        giver = REFEREE if as_referee or repeats_moves_by_hand(orders, standing) else self.side
        with placed(file, text):
            if giver == REFEREE:
                self._check_fleet(orders)
            return check_orders(self.rules, self.tables, self.view, giver, orders)

    def faults(self, orders: list[OrderSheet]) -> list[OrderFault]:
        """What is now wrong with orders that were once accepted, for ships that can still act."""
        able = {ship["name"] for ship in self.view["ships"] if not ship["disabled"]}
        orders = [order for order in orders if order["ship"] in able]
        try:
            check_orders(self.rules, self.tables, self.view, REFEREE, orders)
        except BadInput as refused:
            return [
                {
                    "ship": orders[int(fault.path[1])]["ship"],
                    "message": fault.message,
                    "rule": fault.rule or None,
                }
                for fault in refused.faults
                if fault.path
            ]
        return []

    def _check_fleet(self, orders: Iterable[object]) -> None:
        """The referee may order any ship, but this view holds too little of the others."""
        checker = Checker()
        others = by_fold(ship["name"] for ship in self.view["ships"] if ship["side"] != self.side)
        for index, order in enumerate(orders):
            if any(fold(name) in others for name in texts([order], "ship")):
                message = f"This is not a ship of {self.side}. Give each side's orders separately."
                checker.fault(("orders", index, "ship"), message)
        checker.finish()


def other_ships_orders(standing: list[OrderSheet], new: list[OrderSheet]) -> list[OrderSheet]:
    named = {order["ship"] for order in new}
    return [order for order in standing if order["ship"] not in named]


def repeats_moves_by_hand(orders: Iterable[object], standing: Iterable[object]) -> bool:
    """A player may hand back moves by hand just as the referee gave them, and no others."""
    moves, allowed = _moves_by_hand(orders), _moves_by_hand(standing)
    return bool(moves) and all(move in allowed for move in moves)


def _moves_by_hand(orders: Iterable[object]) -> list[tuple[object, object]]:
    moves = [(peek(order, "ship"), peek(order, "move_to")) for order in orders]
    return [move for move in moves if move[1] is not None]
