"""Refusing ships, orders and edits that the rules could never allow (Y20)."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from birdsaway.core.data import KeyPath
from birdsaway.core.names import by_fold, fold, tidy
from birdsaway.core.schema import each_of
from birdsaway.games.yags import designer
from birdsaway.games.yags.checks.orders import (
    check_order,
    check_settings,
    check_standoff,
    check_target,
)
from birdsaway.games.yags.checks.ships import (
    Context,
    check_design,
    check_fittings,
    check_ship,
    design_of,
)
from birdsaway.games.yags.labels import figure
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.movement import within
from birdsaway.games.yags.model.ships import system_names
from birdsaway.games.yags.schema.play import MissileEdit, NewMissile
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import MissileSheet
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
    listed = by_fold([*tables["guns"], *tables["weapons"]])
    guns = [gun for ship in ships for gun in each_of(_typed(ship, "guns"))]
    typed = [tidy(name) for gun in guns if isinstance(name := _typed(gun, "weapon"), str)]
    # Y15: a gun with figures of its own may be a weapon that no table names.
    weapons = [*(name for name in reversed(typed) if not listed.find(name)), *listed.values()]
    return {**designer.parts(tables), "mount": tables["mounts"], "weapon": weapons}


def _typed(table: object, wanted: str) -> object:
    """Return a key's value from input that is not checked yet, however the key is spelt."""
    entries = table.items() if isinstance(table, dict) else ()
    return next((value for key, value in entries if fold(key) == wanted), None)


def check_ship_edit(
    checker: Checker, ship: ShipSheet, changed: Collection[str], known: Context
) -> None:
    if check_fittings(checker, ("set",), ship, known):
        check_breakage(checker, ship, system_names(ship), "Y27")


def check_missile_edit(
    checker: Checker, missile: MissileSheet, changes: MissileEdit, known: Context
) -> None:
    if design := design_of(missile["design"], known):
        check_standoff(checker, ("set",), changes, design)
        _check_flight(checker, ("set",), changes, missile["side"], design, known)


def check_new_missile(checker: Checker, new: NewMissile, known: Context) -> None:
    if design := design_of(new["missile"], known):
        check_settings(checker, ("add_missile",), new, design)
        side = known.ships[new["ship"]]["side"]
        _check_flight(checker, ("add_missile",), new, side, design, known)


def _check_flight(
    checker: Checker,
    path: KeyPath,
    values: MissileEdit | NewMissile,
    side: str,
    design: Design,
    known: Context,
) -> None:
    if "target" in values:
        check_target(checker, path, values["target"], side, known)
    if not within(values.get("fuel", 0.0), design.delta_v):
        message = f"{design.name} holds a delta-v of {figure(design.delta_v)} at most."
        checker.fault((*path, "fuel"), message, "Y4")
