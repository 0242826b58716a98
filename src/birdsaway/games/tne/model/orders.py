"""A ship's checked order for one turn, read once."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.data import Json
from birdsaway.core.hexes import Hex, read_hex, read_offset
from birdsaway.core.names import fold
from birdsaway.games.tne.model.memory import Mission, profiles
from birdsaway.games.tne.model.tasks import level_of


class Steer:
    """T13: a move for a missile that has lost its track. The autopilot fills in any gap."""

    def __init__(self, order: Json) -> None:
        self.missile: Final[str] = order["missile"]
        self.burns: Final[bool] = "burn" in order
        self.burn: Final[Hex] = read_offset(order.get("burn", {}))
        self.nose: Final[i64] = order.get("nose", 0)


class Fire:
    """T21. A `count` of 0 is every laser still free; a `battery` of 0 is any of them."""

    def __init__(self, order: Json) -> None:
        self.target: Final[str] = order["target"]
        self.count: Final[i64] = order.get("count", 0)
        self.battery: Final[i64] = order.get("battery", 0)


def fire_precedence(order: Json) -> tuple[bool, bool, str, int]:
    """T21: entries that name a battery take their lasers first, then those that give a count."""
    return (
        "battery" not in order,
        "count" not in order,
        fold(order["target"]),
        order.get("count", 0),
    )


class Programming:
    """T16. A `keep` of 0 is the table's."""

    def __init__(self, order: Json) -> None:
        self.design: Final[str] = order["missile"]
        self.level: Final[i64] = level_of(order["difficulty"])
        self.keep: Final[i64] = order.get("keep", 0)


class Order:
    def __init__(self, order: Json, side: str, classes: dict[str, str]) -> None:
        self.sheet: Final = order
        self.side: Final = side
        self.ship: Final[str] = order.get("ship", "")
        self.burn: Final[Hex] = read_offset(order.get("burn", {}))
        self.evade: Final[i64] = order.get("evade", 0)
        self.by_hand: Final[bool] = "move_to" in order
        self.move_to: Final[Hex] = read_hex(order["move_to"]) if self.by_hand else (0, 0)
        switch = order.get("transponder")
        self.switches: Final[bool] = switch is not None
        self.switch_on: Final[bool] = bool(switch)
        self.code: Final[str] = switch if isinstance(switch, str) else ""
        self.code_key: Final = fold(self.code)
        self.launches: Final = [
            Mission(launch, profiles(launch, classes)) for launch in order.get("launch", [])
        ]
        self.program: Final = Programming(order["program"]) if "program" in order else None
        self.defuse: Final[bool] = order.get("defuse", False)
        self.fire: Final = [
            Fire(fire) for fire in sorted(order.get("fire", []), key=fire_precedence)
        ]
        self.defend: Final[list[str]] = order.get("defend", [])
        self.hold_fire: Final[bool] = order.get("hold_fire", False)
        self.steer: Final = [Steer(steer) for steer in order.get("steer", [])]


# T19: a ship without orders coasts and defends itself.
NO_ORDER: Final = Order({}, "", {})
