"""Y6: what a ship's mounts can launch and hold."""

from functools import lru_cache
from typing import Final

from birdsaway.games.yags.schema.design import MissileClass
from birdsaway.games.yags.schema.ship import Launcher, ShipSheet
from birdsaway.games.yags.schema.tables import Tables

# Each mount's light and heavy rate.
Rates = tuple[tuple[int, int], ...]
# Of each class in a turn, from a ship that lists no launchers.
FREE_RATE: Final = 50


def launch_mounts(tables: Tables) -> list[str]:
    """List the mounts that launch or hold missiles. The others are for guns alone."""
    return [
        name
        for name, row in tables["mounts"].items()
        if row["light_rate"] or row["heavy_rate"] or row["light_capacity"] or row["heavy_capacity"]
    ]


def mount_rates(tables: Tables, launchers: list[Launcher]) -> Rates:
    rates: list[tuple[int, int]] = []
    for launcher in launchers:
        row = tables["mounts"][launcher["mount"]]
        rates += [(row["light_rate"], row["heavy_rate"])] * launcher["count"]
    return tuple(rates)


@lru_cache(maxsize=512)
def salvoes(rates: Rates) -> tuple[int, ...]:
    """Return the most light missiles that can go in one turn beside 0, 1, 2... heavy ones.

    A mount launches one class in a turn, so each is tried both ways.
    """
    best = [0]
    for light, heavy in rates:
        as_heavy = [best[0]] * heavy + best
        as_light = [lights + light for lights in best] + [0] * heavy
        best = [max(one, other) for one, other in zip(as_heavy, as_light, strict=True)]
    return tuple(best)


def launches_freely(ship: ShipSheet) -> bool:
    """Y2: say whether a ship launches with no launchers listed, as one moved by hand may."""
    return ship.get("by_hand", False) and not ship["launchers"]


def sheet_salvoes(tables: Tables, ship: ShipSheet) -> tuple[int, ...]:
    """Return `salvoes` for a ship with every launcher working."""
    if launches_freely(ship):
        return (FREE_RATE,) * (FREE_RATE + 1)
    return salvoes(mount_rates(tables, ship["launchers"]))


def room(most: tuple[int, ...], lights: int, heavies: int, heavy: bool) -> int:
    """Return how many more of one class can go this turn. `most` comes from `salvoes`."""
    if not heavy:
        return most[heavies] - lights
    limit = len(most) - 1
    while most[limit] < lights:
        limit -= 1
    return limit - heavies


def capacity(tables: Tables, ship: ShipSheet, kind: MissileClass) -> int:
    """Return the light or heavy missiles that a ship can hold, with none of the other class."""
    held = int(ship["magazine_tons"] * tables["classes"][kind]["per_ton"])
    for launcher in ship["launchers"]:
        mount = tables["mounts"][launcher["mount"]]
        held += mount["light_capacity" if kind == "light" else "heavy_capacity"] * launcher["count"]
    return held


def fits(lights: int, light_capacity: int, heavies: int, heavy_capacity: int) -> bool:
    """Say whether the two classes' shares of their capacities come to no more than 1."""
    if lights > light_capacity or heavies > heavy_capacity:
        return False
    return lights * heavy_capacity + heavies * light_capacity <= light_capacity * heavy_capacity
