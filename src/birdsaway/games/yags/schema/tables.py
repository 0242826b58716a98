"""The rule tables, as house rules may leave them."""

from typing import Annotated, Literal, NotRequired

from typing_extensions import TypedDict

from birdsaway.core.names import by_fold, spell, unknown
from birdsaway.core.schema import After, FaultAt, Key, Named, Range, Size, checked_by
from birdsaway.games.yags.schema.values import HullSize, TechLevel, Toughness
from birdsaway.ruleset.keys import Name

_MOST_ENTRIES = 100


def _level(key: str) -> str:
    if key not in map(str, range(1, 31)):
        raise ValueError("A tech level is a whole number from 1 to 30")
    return key


Level = Annotated[str, After(_level)]
Modifier = Annotated[int, Range(-200, 200)]
Amount = Annotated[int, Range(0, 200)]
Positive = Annotated[int, Range(1, 200)]
Damage = Annotated[int, Range(0, 10_000)]
Times = Annotated[float, Range(0.1, 20)]
Inches = Annotated[float, Range(0.1, 1000)]
Rate = Annotated[int, Range(0, 50)]
Capacity = Annotated[int, Range(0, 5000)]
Entries = Size(_MOST_ENTRIES)
# Each is a class in `model/effects`.
EffectName = Literal["blast", "laser", "ecm"]


class Checks(TypedDict):
    good: Positive
    excellent: Positive


class MissileLevel(TypedDict):
    skill: Amount
    light: Positive
    heavy: Positive


class Body(TypedDict):
    agility: Positive
    soak: Toughness
    size: HullSize
    aims_as: HullSize
    per_ton: Annotated[int, Range(0, 100)]


class Classes(TypedDict):
    light: Body
    heavy: Body


class Drive(TypedDict):
    thrust: Times
    delta_v: Times
    agility: Annotated[Modifier, Key(default=0)]
    attacks_at_launch: Annotated[bool, Key(default=False)]
    point_defence_only: Annotated[bool, Key(default=False)]


class Booster(TypedDict):
    thrust: Times
    delta_v: Times
    size: HullSize
    delay: Annotated[int, Range(0, 20)]


class Mount(TypedDict):
    light_rate: Annotated[Rate, Key(default=0)]
    light_capacity: Annotated[Capacity, Key(default=0)]
    heavy_rate: Annotated[Rate, Key(default=0)]
    heavy_capacity: Annotated[Capacity, Key(default=0)]
    point_defence: Annotated[bool, Key(default=False)]


class Charge(TypedDict):
    damage: Damage
    size: Annotated[int, Range(0, 100)]


class Warhead(TypedDict):
    effect: Annotated[EffectName, Named("effect"), Key(default="blast")]
    attack: Annotated[Modifier, Key(default=0)]
    piercing: Annotated[bool, Key(default=False)]
    dampers: Annotated[
        Annotated[Literal["always", "in flight", "never"], Named("damper effect")],
        Key(default="never"),
    ]
    good: NotRequired[Damage]
    excellent: NotRequired[Damage]
    min_tl: NotRequired[TechLevel]
    damage_per_tl: NotRequired[Damage]
    light: NotRequired[Charge]
    heavy: NotRequired[Charge]


def _complete(warhead: Warhead) -> Warhead:
    if warhead.get("light") is None and warhead.get("heavy") is None:
        raise ValueError("Needs a damage and a size for light missiles, heavy ones or both")
    if warhead.get("damage_per_tl") and warhead.get("min_tl") is None:
        raise ValueError("Damage per TL needs a minimum TL to count from")
    return warhead


class Attack(TypedDict):
    target: Amount
    per_size: Amount
    size_floor: NotRequired[Modifier]


class Dodging(TypedDict):
    ships: Annotated[list[Modifier], Size(_MOST_ENTRIES, least=1)]
    missile_dodge: Modifier
    missile_attack: Modifier


class PumpedLaser(TypedDict):
    attack: Modifier
    increment: Inches
    short_range: Inches


class RangeLoss(TypedDict):
    attack_loss: Amount
    damage_loss: Amount


class Ecm(TypedDict):
    standard: Amount
    good: Amount
    excellent: Amount
    turns: Positive
    jamming: Annotated[Amount, Key(default=0)]


class Gun(TypedDict):
    aims_as: HullSize
    size: HullSize
    attack: Modifier
    increment: Inches
    short_range: Annotated[dict[Level, Inches], Entries]
    damage: Annotated[dict[Level, Damage], Entries]


def _same_levels(gun: Gun) -> Gun:
    if not gun["damage"] or gun["damage"].keys() != gun["short_range"].keys():
        raise ValueError("Short range and damage must list the same tech levels")
    return gun


class Damper(TypedDict):
    aims_as: HullSize
    attack: Modifier
    increment: Inches
    range: Inches


class DamageRoll(TypedDict):
    per_level: Positive
    piercing_divisor: Positive


class SizeEffects(TypedDict):
    none_to: Modifier
    minor_to: Modifier
    halved_from: Modifier
    halved_times: Positive
    ignored_from: Modifier
    ignored_times: Positive
    further: Positive


def _rising(gaps: SizeEffects) -> SizeEffects:
    if not gaps["none_to"] <= gaps["minor_to"] < gaps["halved_from"] <= gaps["ignored_from"]:
        raise ValueError("None, minor, halved and ignored must rise in that order")
    return gaps


class Hull(TypedDict):
    divisor: Positive
    extra: Positive


class Band(TypedDict):
    modifier: Modifier
    thrust: Annotated[float, Range(0, 1)]
    minor_levels: Positive


class Bands(TypedDict):
    superficial: Band
    moderate: Band
    critical: Band


class Autopilot(TypedDict):
    horizon: Annotated[int, Range(2, 200)]
    margin: Annotated[float, Range(0, 20)]


class Hidden(TypedDict):
    range: Annotated[float, Range(0, 100_000)]


def _on_known_mounts(tables: "Tables") -> "Tables":
    mounts = by_fold(tables["mounts"])
    for weapon, fittings in tables["guns"].items():
        for mount in fittings:
            if not mounts.find(mount):
                raise FaultAt(f"For the {weapon}: {unknown('mount', mount, mounts)}", "guns")
        tables["guns"][weapon] = {spell("mount", m, mounts): gun for m, gun in fittings.items()}
    return tables


@checked_by(_on_known_mounts)
class Tables(TypedDict):
    checks: Checks
    missiles: Annotated[dict[Level, MissileLevel], Entries]
    classes: Classes
    drives: Annotated[dict[Name, Drive], Entries]
    booster: Booster
    mounts: Annotated[dict[Name, Mount], Entries]
    warheads: Annotated[dict[Name, Annotated[Warhead, After(_complete)]], Entries]
    attack: Attack
    dodging: Dodging
    pumped_lasers: Annotated[dict[Level, PumpedLaser], Entries]
    range: RangeLoss
    ecm: Ecm
    guns: Annotated[
        dict[Name, Annotated[dict[Name, Annotated[Gun, After(_same_levels)]], Entries]], Entries
    ]
    damper: Damper
    damage: DamageRoll
    size_effects: Annotated[SizeEffects, After(_rising)]
    hull: Hull
    bands: Bands
    autopilot: Autopilot
    hidden: Hidden
