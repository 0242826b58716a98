"""How a game declares a mid-turn choice. Its answer's keys give its checks, template and form.

A new choice is a kind in `core.choices`, a `Choice` in the game's `schema/play.py`, the engine's
question, and its rule.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Final

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.board import Board
from birdsaway.core.choices import Item
from birdsaway.core.schema import Key, Named, Size, declarations
from birdsaway.ruleset.forms import Field, fields_of, options

# A list of more names than the first number is cut to the second.
MOST_NAMED, MOST_SHOWN = 40, 4


@dataclass(frozen=True)
class Limit:
    """Marks an answer's key as bounded by the `entry` of that name in each item of a question."""

    entry: str

    def fault(self, board: Board, value: Any, bound: Any) -> str:
        """Return what is wrong with a value, or "" if it is allowed."""
        raise NotImplementedError

    def words(self, default: Any, bound: Any) -> str:
        """Return the bound in words for a template, or "" if the default shows it."""
        raise NotImplementedError

    def field(self, field: Field, bound: Any) -> Field:
        """Return the key's field in a form, showing the bound."""
        raise NotImplementedError


class MostBurn(Limit):
    """The bound is the greatest length of a burn."""

    def fault(self, board: Board, value: Any, bound: int) -> str:
        spent = board.distance((0, 0), board.offset_xy(value))
        return f"That burn is {spent:g}, and it can spend at most {bound}." if spent > bound else ""

    def words(self, default: Any, bound: int) -> str:
        return f"it can burn {bound}"

    def field(self, field: Field, bound: int) -> Field:
        return replace(field, label=f"{field.label} (up to {bound})")


@dataclass(frozen=True)
class Between(Limit):
    """The bound is the least and the most of a number."""

    name: str
    unit: str

    def fault(self, board: Board, value: float, bound: Sequence[float]) -> str:
        return "" if bound[0] <= value <= bound[1] else f"Must be from {_span(bound)} {self.unit}."

    def words(self, default: float, bound: Sequence[float]) -> str:
        return f"{self.name} from {_span(bound)}"

    def field(self, field: Field, bound: Sequence[float]) -> Field:
        label = f"{field.label} ({_span(bound)} {self.unit})"
        return replace(field, label=label, low=None, high=None, needed=False)


class Targets(Limit):
    """The bound lists the counters that a list of `Named("target")` may name."""

    def fault(self, board: Board, value: list[str], bound: list[str]) -> str:
        return "A missile is named twice; keep one." if len(set(value)) < len(value) else ""

    def words(self, default: list[str], bound: list[str]) -> str:
        if set(bound) == set(default):
            return ""
        named = bound if len(bound) <= MOST_NAMED else bound[:MOST_SHOWN]
        more = f" and {len(bound) - len(named):,} more" if len(named) < len(bound) else ""
        return f"it can fire at {', '.join(named)}{more}"

    def field(self, field: Field, bound: list[str]) -> Field:
        return replace(field, options=options(bound), pointed=True)


def _span(bound: Sequence[float]) -> str:
    return f"{bound[0]:g} to {bound[1]:g}"


@dataclass(frozen=True)
class Choice:
    """One kind of mid-turn choice.

    `label` offers it to a side. `answer` is a TypedDict of all that an item may have decided.
    """

    label: str
    answer: Any

    def limits(self, item: Item) -> Iterator[tuple[str, Limit, Any]]:
        """Yield each key that the item bounds, with its limit and the bound."""
        entries: Mapping[str, object] = item
        for name in item["default"]:
            if limit := declarations(self.answer)[name].hint.note(Limit):
                yield name, limit, entries[limit.entry]

    def fields(self, item: Item) -> list[Field]:
        """Return the form for one item, with the autopilot's answer as its defaults."""
        default = item["default"]
        fields = {
            field.key: replace(field, default=default[field.key])
            for field in fields_of(self.answer)
            if field.key in default
        }
        for name, limit, bound in self.limits(item):
            fields[name] = limit.field(fields[name], bound)
        return list(fields.values())


class DefenceAnswer(TypedDict):
    fire_at: Annotated[
        list[Annotated[str, Named("target")]],
        Size(limits.MISSILES),
        Targets("targets"),
        Key("Fire at the first of these that is left", "With none, it holds its fire"),
    ]


class StopAnswer(TypedDict):
    stopped: Annotated[bool, Key("Stopped", "The group's own point defence stopped it")]


# In every game, the referee may stop the turn before its attacks.
STOP: Final = Choice("Which missiles were stopped", StopAnswer)
