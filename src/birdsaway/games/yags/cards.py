"""YAGS on paper: missile cards, ship sheets and the tables needed in play."""

from birdsaway.core.views import named
from birdsaway.games.yags import designer
from birdsaway.games.yags.labels import figure, signed
from birdsaway.games.yags.model.attack import (
    STANDARD,
    agility_used,
    attack_score,
    dodge_score,
    warhead_damage,
)
from birdsaway.games.yags.model.damage import band_boxes
from birdsaway.games.yags.model.design import Design
from birdsaway.games.yags.model.effects import effects
from birdsaway.games.yags.model.guns import fit_damper, fit_gun
from birdsaway.games.yags.model.tables import BANDS, Rules
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import Position, ShipView
from birdsaway.ruleset.cards import Card, TickBoxes, figures, magazine, other_lines, table
from birdsaway.ruleset.rulebook import RuleTable

_MOST_COLUMNS = 8


def design_card(tables: Tables, design: DesignSpec) -> Card:
    made, rules = Design(tables, "", design), Rules(tables)
    sheet = designer.design(tables, design)
    agility = agility_used(made, made.delta_v)
    large = figures(
        thrust=figure(made.thrust),
        agility=agility,
        skill=made.skill,
        attack=signed(attack_score(rules, made, agility, False, 0)),
        damage=made.damage or None,
    )
    tracks = [TickBoxes("Delta-v", made.delta_v, note=figure(made.delta_v))]
    if made.boosted:
        tracks.append(TickBoxes("Booster", made.booster_delta_v, note=figure(made.booster_delta_v)))
    aids = [_attacks(rules, made, agility)]
    if made.effect.stands_off:
        aids.append(_standoffs(rules, made, agility))
    lines = other_lines(sheet.lines, "Thrust", "Delta-v", "Agility", "Skill", "Attack")
    blanks = ("Number", "Launch turn", "Target", "Dodging?")
    return Card(sheet.title, large, lines, tuple(tracks), tuple(aids), blanks)


def _attacks(rules: Rules, made: Design, best: int) -> RuleTable:
    steps = range(best, 0, -1)[:_MOST_COLUMNS]
    rows = [
        [label, *(signed(attack_score(rules, made, agility, dodging, 0)) for agility in steps)]
        for label, dodging in (("Attack", False), ("Attack, if dodging", True))
    ]
    rows.append(["Dodge", *(signed(dodge_score(rules, made, agility)) for agility in steps)])
    return table("Add to the d20", "Y9 to Y11", ["Agility used", *steps], rows)


def _standoffs(rules: Rules, made: Design, agility: int) -> RuleTable:
    ranges = [made.effect.increment * step for step in range(1, _MOST_COLUMNS)]
    rows = [
        ["Attack", *(signed(attack_score(rules, made, agility, False, far)) for far in ranges)],
        ["Damage", *(figure(warhead_damage(made, STANDARD, far)) for far in ranges)],
    ]
    return table("From a distance", "Y13", ["Out to", *map(_inches, ranges)], rows)


def ship_card(tables: Tables, view: Position, name: str) -> Card:
    """Return a ship's card.

    Its large figures are undamaged: the hull track gives each band's cost.
    """
    ship = named(view["ships"], name)
    sheet = ship["sheet"]
    armed = sheet["guns"] or sheet["dampers"]
    large = figures(
        size=sheet["size"],
        soak=sheet.get("soak"),
        armour=sheet["armour"] if ship["hull"] else None,
        thrust=_thrust(sheet),
        gunnery=sheet["gunnery"] if armed or ship["hull"] else None,
        evasion=sheet.get("evasion"),
    )
    shown = (label for label, _ in large)
    lines = other_lines(
        ship["details"], *shown, "Hull", "Guns", "Dampers", "Sandcasters", "Magazine"
    )
    tracks = (*_hull(Rules(tables), ship), *_canisters(sheet), *magazine(sheet.get("magazine", {})))
    guns = (_weapons(tables, sheet),) if armed else ()
    return Card("heavy armour" if sheet["heavy_armour"] else "", large, lines, tracks, guns)


def _thrust(sheet: ShipSheet) -> str | None:
    if sheet.get("by_hand") and not sheet["thrust"]:
        return None
    built = f"{sheet['thrust']:.10g}"
    return f"0 of {built}" if "drive" in sheet.get("broken", ()) else built


def _hull(rules: Rules, ship: ShipView) -> list[TickBoxes]:
    if not ship["hull"]:
        return []
    tracks, left = [], ship["damage"]
    for band, boxes in enumerate(band_boxes(ship["hull"])):
        modifier, thrust = rules.band_modifier[band], rules.band_thrust[band]
        costs = [f"{signed(modifier)} gunnery and evasion"] if modifier else []
        costs += [f"thrust × {figure(thrust)}"] if thrust != 1 else []
        note = ", ".join([*costs, f"{rules.band_minor[band]} minor to a box"])
        tracks.append(TickBoxes(BANDS[band].capitalize(), boxes, left, note, one_each=True))
        left = max(left - boxes, 0)
    return [*tracks, TickBoxes("Disabled", 1, left)]


def _canisters(sheet: ShipSheet) -> list[TickBoxes]:
    casters = [each for each in sheet.get("sandcasters", ()) for _ in range(each["count"])]
    tracks = []
    for number, each in enumerate(casters, 1):
        full = max(each["canisters"], each.get("full_canisters", 0))
        note = f"{signed(each['armour'])} armour against a laser"
        tracks.append(TickBoxes(f"Sandcaster {number}", full, full - each["canisters"], note))
    return tracks


def _weapons(tables: Tables, sheet: ShipSheet) -> RuleTable:
    fitted = [(entry["count"], fit_gun(tables, entry)) for entry in sheet["guns"]]
    fitted += [(sheet["dampers"], fit_damper(tables))] if sheet["dampers"] else []
    usual = tables["range"]["damage_loss"]
    rows = [
        (
            f"{count} × {gun.weapon}"
            + ("" if gun.is_damper else f", {gun.mount}")
            + (", piercing" if gun.piercing else "")
            + ("" if gun.is_damper or gun.damage_loss == usual else f", loses {gun.damage_loss}"),
            signed(gun.attack),
            gun.aims_as,
            _inches(gun.increment),
            _inches(gun.short_range),
            "–" if gun.is_damper else f"{gun.damage}, size {gun.attack_size}",
        )
        for count, gun in fitted
    ]
    return table("Weapons", "Y15, Y17", ("", "Attack", "Aims as", "Incr.", "Short", "Damage"), rows)


def reference(tables: Tables) -> tuple[RuleTable, ...]:
    """Return the table of target numbers and modifiers for the printed reference."""
    attack = tables["attack"]
    floor = f", at least {figure(attack['size_floor'])}" if "size_floor" in attack else ""
    size = f"{attack['per_size']} × (aims as − size){floor}"
    rows = [
        ("Target number", f"{attack['target']} or dodge, + {size}"),
        ("Dodging 1, 2, 3… ships", ", ".join(map(figure, tables["dodging"]["ships"]))),
        *(row for effect in effects().values() for row in effect.modifiers(tables)),
    ]
    return (table("Rolls", "Y10", (), rows),)


def _inches(distance: float) -> str:
    return f"{figure(distance)}″"
