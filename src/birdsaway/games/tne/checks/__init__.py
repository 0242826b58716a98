"""Refusing what the rules could never allow (T22)."""

from collections.abc import Iterable, Mapping

from birdsaway.core.data import Json
from birdsaway.core.names import fold, tidy
from birdsaway.games.tne.checks.judges import check_design, check_edit, check_order, check_ship

__all__ = [
    "check_design",
    "check_edit",
    "check_order",
    "check_ship",
    "names",
]


def names(tables: Json, ships: list[Json]) -> Mapping[str, Iterable[str]]:
    def typed(wanted: str) -> list[str]:
        values = (value for ship in ships for key, value in ship.items() if fold(key) == wanted)
        # Of two spellings the checker keeps the last, so the first ship's goes there.
        return [tidy(value) for value in values if isinstance(value, str)][::-1]

    parts = {kind: list(tables[f"{kind}s"]) for kind in ("airframe", "warhead", "sensor")}
    classes = typed("class")
    return {
        **parts,
        "class": classes,
        "code": typed("transponder"),
        "ship or class": typed("name") + classes,
    }
