"""What input is checked against, and the checks on missile designs and ships."""

from collections import Counter

from birdsaway.core.data import KeyPath
from birdsaway.core.names import fold
from birdsaway.core.pieces import CONTACT
from birdsaway.core.schema import each_of
from birdsaway.games.tne import designer
from birdsaway.games.tne.model.systems import systems_of
from birdsaway.games.tne.model.tables import guidance_of
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.fittings import beyond_the_die
from birdsaway.games.tne.schema.order import OrderSheet
from birdsaway.games.tne.schema.ship import MOST_POINTS, ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.view import MissileSheet
from birdsaway.ruleset import checks
from birdsaway.ruleset.systems import check_broken
from birdsaway.validation.checker import Checker

UNPROGRAMMABLE = "Only an independent missile can be programmed, and a {} is not one."


class KnownMissile(MissileSheet):
    side: str


Context = checks.Context[Tables, DesignSpec, ShipSheet, OrderSheet, KnownMissile]


def check_design(checker: Checker, path: KeyPath, design: DesignSpec, tables: Tables) -> None:
    if path and fold(str(path[-1])) == fold(CONTACT):
        checker.fault(path, f'Enemy missiles are called "{CONTACT}". Give the design another name.')
    checker.add(path, designer.faults(tables, design))


def check_ship(checker: Checker, path: KeyPath, ship: ShipSheet, known: Context) -> None:
    """Check a ship, and fill in its structure: the one default that depends on the tables."""
    if "structure" not in ship:
        points = int(ship["tons"] * known.tables["damage"]["structure_per_ton"])
        ship["structure"] = 0 if ship.get("by_hand") else max(1, min(points, MOST_POINTS))
    check_structure(checker, path, ship)
    check_blocked(checker, path, ship)
    check_crew(checker, path, ship)
    check_course(checker, path, ship)
    check_hit_table(checker, path, ship, known)
    check_broken(checker, path, ship, systems_of(ship), "T33")
    for name, count in Counter(each["missile"] for each in each_of(ship.get("programmed"))).items():
        if count > ship["magazine"].get(name, 0):
            message = f"A programmed {name} must be counted in the magazine."
            checker.fault((*path, "programmed", "missile"), message, "T16")
        elif is_guided(name, known):
            checker.fault((*path, "programmed", "missile"), UNPROGRAMMABLE.format(name), "T32")


def check_structure(checker: Checker, path: KeyPath, ship: ShipSheet) -> None:
    if not ship["structure"] and not ship.get("by_hand"):
        message = "Must be at least 1, not 0, unless the ship is moved by hand."
        checker.fault((*path, "structure"), message)


def check_hit_table(checker: Checker, path: KeyPath, ship: ShipSheet, known: Context) -> None:
    if fault := beyond_the_die(ship.get("hit_table", {}), known.tables["systems"]["die"]):
        checker.fault((*path, "hit_table", *fault.path), f"{fault}.", "T33")


def check_course(checker: Checker, path: KeyPath, ship: ShipSheet) -> None:
    if ("heading" in ship) != ("speed" in ship):
        given = "heading" if "heading" in ship else "speed"
        checker.fault((*path, given), "Give a heading and a speed together.", "T4")


def check_crew(checker: Checker, path: KeyPath, ship: ShipSheet) -> None:
    names = [fold(member.get("name", "")) for member in each_of(ship.get("robotics"))]
    if len(names) > 1 and len(set(filter(None, names))) < len(names):
        checker.fault((*path, "robotics"), "Give each programmer a different name.")


def check_blocked(checker: Checker, path: KeyPath, ship: ShipSheet) -> None:
    if ship["blocked"] > ship["launchers"]:
        message = f"{ship['blocked']} launchers are blocked, but it has {ship['launchers']}."
        checker.fault((*path, "blocked"), message, "T17")


def is_guided(missile: str, known: Context) -> bool:
    return missile in known.designs and guidance_of(known.designs[missile]) != "independent"
