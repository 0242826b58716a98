"""Orders as they stand on a screen, where some may not yet be legal."""

from collections.abc import Sequence
from typing import NamedTuple

from birdsaway.core.data import Json
from birdsaway.core.faults import BadInput
from birdsaway.core.names import fold
from birdsaway.core.seats import REFEREE
from birdsaway.core.sheets import OrderSheet
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.sample import Knowledge
from birdsaway.scenario.orders import check_orders


class SiftedOrders(NamedTuple):
    """At most one legal order for each ship; and by ship, the first fault of any other."""

    legal: list[OrderSheet]
    left_out: dict[str, str]


def sift_orders(rules: RuleSet, known: Knowledge, typed: Sequence[Json]) -> SiftedOrders:
    """Check a side's own orders. A move by hand may be the referee's, and so is allowed."""
    own = {fold(s["name"]): s["name"] for s in known.view["ships"] if s["side"] == known.side}
    by_ship = {own[name]: o for o in typed if (name := fold(str(o.get("ship")))) in own}

    def checked(*orders: Json) -> list[OrderSheet]:
        return check_orders(rules, known.tables, known.view, REFEREE, list(orders))

    try:
        return SiftedOrders(checked(*by_ship.values()), {})
    except BadInput:
        sifted = SiftedOrders([], {})
    for ship, order in by_ship.items():
        try:
            sifted.legal.extend(checked(order))
        except BadInput as refused:
            sifted.left_out[ship] = refused.faults[0].message
    return sifted


def sift_later(rules: RuleSet, known: Knowledge, planned: Sequence[Json]) -> list[OrderSheet]:
    """Return the planned orders for turns after the coming one that would be legal now."""
    found: list[OrderSheet] = []
    for order in planned:
        turn = order.get("turn")
        if isinstance(turn, int) and known.turn + 1 < turn <= known.last_turn:
            now = {key: value for key, value in order.items() if key != "turn"}
            found += [{**each, "turn": turn} for each in sift_orders(rules, known, [now]).legal]
    return found
