"""Refusing what the rules could never allow (Y20)."""

from collections.abc import Iterable, Mapping

from birdsaway.core.data import Json
from birdsaway.games.yags.checks.edits import check_edit
from birdsaway.games.yags.checks.orders import check_order
from birdsaway.games.yags.checks.ships import check_design, check_ship

__all__ = ["check_design", "check_edit", "check_order", "check_ship", "names"]


def names(tables: Json, ships: list[Json]) -> Mapping[str, Iterable[str]]:
    kinds = {"drive": "drives", "warhead": "warheads", "mount": "mounts", "weapon": "guns"}
    return {kind: list(tables[table]) for kind, table in kinds.items()}
