"""Write a side's orders, or a waiting question, as TOML for a player to fill in and hand back."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.board import Board, Grid
from birdsaway.core.choices import Item
from birdsaway.core.faults import refuse
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import OrderSheet
from birdsaway.core.views import PieceView, Position, ShipView, flying, takes_orders
from birdsaway.play.status import Asked
from birdsaway.play.turns.choices import choice_of
from birdsaway.play.turns.steps import turn_after
from birdsaway.ruleset.choices import MOST_NAMED, MOST_SHOWN, Choice
from birdsaway.ruleset.forms import Field
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.files import parse_toml
from birdsaway.scenario.write import as_toml, lines
from birdsaway.validation.checker import Checker

# Mail programs break longer lines, and the tail of a comment is not TOML.
_WIDTH = 72
_MOST_OPTIONS = 12
# Our own signs are kept to ASCII, which survives any editor and any mail program.
_PLAIN_SIGNS = str.maketrans({"\N{MULTIPLICATION SIGN}": "x", "\N{MINUS SIGN}": "-"})
_NOTATION: dict[Grid, str] = {
    "hex": 'A hex is "0510": column 5, row 10. A burn is hexes toward even clock hours, '
    "with 12 up the map: {12 = 1, 2 = 3}.",
    "inch": "A place or a burn is [x, y]: x to the right, and y down the map.",
}
# Half of what a file may hold, which leaves room for a player's changes.
_MOST_BYTES = limits.FILE_BYTES // 2


def template(
    rules: RuleSet, scenario: Scenario, side: str, view: Position, orders: list[OrderSheet]
) -> str:
    """Return a side's order template for the next turn.

    Handed in unchanged, it gives `orders`, less those of ships that can no longer act. A scenario's
    order that events have since made illegal is shown, and must be changed.
    """
    turn = turn_after(view["turn"])
    by_ship: dict[str, Mapping[str, object]] = {order["ship"]: order for order in orders}
    fleet = [ship for ship in view["ships"] if ship["side"] == side and takes_orders(ship)]
    others = [ship for ship in view["ships"] if ship not in fleet]
    parts = [
        _comment(f"{scenario.title}: orders of {side} for turn {turn}.")
        + _comment("To use an example, take the # from its line. The keys are explained below.")
        + _comment(_NOTATION[rules.board.grid])
    ]
    keys: dict[str, Field] = {}
    for ship in fleet:
        order = {"turn": turn, "ship": ship["name"], **by_ship.get(ship["name"], {})}
        fields = rules.forms.order_fields(scenario.tables, view, ship)
        keys |= {field.key: field for field in fields if field.key not in keys}
        examples = "".join(
            f"# {lines({field.key: _example(rules.board, ship, field)})}"
            for field in fields
            if field.key not in order
        )
        parts.append(f"{_piece(rules.board, ship)}[[orders]]\n{lines(order)}{examples}")
    pieces = (*others, *view["bogeys"], *flying(view))
    table = "".join(_piece(rules.board, piece) for piece in pieces)
    for mark in view["landmarks"]:
        where = rules.board.place_words(mark["at"])
        way_out = ", an exit" if mark.get("exit") else ""
        table += _comment(f"{mark['name']} at {where}, radius {mark['radius']:g}{way_out}")
    parts.append(table and f"# ALSO ON THE TABLE\n{table}")
    parts.append("".join(["# KEYS\n", *_explanations(keys.values())]) if keys else "")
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
    side = piece["side"] and f" ({piece['side']})"
    return _comment(f"{piece['name']}{side} {where}{details.translate(_PLAIN_SIGNS)}")


def _explanations(fields: Iterable[Field], indent: str = "") -> Iterator[str]:
    for field in fields:
        # A hint is written for a box on the screen.
        hint = field.hint.replace("Empty:", "Left out:").translate(_PLAIN_SIGNS)
        said = (part.rstrip(".") for part in (field.label, hint, _choices(field)) if part)
        words = f"{field.key}: {'. '.join(said)}"
        yield _comment(f"{words} ({field.rule})" if field.rule else words, indent)
        yield from _explanations(field.fields, f"{indent}    ")


def _choices(field: Field) -> str:
    few = field.options if len(field.options) <= _MOST_OPTIONS else ()
    values = [value for value, _ in few]
    if field.kind in ("many", "words"):
        return f"A list: {as_toml(values or ['one', 'two'])}"
    return f"One of: {', '.join(map(as_toml, values))}" if field.kind == "one" and values else ""


def _example(board: Board, ship: ShipView, field: Field) -> object:
    choices = [value for value, _ in field.options]
    match field.kind:
        case "number":
            return field.default or int(max(field.low or 0, field.step))
        case "switch":
            return not field.default
        case "one" | "text":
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
            # A table that only picks something out needs one more key, to say what to do with it.
            shown += [part for part in field.fields if part not in shown][: 2 - min(len(shown), 2)]
            table = {part.key: _example(board, ship, part) for part in shown}
            return table if field.kind == "form" else [table]
    return field.default or ""


class _Reply(TypedDict, total=False):
    question: str
    choices: object


def question_toml(rules: RuleSet, question: Asked) -> str:
    """Write a question as a file. Handed back unchanged, it accepts the autopilot's answer."""
    head = _comment(f"{question['side']}: {question['words']} ({question['rule']})")
    head += _comment("The autopilot's answer is filled in. Change what you like, and hand it back.")
    parts, size = [head + lines({"question": question["id"]})], 0
    choice = choice_of(rules, question)
    for listed, item in enumerate(question["items"]):
        heading = f"[choices.{as_toml(item['name'])}]\n"
        part = _comment(item_words(choice, item)) + heading + _answer(item)
        if (size := size + len(part.encode())) > _MOST_BYTES:
            rest = len(question["items"]) - listed
            parts.append(_comment(f"{rest:,} more would not fit, and are left to the autopilot."))
            break
        parts.append(part)
    return "\n".join(parts)


def _answer(item: Item) -> str:
    """Write the autopilot's answer. Of a long list, write only how it begins, as a comment."""
    written = ""
    for key, value in item["default"].items():
        if isinstance(value, list) and len(value) > MOST_NAMED:
            rest = f"The autopilot's list goes on with {len(value) - MOST_SHOWN:,} more."
            written += f"# {lines({key: value[:MOST_SHOWN]})}{_comment(rest)}"
        else:
            written += lines({key: value})
    return written


def item_words(choice: Choice, item: Item) -> str:
    """Describe an item, with the limits of what may be decided for it."""
    bounds = (limit.words(item["default"][key], bound) for key, limit, bound in choice.limits(item))
    notes = "; ".join(filter(None, [item["words"], *bounds]))
    return ": ".join(filter(None, [item["name"], notes]))


def read_reply(text: str, file: str, question: Asked) -> object:
    """Return the unchecked choices in a reply, refusing a reply to an earlier question."""
    reply = Checker().require(_Reply, parse_toml(text, file))
    if reply.get("question", question["id"]) != question["id"]:
        raise refuse(f"This answers another question: {question['id']} is waiting.", "question")
    return reply.get("choices", {})
