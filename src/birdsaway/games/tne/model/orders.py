"""A ship's checked order for one turn, and what each launch tells a missile to seek (T7, T9)."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.hexes import Hex, read_hex, read_offset
from birdsaway.core.names import fold
from birdsaway.core.schema import each_of
from birdsaway.games.tne.model.tables import Slots
from birdsaway.games.tne.schema.order import FireSheet, LaunchSheet, OrderSheet, Program, Targeting
from birdsaway.ruleset.keys import COUNT

CLASS: Final = 0
EXTENDED: Final = 1
IFF: Final = 2
DESCRIPTION: Final = 3


class Profile:
    """One thing to look for. `keys` are folded: a class, a ship's name, or transponder codes."""

    def __init__(self, kind: i64, keys: list[str], min_tons: float = 0.0) -> None:
        self.kind: Final = kind
        self.keys: Final = keys
        self.min_tons: Final = min_tons

    def slots(self, slots: Slots) -> i64:
        if self.kind == CLASS:
            return slots.class_profile
        if self.kind == EXTENDED:
            return slots.extended_profile
        return slots.iff if self.kind == IFF else slots.description


class Mission:
    """A checked launch order, with the profiles that it loads."""

    def __init__(self, order: LaunchSheet, loaded: list[Profile]) -> None:
        self.order: Final = order
        self.design: Final[str] = order["missile"]
        self.count: Final[i64] = order.get("count", COUNT.default)
        self.target: Final[str] = order.get("target", "")
        self.profiles: Final = loaded
        self.silent: Final[bool] = "silent_until" in order
        self.silent_until: Final[Hex] = read_hex(order["silent_until"]) if self.silent else (0, 0)
        self.directed: Final[bool] = "toward" in order
        self.toward: Final[Hex] = read_hex(order["toward"]) if self.directed else (0, 0)
        # Each is 0 or less where the order leaves it to the rules.
        self.face: Final[i64] = order.get("face", 0)
        self.budget: Final[i64] = order.get("budget", -1)
        # T15: sent at one ship, but knowing only its class.
        self.confusable: Final[bool] = bool(self.target) and not order.get("extended", False)

    def for_one(self) -> LaunchSheet:
        """Return the launch order as each single missile of the salvo has it."""
        order = self.order.copy()
        order.pop("count", None)
        return order

    def slots(self, slots: Slots) -> i64:
        total = slots.silent_run if self.silent else 0
        for profile in self.profiles:
            total += profile.slots(slots)
        return total


def profiles(order: Targeting, classes: dict[str, str]) -> list[Profile]:
    """List the profiles that a launch loads. `classes` has each ship's folded class by name."""
    if target := order.get("target"):
        if order.get("extended"):
            return [Profile(EXTENDED, [fold(target)])]
        return [Profile(CLASS, [classes.get(target, "")])]
    if order.get("iff"):
        return [Profile(IFF, [fold(code) for code in order["iff"]])]
    if order.get("any"):
        return [Profile(DESCRIPTION, [], float(order.get("min_tons", 0)))]
    return [_sought(name, classes) for name in order.get("seek", [])]


def _sought(name: str, classes: dict[str, str]) -> Profile:
    """Return the profile for a name to seek. One that is a ship's and a class's is the class."""
    key = fold(name)
    named_ship = name in classes and key not in classes.values()
    return Profile(EXTENDED if named_ship else CLASS, [key])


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
        self.programs: Final[list[Program]] = (
            each_of(sheet["program"]) if "program" in sheet else []
        )
        self.repair: Final = sheet.get("repair", "")
        self.defuse: Final = sheet.get("defuse", False)
        self.fire: Final = sorted(sheet["fire"], key=fire_precedence) if "fire" in sheet else []
        self.defend: Final = sheet.get("defend", [])
        self.hold_fire: Final = sheet.get("hold_fire", False)
        self.leave: Final = sheet.get("leave", False)
        self.surrender: Final = sheet.get("surrender", False)


# T19: a ship without orders coasts and defends itself.
NO_ORDER: Final = Order({"turn": 0, "ship": ""}, "", {})
