"""Refusing ships, orders and edits that the rules could never allow (T22)."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from birdsaway.core.data import KeyPath
from birdsaway.core.names import fold, tidy
from birdsaway.core.schema import each_of
from birdsaway.games.tne import designer
from birdsaway.games.tne.checks.launches import check_channels, check_targeting
from birdsaway.games.tne.checks.orders import check_order
from birdsaway.games.tne.checks.ships import (
    Context,
    KnownMissile,
    check_blocked,
    check_course,
    check_crew,
    check_design,
    check_hit_table,
    check_ship,
    check_structure,
    is_guided,
)
from birdsaway.games.tne.model.systems import systems_of, working_sheet
from birdsaway.games.tne.model.tables import Design
from birdsaway.games.tne.schema.play import MissileEdit, NewMissile, Placing
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.ruleset.systems import check_breakage
from birdsaway.validation.checker import Checker

__all__ = [
    "check_design",
    "check_missile_edit",
    "check_new_missile",
    "check_order",
    "check_ship",
    "check_ship_edit",
    "names",
]


def names(tables: Tables, ships: Sequence[Mapping[str, object]]) -> Mapping[str, Iterable[str]]:
    def typed(wanted: str) -> list[str]:
        values = (value for ship in ships for key, value in ship.items() if fold(key) == wanted)
        # Of two spellings the checker keeps the last, so the first ship's goes there.
        return [tidy(value) for value in values if isinstance(value, str)][::-1]

    # T25: a class that a crew has on file can be sought, though no such ship is known.
    filed = (value for ship in ships for key, value in ship.items() if fold(key) == "profiles")
    profiles = [tidy(name) for value in filed for name in each_of(value) if isinstance(name, str)]
    classes = profiles[::-1] + typed("class")
    return {
        **designer.parts(tables),
        "class": classes,
        "code": typed("transponder"),
        "ship or class": typed("name") + classes,
    }


def check_ship_edit(
    checker: Checker, ship: ShipSheet, changed: Collection[str], known: Context
) -> None:
    if "blocked" in changed:
        check_blocked(checker, ("set",), ship)
    check_course(checker, ("set",), ship)
    if "velocity" in changed and ("heading" in changed or "speed" in changed):
        checker.fault(("set", "velocity"), "Give a velocity or a course, not both.", "T4")
    check_crew(checker, ("set",), ship)
    check_structure(checker, ("set",), ship)
    check_hit_table(checker, ("set",), ship, known)
    check_breakage(checker, ship, systems_of(ship), "T33")


def check_missile_edit(
    checker: Checker, missile: KnownMissile, changes: MissileEdit, known: Context
) -> None:
    _check_tank(checker, ("set",), changes, missile["design"], known)
    if missile["state"] == "controlled":
        for key in sorted(changes.keys() & {"asset", "true_asset"}):
            message = "A controlled missile attacks on its operator's asset. Change the director's."
            checker.fault(("set", key), message, "T32")
    if missile["state"] == "adrift" and "target" in changes:
        message = "A missile adrift tracks nothing. Add a new missile instead."
        checker.fault(("set", "target"), message, "T13")


def check_new_missile(checker: Checker, new: NewMissile, known: Context) -> None:
    check_targeting(checker, ("add_missile",), new, new["missile"], new["ship"], known)
    _check_tank(checker, ("add_missile",), new, new["missile"], known)
    if is_guided(new["missile"], known):
        ship = working_sheet(known.ships[new["ship"]])
        check_channels(checker, ("add_missile", "ship"), 1, ship, known)


def _check_tank(
    checker: Checker, path: KeyPath, values: Placing, design: str, known: Context
) -> None:
    tank = Design(design, known.designs[design], known.tables).fuel
    if values.get("fuel", 0) > tank:
        checker.fault((*path, "fuel"), f"A {design} holds {tank} G-turns of fuel.", "T6")
