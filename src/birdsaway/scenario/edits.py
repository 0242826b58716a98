"""Checking the referee's edits."""

import re
from typing import Annotated

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.faults import refuse
from birdsaway.core.names import by_fold, fold
from birdsaway.core.schema import Named
from birdsaway.core.views import Position
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.keys import ShipName
from birdsaway.scenario.context import from_view
from birdsaway.scenario.raw import at_most, peek
from birdsaway.validation.checker import Checker
from birdsaway.validation.numbers import large, real
from birdsaway.validation.validators import key_spellings

MissileName = Annotated[str, Named("missile")]
# In an edit, a number with a sign is a change to the present value.
SIGNED = re.compile(r"[+-][0-9]{1,9}(\.[0-9]{1,9})?")


class _Edit(TypedDict, total=False):
    ship: ShipName
    missile: MissileName
    set: object
    add_ship: object
    add_missile: object
    remove_ship: ShipName
    remove_missile: MissileName


def check_edit(rules: RuleSet, tables: Json, view: Position, edit: Json) -> Json:
    """One edit, checked against the referee's view.

    It is `ship` or `missile` with values to `set`, or one of `add_ship`, `add_missile`,
    `remove_ship` and `remove_missile`. A new ship joins one of the sides that are there.
    """
    newcomer = peek(edit, "add_ship")
    checker, known = from_view(
        rules, tables, view, True, newcomer if isinstance(newcomer, dict) else None
    )
    checker.know("side", (ship["side"] for ship in view["ships"]))
    checked: Json = dict(checker.require(_Edit, edit))
    schema, checks = rules.schema, rules.checks
    match sorted(checked):
        case ["set", "ship"]:
            checked["set"] = _summed(schema.ship_edit, checked["set"], known.ships[checked["ship"]])
            _fill(checker, schema.ship_edit, checked, "set")
        case ["missile", "set"]:
            assert known.missiles is not None
            sheet = known.missiles[checked["missile"]]
            checked["set"] = _summed(schema.missile_edit, checked["set"], sheet)
            _fill(checker, schema.missile_edit, checked, "set")
        case ["add_missile"]:
            _fill(checker, schema.new_missile, checked, "add_missile")
        case ["add_ship"]:
            _fill(checker, schema.ship, checked, "add_ship")
            _check_room(checker, checked["add_ship"], view)
            checks.check_ship(checker, ("add_ship",), checked["add_ship"], known)
        case ["remove_ship"] | ["remove_missile"]:
            pass
        case _:
            raise refuse(
                "An edit is a `ship` or a `missile` with values to `set`, or just one of "
                "`add_ship`, `add_missile`, `remove_ship` and `remove_missile`."
            )
    checks.check_edit(checker, checked, known)
    _check_missiles(checker, checked, view)
    checker.finish()
    return checked


def _summed(form: type, values: object, sheet: Json) -> object:
    """`values` with each "+3" or "-3" worked out from the sheet."""
    if not isinstance(values, dict):
        return values
    summed = dict(values)
    for typed, value in values.items():
        key = key_spellings(form).find(typed)
        if key == "magazine" and isinstance(value, dict):
            stock, designs = sheet[key], by_fold(sheet[key])
            summed[typed] = {
                name: _sum(stock.get(designs.find(name), 0), count, key, name)
                for name, count in value.items()
            }
        # Where a value may be negative, its sign is its own.
        elif key and Checker().read(form, {key: 1}) and not Checker().read(form, {key: -1}):
            summed[typed] = _sum(sheet.get(key), value, key)
    return summed


def _sum(now: object, typed: object, *path: str) -> object:
    if not (isinstance(typed, str) and SIGNED.fullmatch(typed)):
        return typed
    if isinstance(now, bool) or not isinstance(now, int | float):
        raise refuse("There is no number here to add to. Give the new value.", "set", *path)
    try:
        (large if isinstance(now, int) else real)(typed)
    except ValueError as unclear:
        raise refuse(f"{unclear}.", "set", *path) from None
    return round(now + (float(typed) if "." in typed else int(typed)), 9)


def _fill(checker: Checker, form: type, edit: Json, key: str) -> None:
    filled = checker.read(form, edit[key], (key,))
    checker.finish()
    assert filled is not None
    edit[key] = filled
    if not edit[key]:
        raise refuse("Give at least one value to change.", key)


def _check_room(checker: Checker, ship: Json, view: Position) -> None:
    if any(fold(other["name"]) == fold(ship["name"]) for other in view["ships"]):
        checker.fault(("add_ship", "name"), f"There is already a ship called {ship['name']}.")
    at_most(checker, ("add_ship",), len(view["ships"]) + 1, limits.SHIPS, "ships")


def _check_missiles(checker: Checker, edit: Json, view: Position) -> None:
    magazines = {ship["name"]: ship["sheet"].get("magazine", {}) for ship in view["ships"]}
    if "add_ship" in edit:
        magazines[edit["add_ship"]["name"]] = edit["add_ship"]["magazine"]
    elif "ship" in edit:
        magazines[edit["ship"]] = magazines[edit["ship"]] | edit["set"].get("magazine", {})
    flying = sum(missile["fate"] is None for missile in view["missiles"]) + ("add_missile" in edit)
    stowed = sum(sum(magazine.values()) for magazine in magazines.values())
    at_most(checker, (), flying + stowed, limits.MISSILES, "missiles")
