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
DamageFigure = Annotated[int, Range(0, 10_000)]
Times = Annotated[float, Range(0.1, 20)]
Inches = Annotated[float, Range(0.1, 1000)]
Rate = Annotated[int, Range(0, 50)]
Capacity = Annotated[int, Range(0, 5000)]
Entries = Size(_MOST_ENTRIES)
# Each is a class in `model/effects.py`.
EffectName = Literal["blast", "laser", "ecm"]


class ChecksTable(TypedDict):
    good: Positive
    excellent: Positive


class MissileLevel(TypedDict):
    skill: Amount
    light: Positive
    heavy: Positive


class BodyRow(TypedDict):
    agility: Positive
    soak: Toughness
    size: HullSize
    aims_as: HullSize
    per_ton: Annotated[int, Range(0, 100)]


class ClassesTable(TypedDict):
    light: BodyRow
    heavy: BodyRow


class DriveTable(TypedDict):
    thrust: Times
    delta_v: Times
    agility: Annotated[Modifier, Key(default=0)]
    attacks_at_launch: Annotated[bool, Key(default=False)]
    point_defence_only: Annotated[bool, Key(default=False)]


class BoosterTable(TypedDict):
    thrust: Times
    delta_v: Times
    size: HullSize
    delay: Annotated[int, Range(0, 20)]


class MountRow(TypedDict):
    light_rate: Annotated[Rate, Key(default=0)]
    light_capacity: Annotated[Capacity, Key(default=0)]
    heavy_rate: Annotated[Rate, Key(default=0)]
    heavy_capacity: Annotated[Capacity, Key(default=0)]
    point_defence: Annotated[bool, Key(default=False)]


class ChargeRow(TypedDict):
    damage: DamageFigure
    size: Annotated[int, Range(0, 100)]


class WarheadRow(TypedDict):
    effect: Annotated[EffectName, Named("effect"), Key(default="blast")]
    attack: Annotated[Modifier, Key(default=0)]
    piercing: Annotated[bool, Key(default=False)]
    dampers: Annotated[
        Annotated[Literal["always", "in flight", "never"], Named("damper effect")],
        Key(default="never"),
    ]
    good: NotRequired[DamageFigure]
    excellent: NotRequired[DamageFigure]
    min_tl: NotRequired[TechLevel]
    damage_per_tl: NotRequired[DamageFigure]
    light: NotRequired[ChargeRow]
    heavy: NotRequired[ChargeRow]


def _complete(warhead: WarheadRow) -> WarheadRow:
    if warhead.get("light") is None and warhead.get("heavy") is None:
        raise ValueError("Needs a damage and a size for light missiles, heavy ones or both")
    if warhead.get("damage_per_tl") and warhead.get("min_tl") is None:
        raise ValueError("Damage per TL needs a minimum TL to count from")
    return warhead


class AttackTable(TypedDict):
    target: Amount
    per_size: Amount
    size_floor: NotRequired[Modifier]


class DodgingTable(TypedDict):
    ships: Annotated[list[Modifier], Size(_MOST_ENTRIES, least=1)]
    missile_dodge: Modifier
    missile_attack: Modifier


class PumpedLaserTable(TypedDict):
    attack: Modifier
    increment: Inches
    short_range: Inches


class RangeLoss(TypedDict):
    attack_loss: Amount
    damage_loss: Amount


class EcmTable(TypedDict):
    standard: Amount
    good: Amount
    excellent: Amount
    turns: Positive
    jamming: Annotated[Amount, Key(default=0)]


class GunRow(TypedDict):
    aims_as: HullSize
    size: HullSize
    attack: Modifier
    increment: Inches
    short_range: Annotated[dict[Level, Inches], Entries]
    damage: Annotated[dict[Level, DamageFigure], Entries]


def _same_levels(gun: GunRow) -> GunRow:
    if not gun["damage"] or gun["damage"].keys() != gun["short_range"].keys():
        raise ValueError("Short range and damage must list the same tech levels")
    return gun


class WeaponRow(TypedDict):
    damage_loss: Amount
    piercing: Annotated[bool, Key(default=False)]


class SystemsTable(TypedDict):
    per_band: Amount


class DamperTable(TypedDict):
    aims_as: HullSize
    attack: Modifier
    increment: Inches
    range: Inches


class DamageRollTable(TypedDict):
    per_level: Positive
    piercing_divisor: Positive


class SizeEffectsTable(TypedDict):
    none_to: Modifier
    minor_to: Modifier
    halved_from: Modifier
    halved_times: Positive
    ignored_from: Modifier
    ignored_times: Positive
    further: Positive


def _rising(gaps: SizeEffectsTable) -> SizeEffectsTable:
    if not gaps["none_to"] <= gaps["minor_to"] < gaps["halved_from"] <= gaps["ignored_from"]:
        raise ValueError("None, minor, halved and ignored must rise in that order")
    return gaps


class HullTable(TypedDict):
    divisor: Positive
    extra: Positive


class BandRow(TypedDict):
    modifier: Modifier
    thrust: Annotated[float, Range(0, 1)]
    minor_levels: Positive


class BandsTable(TypedDict):
    superficial: BandRow
    moderate: BandRow
    critical: BandRow


class AutopilotTable(TypedDict):
    horizon: Annotated[int, Range(2, 200)]
    margin: Annotated[float, Range(0, 20)]


class HiddenTable(TypedDict):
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
    checks: ChecksTable
    missiles: Annotated[dict[Level, MissileLevel], Entries]
    classes: ClassesTable
    drives: Annotated[dict[Name, DriveTable], Entries]
    booster: BoosterTable
    mounts: Annotated[dict[Name, MountRow], Entries]
    warheads: Annotated[dict[Name, Annotated[WarheadRow, After(_complete)]], Entries]
    attack: AttackTable
    dodging: DodgingTable
    pumped_lasers: Annotated[dict[Level, PumpedLaserTable], Entries]
    range: RangeLoss
    ecm: EcmTable
    guns: Annotated[
        dict[Name, Annotated[dict[Name, Annotated[GunRow, After(_same_levels)]], Entries]], Entries
    ]
    weapons: Annotated[dict[Name, WeaponRow], Entries]
    damper: DamperTable
    damage: DamageRollTable
    size_effects: Annotated[SizeEffectsTable, After(_rising)]
    hull: HullTable
    bands: BandsTable
    autopilot: AutopilotTable
    hidden: HiddenTable
    systems: SystemsTable
