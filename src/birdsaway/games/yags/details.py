"""How a YAGS ship's keys read in its details. A key that is not here is shown under its label."""

from birdsaway.core.schema import declarations
from birdsaway.core.words import counted
from birdsaway.games.yags.labels import course_words, figure
from birdsaway.games.yags.model.damage import band_boxes
from birdsaway.games.yags.model.ships import Ship
from birdsaway.games.yags.schema.ship import GunFigures, GunSheet, ShipSheet
from birdsaway.games.yags.schema.view import Fitness
from birdsaway.ruleset.ship_views import Details, Line, details

# These are part of another key's line, or are no figure of the ship's in play.
_LEFT_OUT = ("heavy_armour", "magazine_tons", "full_magazine")


def ship_details(ship: Ship, sheet: ShipSheet, now: Fitness) -> Details:
    """Describe a ship as it stands `now`. `sheet` holds only what the reader may know."""
    hull = ship.hull
    track = "/".join(map(str, (*band_boxes(hull.boxes), 1)))
    worded = {
        "hidden": ("Hidden", "yes" if sheet.get("hidden") else ""),
        "broken": ("Broken", _broken(ship)),
        "by_hand": ("Course", course_words(ship.vx, ship.vy) if hull.by_hand else ""),
        "damage": ("Hull", f"{ship.damage} of {hull.boxes} boxes ({track}), {now['band']}"),
        "size": ("Size", str(hull.size)),
        "soak": ("Soak", str(hull.soak)),
        "armour": ("Armour", f"{hull.armour}{', heavy' if hull.heavy_armour else ''}"),
        "thrust": ("Thrust", _thrust(ship)),
        "gunnery": (
            "Gunnery",
            figure(now["gunnery"]) if hull.weapons and not ship.disabled else "",
        ),
        "evasion": ("Evasion", "" if now["evasion"] is None else figure(now["evasion"])),
        "guns": ("Guns", ", ".join(map(_gun, sheet["guns"]))),
        "dampers": ("Dampers", str(hull.dampers or "")),
        "sandcasters": ("Sandcasters", _sandcasters(sheet)),
        "launchers": (
            "Launchers",
            ", ".join(map("{count} × {mount}".format_map, sheet["launchers"])),
        ),
        "magazine": ("Magazine", _magazine(sheet)),
    }
    unused = (*_LEFT_OUT, *(() if hull.boxes else ("damage", "armour")))
    lines = {key: _line(*line) for key, line in worded.items()}
    shown = details(ShipSheet, sheet, {**lines, **dict.fromkeys(unused)})
    down = ", ".join(f"{name} through turn {turn}" for name, turn in now["shut_down"].items())
    return [*shown, ("Shut down", down)] if down else shown


def _line(label: str, words: str) -> Line:
    return Line(label, lambda _: words)


def _broken(ship: Ship) -> str:
    """List the broken systems, saying which weapon each gun is."""
    hull, names = ship.hull, []
    for system, name in enumerate(hull.system_names):
        if ship.lost[system]:
            is_gun = hull.dampers <= system < len(hull.weapons)
            names.append(f"{name} ({hull.weapons[system].weapon})" if is_gun else name)
    return ", ".join(names)


def _thrust(ship: Ship) -> str:
    hull = ship.hull
    if not hull.thrust:
        return "" if hull.by_hand else "0 g"
    as_built = f" of {figure(hull.thrust)} g" if ship.lost[hull.drive] else ""
    return f"{figure(ship.thrust)} g{as_built}"


def _gun(gun: GunSheet) -> str:
    figures: dict[str, object] = dict(gun)
    own = [
        f"{key.replace('_', ' ')} {figures[key]:g}"
        for key in declarations(GunFigures)
        if key in gun
    ]
    fitting = ", ".join([gun["mount"], *(["piercing"] if gun.get("piercing") else []), *own])
    level = f"TL{gun['tl']} " if "tl" in gun else ""
    return f"{gun['count']} × {level}{gun['weapon']} ({fitting})"


def _sandcasters(sheet: ShipSheet) -> str:
    return ", ".join(
        f"{each['count']} × armour {each['armour']} ({counted(each['canisters'], 'canister')})"
        for each in sheet.get("sandcasters", ())
    )


def _magazine(sheet: ShipSheet) -> str:
    return ", ".join(f"{count} × {name}" for name, count in sheet.get("magazine", {}).items())
