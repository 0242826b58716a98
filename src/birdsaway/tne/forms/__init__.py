"""What may be typed for TNE. A form checks the shape; a judge then applies the rules."""

from collections.abc import Iterable, Mapping

from birdsaway.core.data import Json
from birdsaway.core.names import fold, tidy
from birdsaway.tne.forms.judges import judge_design, judge_edit, judge_order, judge_ship
from birdsaway.tne.forms.orders import MissileEdit, NewMissile, Order
from birdsaway.tne.forms.ships import Design, Ship, ShipEdit
from birdsaway.tne.forms.tables import Tables

__all__ = [
    "Design",
    "MissileEdit",
    "NewMissile",
    "Order",
    "Ship",
    "ShipEdit",
    "Tables",
    "judge_design",
    "judge_edit",
    "judge_order",
    "judge_ship",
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
