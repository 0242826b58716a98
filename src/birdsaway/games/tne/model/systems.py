"""T33: the names of a ship's systems, and its figures once some of them are broken."""

from copy import copy
from typing import Final, TypeVar

from birdsaway.core.schema import each_of
from birdsaway.core.sheets import unbroken
from birdsaway.games.tne.schema.ship import (
    MOST_LAUNCHERS,
    DamperSheet,
    LaserSheet,
    SensorSheet,
    ShipSheet,
)

DRIVE: Final = "drive"
JUMP_DRIVE: Final = "jump drive"

_Battery = TypeVar("_Battery", LaserSheet, DamperSheet)


def systems_of(sheet: ShipSheet) -> list[str]:
    """Name all the systems that the ship was built with. Its drive is named once for each G."""
    sensors: list[SensorSheet] = each_of(sheet.get("sensor"))
    fitted = {
        "sensor": len(sensors),
        "laser": sum([battery["count"] for battery in sheet["lasers"]]),
        "damper": sum([battery["count"] for battery in sheet["dampers"]]),
        "sandcaster": len(sheet.get("sandcasters", [])),
        # A ship that launches without limit has no launchers to count.
        "launcher": sheet["launchers"] if sheet["launchers"] < MOST_LAUNCHERS else 0,
        "director": len(sheet.get("directors", [])),
    }
    numbered = [f"{kind} {nth + 1}" for kind, count in fitted.items() for nth in range(count)]
    return [DRIVE] * sheet["thrust"] + numbered + [JUMP_DRIVE]


def kind_of(system: str) -> str:
    """Return a system's name without its number."""
    return system.rstrip("0123456789 ")


def working_sheet(sheet: ShipSheet) -> ShipSheet:
    """Return the ship as it can now fight, with what is broken taken off its figures.

    Batteries, sandcasters and directors keep their places, since orders and events number them.
    """
    if not sheet.get("broken"):
        return sheet
    now = sheet.copy()
    broken = now.pop("broken")
    now["thrust"] -= broken.count(DRIVE)
    now["launchers"] -= [kind_of(system) for system in broken].count("launcher")
    if "blocked" in now:
        now["blocked"] = min(now["blocked"], now["launchers"])
    now["lasers"] = _batteries(sheet["lasers"], "laser", broken)
    now["dampers"] = _batteries(sheet["dampers"], "damper", broken)
    sensors: list[SensorSheet] = each_of(sheet.get("sensor"))
    now["sensor"] = [each for n, each in enumerate(sensors, 1) if f"sensor {n}" not in broken]
    if "sandcasters" in sheet:
        now["sandcasters"] = [
            {**each, "canisters": 0} if f"sandcaster {n}" in broken else each
            for n, each in enumerate(sheet["sandcasters"], 1)
        ]
    if "directors" in sheet:
        now["directors"] = [
            {**each, "channels": 0} if f"director {n}" in broken else each
            for n, each in enumerate(sheet["directors"], 1)
        ]
    return now


def _batteries(batteries: list[_Battery], kind: str, broken: list[str]) -> list[_Battery]:
    counts = unbroken(kind, [battery["count"] for battery in batteries], broken)
    left = [copy(battery) for battery in batteries]
    for n, battery in enumerate(left):
        battery["count"] = counts[n]
    return left if any(counts) else []
