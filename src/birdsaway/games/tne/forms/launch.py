"""The fields of a launch: what a missile looks for, and where."""

from dataclasses import replace

from birdsaway.core.views import Position, ShipView
from birdsaway.ruleset.forms import COUNT, Field, Option, by_range, enemies, options, stocked

HOURS = [(hour, f"{hour} o'clock") for hour in (12, *range(1, 12))]
# T9: a launch carries one of these. Each is given with the key that goes only with it.
_MODES = (("target", "extended"), ("seek",), ("iff",), ("any", "min_tons"))


def launch_field(view: Position, ship: ShipView) -> Field:
    friends = [s for s in view["ships"] if s["side"] == ship["side"] and s["name"] != ship["name"]]
    fields = [
        Field("missile", "Missile", "one", options=options(stocked(ship)), needed=True),
        COUNT,
        *targeting(view, enemies(view, ship) + by_range(friends, ship)),
    ]
    return Field("launch", "Launch missiles", "list", rule="T8", fields=fields)


def targeting(view: Position, targets: list[Option]) -> list[Field]:
    sheets = [ship["sheet"] for ship in view["ships"]]
    classes = dict.fromkeys(sheet["class"] for sheet in sheets if "class" in sheet)
    sought = [(name, f"any {name}") for name in classes]
    sought += options(sheet["name"] for sheet in sheets if sheet["name"] not in classes)
    codes = dict.fromkeys(sheet["transponder"] for sheet in sheets if "transponder" in sheet)
    known = f" Known: {', '.join(codes)}." if codes else ""
    twins = "Tells the target from others of its class."
    aimed = [
        Field("target", "Target", "one", rule="T9", options=targets, pointed=True),
        Field("extended", "Extended profile", "switch", twins, "T15"),
    ]
    seeking = [
        Field(
            "seek", "Or: priority list", "many", "Most wanted first.", "T9", sought, pointed=True
        ),
        Field("iff", "Or: transponder codes", "words", f"With commas between.{known}", "T9"),
        Field("any", "Or: attack any ship", "switch", "Friends match too.", "T9"),
        Field("min_tons", "Of at least (tons)", "number", rule="T9", low=0),
        Field("silent_until", "Run silent to hex", "place", "It searches only from there.", "T10"),
        Field("toward", "Search toward hex", "place", "Empty: the nearest enemy's.", "T9"),
        Field("face", "Nose in search", "one", rule="T9", options=HOURS),
        Field("budget", "Fuel to get there", "number", rule="T23", low=0),
    ]
    return [
        replace(field, folded=field in seeking, clears=_other_modes(field.key))
        for field in (*aimed, *seeking)
    ]


def _other_modes(key: str) -> list[str]:
    if not any(key == mode[0] for mode in _MODES):
        return []
    return [other for mode in _MODES if key not in mode for other in mode]
