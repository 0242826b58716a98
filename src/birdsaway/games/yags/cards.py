"""YAGS on paper: missile cards, ship sheets and the tables needed in play."""

from birdsaway.core.data import Json
from birdsaway.core.views import ShipView
from birdsaway.games.yags import designer
from birdsaway.games.yags.labels import figure, signed
from birdsaway.games.yags.model.attack import (
    agility_used,
    attack_score,
    dodge_score,
    warhead_damage,
)
from birdsaway.games.yags.model.design import LASER, Design
from birdsaway.games.yags.model.guns import fit_damper, fit_gun
from birdsaway.games.yags.model.hull import band_boxes
from birdsaway.games.yags.model.tables import BANDS, Rules
from birdsaway.games.yags.model.tasks import STANDARD
from birdsaway.ruleset.cards import Card, Table, Track, figures, magazine, other_lines, table

_MOST_COLUMNS = 8


def design_card(tables: Json, design: Json) -> Card:
    made, numbers = Design(tables, "", design), Rules(tables)
    sheet = designer.design(tables, design)
    agility = agility_used(made, made.delta_v)
    large = figures(
        thrust=figure(made.thrust),
        agility=agility,
        skill=made.skill,
        attack=signed(attack_score(numbers, made, agility, False, 0)),
        damage=made.damage or None,
    )
    tracks = [Track("Delta-v", made.delta_v, note=figure(made.delta_v))]
    if made.boosted:
        tracks.append(Track("Booster", made.booster_delta_v, note=figure(made.booster_delta_v)))
    aids = [_attacks(numbers, made, agility)]
    if made.effect == LASER:
        aids.append(_standoffs(numbers, made, agility))
    lines = other_lines(sheet.lines, "Thrust", "Delta-v", "Agility", "Skill", "Attack")
    blanks = ("Number", "Launch turn", "Target", "Dodging?")
    return Card(sheet.title, large, lines, tuple(tracks), tuple(aids), blanks)


def _attacks(numbers: Rules, made: Design, best: int) -> Table:
    steps = range(best, 0, -1)[:_MOST_COLUMNS]
    rows = [
        [label, *(signed(attack_score(numbers, made, agility, dodging, 0)) for agility in steps)]
        for label, dodging in (("Attack", False), ("Attack, if dodging", True))
    ]
    rows.append(["Dodge", *(signed(dodge_score(numbers, made, agility)) for agility in steps)])
    return table("Add to the d20", "Y9 to Y11", ["Agility used", *steps], rows)


def _standoffs(numbers: Rules, made: Design, agility: int) -> Table:
    ranges = [made.increment * step for step in range(1, _MOST_COLUMNS)]
    rows = [
        ["Attack", *(signed(attack_score(numbers, made, agility, False, far)) for far in ranges)],
        ["Damage", *(figure(warhead_damage(numbers, made, STANDARD, far)) for far in ranges)],
    ]
    return table("From a distance", "Y13", ["Out to", *map(_inches, ranges)], rows)


def ship_card(tables: Json, ship: ShipView) -> Card:
    """The large figures are the undamaged ship's: the hull track says what each band costs."""
    sheet = ship["sheet"]
    large = figures(
        size=sheet["size"],
        soak=sheet["soak"],
        armour=sheet["armour"],
        thrust=sheet["thrust"],
        gunnery=sheet["gunnery"],
        evasion=sheet.get("evasion"),
    )
    shown = (label for label, _ in large)
    lines = other_lines(ship["details"], *shown, "Hull", "Guns", "Dampers", "Magazine")
    tracks = (*_hull(Rules(tables), ship), *magazine(sheet.get("magazine", {})))
    guns = (_weapons(tables, sheet),) if sheet["guns"] or sheet["dampers"] else ()
    return Card("heavy armour" if sheet["heavy_armour"] else "", large, lines, tracks, guns)


def _hull(numbers: Rules, ship: ShipView) -> list[Track]:
    tracks, left = [], ship["damage"]
    for band, boxes in enumerate(band_boxes(ship["hull"])):
        modifier, thrust = numbers.band_modifier[band], numbers.band_thrust[band]
        costs = [f"{signed(modifier)} gunnery and evasion"] if modifier else []
        costs += [f"thrust × {figure(thrust)}"] if thrust != 1 else []
        note = ", ".join([*costs, f"{numbers.band_minor[band]} minor to a box"])
        tracks.append(Track(BANDS[band].capitalize(), boxes, left, note, one_each=True))
        left = max(left - boxes, 0)
    return [*tracks, Track("Disabled", 1, left)]


def _weapons(tables: Json, sheet: Json) -> Table:
    fitted = [(entry["count"], fit_gun(tables, entry)) for entry in sheet["guns"]]
    fitted += [(sheet["dampers"], fit_damper(tables))] if sheet["dampers"] else []
    rows = [
        (
            f"{count} × {gun.weapon}" + ("" if gun.is_damper else f", {gun.mount}"),
            signed(gun.attack),
            gun.aims_as,
            _inches(gun.increment),
            _inches(gun.short_range),
            "–" if gun.is_damper else f"{gun.damage}, size {gun.attack_size}",
        )
        for count, gun in fitted
    ]
    return table("Weapons", "Y15, Y17", ("", "Attack", "Aims as", "Incr.", "Short", "Damage"), rows)


def reference(tables: Json) -> tuple[Table, ...]:
    numbers = Rules(tables)
    return (
        _missiles(tables),
        _drives(tables),
        _mounts(tables),
        _warheads(tables),
        _lasers(tables),
        _guns(tables),
        _modifiers(tables, numbers),
        _sizes(numbers),
    )


def _inches(distance: float) -> str:
    return f"{figure(distance)}″"


def _by_level(rows: Json) -> list[tuple[str, Json]]:
    return sorted(rows.items(), key=lambda row: int(row[0]))


def _missiles(tables: Json) -> Table:
    levels = _by_level(tables["missiles"])
    keys = {"skill": "Skill", "light": "Light thrust", "heavy": "Heavy thrust"}
    rows = [[label, *(level[key] for _, level in levels)] for key, label in keys.items()]
    return table("Missiles", "Y3", ["", *(f"TL{tl}" for tl, _ in levels)], rows)


def _drives(tables: Json) -> Table:
    drives = {**tables["drives"], "booster (Y5)": {"agility": 0, **tables["booster"]}}
    rows = [
        (name, f"× {figure(row['thrust'])}", f"× {figure(row['delta_v'])}", signed(row["agility"]))
        for name, row in drives.items()
    ]
    return table("Drives, from the thrust above", "Y4", ("", "Thrust", "Delta-v", "Agility"), rows)


def _mounts(tables: Json) -> Table:
    def load(row: Json, kind: str) -> str:
        return f"{row[f'{kind}_rate']} / {row[f'{kind}_capacity']}" if row[f"{kind}_rate"] else "–"

    rows = [
        (name, load(row, "light"), load(row, "heavy")) for name, row in tables["mounts"].items()
    ]
    return table("Launchers: a turn / held", "Y6", ("", "Light", "Heavy"), rows)


def _warheads(tables: Json) -> Table:
    def charge(row: Json, kind: str) -> str:
        if kind not in row or row["effect"] == "ecm":
            return "–"
        growth = f" ({signed(row['damage_per_tl'])} a TL)" if row.get("damage_per_tl") else ""
        return f"{row[kind]['damage']}{growth}, {row[kind]['size']}"

    rows = [
        (
            name,
            "Y13" if row["effect"] == "laser" and not row["attack"] else signed(row["attack"]),
            charge(row, "light"),
            charge(row, "heavy"),
            "yes" if row["piercing"] else "no",
            row["dampers"],
        )
        for name, row in tables["warheads"].items()
    ]
    columns = ("", "Attack", "Light", "Heavy", "Piercing", "Damped")
    return table("Warheads: damage, size", "Y7", columns, rows)


def _lasers(tables: Json) -> Table:
    rows = [
        (f"TL{tl}", signed(row["attack"]), _inches(row["increment"]), _inches(row["short_range"]))
        for tl, row in _by_level(tables["pumped_lasers"])
    ]
    return table("Pumped lasers", "Y13", ("", "Attack", "Increment", "Short range"), rows)


def _guns(tables: Json) -> Table:
    rows = [
        (
            f"{weapon}, {mount}",
            signed(row["attack"]),
            row["aims_as"],
            row["size"],
            _inches(row["increment"]),
        )
        for weapon, mounts in tables["guns"].items()
        for mount, row in mounts.items()
    ]
    columns = ("", "Attack", "Aims as", "Size", "Increment")
    return table("Guns (range and damage are on each ship's sheet)", "Y15", columns, rows)


def _modifiers(tables: Json, numbers: Rules) -> Table:
    floor = "" if numbers.size_floor is None else f", at least {figure(numbers.size_floor)}"
    size = f"{numbers.per_size} × (aims as − size){floor}"
    dodge, attack = signed(numbers.missile_dodge), signed(numbers.missile_attack)
    rows = [
        ("Target number", f"{numbers.base_target} or dodge, + {size}"),
        ("Good; excellent hit", f"beat it by {numbers.good}; by {numbers.excellent}"),
        ("Dodging 1, 2, 3… ships", ", ".join(map(figure, numbers.crowding))),
        ("A dodging missile", f"{dodge} to dodge, {attack} to attack"),
        ("Each further increment", f"{signed(-numbers.attack_loss)} to attack"),
        ("Each further short range", f"{signed(-numbers.damage_loss)} damage"),
        (
            "Damper",
            f"{signed(tables['damper']['attack'])}, to {_inches(tables['damper']['range'])}",
        ),
        ("Levels of damage", f"1, and 1 for each {numbers.per_level} over the soak total"),
    ]
    if jamming := tables["ecm"].get("jamming"):
        rows.insert(-1, ("Point defence against ECM", signed(-jamming)))
    return table("Rolls", "Y10", (), rows)


def _sizes(numbers: Rules) -> Table:
    ignored = f"levels × {numbers.ignored_times}, and × 1 more for each {numbers.further}"
    rows = [
        (f"{signed(numbers.none_to)} or less", "no damage"),
        (f"up to {signed(numbers.minor_to)}", "minor levels"),
        (f"from {signed(numbers.halved_from)}", f"half soak; levels × {numbers.halved_times}"),
        (f"from {signed(numbers.ignored_from)}", f"no soak; {ignored}"),
    ]
    return table("Attack size less target size", "Y18", (), rows)
