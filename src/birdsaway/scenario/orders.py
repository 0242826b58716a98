"""Checking orders, in a scenario or from a side in play."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import cast

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.data import Json, KeyPath
from birdsaway.core.faults import refuse
from birdsaway.core.schema import declarations
from birdsaway.core.seats import REFEREE
from birdsaway.core.sheets import OrderSheet, ShipSheet, Tables
from birdsaway.core.views import Position
from birdsaway.ruleset.checks import Context
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.context import from_view
from birdsaway.scenario.files import parse_toml
from birdsaway.scenario.raw import peek, rows
from birdsaway.scenario.statements import placed
from birdsaway.validation.checker import Checker

MOST_ORDERS = limits.SHIPS * limits.TURNS


class _OrdersFile(TypedDict, total=False):
    orders: object


def parse_orders(text: str, file: str = "") -> list[Json]:
    """Parse a file that holds only `[[orders]]`, and return them unchecked."""
    with placed(file, text):
        checker = Checker()
        data = parse_toml(text, file)
        if peek(data, "ship") is not None:
            raise refuse("Put a line [[orders]] above each ship's orders.", "ship")
        checker.read(_OrdersFile, data)
        orders = rows(checker, ("orders",), peek(data, "orders"), MOST_ORDERS)
        checker.finish()
    return orders


def check_orders(
    rules: RuleSet, tables: Tables, view: Position, seat: str, orders: Sequence[object]
) -> list[OrderSheet]:
    """Check a seat's orders for the turn after `view`, against that view alone."""
    checker, known = from_view(rules, tables, view, seat == REFEREE)
    checker.weigh(orders, ("orders",))
    turn = view["turn"] + 1
    dated = [
        order if peek(order, "turn") is not None else {"turn": turn, **order}
        for order in rows(checker, ("orders",), orders, MOST_ORDERS)
    ]
    allowed = []
    for path, order in read_orders(checker, rules, dated):
        owner = known.ships[order["ship"]]["side"]
        if order["turn"] != turn:
            message = f"These orders are for turn {order['turn']}, but turn {turn} is next."
            checker.fault((*path, "turn"), message)
        elif seat not in (REFEREE, owner):
            checker.fault((*path, "ship"), f"{order['ship']} takes its orders from {owner}.")
        else:
            allowed.append((path, order))
    checked = check_joined(checker, rules, allowed, known)
    checker.finish()
    return checked


def read_orders(
    checker: Checker, rules: RuleSet, orders: Iterable[object]
) -> list[tuple[KeyPath, OrderSheet]]:
    """Return the well-formed orders, each with its path in the input."""
    read: list[tuple[KeyPath, OrderSheet]] = []
    for index, order in enumerate(orders):
        if form := checker.read(rules.schema.order, order, ("orders", index)):
            read.append((("orders", index), form))
    return read


def check_joined(
    checker: Checker, rules: RuleSet, orders: Iterable[tuple[KeyPath, OrderSheet]], known: Context
) -> list[OrderSheet]:
    """Join each ship's orders for a turn into one, and check that as a whole."""
    by_ship: dict[str, dict[int, tuple[KeyPath, dict[str, object]]]] = {}
    for path, order in orders:
        turns = by_ship.setdefault(order["ship"], {})
        for key in set(order.get("cancel", ())):
            for _, earlier in turns.values():
                earlier.pop(key, None)
        _, keys = turns.get(order["turn"], (path, {}))
        _join(checker, path, keys, order)
        turns[order["turn"]] = path, keys
    # Each key came from a checked order, and still has its type.
    joined = [
        (path, cast(OrderSheet, keys))
        for turns in by_ship.values()
        for path, keys in turns.values()
    ]
    joined.sort(key=lambda entry: entry[0])
    known = replace(known, orders={(order["ship"], order["turn"]): order for _, order in joined})
    for path, order in joined:
        if order["ship"] in known.ships:
            faults = len(checker.faults)
            rules.checks.check_order(checker, path, order, known)
            # A game's own message says more, where it has one.
            if len(checker.faults) == faults:
                _check_needs(checker, rules, path, order, known.ships[order["ship"]])
    return [order for _, order in joined]


def _check_needs(
    checker: Checker, rules: RuleSet, path: KeyPath, order: OrderSheet, ship: ShipSheet
) -> None:
    """Refuse each key of the order that needs something which the ship lacks."""
    for name in order:
        key = declarations(rules.schema.order)[name].key
        if not key.usable_by(ship):
            lacking = " or ".join(need.replace("_", " ") for need in key.needs)
            message = f"{ship['name']} has no {lacking}, so it cannot be given this order."
            checker.fault((*path, name), message, key.rule)


def _join(checker: Checker, path: KeyPath, joined: dict[str, object], order: OrderSheet) -> None:
    for key, value in order.items():
        if key == "cancel":
            continue
        earlier = joined.get(key)
        lines = value if isinstance(value, list) else []
        if earlier is None:
            joined[key] = value
        elif isinstance(earlier, list) and any(isinstance(line, dict) for line in lines):
            earlier += lines
        elif earlier != value:
            message = f"An earlier order gives {order['ship']} another this turn; keep one."
            checker.fault((*path, key), message)
