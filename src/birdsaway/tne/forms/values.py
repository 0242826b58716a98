"""Values as people type them: hexes, offsets, laser ratings and lists of one."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, ValidationInfo

from birdsaway.core import hexes
from birdsaway.core.forms import Name, Whole, one_of, spell
from birdsaway.core.names import by_fold, fold, tidy
from birdsaway.tne.engine.missiles import CONTACT
from birdsaway.tne.engine.tasks import DIFFICULTIES

FARTHEST = 9999
FASTEST = 1000
MOST_RATED = 9999

_FOUR_DIGITS = re.compile(r"[0-9]{4}")
_RATING = re.compile(r"1/([0-9]{1,4})[-\u2010-\u2015\u2212]([0-9]{1,4})")
_NUMBERED = re.compile(r"(.+?)[ _-]([0-9]{1,6})(?: \((.+)\))?")
_HOUR = re.compile(r"[0-9]{1,2}")


def _whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def _hex(typed: Any) -> Any:
    if _whole(typed) and 1000 <= typed <= 9999:
        typed = str(typed)
    if isinstance(typed, str) and _FOUR_DIGITS.fullmatch(typed.strip()):
        return typed.strip()
    if not (isinstance(typed, list | tuple) and len(typed) == 2 and all(map(_whole, typed))):
        raise ValueError('Name a hex by four digits, as "0510", or by its column and row')
    if max(map(abs, typed)) > FARTHEST:
        raise ValueError(f"A column or row must be from {-FARTHEST:,} to {FARTHEST:,}")
    return hexes.write_hex(hexes.read_hex(list(typed)))


def _offset(typed: Any) -> Any:
    if _whole(typed) and typed == 0:
        return {}
    if not isinstance(typed, dict):
        raise ValueError("Give a number of hexes for each clock direction: 2, 4, 6, 8, 10 or 12")
    clock: dict[str, int] = {}
    for key, count in typed.items():
        hour = int(key) if _HOUR.fullmatch(str(key).strip()) else 0
        if hour not in hexes.STEPS:
            hint = f"; for {hour} o'clock, use the hours on both sides" * (0 < hour < 12)
            raise ValueError(f"A direction here crosses a hex side: 2, 4, 6, 8, 10 or 12{hint}")
        if not _whole(count) or not 0 <= count <= FASTEST:
            raise ValueError(
                f"Hexes at {hour} o'clock must be a whole number from 0 to {FASTEST:,}"
            )
        if str(hour) in clock:
            raise ValueError(f"{hour} o'clock is given twice; keep one")
        clock[str(hour)] = count
    offset = hexes.read_offset(clock)
    if hexes.length(*offset) > FASTEST:
        raise ValueError(f"Must add up to at most {FASTEST:,} hexes")
    return hexes.write_offset(offset)


def _rating(typed: str) -> str:
    found = _RATING.fullmatch("".join(typed.split()))
    if not found or not all(map(int, found.groups())):
        raise ValueError(
            f'Write a laser\'s rating as "1/9-27", each number from 1 to {MOST_RATED:,}'
        )
    return f"1/{int(found[1])}-{int(found[2])}"


def _missile(typed: str, info: ValidationInfo) -> str:
    """In play it must be a missile that the seat knows; a scenario is written before any fly."""
    assert info.context is not None
    if "missile" in info.context:
        return spell("missile", typed, info.context["missile"])
    found = _NUMBERED.fullmatch(tidy(typed))
    if not found:
        raise ValueError(f'Name a missile by design and number, or as a contact: "{CONTACT} 1"')
    kinds = by_fold([CONTACT, *info.context.get("missile design", {}).values()])
    name = f"{spell('missile design', found[1], kinds)} {int(found[2])}"
    return f"{name} ({spell('side', found[3], info.context['side'])})" if found[3] else name


def _spelled(kind: str) -> AfterValidator:
    """Any name will do, but one that a ship already has takes that ship's spelling."""

    def known(typed: str, info: ValidationInfo) -> str:
        return str((info.context or {}).get(kind, {}).get(fold(typed), typed))

    return AfterValidator(known)


Place = Annotated[Any, PlainValidator(_hex)]
Offset = Annotated[Any, PlainValidator(_offset)]
Rating = Annotated[str, AfterValidator(_rating)]
Difficulty = Annotated[str, one_of("difficulty", *DIFFICULTIES)]
MissileName = Annotated[str, AfterValidator(_missile)]
ClassName = Annotated[Name, _spelled("class")]
Code = Annotated[
    Name, BeforeValidator(lambda typed: str(typed) if _whole(typed) else typed), _spelled("code")
]
Hour = Annotated[Whole, Field(ge=1, le=12)]
Asset = Annotated[Whole, Field(ge=1, le=100)]
# What programming can make of an asset.
ProgrammedAsset = Annotated[Whole, Field(ge=0, le=300)]
MissileFuel = Annotated[Whole, Field(ge=0, le=200)]
MemorySlots = Annotated[Whole, Field(ge=1, le=100)]
Range = Annotated[Whole, Field(ge=1, le=100)]
