"""Check a side's orders and its moves by hand, when given and again when the table changes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Final, cast

from birdsaway.core import limits
from birdsaway.core.faults import BadInput, refusal
from birdsaway.core.names import by_fold, fold, unknown
from birdsaway.core.seats import REFEREE
from birdsaway.core.sheets import BY_HAND, OrderSheet, Tables
from birdsaway.core.views import Position, takes_orders
from birdsaway.play.storage.stored import OrderFault
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.orders import check_orders, parse_orders
from birdsaway.scenario.raw import peek, rows, texts
from birdsaway.scenario.statements import placed
from birdsaway.validation.checker import Checker

_KEYS: Final = by_fold(("ship", *BY_HAND))


@dataclass(frozen=True)
class OrderChecker:
    """Checks a side's orders against that side's view alone, even if the referee gives them.

    The ships in `by_hand` were moved by hand when their orders in force were given. Any other ship
    with a move by hand has it on the referee's word.
    """

    rules: RuleSet
    tables: Tables
    side: str
    view: Position
    by_hand: Sequence[str] = ()

    def check(
        self, given: str | Sequence[object], standing: list[OrderSheet], as_referee: bool, file: str
    ) -> list[OrderSheet]:
        """Check orders and return them. Faults in TOML are given their file and line."""
        text, orders = (given, parse_orders(given, file)) if isinstance(given, str) else ("", given)
        giver = REFEREE if as_referee or self.repeats_moves(orders, standing) else self.side
        with placed(file, text):
            if giver == REFEREE:
                self._check_fleet(orders)
            return check_orders(self.rules, self.tables, self.view, giver, orders)

    def repeats_moves(self, orders: Iterable[object], standing: list[OrderSheet]) -> bool:
        """Say whether the moves that need the referee's word are just as the referee gave them."""
        allowed = [_move_of(order) for order in self.without_lapsed_moves(standing)]
        free = list(self._now_by_hand())
        moves = [move for order in orders if (move := _move_of(order)) and move["ship"] not in free]
        return bool(moves) and all(move in allowed for move in moves)

    def having_accepted(self, orders: Iterable[OrderSheet]) -> "OrderChecker":
        """Return a checker that remembers which of these new orders went to `by_hand` ships."""
        ordered = {order["ship"] for order in orders}
        by_hand = (set(self.by_hand) - ordered) | (ordered & self._now_by_hand())
        return replace(self, by_hand=sorted(by_hand))

    def faults(self, orders: list[OrderSheet]) -> list[OrderFault]:
        """Return what is now wrong with orders once accepted, for ships that can still act."""
        fleet = (ship for ship in self.view["ships"] if ship["side"] == self.side)
        able, lapsed = {ship["name"] for ship in fleet if takes_orders(ship)}, self._lapsed()
        return [
            *self._faults(REFEREE, [order for order in orders if order["ship"] in able - lapsed]),
            *self._faults(self.side, [order for order in orders if order["ship"] in able & lapsed]),
        ]

    def without_lapsed_moves(self, orders: list[OrderSheet]) -> list[OrderSheet]:
        lapsed = self._lapsed()
        return [_without_move(order) if order["ship"] in lapsed else order for order in orders]

    def _now_by_hand(self) -> set[str]:
        return {ship["name"] for ship in self.view["ships"] if ship["sheet"].get("by_hand")}

    def _lapsed(self) -> set[str]:
        """Return the ships that were given orders as `by_hand` ships, and no longer are."""
        return set(self.by_hand) - self._now_by_hand()

    def _faults(self, giver: str, orders: list[OrderSheet]) -> list[OrderFault]:
        if not orders:
            return []
        try:
            check_orders(self.rules, self.tables, self.view, giver, orders)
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
        """Refuse orders for another side's ships, of which this view holds too little."""
        checker = Checker()
        others = by_fold(ship["name"] for ship in self.view["ships"] if ship["side"] != self.side)
        for index, order in enumerate(orders):
            if any(fold(name) in others for name in texts([order], "ship")):
                message = f"This is not a ship of {self.side}. Give each side's orders separately."
                checker.fault(("orders", index, "ship"), message)
        checker.finish()


def check_moves(
    rules: RuleSet, tables: Tables, view: Position, seat: str, moves: Sequence[object]
) -> list[OrderSheet]:
    """Check moves by hand, each as an order that holds nothing but its move."""
    checker = Checker(limits.ORDER_VALUES)
    checker.weigh(moves, ("moves",))
    for index, move in enumerate(rows(checker, ("moves",), moves, limits.SHIPS)):
        for key in (key for key in move if _KEYS.find(key) is None):
            checker.fault(("moves", index, key), unknown("key", key, _KEYS.values()))
    checker.finish()
    try:
        return check_orders(rules, tables, view, seat, moves)
    except BadInput as refused:
        raise refusal([replace(f, path=("moves", *f.path[1:])) for f in refused.faults]) from None


def _move_of(order: object) -> dict[str, object]:
    """Return an unchecked order's ship and its move by hand; or nothing, if it has no such move."""
    move = {key: value for key in BY_HAND if (value := peek(order, key)) is not None}
    return move and {"ship": peek(order, "ship"), **move}


def _without_move(order: OrderSheet) -> OrderSheet:
    return cast(OrderSheet, {key: value for key, value in order.items() if key not in BY_HAND})


def only_moves(orders: Sequence[OrderSheet], by_hand: Sequence[str]) -> bool:
    """Say whether every order is just a move, or a blank that holds a `by_hand` ship's course."""
    return bool(orders) and all(
        order.keys() <= {"turn", "ship", *BY_HAND} and (_move_of(order) or order["ship"] in by_hand)
        for order in orders
    )
