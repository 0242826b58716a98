"""Keep the moves that were made by hand on a group's own map, whoever gives the other orders."""

from collections.abc import Mapping, Sequence
from typing import cast

from birdsaway.core.sheets import BY_HAND, OrderSheet, by_hand_part
from birdsaway.core.views import Position


def moves_left_standing(
    view: Position, standing: Sequence[OrderSheet], new: Sequence[OrderSheet]
) -> list[OrderSheet]:
    """Return the moves by hand already given to ships that the new orders do not move."""
    unmoved = {ship["name"] for ship in view["ships"] if ship["sheet"].get("by_hand")}
    unmoved -= {order["ship"] for order in new if order.keys() & {*BY_HAND, "burn"}}
    return [by_hand_part(o) for o in standing if o["ship"] in unmoved and o.keys() & BY_HAND]


def with_moves(orders: Sequence[OrderSheet], moves: Sequence[OrderSheet]) -> list[OrderSheet]:
    """Return orders with each move in place of its ship's earlier move or burn."""
    by_ship: dict[str, Mapping[str, object]] = {order["ship"]: order for order in orders}
    for move in moves:
        rest = by_ship.get(move["ship"], {}).items()
        by_ship[move["ship"]] = {
            **{k: v for k, v in rest if k not in (*BY_HAND, "burn")},
            **move,
        }
    # Each key came from a checked order, and still has its type.
    return cast(list[OrderSheet], list(by_ship.values()))
