"""Values as people type them: hexes, offsets, laser ratings and the names of missiles."""

import re
import unicodedata
from typing import Annotated, Any, Final, Literal, get_args

from birdsaway.core import hexes
from birdsaway.core.names import Names, by_fold, checked_name, fold, spell, tidy
from birdsaway.core.pieces import CONTACT
from birdsaway.core.schema import After, Before, FaultAt, Named, Notation, Range, Read, each_of
from birdsaway.core.words import plain_number
from birdsaway.ruleset.keys import Name, text

FARTHEST = 9999
FASTEST = 1000
MOST_RATED = 9999
MOST_MISSILE_THRUST = 50
_FOUR_DIGITS = re.compile(r"[0-9]{4}")
_RATING = re.compile(r"1/([0-9]{1,4})[-\u2010-\u2015\u2212]([0-9]{1,4})")
# A band's range and its rating, as in "4:1/9-27".
_BANDED = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,3})?) *: *(1 */ *[0-9]+ *\S *[0-9]+)[\s,;]*")
_NUMBERED = re.compile(r"(.+?)[ _-]([0-9]{1,6})(?: \((.+)\))?")
_HOUR = re.compile(r"[0-9]{1,2}")
_FRACTION = re.compile(r"(?:([0-9]{1,3}) +)?([0-9]{1,3})[/\u2044]([1-9][0-9]{0,2})")
_VULGAR = re.compile(r"[\u00bc-\u00be\u2150-\u215e]")
_SWITCH = {"on": True, "true": True, "off": False, "false": False, "": False}


def _whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def _hex(typed: Any, _: Names) -> str | list[int]:
    if _whole(typed) and 1000 <= typed <= 9999:
        typed = str(typed)
    if isinstance(typed, str) and _FOUR_DIGITS.fullmatch(typed.strip()):
        return typed.strip()
    if not (isinstance(typed, list | tuple) and len(typed) == 2 and all(map(_whole, typed))):
        raise ValueError('Name a hex by four digits, as "0510", or by its column and row')
    if max(map(abs, typed)) > FARTHEST:
        raise ValueError(f"A column or row must be from {-FARTHEST:,} to {FARTHEST:,}")
    return hexes.write_hex(hexes.read_hex(list(typed)))


def _offset(typed: object, _: Names) -> dict[str, int]:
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


def laser_as_printed(typed: object) -> object:
    """Read a laser whose ratings each follow their band's range, as "4:1/9-27, 8:1/5-14"."""
    if not isinstance(typed, dict):
        return typed
    keys = {fold(str(key)): key for key in typed}
    printed = " ".join(map(str, each_of(typed.get(keys.get("damage"))))).strip()
    if ":" not in printed:
        return typed
    bands = _BANDED.findall(printed)
    if _BANDED.sub("", printed):
        raise FaultAt('Write each band\'s range and rating as "4:1/9-27"', "damage")
    short = float(bands[0][0])
    if [float(reach) for reach, _ in bands] != [short * 2**band for band in range(len(bands))]:
        raise FaultAt(f"Each band reaches twice as far as the last, from {short:g}", "damage")
    given = typed.get(keys.get("range"))
    if given is not None and str(_fraction(given)) not in (f"{short:g}", str(short)):
        fault = f"The rating gives a short range of {short:g}, not {given}; leave the range out"
        raise FaultAt(fault, "range")
    ratings = [rating for _, rating in bands]
    damage = ratings if len(ratings) > 1 else ratings[0]
    return {**typed, keys["damage"]: damage, keys.get("range", "range"): short}


def _fraction(typed: object) -> object:
    """Parse a range as books print it: "1/2", "1 1/2" or "1½"."""
    if not isinstance(typed, str):
        return typed
    spelled = _VULGAR.sub(lambda sign: f" {unicodedata.normalize('NFKC', sign[0])}", typed)
    found = _FRACTION.fullmatch(spelled.strip())
    return int(found[1] or 0) + int(found[2]) / int(found[3]) if found else typed


def _missile(typed: object, names: Names) -> str:
    """Spell a missile's name. In play the seat must know it; a scenario can only predict it."""
    if "missile" in names:
        return spell("missile", text(typed), names["missile"])
    found = _NUMBERED.fullmatch(tidy(text(typed)))
    if not found:
        raise ValueError(f'Name a missile by design and number, or as a contact: "{CONTACT} 1"')
    kinds = by_fold([CONTACT, *names["missile design"].values()])
    name = f"{spell('missile design', found[1], kinds)} {int(found[2])}"
    return f"{name} ({spell('side', found[3], names['side'])})" if found[3] else name


def _aim(typed: object, names: Names) -> str | list[int]:
    """Parse a hex or, in play, a bogey's name, which the order's checks turn into its hex."""
    bogey = names["bogey"].find(typed) if isinstance(typed, str) and "bogey" in names else None
    return bogey or _hex(typed, names)


def _quarry(typed: object, names: Names) -> str:
    ships, bogeys = names["ship"].values(), names["bogey"].values() if "bogey" in names else ()
    return spell("ship", text(typed), by_fold([*ships, *bogeys]) if bogeys else names["ship"])


def _digits_as_text(typed: object) -> object:
    return str(typed) if _whole(typed) else typed


def _switch(typed: object, names: Names) -> bool | str:
    if isinstance(typed, bool):
        return typed
    word = text(_digits_as_text(typed))
    if fold(word) in _SWITCH:
        return _SWITCH[fold(word)]
    return names["code"].get(fold(word)) or checked_name(word)


DifficultyName = Literal["easy", "average", "difficult", "formidable", "impossible"]
DIFFICULTIES: Final[tuple[DifficultyName, ...]] = get_args(DifficultyName)

_HEX_SIDES = tuple((str(hour), f"{hour}:00") for hour in hexes.STEPS)
_HOURS = tuple((hour, f"{hour} o'clock") for hour in (12, *range(1, 12)))

Place = Annotated[str | list[int], Read(_hex), Notation("A hex", "place")]
Aim = Annotated[str | list[int], Read(_aim), Notation("A hex, or a bogey", "place")]
Quarry = Annotated[str, Read(_quarry), Named("ship")]
Speed = Annotated[int, Range(0, FASTEST)]
Offset = Annotated[dict[str, int], Read(_offset), Notation("An offset", "offset", _HEX_SIDES)]
Hour = Annotated[int, Range(1, 12), Notation("A clock hour", "one", _HOURS)]
Rating = Annotated[str, After(_rating), Notation("A rating")]
Difficulty = Annotated[DifficultyName, Named("difficulty")]
MissileName = Annotated[str, Read(_missile), Named("missile")]
ClassName = Annotated[Name, Named("class", open=True)]
Code = Annotated[Name, Before(_digits_as_text), Named("code", open=True)]
Switch = Annotated[
    bool | str,
    Read(_switch),
    Notation("`true`, `false` or a new code", "text", ((True, "on"), (False, "off"))),
]
Asset = Annotated[int, Range(1, 100)]
# What programming can make of an asset.
ProgrammedAsset = Annotated[int, Range(0, 300)]
MissileFuel = Annotated[int, Range(0, 200)]
MemorySlots = Annotated[int, Range(1, 100)]
Figure = Annotated[float, Before(_fraction), After(plain_number)]
ShortRange = Annotated[Figure, Range(0, 100, above=True)]
Cone = Annotated[float, Range(1, 360)]
HitsDice = Annotated[int, Range(1, 10)]
Thrust = Annotated[int, Range(0, 100)]
