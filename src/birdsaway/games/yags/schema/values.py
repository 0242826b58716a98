"""The kinds of value that several keys share, each with its range."""

import re
from datetime import time
from typing import Annotated

from birdsaway.core.names import Names, by_fold, checked_name, fold, spell, tidy
from birdsaway.core.pieces import CONTACT
from birdsaway.core.schema import Before, Named, Notation, Range, Read, Size
from birdsaway.ruleset.keys import text

FARTHEST = 1_000_000
FASTEST = 10_000
# Of guns, of dampers and of launchers, on one ship.
MOST_FITTED = 100
_NUMBERED = re.compile(r"(.+) ([1-9][0-9]{0,5})")
_CLOCK = re.compile(r"(1[0-2]|0?[0-9])(?::([0-5][0-9]))?(?: ?o.? ?clock)?")


def _pair(typed: object) -> object:
    if isinstance(typed, dict) and sorted(map(fold, typed)) == ["x", "y"]:
        typed = [typed[key] for key in sorted(typed, key=fold)]
    elif isinstance(typed, str):
        typed = re.split(r"\s*,\s*|\s+", typed.strip("[]() "), maxsplit=2)
    if not isinstance(typed, list | tuple) or len(typed) != 2:
        raise ValueError("Must be two numbers, x and y")
    return typed


def _tech_level(typed: object) -> object:
    return fold(typed).removeprefix("tl").strip() if isinstance(typed, str) else typed


def _hour(typed: object) -> object:
    """Parse a time such as "2:30", "2½" or "2 o'clock" as a number."""
    words = f"{typed:%H:%M}" if isinstance(typed, time) else typed
    told = _CLOCK.fullmatch(fold(words.replace("½", ":30"))) if isinstance(words, str) else None
    return (int(told[1]) + int(told[2] or 0) / 60) % 12 or 12 if told else typed


def _missile(typed: object, names: Names) -> str:
    """Spell a missile's name. In a scenario, where none has flown yet, check only its shape."""
    if "missile" in names:
        return spell("missile", text(typed), names["missile"])
    parts = _NUMBERED.fullmatch(tidy(text(typed)))
    if parts is None:
        raise ValueError(f'Name a missile by its design and number, or as "{CONTACT} 3"')
    designs = by_fold([CONTACT, *names["missile design"].values()])
    return f"{spell('missile design', parts[1], designs)} {parts[2]}"


def _any_weapon(typed: object, names: Names) -> str:
    """Spell a weapon's name. A gun with figures of its own may be one that no table names."""
    return names["weapon"].find(text(typed)) or checked_name(text(typed))


def _contact(typed: object, names: Names) -> str:
    """Spell an enemy missile's name, which the referee may give as a contact or by design."""
    parts = _NUMBERED.fullmatch(fold(text(typed)))
    numbered = parts and parts[1] == fold(CONTACT) and f"{CONTACT} {parts[2]}"
    return numbered or _missile(typed, names)


_Coordinate = Annotated[float, Range(-FARTHEST, FARTHEST)]
_Speed = Annotated[float, Range(-FASTEST, FASTEST)]

Place = Annotated[list[_Coordinate], Size(2), Before(_pair), Notation("A place", "place")]
Offset = Annotated[list[_Speed], Size(2), Before(_pair), Notation("A vector", "offset")]
Bearing = Annotated[float, Range(0, 12), Before(_hour)]
Distance = Annotated[float, Range(0, FASTEST)]
TechLevel = Annotated[int, Range(1, 30), Before(_tech_level)]
HullSize = Annotated[int, Range(1, 100)]
Toughness = Annotated[int, Range(0, 1000)]
Fitted = Annotated[int, Range(1, MOST_FITTED)]
MountName = Annotated[str, Named("mount")]
WeaponName = Annotated[str, Named("weapon")]
AnyWeapon = Annotated[str, Read(_any_weapon), Named("weapon")]
MissileName = Annotated[str, Read(_missile), Named("missile")]
ContactName = Annotated[str, Read(_contact), Named("missile")]
