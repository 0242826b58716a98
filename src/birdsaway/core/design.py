"""Designing a missile: what is asked, and the sheet that comes back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from birdsaway.core.data import Json
from birdsaway.core.faults import BadInput, Fault, pick, refusal, refuse
from birdsaway.core.names import by_fold, fold, unknown

_MOST_PARTS = 20
_NEEDS = {
    "number": "Needs a whole number",
    "one": "Needs one of",
    "many": f"Needs up to {_MOST_PARTS} of",
    "switch": "Needs true or false",
}


@dataclass(frozen=True)
class Choice:
    """One key of a design. `flag` is its command-line option; `options` come from the tables."""

    key: str
    flag: str
    label: str
    kind: Literal["number", "one", "many", "switch"]
    options: tuple[str, ...] = ()
    # None where the designer must choose.
    default: str | bool | None = None


@dataclass(frozen=True)
class DesignSheet:
    """`figures` is for programs. People get `lines`, and `parts` that sum to `totals`."""

    title: str
    figures: Json
    lines: tuple[tuple[str, str], ...]
    columns: tuple[str, ...] = ()
    parts: tuple[tuple[str, ...], ...] = ()
    totals: tuple[tuple[str, ...], ...] = ()


def spell_design(choices: Sequence[Choice], typed: Mapping[str, object]) -> Json:
    """Every choice in its proper spelling, with defaults filled in; or every fault at once."""
    keys = by_fold(choice.key for choice in choices)
    faults = [
        Fault(unknown("key", key, keys.values()), (key,)) for key in typed if fold(key) not in keys
    ]
    given = {keys.get(fold(key)): value for key, value in typed.items() if value is not None}
    wanted: Json = {}
    for choice in choices:
        try:
            wanted[choice.key] = _spell(choice, given.get(choice.key, choice.default))
        except BadInput as refused:
            faults += refused.faults
    if faults:
        raise refusal(faults)
    return wanted


def _spell(choice: Choice, value: object) -> object:
    noun = choice.flag.removeprefix("--")
    match choice.kind, value:
        case "many", list() | tuple() as names if len(names) <= _MOST_PARTS:
            return [pick(noun, str(name), choice.options, choice.key) for name in names]
        case "many", None:
            return []
        case "many", str() as name:
            return _spell(choice, [name])
        case "one", str() as name:
            return pick(noun, name, choice.options, choice.key)
        case "switch", bool() | None:
            return bool(value)
        case "number", int() if not isinstance(value, bool):
            return value
    options = f": {', '.join(choice.options)}" if choice.options else ""
    raise refuse(f"{_NEEDS[choice.kind]}{options}.", choice.key)
