"""The rule tables, as house rules may leave them."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from birdsaway.core.data import Json
from birdsaway.core.forms import DISTINCT, Form, Name, Real, Whole, most, one_of, spell
from birdsaway.core.names import by_fold, unknown
from birdsaway.yags.forms.values import Size, TechLevel, Toughness

_MOST_ENTRIES = 100


def _level(key: str) -> str:
    if key not in map(str, range(1, 31)):
        raise ValueError("A tech level is a whole number from 1 to 30")
    return key


Level = Annotated[str, AfterValidator(_level)]
Modifier = Annotated[Whole, Field(ge=-200, le=200)]
Amount = Annotated[Whole, Field(ge=0, le=200)]
Positive = Annotated[Whole, Field(ge=1, le=200)]
Damage = Annotated[Whole, Field(ge=0, le=10_000)]
Times = Annotated[Real, Field(ge=0.1, le=20)]
Inches = Annotated[Real, Field(ge=0.1, le=1000)]
Rate = Annotated[Whole, Field(ge=0, le=50)]
Capacity = Annotated[Whole, Field(ge=0, le=5000)]
Entries = most(_MOST_ENTRIES)


class Checks(Form):
    good: Positive
    excellent: Positive


class MissileLevel(Form):
    skill: Amount
    light: Positive
    heavy: Positive


class Body(Form):
    agility: Positive
    soak: Toughness
    size: Size
    aims_as: Size
    per_ton: Annotated[Whole, Field(ge=0, le=100)]


class Classes(Form):
    light: Body
    heavy: Body


class Drive(Form):
    thrust: Times
    delta_v: Times
    agility: Modifier = 0
    attacks_at_launch: bool = False
    point_defence_only: bool = False


class Booster(Form):
    thrust: Times
    delta_v: Times
    size: Size
    delay: Annotated[Whole, Field(ge=0, le=20)]


class Mount(Form):
    light_rate: Rate = 0
    light_capacity: Capacity = 0
    heavy_rate: Rate = 0
    heavy_capacity: Capacity = 0
    point_defence: bool = False


class Charge(Form):
    damage: Damage
    size: Annotated[Whole, Field(ge=0, le=100)]


class Warhead(Form):
    effect: Annotated[str, one_of("effect", "blast", "laser", "ecm")] = "blast"
    attack: Modifier = 0
    piercing: bool = False
    dampers: Annotated[str, one_of("damper effect", "always", "in flight", "never")] = "never"
    good: Damage | None = None
    excellent: Damage | None = None
    min_tl: TechLevel | None = None
    damage_per_tl: Damage | None = None
    light: Charge | None = None
    heavy: Charge | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.light is None and self.heavy is None:
            raise ValueError("Needs a damage and a size for light missiles, heavy ones or both")
        if self.damage_per_tl and self.min_tl is None:
            raise ValueError("Damage per TL needs a minimum TL to count from")
        return self


class Attack(Form):
    target: Amount
    per_size: Amount
    size_floor: Modifier | None = None


class Dodging(Form):
    ships: Annotated[list[Modifier], Field(min_length=1, max_length=_MOST_ENTRIES)]
    missile_dodge: Modifier
    missile_attack: Modifier


class PumpedLaser(Form):
    attack: Modifier
    increment: Inches
    short_range: Inches


class Range(Form):
    attack_loss: Amount
    damage_loss: Amount


class Ecm(Form):
    standard: Amount
    good: Amount
    excellent: Amount
    turns: Positive
    jamming: Amount = 0


class Gun(Form):
    aims_as: Size
    size: Size
    attack: Modifier
    increment: Inches
    short_range: Annotated[dict[Level, Inches], Entries]
    damage: Annotated[dict[Level, Damage], Entries]

    @model_validator(mode="after")
    def _same_levels(self) -> Self:
        if not self.damage or self.damage.keys() != self.short_range.keys():
            raise ValueError("Short range and damage must list the same tech levels")
        return self


class Damper(Form):
    aims_as: Size
    attack: Modifier
    increment: Inches
    range: Inches


class DamageRoll(Form):
    per_level: Positive
    piercing_divisor: Positive


class SizeEffects(Form):
    none_to: Modifier
    minor_to: Modifier
    halved_from: Modifier
    halved_times: Positive
    ignored_from: Modifier
    ignored_times: Positive
    further: Positive

    @model_validator(mode="after")
    def _rising(self) -> Self:
        if not self.none_to <= self.minor_to < self.halved_from <= self.ignored_from:
            raise ValueError("None, minor, halved and ignored must rise in that order")
        return self


class Hull(Form):
    divisor: Positive
    extra: Positive


class Band(Form):
    modifier: Modifier
    thrust: Annotated[Real, Field(ge=0, le=1)]
    minor_levels: Positive


class Bands(Form):
    superficial: Band
    moderate: Band
    critical: Band


class Autopilot(Form):
    horizon: Annotated[Whole, Field(ge=2, le=200)]
    margin: Annotated[Real, Field(ge=0, le=20)]


class Tables(Form):
    checks: Checks
    missiles: Annotated[dict[Level, MissileLevel], Entries]
    classes: Classes
    drives: Annotated[dict[Name, Drive], Entries]
    booster: Booster
    mounts: Annotated[dict[Name, Mount], Entries]
    warheads: Annotated[dict[Name, Warhead], Entries]
    attack: Attack
    dodging: Dodging
    pumped_lasers: Annotated[dict[Level, PumpedLaser], Entries]
    range: Range
    ecm: Ecm
    guns: Annotated[dict[Name, Annotated[dict[Name, Gun], DISTINCT, Entries]], Entries]
    damper: Damper
    damage: DamageRoll
    size_effects: SizeEffects
    hull: Hull
    bands: Bands
    autopilot: Autopilot

    @field_validator("guns")
    @classmethod
    def _on_known_mounts(
        cls, guns: dict[str, dict[str, Gun]], info: ValidationInfo
    ) -> dict[str, dict[str, Gun]]:
        if "mounts" not in info.data:
            return guns
        mounts = by_fold(info.data["mounts"])
        for weapon, fittings in guns.items():
            for mount in fittings:
                if not mounts.find(mount):
                    raise ValueError(
                        f"For the {weapon}: {unknown('mount', mount, mounts.values())}"
                    )
        return {
            weapon: {spell("mount", mount, mounts): gun for mount, gun in fittings.items()}
            for weapon, fittings in guns.items()
        }


def names(tables: Json, ships: list[Json]) -> Mapping[str, Iterable[str]]:
    kinds = {"drive": "drives", "warhead": "warheads", "mount": "mounts", "weapon": "guns"}
    return {kind: list(tables[table]) for kind, table in kinds.items()}
