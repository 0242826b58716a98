"""A ship's checked order for one turn."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import Hex, read_offset
from birdsaway.core.names import fold
from birdsaway.core.schema import each_of
from birdsaway.games.tne.model.memory import Mission, profiles
from birdsaway.games.tne.schema.order import FireSheet, OrderSheet, Program


def fire_precedence(order: FireSheet) -> tuple[bool, bool, str, int]:
    """T21: return a key by which entries that name a battery go first, then those with a count."""
    return (
        "battery" not in order,
        "count" not in order,
        fold(order["target"]),
        order.get("count", 0),
    )


class Order:
    """The engine may read any key from `sheet`. Those below are read ahead only for speed."""

    def __init__(self, sheet: OrderSheet, side: str, classes: dict[str, str]) -> None:
        self.sheet: Final = sheet
        self.side: Final = side
        self.ship: Final[str] = sheet["ship"]
        self.burn: Final[Hex] = read_offset(sheet.get("burn", {}))
        self.evade: Final[i64] = sheet.get("evade", 0)
        self.by_hand: Final = "move_to" in sheet or "heading" in sheet or "speed" in sheet
        self.launches: Final = [
            Mission(launch, profiles(launch, classes)) for launch in sheet.get("launch", [])
        ]
        self.programs: Final[list[Program]] = each_of(sheet.get("program"))
        self.repair: Final = sheet.get("repair", "")
        self.defuse: Final = sheet.get("defuse", False)
        self.fire: Final = sorted(sheet.get("fire", []), key=fire_precedence)
        self.defend: Final = sheet.get("defend", [])
        self.hold_fire: Final = sheet.get("hold_fire", False)
        self.leave: Final = sheet.get("leave", False)
        self.surrender: Final = sheet.get("surrender", False)


# T19: a ship without orders coasts and defends itself.
NO_ORDER: Final = Order({"turn": 0, "ship": ""}, "", {})
