"""The fields of a ship, and of the referee's edits."""

from dataclasses import replace

from birdsaway.core.data import Json
from birdsaway.core.views import MissileView, Position, ShipView
from birdsaway.games.tne.forms.launch import HOURS, targeting
from birdsaway.games.tne.forms.orders import HEX_SIDES
from birdsaway.ruleset.forms import COUNT, Field, changes_to, options, origin_fields, ship_basics

_COURSE = (
    Field("at", "Place", "place"),
    Field("velocity", "Velocity, by clock direction", "offset", options=HEX_SIDES),
)
_FUEL = Field("fuel", "Fuel (G-turns)", "number", rule="T3", low=0)
_NOSE = Field("nose", "Nose", "one", rule="T12", options=HOURS)


def _figure(key: str, label: str, start: int) -> Field:
    return Field(key, label, "number", default=start, low=0, needed=True)


_RANGED = [_figure("range", "Range (hexes)", 2), _figure("asset", "Asset", 10)]
_LASER = [Field("damage", "Rating", "text", default="1/9-27", needed=True), *_RANGED, COUNT]
_CREW = [_figure("skill", "Robotics skill", 2), _figure("education", "Education", 8)]


def ship_fields(tables: Json, view: Position) -> list[Field]:
    *basics, magazine = ship_basics(view, _COURSE)
    return [
        *basics,
        Field("class", "Class", "text", rule="T15"),
        Field("tons", "Tons", "number", default=100, low=0),
        Field("thrust", "Thrust (G)", "number", rule="T3", default=0, low=0),
        replace(_FUEL, hint="Empty: enough for any battle."),
        Field("armour", "Armour", "number", rule="T20", default=0, low=0),
        Field("structure", "Structure", "number", rule="T20", default=500, low=1, needed=True),
        Field("launchers", "Launchers", "number", rule="T8", default=0, low=0),
        Field("transponder", "Transponder code", "text", rule="T9"),
        magazine,
        Field("sensor", "Sensor", "form", rule="T18", fields=_RANGED),
        Field("robotics", "Programmer", "form", rule="T16", fields=_CREW),
        Field("lasers", "Lasers", "list", rule="T19", fields=_LASER),
        Field("dampers", "Dampers", "list", rule="T19", fields=[*_RANGED, COUNT]),
        Field("damage", "Damage", "number", rule="T20", default=0, low=0, folded=True),
        Field("size_levels", "Size levels", "number", rule="T14", default=0, folded=True),
        Field("blocked", "Blocked launchers", "number", rule="T17", default=0, low=0, folded=True),
        Field("transponder_on", "Transponder on", "switch", rule="T9", default=True, folded=True),
        _programmed(tables, view),
    ]


def _programmed(tables: Json, view: Position) -> Field:
    fields = [
        Field("missile", "Missile", "one", options=options(view["designs"]), needed=True),
        _figure("keep", "Slots for targeting", tables["memory"]["keep"]),
        _figure("asset", "Believed asset", 12),
        Field("true_asset", "True asset", "number", "Empty: the same.", low=0),
        Field("fault", "Misguided result", "number", rule="T17", default=0, low=0),
    ]
    return Field("programmed", "Missile programmed", "form", rule="T16", folded=True, fields=fields)


def ship_edit_fields(tables: Json, view: Position, ship: ShipView) -> list[Field]:
    common = ("at", "velocity", "damage", "fuel", "magazine")
    figures = ("thrust", "armour", "structure", "size_levels", "launchers", "blocked")
    fittings = ("transponder", "transponder_on", "sensor", "robotics", "lasers", "dampers")
    return changes_to(ship_fields(tables, view), ship, common, figures + fittings)


def missile_edit_fields(tables: Json, view: Position, missile: MissileView) -> list[Field]:
    ships = options(ship["name"] for ship in view["ships"])
    fields = [
        *_COURSE,
        _FUEL,
        _NOSE,
        Field("target", "Tracking", "one", options=ships, pointed=True),
        Field("asset", "Asset, believed and true", "number", low=0),
        Field("true_asset", "True asset alone", "number", low=0),
    ]
    common = ("at", "velocity", "fuel", "nose", "target")
    return changes_to(fields, missile, common, ("asset", "true_asset"))


def new_missile_fields(tables: Json, view: Position) -> list[Field]:
    ships = options(ship["name"] for ship in view["ships"])
    return [*origin_fields(view, _COURSE), _FUEL, _NOSE, *targeting(view, ships)]
