"""Y14 and Y27: a ship's systems, as its sheet lists them."""

from birdsaway.games.yags.schema.ship import ShipSheet


def system_names(ship: ShipSheet) -> list[str]:
    """Name a ship's dampers, guns, launchers and sandcasters, and last its drive if it has one."""
    counts = [
        ("damper", ship["dampers"]),
        ("gun", sum([entry["count"] for entry in ship["guns"]])),
        ("launcher", sum([entry["count"] for entry in ship["launchers"]])),
        ("sandcaster", sum([entry["count"] for entry in ship.get("sandcasters", [])])),
    ]
    names = [f"{kind} {n + 1}" for kind, count in counts for n in range(count)]
    return [*names, "drive"] if ship["thrust"] else names


def less_broken(ship: ShipSheet) -> ShipSheet:
    """Return the sheet with only the guns, launchers and thrust that orders can still call on."""
    broken = ship.get("broken")
    if not broken:
        return ship
    left = ship.copy()
    guns = _sound("gun", [entry["count"] for entry in ship["guns"]], broken)
    left["guns"] = [{**ship["guns"][n], "count": count} for n, count in enumerate(guns) if count]
    # A mount stays on the list with none left, since to list no launcher is to need none (Y2).
    mounts = _sound("launcher", [entry["count"] for entry in ship["launchers"]], broken)
    left["launchers"] = [{**ship["launchers"][n], "count": count} for n, count in enumerate(mounts)]
    if "drive" in broken:
        left["thrust"] = 0.0
    return left


def _sound(kind: str, counts: list[int], broken: list[str]) -> list[int]:
    """Return how many of each entry's systems are not broken."""
    lost, sound, first = set(broken), [], 1
    for count in counts:
        sound.append(len([n for n in range(first, first + count) if f"{kind} {n}" not in lost]))
        first += count
    return sound
