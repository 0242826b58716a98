"""How a key is declared: once, in a TypedDict, with all that the program knows of it.

    armour: Annotated[int, Range(0, 1000), Key("Armour", "Its armour value", "T20", default=0)]

The checks, the browser's forms, the referee's edits, each seat's view and the manual's tables are
all made from that line. Checked data stays a plain dictionary, which mypy holds to its keys.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from types import GenericAlias, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NotRequired,
    ParamSpec,
    Required,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
)

from typing_extensions import ReadOnly, TypedDict, is_typeddict

from birdsaway.core.names import Names

T = TypeVar("T")
P = ParamSpec("P")

# Who may see a key: every seat, its own side and the referee, or the referee alone.
Audience = Literal["all", "owner", "referee"]


def cached(function: Callable[P, T]) -> Callable[P, T]:
    """Apply `functools.cache` to a function that takes a class, which mypy thinks unhashable."""
    return cast(Callable[P, T], cache(function))


@dataclass(frozen=True)
class Key:
    """The declaration of one key that can be typed in a scenario, an order or an edit.

    `label` names it in a form, `help` explains it in the manual, and `rule` is its number.

    A `default` may be a function of the sheet's other keys. It is filled in, except in a TypedDict
    with `total=False`, such as an order: that keeps only what differs from its defaults.
    """

    label: str = ""
    help: str = ""
    rule: str = ""
    default: Any = None
    # What leaving it out means, where no default value says so.
    empty: str = ""
    # It must be given unless this switch beside it is on. Only then does its default apply.
    waived_by: str = ""
    seen_by: Audience = "owner"
    # The referee may change it in play.
    editable: bool = False
    # A ship's key that holds for one battle, and is not carried into another.
    one_battle: bool = False
    # The program writes it, to remember something. Nobody needs to type it.
    recorded: bool = False
    # An order's key is only for a ship that has one of these keys of its own. Any other ship's
    # form leaves it out, and the order is refused.
    needs: tuple[str, ...] = ()
    # In a form: a line beneath its box; what a new row starts with; hidden until asked for; with
    # buttons for one more and one fewer; and the keys that are emptied when it is filled.
    hint: str = ""
    start: Any = None
    folded: bool = False
    stepped: bool = False
    clears: tuple[str, ...] = ()
    # In a form, it can be set by pointing at the map.
    pointed: bool = False

    def usable_by(self, ship: Mapping[str, object]) -> bool:
        """Say whether a ship has what this key of an order `needs`."""
        return not self.needs or any(map(ship.get, self.needs))


@dataclass(frozen=True)
class Range:
    """The bounds of a number. With `above`, it must be more than `low`."""

    low: float
    high: float
    above: bool = False


@dataclass(frozen=True)
class Size:
    """The most entries in a list or table, or letters in a text. Every one needs a limit."""

    most: int
    least: int = 0


@dataclass(frozen=True)
class Named:
    """A name of this kind, in any spelling: one that the checker knows, or one of a `Literal`.

    If it is `open`, a new name will do too.
    """

    kind: str
    open: bool = False


@dataclass(frozen=True)
class Before:
    """Rewrites shorthand before the value is checked. Like `After`, it may raise `ValueError`."""

    rewrite: Callable[[Any], Any]


@dataclass(frozen=True)
class After:
    """Checks or respells a value that is of the right type."""

    check: Callable[[Any], Any]


@dataclass(frozen=True)
class Read:
    """Does all the checking of a value, given the names that are known."""

    read: Callable[[Any, Names], Any]


@dataclass(frozen=True)
class Notation:
    """Marks a value that has its own notation: `words` for the manual, and a `widget` for forms."""

    words: str
    widget: Literal["place", "offset", "one", "text"] = "text"
    # What a form suggests or counts along, each a value and its label.
    options: tuple[tuple[Any, str], ...] = ()


class OrAlone:
    """The note on a key declared as `X | list[X]`. It is a list, but a lone entry stays bare."""


def each_of(value: T | list[T] | None) -> list[T]:
    """Return a list of the entries of a key that may hold nothing, one entry or a list."""
    return [] if value is None else value if isinstance(value, list) else [value]


class FaultAt(ValueError):
    """Raised by the check of a whole table, to point at a key inside it."""

    def __init__(self, message: str, *path: str) -> None:
        super().__init__(message)
        self.path = path


def checked_by(check: Callable[[Any], Any]) -> Callable[[T], T]:
    """Return a decorator that gives a TypedDict a check of the whole table, wherever it is used."""

    def declare(sheet: T) -> T:
        _CHECKS[sheet] = After(check)
        return sheet

    return declare


_CHECKS: dict[object, After] = {}


class Hint(NamedTuple):
    """A type annotation taken apart: `list[int]` has the base `list` and one argument."""

    base: Any
    args: tuple[Any, ...]
    notes: tuple[object, ...]

    def note(self, kind: type[T]) -> T | None:
        """Return the outermost annotation of the given class, or None."""
        return next((note for note in reversed(self.notes) if isinstance(note, kind)), None)

    @property
    def is_sheet(self) -> bool:
        return is_typeddict(self.base)


def parse_hint(annotation: Any) -> Hint:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Required, NotRequired, ReadOnly):
        inner = parse_hint(args[0])
        return inner._replace(notes=(*inner.notes, *args[1:]))
    if origin in (Union, UnionType) and args[1:] == (GenericAlias(list, args[:1]),):
        return Hint(list, args[:1], (OrAlone(),))
    checks = (_CHECKS[annotation],) if is_typeddict(annotation) and annotation in _CHECKS else ()
    return Hint(origin or annotation, args, checks)


class Declaration(NamedTuple):
    key: Key
    hint: Hint
    # It must be typed: it has no default, and the sheet cannot do without it.
    required: bool


@cached
def declarations(sheet: Any) -> dict[str, Declaration]:
    """Return a TypedDict's declared keys, in order. A key with no label is labelled by its name."""
    declared = {}
    for name, annotation in sheet.__annotations__.items():
        hint = parse_hint(annotation)
        key = hint.note(Key) or Key()
        key = replace(key, label=key.label or name.replace("_", " ").capitalize())
        required = bool(key.waived_by) or (name in sheet.__required_keys__ and key.default is None)
        declared[name] = Declaration(key, hint, required)
    return declared


def lasting(sheet: Any, values: Mapping[str, T]) -> dict[str, T]:
    """Drop the keys that hold for only one battle."""
    passing = [name for name, each in declarations(sheet).items() if each.key.one_battle]
    return {name: value for name, value in values.items() if name not in passing}


@cached
def edit_of(sheet: Any, *more: Any) -> Any:
    """Return a TypedDict of `sheet`'s `editable` keys and all those of `more`, each optional."""
    keys = {
        name: Annotated[each.__annotations__[name], replace(key, default=None, waived_by="")]
        for each in (sheet, *more)
        for name, (key, _, _) in declarations(each).items()
        if key.editable or each is not sheet
    }
    make: Any = TypedDict
    return make(f"{sheet.__name__}Edit", keys, total=False)


_INCLUDED: dict[Audience, tuple[Audience, ...]] = {
    "all": ("all",),
    "owner": ("all", "owner"),
    "referee": ("all", "owner", "referee"),
}


def visible(sheet: type[T], values: T, audience: Audience) -> T:
    """Return a new sheet with only the keys that an audience may see.

    A table within the sheet is filtered too, but only to hold back keys that are for the referee.
    """
    seen: T = _pick(_visible_keys(sheet, audience), values, audience)
    return seen


def _pick(keys: dict[str, Any], values: Any, audience: Audience) -> Any:
    if isinstance(values, list):
        return [_pick(keys, entry, audience) for entry in values]
    inside: Audience = "referee" if audience == "referee" else "owner"
    return {
        name: values[name]
        if inner is None
        else _pick(_visible_keys(inner, inside), values[name], inside)
        for name, inner in keys.items()
        if name in values
    }


@cached
def _visible_keys(sheet: Any, audience: Audience) -> dict[str, Any]:
    """Return each key that an audience may see, with the TypedDict that it holds, if any."""
    hints = {
        name: parse_hint(hint.args[0]) if hint.note(OrAlone) else hint
        for name, (key, hint, _) in declarations(sheet).items()
        if key.seen_by in _INCLUDED[audience]
    }
    return {name: hint.base if hint.is_sheet else None for name, hint in hints.items()}


@dataclass(frozen=True)
class DescribedAs:
    """Tells OpenAPI the keys of unchecked JSON: `Annotated[Json, DescribedAs(sheets.Order)]`."""

    annotation: object
