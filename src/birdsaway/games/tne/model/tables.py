"""The rule tables and missile designs, read once into the forms that a turn uses."""

from fractions import Fraction
from math import ceil, cos, floor, radians
from typing import Final

from mypy_extensions import i64

from birdsaway.games.tne.model.tasks import Rolls, Tasks, hexes_within, level_of
from birdsaway.games.tne.schema.design import DesignSpec, Guidance
from birdsaway.games.tne.schema.fittings import places_by_face
from birdsaway.games.tne.schema.tables import MemoryTable, ProgrammingRow, Tables
from birdsaway.games.tne.schema.values import DIFFICULTIES, DifficultyName

# A laser rated 1/x-y, as (x, y).
Rating = tuple[i64, i64]


def read_rating(rating: str) -> Rating:
    """Parse a checked laser rating, such as `"1/9-36"`."""
    parts = rating[2:].split("-")
    return int(parts[0]), int(parts[1])


def cone_edge(width: float) -> float:
    """Return 4 cos|cos| of half a cone's width, rounded to be exact where an edge meets a hex."""
    cosine = cos(radians(width / 2))
    return round(4 * cosine * abs(cosine), 12)


class ProgrammingTask:
    """A row of T16's table."""

    def __init__(self, difficulty: DifficultyName, row: ProgrammingRow) -> None:
        self.level: Final[i64] = level_of(difficulty)
        self.flat: Final[i64] = row["flat"]
        self.highest: Final[int] = row["highest"]
        self.lowest: Final[int] = row["lowest"]
        self.rolls_increase: Final[bool] = row["highest"] + row["lowest"] > 0
        self.penalty_dice: Final[int] = row["penalty_dice"]
        self.halves: Final[bool] = row["both_fail"] == "halved"
        self.misguides: Final[bool] = row["both_fail"] == "misguided"
        self.modifier: Final[i64] = row["modifier"]


class Slots:
    """T7: the memory that each thing takes."""

    def __init__(self, table: MemoryTable) -> None:
        self.class_profile: Final[i64] = table["class_profile"]
        self.extended_profile: Final[i64] = table["extended_profile"]
        self.attack_point: Final[i64] = table["attack_point"]
        self.iff: Final[i64] = table["iff"]
        self.description: Final[i64] = table["description"]
        self.silent_run: Final[i64] = table["silent_run"]
        self.keep: Final[i64] = table["keep"]


class Rules:
    """The numbers from a scenario's tables, which the rule functions are given."""

    def __init__(self, tables: Tables) -> None:
        seeker, attack, faults = tables["seeker"], tables["attack"], tables["misguided"]
        self.tables: Final = tables
        self.tasks: Final = Tasks(tables)
        self.rolls: Final = Rolls(tables)
        self.slots: Final = Slots(tables["memory"])
        self.programs: Final = [
            ProgrammingTask(name, tables["programming"][name]) for name in DIFFICULTIES
        ]
        self.launch_rate: Final[i64] = tables["launchers"]["rate"]
        self.regain: Final[i64] = level_of(seeker["regain"])
        self.regain_levels: Final[i64] = seeker["regain_levels"]
        self.attack: Final[i64] = level_of(attack["difficulty"])
        self.evade_per_level: Final[i64] = attack["evade_per_level"]
        self.twin_levels: Final[i64] = attack["twin_levels"]
        self.hits_dice: Final[int] = attack["hits_dice"]
        self.erratic_dice: Final[int] = faults["erratic_dice"]
        self.hits_lost: Final[i64] = faults["hits_lost"]
        self.sighting_levels: Final[i64] = tables["sighting"]["missile_levels"]
        self.active_levels: Final[i64] = tables["sighting"]["active_levels"]
        self.defence_levels: Final[i64] = tables["defence"]["missile_levels"]
        self.damper: Final[i64] = level_of(tables["defence"]["damper"])
        self.piloting: Final[i64] = level_of(tables["pilots"]["task"])
        self.system_points: Final[i64] = tables["systems"]["points"]
        self.hit_table: Final = places_by_face(tables["hit_table"])
        self.repair: Final[i64] = level_of(tables["repairs"]["task"])
        self.sand: Final[i64] = level_of(tables["sandcasters"]["task"])
        self.quiet_levels: Final[i64] = tables["hidden"]["quiet_levels"]
        self.radiating_levels: Final[i64] = tables["active_sensors"]["seeker_levels"]


def guidance_of(design: DesignSpec) -> Guidance:
    return design.get("guidance", "independent")


class Design:
    """T6: what a checked design can do in flight. A finished figure stands in for its part."""

    def __init__(self, name: str, sheet: DesignSpec, tables: Tables) -> None:
        # T32: whether it is launched under a director's control, and whether it can guide itself.
        self.guided: Final[bool] = guidance_of(sheet) != "independent"
        self.has_seeker: Final[bool] = guidance_of(sheet) != "controlled"
        asset, memory = tables["guidance"]["operator"], 0
        if self.has_seeker:
            package = tables["packages"][str(sheet["tl"])]
            asset, memory = package["attack"], package["memory"]
        if "airframe" in sheet:
            airframe = tables["airframes"][sheet["airframe"]]
            thrust, fuel = airframe["thrust"], airframe["fuel"]
        else:
            thrust, fuel = int(sheet["thrust"]), sheet["fuel"]
        sensors = [tables["sensors"][sensor] for sensor in sheet["sensors"]]
        ranges = [sheet.get("passive_range", 0.0), sheet.get("active_range", 0.0)]
        self.name: Final = name
        self.sheet: Final = sheet
        self.asset: Final[i64] = asset
        self.memory: Final[i64] = memory
        self.thrust: Final[i64] = thrust
        self.fuel: Final[i64] = fuel
        self.damage: Final[str] = (
            sheet.get("damage") or tables["warheads"][sheet["warhead"]]["damage"]
        )
        self.rating: Final[Rating] = read_rating(self.damage)
        self.hits_dice: Final[int] = sheet.get("hits_dice", tables["attack"]["hits_dice"])
        active = "active_range" in sheet or any(sensor["active"] for sensor in sensors)
        self.active: Final[bool] = active and self.has_seeker
        self.short_range: Final[float] = max(ranges + [sensor["range"] for sensor in sensors])
        self.sensor_range: Final[i64] = hexes_within(
            self.short_range, tables["bands"]["impossible"]
        )
        self.cone: Final[float] = sheet.get("cone", tables["seeker"]["cone"])
        self.cone_edge: Final = cone_edge(self.cone)
        shares = tables["autopilot"]
        self.reserve: Final[i64] = ceil(Fraction(shares["reserve"]) * fuel)
        self.budget: Final[i64] = floor(Fraction(shares["budget"]) * fuel)
