"""Checking the referee's edits."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar, cast

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.data import KeyPath
from birdsaway.core.edits import Edit
from birdsaway.core.faults import refuse
from birdsaway.core.names import by_fold, fold
from birdsaway.core.schema import Named, Range, declarations
from birdsaway.core.sheets import ShipSheet, Tables
from birdsaway.core.views import Position
from birdsaway.ruleset.checks import Context
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.keys import ShipName
from birdsaway.scenario.context import check_side, from_view
from birdsaway.scenario.raw import check_count, moved_by_hand, peek, texts
from birdsaway.validation.checker import Checker
from birdsaway.validation.numbers import large, real
from birdsaway.validation.validators import key_spellings

T = TypeVar("T")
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


def check_edit(
    rules: RuleSet, tables: Tables, view: Position, edit: object, companion: bool = False
) -> Edit:
    """Check one edit against the referee's view, and return it.

    An edit is `ship` or `missile` with values to `set`, or one of `add_ship`, `add_missile`,
    `remove_ship` and `remove_missile`. A new ship may bring in a new side.
    """
    newcomer = peek(edit, "add_ship")
    checker, known = from_view(
        rules, tables, view, True, newcomer if isinstance(newcomer, dict) else None
    )
    sides = view["sides"]
    checker.know("side", [*texts([newcomer], "side"), *sides])
    typed = checker.require(_Edit, edit)
    schema, checks = rules.schema, rules.checks
    ships = dict(known.ships)
    checked: Edit
    match sorted(typed):
        case ["set", "ship"]:
            name = typed["ship"]
            changes = _changes(checker, schema.ship_edit, typed["set"], ships[name])
            _check_presence(checker, name, changes, view, known)
            magazine = ships[name]["magazine"] | changes.get("magazine", {})
            ships[name] = cast(ShipSheet, {**ships[name], **changes, "magazine": magazine})
            checks.check_ship_edit(checker, ships[name], changes, known)
            checked = {"ship": name, "set": changes}
        case ["missile", "set"]:
            assert known.missiles is not None
            missile = known.missiles[typed["missile"]]
            changes = _changes(checker, schema.missile_edit, typed["set"], missile)
            _check_on_table(checker, ("set",), changes, view, known)
            checks.check_missile_edit(checker, missile, changes, known)
            checked = {"missile": typed["missile"], "set": changes}
        case ["add_missile"]:
            new = checker.require(schema.new_missile, typed["add_missile"], ("add_missile",))
            _check_on_table(checker, ("add_missile",), new, view, known)
            checks.check_new_missile(checker, new, known)
            checked = {"add_missile": new}
        case ["add_ship"]:
            if companion and isinstance(newcomer, dict):
                newcomer = moved_by_hand(newcomer)
            ship = checker.require(schema.ship, newcomer, ("add_ship",))
            _check_room(checker, ship, view)
            _check_arrival(checker, ("add_ship",), ship, view)
            check_side(checker, ("add_ship",), ship["side"], sides)
            checks.check_ship(checker, ("add_ship",), ship, known)
            ships[ship["name"]] = ship
            checked = {"add_ship": ship}
        case ["remove_ship"]:
            checked = {"remove_ship": typed["remove_ship"]}
        case ["remove_missile"]:
            checked = {"remove_missile": typed["remove_missile"]}
        case _:
            raise refuse(
                "An edit is a `ship` or a `missile` with values to `set`, or just one of "
                "`add_ship`, `add_missile`, `remove_ship` and `remove_missile`."
            )
    flying = sum(missile["fate"] is None for missile in view["missiles"]) + ("add_missile" in typed)
    stowed = sum(sum(each["magazine"].values()) for each in ships.values())
    check_count(checker, (), flying + stowed, limits.MISSILES, "missiles")
    checker.finish()
    return checked


def _changes(checker: Checker, sheet: type[T], typed: object, now: Mapping[str, object]) -> T:
    if isinstance(typed, dict):
        typed = {key: _summed(sheet, key, value, now) for key, value in typed.items()}
    if changes := checker.require(sheet, typed, ("set",)):
        return changes
    raise refuse("Give at least one value to change.", "set")


def _summed(sheet: type, typed_key: str, value: object, now: Mapping[str, object]) -> object:
    """Return an edit's value, with a "+3" or "-3" worked out from the present value."""
    key = key_spellings(sheet).find(typed_key)
    if key is None:
        return value
    present = now.get(key)
    if key == "magazine" and isinstance(value, dict) and isinstance(present, dict):
        designs = by_fold(present)
        return {
            name: _sum(present.get(designs.find(name), 0), count, key, name)
            for name, count in value.items()
        }
    span = declarations(sheet)[key].hint.note(Range)
    # Where a value may be negative, its sign is its own.
    return _sum(present, value, key) if span and span.low >= 0 else value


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


def _check_presence(
    checker: Checker, name: str, changes: Mapping[str, Any], view: Position, known: Context
) -> None:
    """Refuse a new turn of arrival for a ship that has come, or a new side for an absent one."""
    ship = known.ships[name]
    if "arrives" in changes and "arrives" not in ship:
        checker.fault(("set", "arrives"), f"{name} has already arrived.")
    _check_arrival(checker, ("set",), changes, view)
    absence = known.absence(name, view["turn"])
    if absence and changes.get("side", ship["side"]) != ship["side"]:
        checker.fault(("set", "side"), f"{absence} Only a ship on the table can change sides.")


def _check_arrival(
    checker: Checker, path: KeyPath, keys: Mapping[str, Any], view: Position
) -> None:
    turn = view["turn"] + 1
    if keys.get("arrives", turn) < turn:
        checker.fault((*path, "arrives"), f"Turn {turn} is next, so it cannot arrive before then.")


def _check_on_table(
    checker: Checker, path: KeyPath, missile: Mapping[str, Any], view: Position, known: Context
) -> None:
    for key in ("ship", "target"):
        if absence := known.absence(missile.get(key, ""), view["turn"]):
            checker.fault((*path, key), absence)


def _check_room(checker: Checker, ship: ShipSheet, view: Position) -> None:
    if any(fold(other["name"]) == fold(ship["name"]) for other in view["ships"]):
        checker.fault(("add_ship", "name"), f"There is already a ship called {ship['name']}.")
    check_count(checker, ("add_ship",), len(view["ships"]) + 1, limits.SHIPS, "ships")
