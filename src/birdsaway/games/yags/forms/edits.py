"""The fields of a ship, and of the referee's edits."""

from dataclasses import replace

from birdsaway.core.data import Json
from birdsaway.core.views import MissileView, Position, ShipView
from birdsaway.games.yags.forms.orders import settings
from birdsaway.ruleset.forms import (
    COUNT,
    COURSE,
    Field,
    changes_to,
    enemies,
    options,
    origin_fields,
    ship_basics,
)

_FUEL = Field("fuel", "Delta-v left", "number", rule="Y4", low=0)


def ship_fields(tables: Json, view: Position) -> list[Field]:
    mount = Field("mount", "Mount", "one", options=options(tables["mounts"]), needed=True)
    armed = dict.fromkeys(name for mounts in tables["guns"].values() for name in mounts)
    gun = [
        Field("weapon", "Weapon", "one", options=options(tables["guns"]), needed=True),
        replace(mount, options=options(armed), default="light turret"),
        Field("tl", "Tech level", "number", default=12, low=1, needed=True),
        COUNT,
    ]
    *basics, magazine = ship_basics(view)
    return [
        *basics,
        Field("size", "Size", "number", rule="Y19", default=24, low=1, needed=True),
        Field("soak", "Soak", "number", rule="Y18", default=36, low=0, needed=True),
        Field("armour", "Armour", "number", rule="Y18", default=0, low=0),
        Field("thrust", "Thrust (g)", "number", rule="Y2", default=0, low=0),
        Field("gunnery", "Gunnery", "number", rule="Y15", default=12),
        Field("evasion", "Evasion", "number", "With none, it never dodges.", "Y10"),
        Field("dampers", "Dampers", "number", rule="Y17", default=0, low=0),
        Field("magazine_tons", "Magazine tons", "number", rule="Y6", default=0, low=0),
        Field("launchers", "Launchers", "list", rule="Y6", fields=[mount, COUNT]),
        magazine,
        Field("guns", "Guns", "list", rule="Y15", fields=gun),
        Field("heavy_armour", "Heavy armour", "switch", rule="Y18", folded=True),
        Field("damage", "Boxes marked", "number", rule="Y19", default=0, low=0, folded=True),
    ]


def ship_edit_fields(tables: Json, view: Position, ship: ShipView) -> list[Field]:
    common, rare = ("at", "velocity", "damage", "magazine"), ("thrust", "gunnery", "evasion")
    fields = ship_fields(tables, view)
    return [
        *changes_to(fields, ship, common, (*rare, "soak", "armour")),
        Field("restart", "Restart what ECM shut down", "switch", rule="Y14", folded=True),
    ]


def missile_edit_fields(tables: Json, view: Position, missile: MissileView) -> list[Field]:
    sheet = missile["sheet"]
    target = Field("target", "Target", "one", options=enemies(view, missile), pointed=True)
    fixed = [
        replace(field, only_for=None)
        for field in settings(tables, view, [sheet["design"]])
        if field.only_for != []
    ]
    common = ("at", "velocity", "fuel", "target", "dodge", "standoff", "arrive")
    jettison = [Field("jettison", "Take its booster away", "switch", rule="Y5")]
    changes = changes_to([*COURSE, _FUEL, target, *fixed], missile, common)
    return changes + jettison if sheet["booster"] else changes


def new_missile_fields(tables: Json, view: Position) -> list[Field]:
    ships = options(ship["name"] for ship in view["ships"])
    return [
        *origin_fields(view),
        Field("target", "Target", "one", options=ships, pointed=True),
        replace(_FUEL, hint="Empty: full."),
        *settings(tables, view, list(view["designs"])),
    ]
