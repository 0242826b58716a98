"""A ship's sandcasters, as a turn uses them."""

from typing import Final

from mypy_extensions import i64

from birdsaway.games.tne.schema.fittings import SandcasterSheet


class Sandcaster:
    """`nth` is its place among the ship's sandcasters, from 0."""

    def __init__(self, entry: SandcasterSheet, nth: i64) -> None:
        self.armour: Final[i64] = entry["armour"]
        self.asset: Final[i64] = entry["asset"]
        self.nth: Final = nth
        self.name: Final = f"sandcaster {nth + 1}"


def best_first(entries: list[SandcasterSheet]) -> list[Sandcaster]:
    """T30: return those that have sand in firing order: the most armour, then the surest."""
    loaded = [Sandcaster(entry, nth) for nth, entry in enumerate(entries) if entry["canisters"]]
    return sorted(loaded, key=lambda caster: (-caster.armour, -caster.asset))


def with_canisters(entry: SandcasterSheet, left: int) -> SandcasterSheet:
    """Return the entry with so many left. One that has spent some remembers its full load."""
    if left == entry["canisters"]:
        return entry
    full = max(entry["canisters"], entry.get("full_canisters", 0))
    return {**entry, "canisters": left, "full_canisters": full}
