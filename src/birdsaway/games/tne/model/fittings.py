"""A ship's sandcasters, directors and programmers, as a turn uses them."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.names import fold
from birdsaway.core.pieces import Piece
from birdsaway.core.schema import each_of
from birdsaway.games.tne.schema.fittings import DirectorSheet, SandcasterSheet
from birdsaway.games.tne.schema.order import Program
from birdsaway.games.tne.schema.ship import Robotics, ShipSheet
from birdsaway.games.tne.schema.view import Position


class Sandcaster:
    """One sandcaster. `nth` is its place among the ship's sandcasters, from 0."""

    def __init__(self, entry: SandcasterSheet, nth: i64) -> None:
        self.armour: Final[i64] = entry["armour"]
        self.asset: Final[i64] = entry["asset"]
        self.nth: Final = nth
        self.name: Final = f"sandcaster {nth + 1}"


def best_first(entries: list[SandcasterSheet]) -> list[Sandcaster]:
    """T30: return the sandcasters with sand, in firing order: most armour, then surest."""
    loaded = [Sandcaster(entry, nth) for nth, entry in enumerate(entries) if entry["canisters"]]
    return sorted(loaded, key=lambda caster: (-caster.armour, -caster.asset))


def with_canisters(entry: SandcasterSheet, left: int) -> SandcasterSheet:
    """Return the entry with so many left. One that has spent some remembers its full load."""
    if left == entry["canisters"]:
        return entry
    full = max(entry["canisters"], entry.get("full_canisters", 0))
    return {**entry, "canisters": left, "full_canisters": full}


class Director:
    """One director. `number` is its place among the ship's directors, from 1."""

    def __init__(self, entry: DirectorSheet, number: int) -> None:
        self.asset: Final[int] = entry["asset"]
        self.channels: Final[int] = entry["channels"]
        self.range: Final[float] = float(entry["range"])
        self.number: Final = number


def directors_of(sheet: ShipSheet) -> list[Director]:
    entries = enumerate(sheet.get("directors", []), 1)
    return [Director(entry, number) for number, entry in entries if entry["channels"]]


def channels(sheet: ShipSheet) -> int:
    return sum([director["channels"] for director in sheet.get("directors", [])])


def free_channels(directors: list[Director], held: list[int], distance: int) -> list[Director]:
    """T32: return the director of each free channel, in the order that a launch takes them.

    `held` has a director's number for each missile that it guides. Those that reach a target at
    that `distance` come first, the best operator leading; then the longest in range.
    """
    free = [each for each in directors for _ in range(each.channels - held.count(each.number))]
    return sorted(free, key=lambda each: (-min(each.range, float(distance)), -each.asset))


def controlled_missiles(view: Position, ship: str) -> dict[str, int]:
    """Return each missile in the view that the ship guides, with the number of its director."""
    flying = {each["name"]: each["sheet"] for each in view["missiles"] if each["fate"] is None}
    return {
        name: sheet["director"]
        for name, sheet in flying.items()
        if "director" in sheet and sheet["ship"] == ship
    }


def programmers(sheet: ShipSheet) -> list[Robotics]:
    """List the crew aboard who have Robotics skill."""
    crew: list[Robotics] = each_of(sheet.get("robotics"))
    return [member for member in crew if member["skill"] >= 1]


def assigned(programs: list[Program], crew: list[Robotics]) -> list[int]:
    """Return each program's index in `crew`, or -1. Those that name nobody take whoever is left."""
    if len(programs) == 1 and "by" not in programs[0]:
        return [0 if crew else -1]
    free = {fold(member.get("name", "")): place for place, member in enumerate(crew)}
    named = [free.pop(fold(each["by"]), -1) if "by" in each else -1 for each in programs]
    left = iter(free.values())
    return [named[at] if "by" in each else next(left, -1) for at, each in enumerate(programs)]


class Programmer(Piece):
    """A named programmer, as a roll's request shows them. The dice are still the ship's."""

    def __init__(self, ship: Piece, name: str) -> None:
        super().__init__(ship.side, ship.key)
        self._ship: Final = ship
        self._name: Final = name

    def known_as(self, seat: str) -> str:
        return f"{self._name} aboard {self._ship.known_as(seat)}"
