"""How a TNE ship's keys read in its details. A key that is not here is shown under its label."""

from birdsaway.core.schema import each_of
from birdsaway.core.words import broken_words, counted
from birdsaway.games.tne.events import phrases
from birdsaway.games.tne.model.systems import working_sheet
from birdsaway.games.tne.schema.ship import MOST_LAUNCHERS, ProgrammedSheet, ShipSheet
from birdsaway.games.tne.schema.view import MissileSheet
from birdsaway.ruleset.ship_views import Details, Line, details


def ship_details(sheet: ShipSheet) -> Details:
    return details(ShipSheet, sheet, _LINES)


def course_words(heading: int, speed: int) -> str:
    return f"heading {heading} o'clock, speed {speed}" if speed else "at rest"


def asset_words(sheet: MissileSheet | ProgrammedSheet) -> str:
    truth = f", truly {sheet['true_asset']}" if "true_asset" in sheet else ""
    fault = f"; misguided: {phrases.FAULTS[sheet['fault']]}" if sheet.get("fault") else ""
    return f"believed {sheet['asset']}{truth}{fault}"


def _class(sheet: ShipSheet) -> str:
    tons = f"{sheet['tons']:,.10g} tons"
    return f"{sheet['class']}, {tons}" if "class" in sheet else tons


def _thrust(sheet: ShipSheet) -> str:
    built, now = sheet["thrust"], working_sheet(sheet)["thrust"]
    return f"{built} G" if now == built else f"{now} G of {built}"


def _levels(levels: int) -> str:
    return f"{levels:+}" if levels else ""


def _sensors(sheet: ShipSheet) -> str:
    active = "active, " if sheet.get("sensors_active") else "active (off), "
    return "; ".join(
        f"{active if each.get('active') else ''}range {each['range']:g}, asset {each['asset']}"
        for each in each_of(sheet["sensor"])
    )


def _lasers(sheet: ShipSheet) -> str:
    return "; ".join(
        f"{phrases.battery(laser)}, range {laser['range']:g}, asset {laser['asset']}"
        + (f", fire control {laser['fire_control']}" if laser.get("fire_control") else "")
        for laser in sheet["lasers"]
    )


def _dampers(sheet: ShipSheet) -> str:
    return "; ".join(map("{count} × range {range:g}, asset {asset}".format_map, sheet["dampers"]))


def _sandcasters(sheet: ShipSheet) -> str:
    return "; ".join(
        f"armour {each['armour']}, asset {each['asset']}, " + counted(each["canisters"], "canister")
        for each in sheet["sandcasters"]
    )


def _directors(sheet: ShipSheet) -> str:
    return "; ".join(
        f"{counted(each['channels'], 'channel')}, range {each['range']:g}, asset {each['asset']}"
        for each in sheet["directors"]
    )


def _launchers(sheet: ShipSheet) -> str:
    if sheet.get("blocked"):
        return f"{sheet['launchers']}, {sheet['blocked']} blocked"
    return str(sheet["launchers"]) if 0 < sheet["launchers"] < MOST_LAUNCHERS else ""


def _transponder(sheet: ShipSheet) -> str:
    return sheet["transponder"] + ("" if sheet.get("transponder_on", True) else " (off)")


def _magazine(sheet: ShipSheet) -> str:
    return ", ".join(f"{count} {name}" for name, count in sheet["magazine"].items())


def _programmers(sheet: ShipSheet) -> str:
    return "; ".join(
        (f"{member['name']}, " if "name" in member else "")
        + f"skill {member['skill']}, Education {member['education']}"
        for member in each_of(sheet["robotics"])
    )


def _programmed(sheet: ShipSheet) -> str:
    return "; ".join(
        f"{ready['missile']}, {counted(ready['keep'], 'slot')} kept, asset {asset_words(ready)}"
        for ready in each_of(sheet["programmed"])
    )


# These are part of another key's line, or are no figure of the ship's in play.
_LEFT_OUT = (
    *("class", "structure", "speed", "clockwise_next", "blocked", "transponder_on"),
    *("hit_table", "sensors_active", "full_fuel", "full_magazine"),
)
_LINES: dict[str, Line | None] = {
    **dict.fromkeys(_LEFT_OUT),
    "broken": Line("Broken", lambda sheet: broken_words(sheet["broken"])),
    "tons": Line("Class", _class),
    "thrust": Line("Thrust", _thrust),
    "armour": Line("Armour", "{armour}".format_map),
    "size_levels": Line("Size levels", lambda sheet: _levels(sheet["size_levels"])),
    "signature_levels": Line("Signature levels", lambda sheet: _levels(sheet["signature_levels"])),
    "heading": Line("Course", lambda sheet: course_words(sheet["heading"], sheet["speed"])),
    "sensor": Line("Sensor", _sensors),
    "lasers": Line("Lasers", _lasers),
    "dampers": Line("Dampers", _dampers),
    "sandcasters": Line("Sandcasters", _sandcasters),
    "launchers": Line("Launchers", _launchers),
    "directors": Line("Directors", _directors),
    "transponder": Line("Transponder", _transponder),
    "fuel": Line("Fuel", "{fuel}".format_map),
    "magazine": Line("Magazine", _magazine),
    "robotics": Line("Robotics", _programmers),
    "programmed": Line("Programmed", _programmed),
    "profiles": Line("Profiles", lambda sheet: ", ".join(sheet["profiles"])),
}
