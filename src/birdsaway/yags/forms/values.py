"""The kinds of value that several forms share, each with its range."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from birdsaway.core import limits
from birdsaway.core.forms import Real, Whole, named, spell
from birdsaway.core.names import by_fold, fold, tidy
from birdsaway.yags.engine.missiles import CONTACT

FARTHEST = 1_000_000
FASTEST = 10_000
# Of guns, of dampers and of launchers, on one ship.
MOST_FITTED = 100

_TWO = Field(max_length=2)
_NUMBERED = re.compile(r"(.+) ([1-9][0-9]{0,5})")


def _pair(typed: Any) -> Any:
    if isinstance(typed, dict) and sorted(map(fold, typed)) == ["x", "y"]:
        typed = [typed[key] for key in sorted(typed, key=fold)]
    elif isinstance(typed, str):
        typed = re.split(r"\s*,\s*|\s+", typed.strip("[]() "), maxsplit=2)
    if not isinstance(typed, list | tuple) or len(typed) != 2:
        raise ValueError("Must be two numbers, x and y")
    return typed


def _tech_level(typed: Any) -> Any:
    return fold(typed).removeprefix("tl").strip() if isinstance(typed, str) else typed


def rows(key: str) -> BeforeValidator:
    """A list of tables, where one alone needs no list and a name stands for `{ key = name }`."""

    def spell_out(typed: Any) -> Any:
        listed = [typed] if isinstance(typed, str | dict) else typed
        if not isinstance(listed, list):
            return typed
        return [{key: row} if isinstance(row, str) else row for row in listed]

    return BeforeValidator(spell_out)


def _missile(typed: str, info: ValidationInfo) -> str:
    """A scenario is written before anything is launched, so only the name's shape is checked."""
    assert info.context is not None
    if "missile" in info.context:
        return spell("missile", typed, info.context["missile"])
    parts = _NUMBERED.fullmatch(tidy(typed))
    if parts is None:
        raise ValueError(f'Name a missile by its design and number, or as "{CONTACT} 3"')
    designs = by_fold([CONTACT, *info.context.get("missile design", {}).values()])
    return f"{spell('missile design', parts[1], designs)} {parts[2]}"


def _contact(typed: str, info: ValidationInfo) -> str:
    """The referee may name an enemy missile either way."""
    parts = _NUMBERED.fullmatch(fold(typed))
    return f"{CONTACT} {parts[2]}" if parts and parts[1] == fold(CONTACT) else _missile(typed, info)


Place = Annotated[
    list[Annotated[Real, Field(ge=-FARTHEST, le=FARTHEST)]], _TWO, BeforeValidator(_pair)
]
Offset = Annotated[
    list[Annotated[Real, Field(ge=-FASTEST, le=FASTEST)]], _TWO, BeforeValidator(_pair)
]
TechLevel = Annotated[Whole, Field(ge=1, le=30), BeforeValidator(_tech_level)]
Size = Annotated[Whole, Field(ge=1, le=100)]
Toughness = Annotated[Whole, Field(ge=0, le=1000)]
Score = Annotated[Whole, Field(ge=0, le=200)]
Thrust = Annotated[Real, Field(ge=0, le=100)]
Boxes = Annotated[Whole, Field(ge=0, le=20_000)]
Fitted = Annotated[Whole, Field(ge=1, le=MOST_FITTED)]
Standoff = Annotated[Real, Field(ge=0, le=1000)]
Turn = Annotated[Whole, Field(ge=1, le=limits.TURNS)]

MountName = Annotated[str, named("mount")]
WeaponName = Annotated[str, named("weapon")]
MissileName = Annotated[str, AfterValidator(_missile)]
ContactName = Annotated[str, AfterValidator(_contact)]
