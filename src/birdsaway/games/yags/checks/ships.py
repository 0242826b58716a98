"""Missile designs and ships."""

from collections.abc import Mapping

from birdsaway.core.data import Path
from birdsaway.games.yags import designer
from birdsaway.games.yags.checks.context import Context
from birdsaway.games.yags.labels import tech_levels
from birdsaway.games.yags.model.design import launches_heavy
from birdsaway.games.yags.model.hull import hull_boxes
from birdsaway.games.yags.model.launchers import capacity, fits, launch_mounts, launches_freely
from birdsaway.games.yags.model.tables import Rules
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.ship import GunSheet, ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.values import MOST_FITTED
from birdsaway.validation.checker import Checker


def check_design(checker: Checker, path: Path, design: DesignSpec, tables: Tables) -> None:
    checker.add(path, designer.faults(tables, design))


def check_ship(checker: Checker, path: Path, ship: ShipSheet, known: Context) -> None:
    for key, entries in (("guns", ship["guns"]), ("launchers", ship["launchers"])):
        if (count := sum(entry["count"] for entry in entries)) > MOST_FITTED:
            checker.fault((*path, key), f"There are {count} {key}, and the most is {MOST_FITTED}.")
    for index, gun in enumerate(ship["guns"]):
        _check_gun(checker, (*path, "guns", index), gun, known.tables)
    for index, launcher in enumerate(ship["launchers"]):
        if (mount := launcher["mount"]) not in launch_mounts(known.tables):
            checker.fault((*path, "launchers", index), f"A {mount} is only for guns.", "Y6")
    _check_damage(checker, path, ship, known)
    if not launches_freely(ship):
        _check_magazine(checker, path, ship, known)


def _check_gun(checker: Checker, path: Path, gun: GunSheet, tables: Tables) -> None:
    weapon, mount = gun["weapon"], gun["mount"]
    fittings = tables["guns"][weapon]
    if mount not in fittings:
        message = f"No {weapon} fits a {mount}. Choose from: {', '.join(fittings)}."
        checker.fault((*path, "mount"), message, "Y15")
    elif str(gun["tl"]) not in fittings[mount]["damage"]:
        levels = tech_levels(fittings[mount]["damage"])
        message = f"There is no TL{gun['tl']} {weapon} for a {mount}. Choose from: {levels}."
        checker.fault((*path, "tl"), message, "Y15")


def _check_damage(checker: Checker, path: Path, ship: ShipSheet, known: Context) -> None:
    boxes = hull_boxes(Rules(known.tables), ship["size"])
    if "soak" not in ship and not ship.get("by_hand"):
        checker.fault((*path, "soak"), "Only a ship that is moved by hand can do without.", "Y2")
    elif "soak" not in ship and ship["damage"]:
        checker.fault((*path, "damage"), "A ship with no soak keeps no damage.", "Y2")
    elif ship["damage"] > boxes:
        message = f"A ship of size {ship['size']} has only {boxes} hull boxes."
        checker.fault((*path, "damage"), message, "Y19")


def by_class(counts: Mapping[str, int], known: Context) -> tuple[int, int]:
    """How many of these designs launch as light missiles, and how many as heavy."""
    sound = [(launches_heavy(known.designs[n]), c) for n, c in counts.items() if n in known.designs]
    return sum(c for heavy, c in sound if not heavy), sum(c for heavy, c in sound if heavy)


def _check_magazine(checker: Checker, path: Path, ship: ShipSheet, known: Context) -> None:
    lights, heavies = by_class(ship["magazine"], known)
    light_room = capacity(known.tables, ship, "light")
    heavy_room = capacity(known.tables, ship, "heavy")
    if fits(lights, light_room, heavies, heavy_room):
        return
    if heavies and not heavy_room:
        message = "A heavy or boosted missile needs a heavy turret or a larger mount."
    else:
        message = (
            f"{lights} light and {heavies} heavy or boosted missiles do not fit: there is room "
            f"for {light_room} light or {heavy_room} heavy, or a share of each. "
            "Carry fewer, or add magazine tons."
        )
    checker.fault((*path, "magazine"), message, "Y6")
