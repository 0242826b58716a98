"""What YAGS's forms take from the tables and the battle. The schema gives the rest."""

from collections.abc import Iterable

from birdsaway.core.schema import declarations
from birdsaway.core.views import MissileView, ShipView, named
from birdsaway.games.yags.model.effects import effects
from birdsaway.games.yags.model.launchers import launch_mounts
from birdsaway.games.yags.model.ships import less_broken, system_names
from birdsaway.games.yags.schema.order import OrderSheet
from birdsaway.games.yags.schema.play import MissileEdit, NewMissile, ShipEdit
from birdsaway.games.yags.schema.ship import GunFigures, ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import Position
from birdsaway.ruleset import forms, systems
from birdsaway.ruleset.forms import Field, Live, LiveKeys, among, fields_of, names_in


def order_fields(
    tables: Tables, view: Position, ship: ShipView, referee: bool = False
) -> list[Field]:
    built = named(view["ships"], ship["name"])["sheet"]
    sheet = less_broken(built)
    guns, stocked = sheet["guns"], forms.stocked(ship)
    own = [m for m in view["missiles"] if m["fate"] is None and m["side"] == ship["side"]]
    enemies: Live = {"options": forms.enemies(view, ship)}
    live: LiveKeys = {
        **_settings(tables, view, stocked, "launch."),
        "launch.target": enemies,
        "launch.boost_at_launch": {"only_for": _boosted(view, stocked)},
        "fire.target": enemies,
        "fire.weapon": among(dict.fromkeys(gun["weapon"] for gun in guns)),
        "fire.mount": among(dict.fromkeys(gun["mount"] for gun in guns)),
        "steer.missile": among(missile["name"] for missile in own),
        "steer.jettison": {"only_for": [m["name"] for m in own if m["sheet"].get("booster")]},
        "burn": None if sheet.get("by_hand") and not sheet["thrust"] else Live(),
        "engage": {"options": forms.contacts(view, ship)} if guns or sheet["dampers"] else None,
        "hold_fire": Live() if guns or sheet["dampers"] else None,
        "heading": Live() if sheet.get("by_hand") else None,
        "speed": Live() if sheet.get("by_hand") else None,
    }
    return forms.order_form(OrderSheet, view, ship, referee, {**live, **_out_of_use(built, sheet)})


def _out_of_use(built: ShipSheet, working: ShipSheet) -> LiveKeys:
    """Withdraw the orders that broken systems have put beyond the ship."""
    lost = {
        "burn": built["thrust"] and not working["thrust"],
        "fire": built["guns"] and not working["guns"],
        "launch": built["launchers"] and not any(each["count"] for each in working["launchers"]),
    }
    return {key: None for key in lost if lost[key]}


def _boosted(view: Position, designs: Iterable[str]) -> list[str]:
    return [name for name in designs if view["designs"][name]["booster"]]


def _standing_off(tables: Tables, view: Position, designs: Iterable[str]) -> list[str]:
    warheads = {name: tables["warheads"][view["designs"][name]["warhead"]] for name in designs}
    return [name for name, row in warheads.items() if effects()[row["effect"]].stands_off]


def _settings(tables: Tables, view: Position, designs: list[str], prefix: str = "") -> LiveKeys:
    return {
        f"{prefix}standoff": {"only_for": _standing_off(tables, view, designs)},
        f"{prefix}arrive": {"low": view["turn"] + 1},
        f"{prefix}boost": {"only_for": _boosted(view, designs)},
    }


def ship_fields(tables: Tables, view: Position) -> list[Field]:
    hint = "Empty the box to list the weapons. For any other, give its figures under More."
    weapon: Live = {"kind": "text", "hint": hint}
    return _ship_form(ShipSheet, tables, view, {"guns.weapon": weapon, **systems.ship_keys(view)})


def _ship_form(sheet: type, tables: Tables, view: Position, live: LiveKeys) -> list[Field]:
    fitted = [gun["weapon"] for ship in view["ships"] for gun in ship["sheet"].get("guns", ())]
    names: forms.Choices = {
        **names_in(view),
        "mount": launch_mounts(tables),
        "weapon": dict.fromkeys([*tables["guns"], *tables["weapons"], *fitted]),
    }
    return fields_of(sheet, names, {"guns.mount": among(tables["mounts"]), **live})


def ship_edit_fields(tables: Tables, view: Position, ship: ShipView) -> list[Field]:
    """Offer sandcasters, and guns' own figures, only for a ship that has them."""
    sheet = named(view["ships"], ship["name"])["sheet"]
    live = dict(systems.edit_keys(view, ship, system_names(sheet)))
    if "sandcasters" not in sheet:
        live["sandcasters"] = None
    if not any(gun.keys() & declarations(GunFigures) for gun in sheet["guns"]):
        live |= {f"guns.{key}": None for key in declarations(GunFigures)}
    return forms.ship_edit_form(_ship_form(ShipEdit, tables, view, live), ship)


def missile_edit_fields(tables: Tables, view: Position, missile: MissileView) -> list[Field]:
    sheet = named(view["missiles"], missile["name"])["sheet"]
    live: LiveKeys = {
        "target": {"options": forms.enemies(view, missile)},
        "standoff": Live() if _standing_off(tables, view, [sheet["design"]]) else None,
        "arrive": {"low": view["turn"] + 1},
        "jettison": Live() if sheet["booster"] else None,
    }
    return forms.edit_form(fields_of(MissileEdit, live=live), missile)


def new_missile_fields(tables: Tables, view: Position) -> list[Field]:
    live: LiveKeys = {
        **_settings(tables, view, list(view["designs"])),
        # It starts empty, since the first ship may be on the missile's own side.
        "target": {"needed": False},
        "fuel": {"hint": "Empty: full."},
    }
    return forms.new_missile_form(NewMissile, view, live)
