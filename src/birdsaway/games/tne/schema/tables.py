"""The rule tables, as house rules may change them. `tables.toml` says what each entry means."""

import re
from fractions import Fraction
from typing import Annotated, Literal

from typing_extensions import TypedDict

from birdsaway.core.names import Names
from birdsaway.core.schema import (
    After,
    FaultAt,
    Key,
    Named,
    Notation,
    Range,
    Read,
    Size,
    checked_by,
)
from birdsaway.games.tne.schema.fittings import HitTable, beyond_the_die
from birdsaway.games.tne.schema.values import (
    MOST_MISSILE_THRUST,
    Asset,
    Cone,
    Difficulty,
    HitsDice,
    MemorySlots,
    MissileFuel,
    Rating,
    ShortRange,
)
from birdsaway.ruleset.keys import Name

_SHARE = re.compile(r"[0-9]{1,3}/[1-9][0-9]{0,2}|[01](\.[0-9]{1,6})?")


def _share(typed: object, _: Names) -> str:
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


TechLevel = Annotated[int, Range(1, 99)]
Amount = Annotated[float, Range(0, 100_000)]
Scale = Annotated[float, Range(0, 100), After(_thousandths)]
Levels = Annotated[int, Range(0, 5)]
Die = Annotated[int, Range(2, 100)]
Few = Annotated[int, Range(0, 10)]
Some = Annotated[int, Range(1, 10)]
Multiple = Annotated[int, Range(1, 32)]
Share = Annotated[str, Read(_share), Notation("A share")]
_ROWS = Size(200)


class TasksTable(TypedDict):
    die: Die
    catastrophe: Annotated[int, Range(1, 100)]


class DifficultiesTable(TypedDict):
    easy: Scale
    average: Scale
    difficult: Scale
    formidable: Scale
    impossible: Scale


class PartRow(TypedDict):
    volume: Amount
    mass: Amount
    price: Amount


class PackageRow(PartRow):
    attack: Asset
    memory: MemorySlots


class AirframeTable(TypedDict):
    tl: TechLevel
    thrust: Annotated[int, Range(1, MOST_MISSILE_THRUST)]
    fuel: MissileFuel
    bay: Amount
    mass: Amount
    price: Amount


class WarheadRow(PartRow):
    tl: TechLevel
    damage: Rating


class SensorRow(PartRow):
    tl: TechLevel
    range: ShortRange
    active: Annotated[bool, Key(default=False)]


class MemoryTable(TypedDict):
    class_profile: Few
    extended_profile: Few
    attack_point: Some
    iff: Few
    description: Few
    silent_run: Few
    keep: Some


class LaunchersTable(TypedDict):
    rate: Some


class BandsTable(TypedDict):
    average: Multiple
    difficult: Multiple
    formidable: Multiple
    impossible: Multiple


def _rising(bands: BandsTable) -> BandsTable:
    if not bands["average"] <= bands["difficult"] <= bands["formidable"] <= bands["impossible"]:
        raise ValueError("Each band must reach at least as far as the easier one before it")
    return bands


class SeekerTable(TypedDict):
    cone: Cone
    regain: Difficulty
    regain_levels: Levels


class AttackTable(TypedDict):
    difficulty: Difficulty
    evade_per_level: Annotated[int, Range(1, 100)]
    twin_levels: Levels
    hits_dice: HitsDice
    hits_die: Annotated[int, Range(2, 20)]


class ProgrammingRow(TypedDict):
    flat: Few
    highest: Annotated[int, Range(0, 5)]
    lowest: Annotated[int, Range(0, 5)]
    penalty_dice: Few
    both_fail: Annotated[Literal["halved", "one", "misguided"], Named("result")]
    modifier: Annotated[int, Range(-7, 7)]


class ProgrammingTable(TypedDict):
    easy: ProgrammingRow
    average: ProgrammingRow
    difficult: ProgrammingRow
    formidable: ProgrammingRow
    impossible: ProgrammingRow


class MisguidedTable(TypedDict):
    die: Die
    runaway_die: Die
    erratic_dice: Some
    hits_lost: Few
    fuse_die: Die
    turnabout_die: Die


class SightingTable(TypedDict):
    missile_levels: Levels
    active_levels: Levels


class DefenceTable(TypedDict):
    missile_levels: Levels
    damper: Difficulty


class DamageTable(TypedDict):
    structure_per_ton: Annotated[float, Range(0, 1000, above=True)]


class HiddenTable(TypedDict):
    quiet_levels: Levels


class PilotsTable(TypedDict):
    task: Difficulty
    margin: Annotated[int, Range(1, 100)]
    extra_levels: Levels


class SandcastersTable(TypedDict):
    task: Difficulty


class ActiveSensorsTable(TypedDict):
    seeker_levels: Levels


class GuidanceTable(TypedDict):
    operator: Asset


class SystemsTable(TypedDict):
    points: Annotated[int, Range(1, 10_000)]
    die: Die
    fuel_lost: Share


class RepairsTable(TypedDict):
    task: Difficulty


class AutopilotTable(TypedDict):
    reserve: Share
    budget: Share


def _hit_table_fits(tables: "Tables") -> "Tables":
    if fault := beyond_the_die(tables["hit_table"], tables["systems"]["die"]):
        raise FaultAt(str(fault), "hit_table", *fault.path)
    return tables


@checked_by(_hit_table_fits)
class Tables(TypedDict):
    tasks: TasksTable
    difficulties: DifficultiesTable
    packages: Annotated[dict[Annotated[str, After(_tech_level)], PackageRow], _ROWS]
    airframes: Annotated[dict[Name, AirframeTable], _ROWS]
    warheads: Annotated[dict[Name, WarheadRow], _ROWS]
    sensors: Annotated[dict[Name, SensorRow], _ROWS]
    memory: MemoryTable
    launchers: LaunchersTable
    bands: Annotated[BandsTable, After(_rising)]
    seeker: SeekerTable
    attack: AttackTable
    programming: ProgrammingTable
    misguided: MisguidedTable
    sighting: SightingTable
    defence: DefenceTable
    damage: DamageTable
    autopilot: AutopilotTable
    hidden: HiddenTable
    pilots: PilotsTable
    sandcasters: SandcastersTable
    active_sensors: ActiveSensorsTable
    guidance: GuidanceTable
    systems: SystemsTable
    hit_table: HitTable
    repairs: RepairsTable
