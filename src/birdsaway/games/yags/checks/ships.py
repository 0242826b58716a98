"""What input is checked against, and the checks on missile designs and ships."""

from bisect import bisect_left
from collections.abc import Mapping

from birdsaway.core import limits
from birdsaway.core.data import KeyPath
from birdsaway.core.names import unknown
from birdsaway.core.schema import declarations
from birdsaway.core.words import joined_with_and
from birdsaway.games.yags import designer
from birdsaway.games.yags.labels import tech_levels
from birdsaway.games.yags.model.damage import hull_boxes
from birdsaway.games.yags.model.design import Design, launches_heavy
from birdsaway.games.yags.model.guns import gun_figures
from birdsaway.games.yags.model.launchers import capacity, fits, launch_mounts, launches_freely
from birdsaway.games.yags.model.ships import system_names
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.order import OrderSheet
from birdsaway.games.yags.schema.ship import GunFigures, GunSheet, ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.values import MOST_FITTED
from birdsaway.games.yags.schema.view import MissileSheet
from birdsaway.ruleset import checks
from birdsaway.ruleset.systems import check_broken
from birdsaway.validation.checker import Checker

Context = checks.Context[Tables, DesignSpec, ShipSheet, OrderSheet, MissileSheet]


def design_of(name: str, known: Context) -> Design | None:
    """Return the named design, or None if it has faults of its own."""
    return Design(known.tables, name, known.designs[name]) if name in known.designs else None


def check_design(checker: Checker, path: KeyPath, design: DesignSpec, tables: Tables) -> None:
    checker.add(path, designer.faults(tables, design))


def check_ship(checker: Checker, path: KeyPath, ship: ShipSheet, known: Context) -> None:
    if check_fittings(checker, path, ship, known):
        check_broken(checker, path, ship, system_names(ship), "Y27")


def check_fittings(checker: Checker, path: KeyPath, ship: ShipSheet, known: Context) -> bool:
    """Check all but what is broken. Return whether the ship has few enough systems to name."""
    counts = {
        "guns": sum(entry["count"] for entry in ship["guns"]),
        "launchers": sum(entry["count"] for entry in ship["launchers"]),
        "sandcasters": sum(entry["count"] for entry in ship.get("sandcasters", [])),
    }
    for key, count in counts.items():
        if count > MOST_FITTED:
            checker.fault((*path, key), f"There are {count} {key}, and the most is {MOST_FITTED}.")
    for index, gun in enumerate(ship["guns"]):
        _check_gun(checker, (*path, "guns", index), gun, known.tables)
    for index, launcher in enumerate(ship["launchers"]):
        if (mount := launcher["mount"]) not in launch_mounts(known.tables):
            checker.fault((*path, "launchers", index), f"A {mount} is only for guns.", "Y6")
    _check_damage(checker, path, ship, known)
    if not launches_freely(ship):
        _check_magazine(checker, path, ship, known)
    return max(counts.values()) <= MOST_FITTED


def _check_gun(checker: Checker, path: KeyPath, gun: GunSheet, tables: Tables) -> None:
    weapon, mount = gun["weapon"], gun["mount"]
    figures, fittings = gun_figures(tables, gun), tables["guns"].get(weapon, {})
    lacking = [key for key in declarations(GunFigures) if key not in figures]
    if not lacking:
        return
    if gun.keys() & declarations(GunFigures) or (weapon in tables["weapons"] and not fittings):
        message = f"The tables lack this {weapon} for a {mount}, so give its own "
        checker.fault((*path, lacking[0]), f"{message}{joined_with_and(lacking)}.", "Y15")
    elif not fittings:
        message = unknown("weapon", weapon, [*tables["guns"], *tables["weapons"]])
        checker.fault((*path, "weapon"), message, "Y15")
    elif mount not in fittings:
        message = f"No {weapon} fits a {mount}. Choose from: {', '.join(fittings)}."
        checker.fault((*path, "mount"), message, "Y15")
    elif "tl" not in gun:
        levels = tech_levels(fittings[mount]["damage"])
        checker.fault((*path, "tl"), f"Give its tech level. Choose from: {levels}.", "Y15")
    else:
        levels = tech_levels(fittings[mount]["damage"])
        message = f"There is no TL{gun['tl']} {weapon} for a {mount}. Choose from: {levels}."
        checker.fault((*path, "tl"), message, "Y15")


def _check_damage(checker: Checker, path: KeyPath, ship: ShipSheet, known: Context) -> None:
    boxes = hull_boxes(Rules(known.tables), ship["size"])
    if "soak" not in ship and not ship.get("by_hand"):
        checker.fault((*path, "soak"), "Only a ship that is moved by hand can do without.", "Y2")
    elif "soak" not in ship and ship["damage"]:
        checker.fault((*path, "damage"), "A ship with no soak keeps no damage.", "Y2")
    elif ship["damage"] > boxes:
        message = f"A ship of size {ship['size']} has only {boxes} hull boxes."
        checker.fault((*path, "damage"), message, "Y19")


def by_class(counts: Mapping[str, int], known: Context) -> tuple[int, int]:
    """Count how many of these missiles launch as light, and how many as heavy."""
    sound = [(launches_heavy(known.designs[n]), c) for n, c in counts.items() if n in known.designs]
    return sum(c for heavy, c in sound if not heavy), sum(c for heavy, c in sound if heavy)


def _check_magazine(checker: Checker, path: KeyPath, ship: ShipSheet, known: Context) -> None:
    lights, heavies = by_class(ship["magazine"], known)

    def holds_them(tons: float) -> bool:
        roomier: ShipSheet = {**ship, "magazine_tons": tons}
        light_room = capacity(known.tables, roomier, "light")
        return fits(lights, light_room, heavies, capacity(known.tables, roomier, "heavy"))

    if holds_them(ship["magazine_tons"]):
        return
    needed = bisect_left(range(limits.MISSILES), True, key=holds_them)
    if heavies and not capacity(known.tables, ship, "heavy"):
        message = "A heavy or boosted missile needs a heavy turret or a larger mount."
    elif holds_them(needed):
        message = f"These missiles do not fit. Carry fewer, or raise magazine tons to {needed:,}."
    else:
        message = "These missiles do not fit. Carry fewer, or add launchers."
    checker.fault((*path, "magazine"), message, "Y6")
