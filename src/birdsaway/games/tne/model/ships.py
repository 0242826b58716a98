"""Ships: what is read once from a ship's sheet, and what changes as it fights."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import Hex, read_hex, read_offset, write_hex, write_offset
from birdsaway.core.names import fold
from birdsaway.core.pieces import Piece, name_key
from birdsaway.games.tne.model.orders import NO_ORDER, Order
from birdsaway.games.tne.model.tables import Rating, read_rating
from birdsaway.games.tne.schema.ship import Damper, Laser, Programmed
from birdsaway.games.tne.schema.ship import Ship as ShipSheet
from birdsaway.games.tne.schema.values import Offset, Place


class Gun:
    """One laser or damper. `nth` is its place among its kind; `battery` counts from 1."""

    def __init__(self, entry: Laser | Damper, nth: i64, battery: i64) -> None:
        rating = entry.get("damage")
        self.laser: Final = rating is not None
        self.rating: Final[Rating] = read_rating(rating) if isinstance(rating, str) else (1, 0)
        self.range: Final[i64] = entry["range"]
        self.asset: Final[i64] = entry["asset"]
        self.nth: Final = nth
        self.battery: Final = battery


def _guns(entries: Sequence[Laser | Damper]) -> list[Gun]:
    guns: list[Gun] = []
    for battery, entry in enumerate(entries):
        for _ in range(entry["count"]):
            guns.append(Gun(entry, len(guns), battery + 1))
    return sorted(guns, key=_firing_order)


def _firing_order(gun: Gun) -> tuple[i64, i64, i64, i64]:
    """T19: the shortest range first, to keep the rest for missiles farther off; then the surest."""
    return gun.range, -gun.asset, gun.rating[1], gun.rating[0]


def _with_truth(ready: Programmed | None) -> Programmed | None:
    """T16: a missile has the asset that its owner believes, unless the sheet says otherwise."""
    if ready is None:
        return None
    truth = ready.get("true_asset", ready["asset"])
    return {**ready, "true_asset": truth, "fault": ready.get("fault", 0)}


def class_key(sheet: ShipSheet) -> str:
    """A ship that is given no class is alone in one of its own name."""
    return fold(sheet.get("class") or sheet["name"])


class Hull:
    """A checked ship's sheet. The engine may read any key from it; the rest are read for speed."""

    def __init__(self, sheet: ShipSheet, sides: list[str]) -> None:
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
        sensor = sheet.get("sensor")
        self.sensor_range: Final[i64] = sensor["range"] if sensor else 0
        self.sensor_asset: Final[i64] = sensor["asset"] if sensor else 0
        # T19: dampers fire before lasers.
        self.guns: Final = _guns(sheet["dampers"]) + _guns(sheet["lasers"])
        self.at: Final[Hex] = read_hex(sheet["at"])
        self.velocity: Final[Hex] = read_offset(sheet["velocity"])
        self.fuel: Final[i64] = sheet["fuel"]
        self.damage: Final[i64] = sheet["damage"]
        self.blocked: Final[i64] = sheet["blocked"]
        self.magazine: Final[dict[str, int]] = sheet["magazine"]
        self.transponder: Final[str] = sheet.get("transponder", "")
        self.transponder_key: Final = fold(self.transponder)
        self.transponder_on: Final[bool] = sheet["transponder_on"] or not self.transponder
        self.programmed: Final = _with_truth(sheet.get("programmed"))


class Ship(Piece):
    """An attribute named for a key of the sheet is that key's present value."""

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
        self.transponder = hull.transponder
        self.transponder_key = hull.transponder_key
        self.transponder_on = hull.transponder_on
        self.programmed: Programmed | None = hull.programmed
        # The rest lasts for one turn.
        self.order: Order = NO_ORDER
        self.evade: i64 = 0
        self.ready: list[Gun] = hull.guns

    @property
    def at(self) -> Place:
        return write_hex((self.q, self.r))

    @property
    def velocity(self) -> Offset:
        return write_offset((self.vq, self.vr))

    @property
    def answer(self) -> str:
        """T9: the code that others hear, if any."""
        return self.transponder if self.transponder_on else ""

    def known_as(self, seat: str) -> str:
        return self.name


def outranks(ship: Ship, other: Ship) -> bool:
    """T9's last tie-breaks: the larger ship, then the first by name."""
    if ship.hull.tons != other.hull.tons:
        return ship.hull.tons > other.hull.tons
    return ship.hull.name_key < other.hull.name_key
