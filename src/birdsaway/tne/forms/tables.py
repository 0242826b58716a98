"""The rule tables, as house rules may change them. `tables.toml` says what each entry means."""

import re
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, PlainValidator, model_validator

from birdsaway.core.forms import DISTINCT, Form, Name, Real, Whole, most, one_of
from birdsaway.tne.forms.values import Asset, Difficulty, MemorySlots, MissileFuel, Range, Rating

_SHARE = re.compile(r"[0-9]{1,3}/[1-9][0-9]{0,2}|[01](\.[0-9]{1,6})?")


def _share(typed: Any) -> str:
    text = "".join(str(typed).split())
    if not _SHARE.fullmatch(text) or Fraction(text) > 1:
        raise ValueError("Must be a share from 0 to 1, such as 1/3 or 0.25")
    return text


def _tech_level(typed: str) -> str:
    if not re.fullmatch(r"[1-9][0-9]?", typed):
        raise ValueError("A package is named by its tech level, from 1 to 99")
    return typed


def _thousandths(scale: float) -> float:
    if round(scale, 3) != scale:
        raise ValueError("Must have at most three decimal places")
    return scale


TechLevel = Annotated[Whole, Field(ge=1, le=99)]
Amount = Annotated[Real, Field(ge=0, le=100_000)]
Scale = Annotated[Real, Field(ge=0, le=100), AfterValidator(_thousandths)]
Levels = Annotated[Whole, Field(ge=0, le=5)]
Die = Annotated[Whole, Field(ge=2, le=100)]
Few = Annotated[Whole, Field(ge=0, le=10)]
Some = Annotated[Whole, Field(ge=1, le=10)]
Multiple = Annotated[Whole, Field(ge=1, le=32)]
Share = Annotated[Any, PlainValidator(_share)]
_ROWS = most(200)


class Tasks(Form):
    die: Die
    catastrophe: Annotated[Whole, Field(ge=1, le=100)]


class Difficulties(Form):
    easy: Scale
    average: Scale
    difficult: Scale
    formidable: Scale
    impossible: Scale


class Part(Form):
    volume: Amount
    mass: Amount
    price: Amount


class Package(Part):
    attack: Asset
    memory: MemorySlots


class Airframe(Form):
    tl: TechLevel
    thrust: Annotated[Whole, Field(ge=1, le=50)]
    fuel: MissileFuel
    bay: Amount
    mass: Amount
    price: Amount


class Warhead(Part):
    tl: TechLevel
    damage: Rating


class Sensor(Part):
    tl: TechLevel
    range: Range
    active: bool = False


class Memory(Form):
    class_profile: Few
    extended_profile: Few
    attack_point: Some
    iff: Few
    description: Few
    silent_run: Few
    keep: Some


class Launchers(Form):
    rate: Some


class Bands(Form):
    average: Multiple
    difficult: Multiple
    formidable: Multiple
    impossible: Multiple

    @model_validator(mode="after")
    def _rising(self) -> Self:
        if not self.average <= self.difficult <= self.formidable <= self.impossible:
            raise ValueError("Each band must reach at least as far as the easier one before it")
        return self


class Seeker(Form):
    cone: Annotated[Real, Field(ge=1, le=360)]
    regain: Difficulty
    regain_levels: Levels


class Attack(Form):
    difficulty: Difficulty
    evade_per_level: Annotated[Whole, Field(ge=1, le=100)]
    twin_levels: Levels
    hits_dice: Some
    hits_die: Annotated[Whole, Field(ge=2, le=20)]


class ProgrammingRow(Form):
    flat: Few
    highest: Annotated[Whole, Field(ge=0, le=5)]
    lowest: Annotated[Whole, Field(ge=0, le=5)]
    penalty_dice: Few
    both_fail: Annotated[str, one_of("result", "halved", "one", "misguided")]
    modifier: Annotated[Whole, Field(ge=-7, le=7)]


class Programming(Form):
    easy: ProgrammingRow
    average: ProgrammingRow
    difficult: ProgrammingRow
    formidable: ProgrammingRow
    impossible: ProgrammingRow


class Misguided(Form):
    die: Die
    runaway_die: Die
    erratic_dice: Some
    hits_lost: Few
    fuse_die: Die
    turnabout_die: Die


class Sighting(Form):
    missile_levels: Levels
    active_levels: Levels


class Defence(Form):
    missile_levels: Levels
    damper: Difficulty


class Autopilot(Form):
    reserve: Share
    budget: Share


class Tables(Form):
    tasks: Tasks
    difficulties: Difficulties
    packages: Annotated[dict[Annotated[str, AfterValidator(_tech_level)], Package], _ROWS]
    airframes: Annotated[dict[Name, Airframe], DISTINCT, _ROWS]
    warheads: Annotated[dict[Name, Warhead], DISTINCT, _ROWS]
    sensors: Annotated[dict[Name, Sensor], DISTINCT, _ROWS]
    memory: Memory
    launchers: Launchers
    bands: Bands
    seeker: Seeker
    attack: Attack
    programming: Programming
    misguided: Misguided
    sighting: Sighting
    defence: Defence
    autopilot: Autopilot
