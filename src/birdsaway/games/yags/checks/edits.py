"""The referee's edits."""

from birdsaway.core.data import Json, Path
from birdsaway.games.yags.checks.orders import (
    check_settings,
    check_standoff,
    check_target,
    design_of,
)
from birdsaway.games.yags.checks.ships import check_damage, check_magazine
from birdsaway.games.yags.labels import figure
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.movement import within
from birdsaway.ruleset.checks import Context
from birdsaway.validation.checker import Checker


def check_edit(checker: Checker, edit: Json, known: Context) -> None:
    if "ship" in edit:
        ship = known.ships[edit["ship"]]
        magazine = ship["magazine"] | edit["set"].get("magazine", {})
        changed = {**ship, **edit["set"], "magazine": magazine}
        check_damage(checker, ("set",), changed, known)
        check_magazine(checker, ("set",), changed, known)
    elif "missile" in edit:
        assert known.missiles is not None
        missile = known.missiles[edit["missile"]]
        if design := design_of(missile["design"], known):
            check_standoff(checker, ("set",), edit["set"], design)
            _check_flight(checker, ("set",), edit["set"], missile["side"], design, known)
    elif (added := edit.get("add_missile")) and (design := design_of(added["missile"], known)):
        check_settings(checker, ("add_missile",), added, design)
        side = known.ships[added["ship"]]["side"]
        _check_flight(checker, ("add_missile",), added, side, design, known)


def _check_flight(
    checker: Checker, path: Path, values: Json, side: str, design: Design, known: Context
) -> None:
    if "target" in values:
        check_target(checker, path, values["target"], side, known)
    if not within(values.get("fuel", 0.0), design.delta_v):
        message = f"{design.name} holds a delta-v of {figure(design.delta_v)} at most."
        checker.fault((*path, "fuel"), message, "Y4")
