"""The referee's edits."""

from collections.abc import Collection

from birdsaway.core.data import KeyPath
from birdsaway.games.yags.checks.context import Context, design_of
from birdsaway.games.yags.checks.orders import check_settings, check_standoff, check_target
from birdsaway.games.yags.checks.ships import check_fittings
from birdsaway.games.yags.labels import figure
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.movement import within
from birdsaway.games.yags.model.systems import system_names
from birdsaway.games.yags.schema.missile import MissileEdit, NewMissile
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.view import MissileSheet
from birdsaway.ruleset.systems import check_breakage
from birdsaway.validation.checker import Checker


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
