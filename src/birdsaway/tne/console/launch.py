"""The fields of a launch: what a missile looks for, and where."""

from dataclasses import replace

from birdsaway.core.console import COUNT, Field, by_range, enemies, options, stocked
from birdsaway.core.hexes import STEPS
from birdsaway.core.views import Position, ShipView

HEX_SIDES = [(str(hour), f"{hour}h") for hour in STEPS]
HOURS = [(hour, f"{hour} o'clock") for hour in (12, *range(1, 12))]


def launch_field(view: Position, ship: ShipView) -> Field:
    friends = [s for s in view["ships"] if s["side"] == ship["side"] and s is not ship]
    targets = enemies(view, ship) + by_range(friends, ship)
    fields = [
        Field("missile", "Missile", "one", options=options(stocked(ship)), needed=True),
        COUNT,
        Field("target", "Target", "one", rule="T9", options=targets, pointed=True),
        *(replace(field, folded=field.key != "extended") for field in guidance(view)),
    ]
    return Field("launch", "Launch missiles", "list", rule="T8", fields=fields)


def guidance(view: Position) -> list[Field]:
    sheets = [ship["sheet"] for ship in view["ships"]]
    classes = dict.fromkeys(sheet["class"] for sheet in sheets if "class" in sheet)
    sought = [(name, f"any {name}") for name in classes]
    sought += options(sheet["name"] for sheet in sheets if sheet["name"] not in classes)
    codes = dict.fromkeys(sheet["transponder"] for sheet in sheets if sheet.get("transponder"))
    heard = f" Heard now: {', '.join(codes)}." if codes else ""
    instead = "In place of a target"
    return [
        Field(
            "extended",
            "Extended profile",
            "switch",
            "Tells the target from others of its class.",
            "T15",
        ),
        Field(
            "seek",
            "Priority list",
            "many",
            f"{instead}; first is best.",
            "T9",
            sought,
            pointed=True,
        ),
        Field("iff", "Transponder codes", "words", f"{instead}; commas between.{heard}", "T9"),
        Field("any", "Attack any ship", "switch", f"{instead}. Friends match too.", "T9"),
        Field("min_tons", "Least tonnage", "number", "With any ship.", "T9", low=0),
        Field("silent_until", "Run silent to hex", "place", "It searches only from there.", "T10"),
        Field("toward", "Search toward hex", "place", "Empty: the nearest enemy's.", "T9"),
        Field("face", "Nose while searching", "one", rule="T9", options=HOURS),
        Field("budget", "Fuel for the run", "number", "G-turns to reach a hex.", "T23", low=0),
    ]
