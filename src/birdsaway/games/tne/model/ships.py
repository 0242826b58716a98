"""Ships: what is read once from a ship's sheet, and what changes as it fights."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import Hex, read_hex, read_offset, write_hex, write_offset
from birdsaway.core.names import fold
from birdsaway.core.pieces import Vessel, name_key
from birdsaway.core.schema import each_of
from birdsaway.games.tne.model.fittings import (
    Sandcaster,
    best_first,
    directors_of,
    programmers,
    with_canisters,
)
from birdsaway.games.tne.model.geometry import held_move, zigzags
from birdsaway.games.tne.model.orders import NO_ORDER, Order
from birdsaway.games.tne.model.systems import JUMP_DRIVE, systems_of, working_sheet
from birdsaway.games.tne.model.tables import Rating, read_rating
from birdsaway.games.tne.model.tasks import AVERAGE
from birdsaway.games.tne.schema.fittings import SandcasterSheet, places_by_face
from birdsaway.games.tne.schema.ship import (
    DamperSheet,
    LaserSheet,
    ProgrammedSheet,
    SensorSheet,
    ShipSheet,
)
from birdsaway.games.tne.schema.values import Offset, Place

# Shared, as a ship's list of hits is only ever replaced.
_NO_HITS: Final[list[str]] = []
# A ship's hulls are remembered for up to so many sets of broken systems.
_MOST_VARIANTS: Final = 500


class Gun:
    """One laser or damper. `nth` is its place among its kind; `battery` counts from 1."""

    def __init__(self, entry: LaserSheet | DamperSheet, nth: i64, battery: i64) -> None:
        typed = entry.get("damage")
        ratings = [typed] if isinstance(typed, str) else typed if isinstance(typed, list) else []
        self.laser: Final = len(ratings) > 0
        self.ratings: Final[list[Rating]] = [read_rating(each) for each in ratings] or [(1, 0)]
        self.rating: Final[Rating] = self.ratings[0]
        self.range: Final[float] = entry["range"]
        self.asset: Final[i64] = entry["asset"]
        control = entry.get("fire_control")
        self.fire_control: Final[i64] = control if isinstance(control, int) else 0
        self.nth: Final = nth
        self.battery: Final = battery

    @property
    def name(self) -> str:
        return f"{'laser' if self.laser else 'damper'} {self.nth + 1}"

    def cancels(self, added: i64, size_levels: i64) -> i64:
        """T28: return the levels that fire control takes off. A large target stays easier."""
        return min(self.fire_control, added + max(0, size_levels))

    def rating_at(self, band: i64) -> Rating:
        """T21: return the rating in a range band. The last one given serves for those beyond."""
        return self.ratings[min(band - AVERAGE, len(self.ratings) - 1)]


class Sensor:
    """One of a ship's sensors."""

    def __init__(self, entry: SensorSheet) -> None:
        self.active: Final[bool] = entry.get("active", False)
        self.range: Final[float] = entry["range"]
        self.asset: Final[i64] = entry["asset"]


def _guns(entries: Sequence[LaserSheet | DamperSheet]) -> list[Gun]:
    guns: list[Gun] = []
    for battery, entry in enumerate(entries):
        for _ in range(entry["count"]):
            guns.append(Gun(entry, len(guns), battery + 1))
    return sorted(guns, key=_firing_order)


def _firing_order(gun: Gun) -> tuple[float, i64, i64, i64]:
    """T19: return a key by which guns fire: the shortest range first, and then the surest."""
    return gun.range, -gun.asset, gun.rating[1], gun.rating[0]


def _with_truth(ready: ProgrammedSheet) -> ProgrammedSheet:
    """T16: fill in a programmed missile's true asset, by default what its owner believes."""
    truth = ready.get("true_asset", ready["asset"])
    return {**ready, "true_asset": truth, "fault": ready.get("fault", 0)}


def has_active_sensor(sheet: ShipSheet) -> bool:
    sensors: list[SensorSheet] = each_of(sheet.get("sensor"))
    return any(sensor.get("active", False) for sensor in sensors)


def class_key(sheet: ShipSheet) -> str:
    """Return a ship's folded class. A ship with no class is alone in one of its own name."""
    return fold(sheet.get("class") or sheet["name"])


class Hull:
    """A checked ship's sheet. The engine may read any key from it; the rest are read for speed.

    T33: `sheet` has the ship's original figures. `working`, and the rest, leave out what is broken.
    """

    def __init__(self, sheet: ShipSheet, sides: list[str]) -> None:
        self.sheet: Final = sheet
        self.broken: Final[list[str]] = sheet.get("broken", [])
        self.working: Final = working_sheet(sheet)
        self.hit_table: Final = places_by_face(sheet["hit_table"]) if "hit_table" in sheet else None
        self._sides: Final = sides
        self._variants: dict[str, Hull] = {}
        self.name: Final[str] = sheet["name"]
        self.name_key: Final = fold(self.name)
        self.class_key: Final = class_key(sheet)
        self.side: Final[str] = sheet["side"]
        self.side_index: Final[i64] = sides.index(self.side)
        self.key: Final[i64] = name_key(self.name)
        self.tons: Final[float] = float(sheet["tons"])
        self.thrust: Final[i64] = self.working["thrust"]
        self.armour: Final[i64] = sheet["armour"]
        self.structure: Final[i64] = sheet["structure"]
        self.size_levels: Final[i64] = sheet["size_levels"]
        self.launchers: Final[i64] = self.working["launchers"]
        self.pilot: Final[i64] = sheet.get("pilot", 0)
        sensors: list[SensorSheet] = each_of(self.working.get("sensor"))
        self.sensors: Final = [Sensor(entry) for entry in sensors]
        self.passive_sensors: Final = [sensor for sensor in self.sensors if not sensor.active]
        self.sensors_active: Final[bool] = sheet.get("sensors_active", not sheet.get("hidden"))
        # T18: the group's own map shows it every missile.
        self.sees_all: Final[bool] = sheet.get("by_hand", False) and not sheet.get("sensor")
        self.programmers: Final = programmers(sheet)
        # T19: dampers fire before lasers.
        guns = _guns(sheet["dampers"]) + _guns(sheet["lasers"])
        self.guns: Final = [gun for gun in guns if gun.name not in self.broken]
        self.directors: Final = directors_of(self.working)
        self.casters: Final = best_first(self.working.get("sandcasters", []))
        self.canisters: Final = [entry["canisters"] for entry in sheet.get("sandcasters", [])]
        self.at: Final[Hex] = read_hex(sheet["at"])
        self.heading: Final[i64] = sheet.get("heading", 0)
        self.speed: Final[i64] = sheet.get("speed", 0)
        self.clockwise_next: Final[bool] = sheet.get("clockwise_next", False)
        self.velocity: Final[Hex] = (
            held_move(self.heading, self.speed, self.clockwise_next)
            if self.heading and not sheet["velocity"]
            else read_offset(sheet["velocity"])
        )
        self.hidden: Final[bool] = sheet.get("hidden", False)
        self.arrives: Final[int | None] = sheet.get("arrives")
        self.signature_levels: Final[i64] = sheet.get("signature_levels", 0)
        self.fuel: Final[i64] = sheet["fuel"]
        self.damage: Final[i64] = sheet["damage"]
        self.blocked: Final[i64] = sheet["blocked"]
        self.magazine: Final[dict[str, int]] = sheet["magazine"]
        self.transponder: Final[str] = sheet.get("transponder", "")
        self.transponder_key: Final = fold(self.transponder)
        self.transponder_on: Final[bool] = sheet["transponder_on"] or not self.transponder
        programmed: list[ProgrammedSheet] = each_of(sheet.get("programmed"))
        self.readied: Final = [_with_truth(ready) for ready in programmed]

    def sound_systems(self) -> list[str]:
        """Return the names of the ship's systems that are not broken."""
        sound = systems_of(self.sheet)
        for system in self.broken:
            sound.remove(system)
        return sound

    def with_broken(self, broken: list[str]) -> "Hull":
        """Return the same ship's hull with just those systems broken. Trials share each one."""
        key = ", ".join(sorted(broken))
        variants = self._variants
        if key not in variants:
            if len(variants) >= _MOST_VARIANTS:
                variants.clear()
            sheet = self.sheet.copy()
            sheet["broken"] = sorted(broken, key=systems_of(sheet).index)
            variants[key] = Hull(sheet, self._sides)
            variants[key]._variants = variants
        return variants[key]


class Ship(Vessel):
    """An attribute named for a key of the sheet is that key's present value."""

    def __init__(self, hull: Hull) -> None:
        super().__init__(hull.side, hull.key, hull.name, hull.hidden, hull.arrives)
        self.hull = hull
        self.side_index: Final[i64] = hull.side_index
        self.q: i64 = hull.at[0]
        self.r: i64 = hull.at[1]
        self.vq: i64 = hull.velocity[0]
        self.vr: i64 = hull.velocity[1]
        self.fuel: i64 = hull.fuel
        self.damage: i64 = hull.damage
        self.disabled = self.began_disabled = 0 < hull.structure <= hull.damage
        self.blocked: i64 = min(hull.blocked, hull.launchers)
        self.magazine: Final = hull.magazine.copy()
        self.transponder = hull.transponder
        self.transponder_key = hull.transponder_key
        self.transponder_on = hull.transponder_on
        # T16: programmed for next turn. The list may be the hull's, so it is only ever replaced.
        self.readied: list[ProgrammedSheet] = hull.readied
        # T4: the heading that it holds, or 0; its speed; and which way its next hex lies.
        self.course: i64 = hull.heading
        self.pace: i64 = hull.speed
        self.clockwise = hull.clockwise_next
        # T30: what each sandcaster has left. This list too is only ever replaced.
        self.canisters: list[int] = hull.canisters
        # T31: whether it has switched on any active sensor that it has.
        self.active = hull.sensors_active
        # T33: the G-turns in a full tank.
        self.tank: i64 = hull.sheet.get("full_fuel", hull.fuel)
        # The rest lasts for one turn.
        self.struck: list[str] = _NO_HITS
        self.quiet = True
        self.order: Order = NO_ORDER
        # T14: the G-turns that it spent on evasion, and the levels that they gave it.
        self.evade: i64 = 0
        self.evasion: i64 = 0
        self.ready: list[Gun] = hull.guns
        self.ready_casters: list[Sandcaster] = hull.casters

    @property
    def at(self) -> Place:
        return write_hex((self.q, self.r))

    @property
    def velocity(self) -> Offset:
        return write_offset((self.vq, self.vr))

    @property
    def hidden(self) -> bool | None:
        """True until the referee shows the ship to all, whoever has found it by then."""
        return self.sightings is not None or None

    @property
    def heading(self) -> int | None:
        return int(self.course) or None

    @property
    def speed(self) -> int | None:
        return int(self.pace) if self.course else None

    @property
    def clockwise_next(self) -> bool | None:
        return self.clockwise or None

    @property
    def programmed(self) -> ProgrammedSheet | list[ProgrammedSheet] | None:
        return self.readied[0] if len(self.readied) == 1 else self.readied or None

    @property
    def broken(self) -> list[str] | None:
        return self.hull.broken or None

    def set_broken(self, broken: list[str]) -> None:
        self.hull = self.hull.with_broken(broken)
        self.blocked = min(self.blocked, self.hull.launchers)

    def can_leave(self) -> bool:
        return JUMP_DRIVE not in self.hull.broken

    @property
    def sandcasters(self) -> list[SandcasterSheet] | None:
        fitted = self.hull.sheet.get("sandcasters", [])
        return [with_canisters(each, self.canisters[n]) for n, each in enumerate(fitted)] or None

    @property
    def sensors_active(self) -> bool | None:
        return self.active if has_active_sensor(self.hull.sheet) else None

    def sensors_on(self) -> list[Sensor]:
        """T31: return the sensors that the ship can look with now."""
        return self.hull.sensors if self.active else self.hull.passive_sensors

    def radiates(self) -> bool:
        """T31: say whether an active sensor of its own is working."""
        return len(self.sensors_on()) > len(self.hull.passive_sensors) and not self.disabled

    @property
    def answer(self) -> str:
        """T9: the transponder code that others hear, if any."""
        return self.transponder if self.transponder_on else ""

    def next_move(self) -> Hex:
        """Return the move that the ship will make if it is given no new course."""
        if not self.course:
            return self.vq, self.vr
        return held_move(self.course, self.pace, self.clockwise)

    def swing(self) -> Hex:
        """T4: return how the next move differs from the one after, on a heading that zigzags."""
        if not zigzags(self.course, self.pace):
            return 0, 0
        first, second = self.next_move(), held_move(self.course, self.pace, not self.clockwise)
        return first[0] - second[0], first[1] - second[1]


def outranks(ship: Ship, other: Ship) -> bool:
    """T9: say whether a ship wins the last tie-breaks: the larger, then the first by name."""
    if ship.hull.tons != other.hull.tons:
        return ship.hull.tons > other.hull.tons
    return ship.hull.name_key < other.hull.name_key
