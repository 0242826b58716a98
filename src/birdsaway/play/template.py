"""A side's orders for the turn as TOML to fill in, made from its view alone."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from birdsaway.core.board import Board
from birdsaway.core.console import Field
from birdsaway.core.data import Json
from birdsaway.core.ruleset import RuleSet
from birdsaway.core.scenario import Scenario
from birdsaway.core.views import PieceView, Position, ShipView
from birdsaway.scenario.write import lines

_WIDTH = 100
_MOST_OPTIONS = 12


def template(
    rules: RuleSet, scenario: Scenario, side: str, view: Position, orders: list[Json]
) -> str:
    """Handed in unchanged, it gives `orders`, less those of ships that can no longer act."""
    turn = view["turn"] + 1
    by_ship = {order["ship"]: order for order in orders}
    fleet = [ship for ship in view["ships"] if ship["side"] == side and not ship["disabled"]]
    flying = [missile for missile in view["missiles"] if missile["fate"] is None]
    others = [ship for ship in view["ships"] if ship not in fleet]
    parts = [
        _comment(f"{scenario.title}: orders of {side} for turn {turn}.")
        + _comment("To use an example, take the # from its line. A ship with no orders coasts."),
        "".join(_piece(rules.board, piece) for piece in (*others, *flying)),
    ]
    explained: set[str] = set()
    for ship in fleet:
        order = {"turn": turn, "ship": ship["name"], **by_ship.get(ship["name"], {})}
        fields = rules.console.order_fields(scenario.tables, view, ship)
        examples = _examples(rules.board, ship, fields, order, explained)
        parts.append(f"{_piece(rules.board, ship)}[[orders]]\n{lines(order)}{''.join(examples)}")
    return "\n".join(part for part in parts if part)


def _comment(text: str, indent: str = "") -> str:
    rows = textwrap.wrap(
        " ".join(text.split()),
        _WIDTH,
        initial_indent=f"# {indent}",
        subsequent_indent=f"# {indent}  ",
        break_on_hyphens=False,
    )
    return "\n".join(rows) + "\n"


def _piece(board: Board, piece: PieceView) -> str:
    where = f"at {board.place_words(piece['at'])}, velocity {board.offset_words(piece['velocity'])}"
    details = "".join(f"; {label}: {value}" for label, value in piece["details"])
    return _comment(f"{piece['name']} ({piece['side']}) {where}{details}")


def _examples(
    board: Board, ship: ShipView, fields: Sequence[Field], order: Json, explained: set[str]
) -> Iterator[str]:
    """An example of each key not yet in the order. Only the first ship to have one explains it."""
    for field in fields:
        if field.key not in order:
            yield f"# {lines({field.key: _example(board, ship, field)})}"
        if field.key not in explained:
            explained.add(field.key)
            yield _comment(_explanation(field), "    ")
            yield from (_comment(_explanation(part), "      ") for part in field.fields)


def _explanation(field: Field) -> str:
    words = f"{field.key}: {(field.hint or field.label).rstrip('.')}"
    if field.kind in ("one", "many") and 0 < len(field.options) <= _MOST_OPTIONS:
        words += f" [{', '.join(str(value) for value, _ in field.options)}]"
    return f"{words} ({field.rule})" if field.rule else words


def _example(board: Board, ship: ShipView, field: Field) -> Any:
    choices = [value for value, _ in field.options]
    match field.kind:
        case "number":
            return int(field.default or max(field.low or 0, 1))
        case "switch":
            return not field.default
        case "one":
            return field.default or next(iter(choices), "")
        case "many" | "words":
            return choices[:1]
        case "counts":
            return dict.fromkeys(choices[:1], 1)
        case "place":
            return ship["at"]
        case "offset":
            return board.offset((0, -1))
        case "form" | "list":
            shown = [part for part in field.fields if part.needed or part.key == "target"]
            table = {part.key: _example(board, ship, part) for part in shown}
            return table if field.kind == "form" else [table]
    return field.default or ""
