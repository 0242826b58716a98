"""Checked orders, read into the shape that the turn uses."""

from typing import Final

from birdsaway.core.data import Json

Pair = tuple[float, float]


def pair(written: list[float]) -> Pair:
    return float(written[0]) + 0.0, float(written[1]) + 0.0


def _given(written: Json, key: str) -> Pair | None:
    return pair(written[key]) if key in written else None


class Launch:
    """`standoff` is None for the warhead's own, and `arrive` 0 for as soon as it can."""

    def __init__(self, written: Json) -> None:
        self.design: Final[str] = written["missile"]
        self.count: Final[int] = written.get("count", 1)
        self.target: Final[str] = written["target"]
        self.dodge: Final[bool] = written.get("dodge", False)
        self.standoff: Final = float(written["standoff"]) if "standoff" in written else None
        self.arrive: Final[int] = written.get("arrive", 0)
        self.burn: Final = _given(written, "burn")
        self.boost: Final = _given(written, "boost")
        self.boost_at_launch: Final[bool] = written.get("boost_at_launch", False)


class Fire:
    """An empty `weapon` or `mount` means any, and a `count` of 0 every such gun."""

    def __init__(self, written: Json) -> None:
        self.target: Final[str] = written["target"]
        self.weapon: Final[str] = written.get("weapon", "")
        self.mount: Final[str] = written.get("mount", "")
        self.count: Final[int] = written.get("count", 0)

    def calls_for(self, weapon: str, mount: str) -> bool:
        return self.weapon in ("", weapon) and self.mount in ("", mount)


class Steer:
    def __init__(self, written: Json) -> None:
        self.missile: Final[str] = written["missile"]
        self.number: Final = missile_number(self.missile)
        self.burn: Final = _given(written, "burn")
        self.jettison: Final[bool] = written.get("jettison", False)


def missile_number(name: str) -> int:
    """The number that ends a missile's or a contact's name."""
    return int(name.rpartition(" ")[2])


class Order:
    def __init__(self, side: str, written: Json) -> None:
        self.side: Final = side
        self.ship: Final[str] = written["ship"]
        self.burn: Final = _given(written, "burn")
        self.move_to: Final = _given(written, "move_to")
        self.launches: Final = [Launch(line) for line in written.get("launch", ())]
        self.fire: Final = [Fire(line) for line in written.get("fire", ())]
        self.steer: Final = [Steer(line) for line in written.get("steer", ())]
        self.engage: Final = [missile_number(name) for name in written.get("engage", ())]
        self.hold_fire: Final[bool] = written.get("hold_fire", False)
