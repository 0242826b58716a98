"""Refusing what the rules could never allow (T22)."""

from collections.abc import Iterable, Mapping, Sequence

from birdsaway.core.names import fold, tidy
from birdsaway.core.schema import each_of
from birdsaway.games.tne import designer
from birdsaway.games.tne.checks.edits import check_missile_edit, check_new_missile, check_ship_edit
from birdsaway.games.tne.checks.orders import check_order
from birdsaway.games.tne.checks.ships import check_design, check_ship
from birdsaway.games.tne.schema.tables import Tables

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
