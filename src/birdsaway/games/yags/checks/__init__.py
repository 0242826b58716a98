"""Refusing what the rules could never allow (Y20)."""

from collections.abc import Iterable, Mapping, Sequence

from birdsaway.core.names import by_fold, fold, tidy
from birdsaway.core.schema import each_of
from birdsaway.games.yags import designer
from birdsaway.games.yags.checks.edits import check_missile_edit, check_new_missile, check_ship_edit
from birdsaway.games.yags.checks.orders import check_order
from birdsaway.games.yags.checks.ships import check_design, check_ship
from birdsaway.games.yags.schema.tables import Tables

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
