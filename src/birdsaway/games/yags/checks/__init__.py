"""Refusing what the rules could never allow (Y20)."""

from collections.abc import Iterable, Mapping, Sequence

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
    return {**designer.parts(tables), "mount": tables["mounts"], "weapon": tables["guns"]}
