"""Missile designs and ships."""

from birdsaway.core.data import Path
from birdsaway.core.names import fold
from birdsaway.core.pieces import CONTACT
from birdsaway.games.tne import designer
from birdsaway.games.tne.checks.context import Context
from birdsaway.games.tne.schema.design import Design
from birdsaway.games.tne.schema.ship import Ship
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.validation.checker import Checker


def check_design(checker: Checker, path: Path, design: Design, tables: Tables) -> None:
    if path and fold(str(path[-1])) == fold(CONTACT):
        checker.fault(path, f'Enemy missiles are called "{CONTACT}". Give the design another name.')
    checker.add(path, designer.faults(tables, design))


def check_ship(checker: Checker, path: Path, ship: Ship, known: Context) -> None:
    check_blocked(checker, path, ship)
    ready = ship.get("programmed")
    if ready and not ship["magazine"].get(ready["missile"]):
        message = f"A programmed {ready['missile']} must be counted in the magazine."
        checker.fault((*path, "programmed", "missile"), message, "T16")


def check_blocked(checker: Checker, path: Path, ship: Ship) -> None:
    if ship["blocked"] > ship["launchers"]:
        message = f"{ship['blocked']} launchers are blocked, but it has {ship['launchers']}."
        checker.fault((*path, "blocked"), message, "T17")
