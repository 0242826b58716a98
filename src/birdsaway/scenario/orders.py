"""Checking orders, in a scenario or from a side in play."""

from dataclasses import replace

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.data import Json, Path
from birdsaway.core.faults import refuse
from birdsaway.core.seats import REFEREE
from birdsaway.core.views import Position
from birdsaway.ruleset.checks import Context
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.context import from_view
from birdsaway.scenario.files import parse_toml
from birdsaway.scenario.places import placed
from birdsaway.scenario.raw import peek, rows
from birdsaway.validation.checker import Checker

MOST_ORDERS = limits.SHIPS * limits.TURNS


class _OrdersFile(TypedDict, total=False):
    orders: object


def parse_orders(text: str, file: str = "") -> list[Json]:
    """The unchecked `[[orders]]` of a file that holds nothing else."""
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
    rules: RuleSet, tables: Json, view: Position, seat: str, orders: list[Json]
) -> list[Json]:
    """A seat's orders for the turn after `view`, checked against that view alone."""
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


def read_orders(checker: Checker, rules: RuleSet, orders: list[Json]) -> list[tuple[Path, Json]]:
    """The well-formed orders, each with its place."""
    read: list[tuple[Path, Json]] = []
    for index, order in enumerate(orders):
        if form := checker.read(rules.schema.order, order, ("orders", index)):
            read.append((("orders", index), form))
    return read


def check_joined(
    checker: Checker, rules: RuleSet, orders: list[tuple[Path, Json]], known: Context
) -> list[Json]:
    """One order for each ship in each turn: several are joined, and judged as one."""
    by_ship: dict[str, dict[int, tuple[Path, Json]]] = {}
    for path, order in orders:
        turns = by_ship.setdefault(order["ship"], {})
        for key in set(order.pop("cancel", ())):
            for _, earlier in turns.values():
                earlier.pop(key, None)
        _, joined = turns.get(order["turn"], (path, {}))
        _join(checker, path, joined, order)
        turns[order["turn"]] = path, joined
    judged = sorted(
        (entry for turns in by_ship.values() for entry in turns.values()), key=lambda e: e[0]
    )
    known = replace(known, orders={(order["ship"], order["turn"]): order for _, order in judged})
    for path, order in judged:
        if order["ship"] in known.ships:
            rules.checks.check_order(checker, path, order, known)
    return [order for _, order in judged]


def _join(checker: Checker, path: Path, joined: Json, order: Json) -> None:
    for key, value in order.items():
        if key not in joined:
            joined[key] = value
        elif isinstance(value, list) and all(isinstance(row, dict) for row in value):
            joined[key] += value
        elif joined[key] != value:
            message = f"An earlier order gives {order['ship']} another this turn; keep one."
            checker.fault((*path, key), message)


judge_orders = check_joined
