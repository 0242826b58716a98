"""Ships that are moved by hand: each move is put into the orders that are in force."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final, cast

from birdsaway.core import limits
from birdsaway.core.faults import BadInput, refusal
from birdsaway.core.names import by_fold, unknown
from birdsaway.core.sheets import OrderSheet, Tables
from birdsaway.core.views import Position
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.orders import check_orders
from birdsaway.scenario.raw import peek, rows
from birdsaway.validation.checker import Checker

_MOVE_KEYS: Final = ("move_to", "heading", "speed")
_KEYS: Final = by_fold(("ship", *_MOVE_KEYS))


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


def move_of(order: object) -> dict[str, object]:
    """Return an unchecked order's ship and its move by hand; or nothing, if it has no such move."""
    move = {key: value for key in _MOVE_KEYS if (value := peek(order, key)) is not None}
    return move and {"ship": peek(order, "ship"), **move}


def without_move(order: OrderSheet) -> OrderSheet:
    return cast(OrderSheet, {key: value for key, value in order.items() if key not in _MOVE_KEYS})


def only_moves(orders: Sequence[OrderSheet], by_hand: Sequence[str]) -> bool:
    """Say whether every order is just a move, or a blank that holds a `by_hand` ship's course."""
    return bool(orders) and all(
        order.keys() <= {"turn", "ship", *_MOVE_KEYS}
        and (move_of(order) or order["ship"] in by_hand)
        for order in orders
    )


def moves_left_standing(
    view: Position, standing: Sequence[OrderSheet], new: Sequence[OrderSheet]
) -> list[OrderSheet]:
    """Return the moves by hand already given to ships that the new orders do not move."""
    unmoved = {ship["name"] for ship in view["ships"] if ship["sheet"].get("by_hand")}
    unmoved -= {order["ship"] for order in new if order.keys() & {*_MOVE_KEYS, "burn"}}
    moves = [
        {k: v for k, v in order.items() if k in ("turn", "ship", *_MOVE_KEYS)}
        for order in standing
        if order["ship"] in unmoved and order.keys() & _MOVE_KEYS
    ]
    return cast(list[OrderSheet], moves)


def with_moves(orders: Sequence[OrderSheet], moves: Sequence[OrderSheet]) -> list[OrderSheet]:
    """Return orders with each move in place of its ship's earlier move or burn."""
    by_ship: dict[str, Mapping[str, object]] = {order["ship"]: order for order in orders}
    for move in moves:
        rest = by_ship.get(move["ship"], {}).items()
        by_ship[move["ship"]] = {
            **{k: v for k, v in rest if k not in (*_MOVE_KEYS, "burn")},
            **move,
        }
    # Each key came from a checked order, and still has its type.
    return cast(list[OrderSheet], list(by_ship.values()))
