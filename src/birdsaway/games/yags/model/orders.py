"""Checked orders, read into the shape that the turn uses."""

from typing import Final

from birdsaway.games.yags.labels import direction
from birdsaway.games.yags.schema import order

Pair = tuple[float, float]


def pair(numbers: list[float]) -> Pair:
    return float(numbers[0]) + 0.0, float(numbers[1]) + 0.0


def _given(numbers: list[float] | None) -> Pair | None:
    return None if numbers is None else pair(numbers)


class Launch:
    """One launch. `standoff` is None for the warhead's own, and `arrive` 0 for the soonest."""

    def __init__(self, sheet: order.LaunchSheet) -> None:
        self.design: Final = sheet["missile"]
        self.count: Final = sheet.get("count", 1)
        self.target: Final = sheet["target"]
        self.dodge: Final = sheet.get("dodge", False)
        self.standoff: Final = float(sheet["standoff"]) if "standoff" in sheet else None
        self.arrive: Final = sheet.get("arrive", 0)
        self.burn: Final = _given(sheet.get("burn"))
        self.boost: Final = _given(sheet.get("boost"))
        self.boost_at_launch: Final = sheet.get("boost_at_launch", False)


class Fire:
    """One line of gunfire. An empty `weapon` or `mount` means any, and a `count` of 0 all."""

    def __init__(self, sheet: order.FireSheet) -> None:
        self.target: Final = sheet["target"]
        self.weapon: Final = sheet.get("weapon", "")
        self.mount: Final = sheet.get("mount", "")
        self.count: Final = sheet.get("count", 0)

    def calls_for(self, weapon: str, mount: str) -> bool:
        return self.weapon in ("", weapon) and self.mount in ("", mount)


class Steer:
    def __init__(self, sheet: order.SteerSheet) -> None:
        self.missile: Final = sheet["missile"]
        self.number: Final = missile_number(self.missile)
        self.burn: Final = _given(sheet.get("burn"))
        self.jettison: Final = sheet.get("jettison", False)


def missile_number(name: str) -> int:
    """Return the number that ends a missile's or a contact's name."""
    return int(name.rpartition(" ")[2])


class Order:
    def __init__(self, side: str, sheet: order.OrderSheet) -> None:
        self.side: Final = side
        self.sheet: Final = sheet
        self.ship: Final = sheet["ship"]
        self.burn: Final = _given(sheet.get("burn"))
        self.move_to: Final = _given(sheet.get("move_to"))
        self.heading: Final = direction(sheet["heading"]) if "heading" in sheet else None
        self.speed: Final = float(sheet["speed"]) if "speed" in sheet else None
        self.by_hand: Final = "move_to" in sheet or "heading" in sheet or "speed" in sheet
        self.launches: Final = [Launch(line) for line in sheet.get("launch", [])]
        self.fire: Final = [Fire(line) for line in sheet.get("fire", [])]
        self.steer: Final = [Steer(line) for line in sheet.get("steer", [])]
        self.engage: Final = [missile_number(name) for name in sheet.get("engage", [])]
        self.hold_fire: Final = sheet.get("hold_fire", False)
        self.leave: Final = sheet.get("leave", False)
        self.surrender: Final = sheet.get("surrender", False)
