"""Ships: what is read once from a ship's sheet, and what changes as it fights."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.data import Json
from birdsaway.core.hexes import Hex, read_hex, read_offset
from birdsaway.core.names import fold
from birdsaway.core.pieces import Piece, name_key
from birdsaway.games.tne.model.orders import NO_ORDER, Order
from birdsaway.games.tne.model.tables import Rating, read_rating


class Gun:
    """One laser or damper. `nth` is its place among its kind; `battery` counts from 1."""

    def __init__(self, entry: Json, nth: i64, battery: i64) -> None:
        self.laser: Final[bool] = "damage" in entry
        self.rating: Final[Rating] = read_rating(entry["damage"]) if self.laser else (1, 0)
        self.range: Final[i64] = entry["range"]
        self.asset: Final[i64] = entry["asset"]
        self.nth: Final = nth
        self.battery: Final = battery


def _guns(entries: list[Json]) -> list[Gun]:
    guns: list[Gun] = []
    for battery, entry in enumerate(entries):
        for _ in range(entry.get("count", 1)):
            guns.append(Gun(entry, len(guns), battery + 1))
    return sorted(guns, key=_firing_order)


def _firing_order(gun: Gun) -> tuple[i64, i64, i64, i64]:
    """T19: the shortest range first, to keep the rest for missiles farther off; then the surest."""
    return gun.range, -gun.asset, gun.rating[1], gun.rating[0]


class Programmed:
    """T16: a missile waiting for next turn's launch. A `fault` of 0 is none."""

    def __init__(self, design: str, keep: i64, believed: i64, asset: i64, fault: i64) -> None:
        self.design: Final = design
        self.keep: Final = keep
        self.believed: Final = believed
        self.asset: Final = asset
        self.fault: Final = fault


def _programmed(entry: Json | None) -> Programmed | None:
    if entry is None:
        return None
    true_asset = entry["true_asset" if "true_asset" in entry else "asset"]
    return Programmed(
        entry["missile"], entry["keep"], entry["asset"], true_asset, entry.get("fault", 0)
    )


def class_key(sheet: Json) -> str:
    """A ship that is given no class is alone in one of its own name."""
    return fold(sheet.get("class") or sheet["name"])


class Hull:
    """A checked ship's sheet."""

    def __init__(self, sheet: Json, sides: list[str]) -> None:
        self.sheet: Final = sheet
        self.name: Final[str] = sheet["name"]
        self.name_key: Final = fold(self.name)
        self.class_key: Final = class_key(sheet)
        self.side: Final[str] = sheet["side"]
        self.side_index: Final[i64] = sides.index(self.side)
        self.key: Final[i64] = name_key(self.name)
        self.tons: Final[float] = float(sheet["tons"])
        self.thrust: Final[i64] = sheet["thrust"]
        self.armour: Final[i64] = sheet["armour"]
        self.structure: Final[i64] = sheet["structure"]
        self.size_levels: Final[i64] = sheet["size_levels"]
        self.launchers: Final[i64] = sheet["launchers"]
        sensor, robotics = sheet.get("sensor", {}), sheet.get("robotics", {})
        self.sensor_range: Final[i64] = sensor.get("range", 0)
        self.sensor_asset: Final[i64] = sensor.get("asset", 0)
        self.skill: Final[i64] = robotics.get("skill", 0)
        self.education: Final[i64] = robotics.get("education", 0)
        # T19: dampers fire before lasers.
        self.guns: Final = _guns(sheet["dampers"]) + _guns(sheet["lasers"])
        self.at: Final[Hex] = read_hex(sheet["at"])
        self.velocity: Final[Hex] = read_offset(sheet["velocity"])
        self.fuel: Final[i64] = sheet["fuel"]
        self.damage: Final[i64] = sheet["damage"]
        self.blocked: Final[i64] = sheet["blocked"]
        self.magazine: Final[dict[str, int]] = sheet["magazine"]
        self.code: Final[str] = sheet.get("transponder", "")
        self.code_key: Final = fold(self.code)
        self.answers: Final[bool] = bool(self.code) and sheet["transponder_on"]
        self.programmed: Final = _programmed(sheet.get("programmed"))


class Ship(Piece):
    def __init__(self, hull: Hull) -> None:
        super().__init__(hull.side, hull.key)
        self.hull: Final = hull
        self.name: Final = hull.name
        self.side_index: Final[i64] = hull.side_index
        self.q: i64 = hull.at[0]
        self.r: i64 = hull.at[1]
        self.vq: i64 = hull.velocity[0]
        self.vr: i64 = hull.velocity[1]
        self.fuel: i64 = hull.fuel
        self.damage: i64 = min(hull.damage, hull.structure)
        self.disabled = hull.damage >= hull.structure
        self.blocked: i64 = min(hull.blocked, hull.launchers)
        self.magazine: Final = hull.magazine.copy()
        self.code = hull.code
        self.code_key = hull.code_key
        self.answers = hull.answers
        self.programmed: Programmed | None = hull.programmed
        # The rest lasts for one turn.
        self.order: Order = NO_ORDER
        self.evade: i64 = 0
        self.ready: list[Gun] = hull.guns

    def known_as(self, seat: str) -> str:
        return self.name


def outranks(ship: Ship, other: Ship) -> bool:
    """T9's last tie-breaks: the larger ship, then the first by name."""
    if ship.hull.tons != other.hull.tons:
        return ship.hull.tons > other.hull.tons
    return ship.hull.name_key < other.hull.name_key
