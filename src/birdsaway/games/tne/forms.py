"""What TNE's forms take from the tables and the battle. The schema gives the rest."""

from collections.abc import Sequence
from dataclasses import replace

from birdsaway.core.schema import declarations
from birdsaway.core.views import MissileView, ShipView, named
from birdsaway.games.tne.events import phrases
from birdsaway.games.tne.model.fittings import controlled_missiles, programmers
from birdsaway.games.tne.model.ships import has_active_sensor
from birdsaway.games.tne.model.systems import systems_of, working_sheet
from birdsaway.games.tne.model.tables import guidance_of
from birdsaway.games.tne.schema.order import OrderSheet, Targeting
from birdsaway.games.tne.schema.play import MissileEdit, NewMissile, ShipEdit
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.values import DIFFICULTIES
from birdsaway.games.tne.schema.view import Position
from birdsaway.ruleset import forms, systems
from birdsaway.ruleset.forms import Field, Live, LiveKeys, among, fields_of, names_in, options

# Few ships have these, so the referee's form offers them only for a ship that does.
_IF_FITTED = ("pilot", "engineer", "hit_table", "directors", "sandcasters", "sensors_active")


def order_fields(
    tables: Tables, view: Position, ship: ShipView, referee: bool = False
) -> list[Field]:
    own = named(view["ships"], ship["name"])
    sheet, enemies = working_sheet(own["sheet"]), forms.enemies(view, ship)
    fleet = [s for s in view["ships"] if s["side"] == ship["side"] and "off_table" not in s]
    friends = [each for each in fleet if each is not own]
    lost = [m["name"] for m in view["missiles"] if m["fate"] is None and m["sheet"].get("steer")]
    lasers = enumerate(sheet["lasers"], 1)
    batteries = [(number, phrases.battery(laser)) for number, laser in lasers if laser["count"]]
    crew = programmers(sheet)
    bogeys = forms.by_range(view["bogeys"], ship)
    by_hand = Live() if referee or sheet.get("by_hand") else None
    per_level = tables["attack"]["evade_per_level"]
    evade: Live = {"hint": f"It is a level harder to hit for every {per_level}.", "step": per_level}
    live: LiveKeys = {
        **_targeting(view, "launch.", sheet.get("profiles", [])),
        "launch.target": {"options": enemies + forms.by_range(friends, ship)},
        "evade": evade if min(sheet["thrust"], sheet["fuel"]) >= per_level else None,
        "defuse": Live() if sheet["blocked"] else None,
        "steer.missile": among(lost),
        "program": Live() if crew else None,
        "program.by": among(member["name"] for member in crew) if len(crew) > 1 else None,
        "program.difficulty": {"options": [(name, name.capitalize()) for name in DIFFICULTIES]},
        "program.keep": {"default": tables["memory"]["keep"]},
        "fire.target": {"options": enemies + bogeys},
        "fire.battery": {"options": batteries},
        "defend": {"options": forms.contacts(view, ship)},
        "hold_fire": Live() if sheet["lasers"] or sheet["dampers"] else None,
        "sensors": _sensors(sheet),
        "repair": among(dict.fromkeys(own["sheet"].get("broken", ()))),
        "heading": by_hand,
        "speed": by_hand,
    }
    live = {**live, **_guidance(view, own, live)}
    if ship["side"] in view["neutral"]:
        live = {**live, "launch": None, "fire": None}
    # One programmer has one missile to do, and needs no button for another.
    return [
        replace(field, kind="form") if field.key == "program" and len(crew) == 1 else field
        for field in forms.order_form(OrderSheet, view, {**own, "sheet": sheet}, referee, live)
    ]


def _guidance(view: Position, ship: ShipView, live: LiveKeys) -> LiveKeys:
    """T32: offer the missiles that the ship controls, and the keys that each design takes."""
    bogeys = forms.by_range(view["bogeys"], ship)
    keys: dict[str, Live | None] = {
        "guide.missile": among(controlled_missiles(view, ship["name"])),
        "guide.target": {"options": forms.enemies(view, ship) + bogeys},
    }
    kinds = {name: guidance_of(view["designs"][name]) for name in forms.stocked(ship)}
    independent = [name for name, kind in kinds.items() if kind == "independent"]
    if len(independent) == len(kinds):
        return keys
    for key in declarations(Targeting):
        usual = live.get(f"launch.{key}") or Live()
        keys[f"launch.{key}"] = usual | {"only_for": independent}
    keys["launch.extended"] = {"only_for": [name for name in kinds if kinds[name] != "controlled"]}
    keys["launch.target"] = {"options": [*(live["launch.target"] or {})["options"], *bogeys]}
    keys["program.missile"] = among(independent)
    return keys


def _sensors(sheet: ShipSheet) -> Live | None:
    if not has_active_sensor(sheet):
        return None
    now = "active" if sheet["sensors_active"] else "passive"
    return {"hint": f"Now {now}. {declarations(OrderSheet)['sensors'].key.hint}"}


def _targeting(view: Position, prefix: str = "", profiles: Sequence[str] = ()) -> LiveKeys:
    sheets = [ship["sheet"] for ship in view["ships"]]
    classes = dict.fromkeys([*(sheet["class"] for sheet in sheets if "class" in sheet), *profiles])
    ships = options(sheet["name"] for sheet in sheets if sheet["name"] not in classes)
    codes = dict.fromkeys(sheet["transponder"] for sheet in sheets if "transponder" in sheet)
    known = f" Known: {', '.join(codes)}." if codes else ""
    return {
        f"{prefix}seek": {"options": [*((name, f"any {name}") for name in classes), *ships]},
        f"{prefix}iff": {"hint": declarations(Targeting)["iff"].key.hint + known},
    }


def ship_fields(tables: Tables, view: Position) -> list[Field]:
    keep: Live = {"default": tables["memory"]["keep"]}
    live = {"programmed.keep": keep, **systems.ship_keys(view)}
    if not (view.get("system_damage") or any("hit_table" in s["sheet"] for s in view["ships"])):
        live["hit_table"] = None
    return fields_of(ShipSheet, names_in(view), live)


def ship_edit_fields(tables: Tables, view: Position, ship: ShipView) -> list[Field]:
    live = dict.fromkeys(key for key in _IF_FITTED if key not in ship["sheet"])
    if not ship["sheet"].get("hidden"):
        live["bogey_to"] = None
    live |= systems.edit_keys(view, ship, systems_of(named(view["ships"], ship["name"])["sheet"]))
    return forms.ship_edit_form(fields_of(ShipEdit, names_in(view), live), ship)


def missile_edit_fields(tables: Tables, view: Position, missile: MissileView) -> list[Field]:
    return forms.edit_form(fields_of(MissileEdit, names_in(view)), missile)


def new_missile_fields(tables: Tables, view: Position) -> list[Field]:
    return forms.new_missile_form(NewMissile, view, _targeting(view))
