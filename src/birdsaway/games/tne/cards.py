"""TNE on paper: missile cards, ship sheets and the tables needed in play."""

from collections.abc import Iterator

from birdsaway.core.schema import declarations, each_of
from birdsaway.core.views import named
from birdsaway.core.words import counted
from birdsaway.games.tne.engine.attack import attack_level
from birdsaway.games.tne.engine.damage import hit_points
from birdsaway.games.tne.engine.defence import defence_level, fire_level
from birdsaway.games.tne.engine.movement import piloted
from birdsaway.games.tne.engine.sighting import sighting_level
from birdsaway.games.tne.model.fittings import Director, directors_of
from birdsaway.games.tne.model.ships import Gun
from birdsaway.games.tne.model.systems import working_sheet
from birdsaway.games.tne.model.tables import Design, Rules, guidance_of
from birdsaway.games.tne.model.tasks import hexes_within
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.fittings import HitTable
from birdsaway.games.tne.schema.ship import MOST_LAUNCHERS, ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.values import DIFFICULTIES
from birdsaway.games.tne.schema.view import Position
from birdsaway.ruleset.cards import Card, TickBoxes, figures, magazine, other_lines, table
from birdsaway.ruleset.rulebook import RuleTable

_ARMOURS = (0, 10, 20, 40, 80, 160, 320, 640)
_ASSETS = range(4, 21, 2)
# The details that a ship's card gives in its heading, its tracks or its tables.
_SHOWN_OTHERWISE = (
    *("Class", "Damage", "Fuel", "Magazine"),
    *("Sensor", "Lasers", "Dampers", "Sandcasters"),
    *("Pilot's asset", "Engineer's asset"),
)

Row = list[object]


def design_card(tables: Tables, design: DesignSpec) -> Card:
    rules, made = Rules(tables), Design("", design, tables)
    large = figures(
        attack=made.asset if made.has_seeker else None,
        thrust=made.thrust,
        fuel=made.fuel,
        memory=made.memory if made.has_seeker else None,
        warhead=made.damage,
    )
    sensors = ", ".join(design["sensors"]) or ("active" if made.active else "passive")
    lines = figures(sensors=sensors, cone=f"{made.cone:g}°")
    reaches = _reaches(tables, made.short_range)
    detection = [_roll(rules, made.asset, rules.tasks.band(d, made.short_range)) for d in reaches]
    points = [hit_points(made.rating, armour) for armour in _ARMOURS]
    aids: tuple[RuleTable, ...] = (
        table("Detection", "T11", ["Hexes, up to", *reaches], [["Roll at most", *detection]]),
        _attacks(rules, made),
        table(
            f"Each of {_hits(tables, made.hits_dice)} hits",
            "T20",
            ["Armour", *_ARMOURS],
            [["Points", *points]],
        ),
    )
    tracks: tuple[TickBoxes, ...] = (
        TickBoxes("Fuel", int(made.fuel), note="G-turns"),
        TickBoxes("Memory", int(made.memory), note="slots"),
    )
    blanks: tuple[str, ...] = ("Number", "Launch turn", "Looks for", "Asset")
    if made.guided:
        blanks = ("Number", "Launch turn", "Target", "Director")
        lines = figures(guidance=guidance_of(design)) + (lines if made.has_seeker else ())
    if not made.has_seeker:
        aids, tracks = aids[1:], tracks[:1]
    frame = f" {design['airframe']} airframe" if "airframe" in design else ""
    subtitle = f"TL{design['tl']}{frame}, {design.get('warhead', made.damage)} warhead"
    return Card(subtitle, large, lines, tracks, aids, blanks)


def _roll(rules: Rules, asset: int, level: int) -> object:
    """Return the highest face that succeeds, or a dash if none does."""
    return rules.tasks.chances(asset, level) or "–"


def _reaches(tables: Tables, short_range: float) -> list[int]:
    """List how far each range band reaches, leaving out any that holds no hex of its own."""
    return sorted({hexes_within(short_range, times) for times in _bands(tables).values()})


def _bands(tables: Tables) -> dict[str, int]:
    bands = tables["bands"]
    return {name: bands[name] for name in ("average", "difficult", "formidable", "impossible")}


def _hits(tables: Tables, dice: int) -> str:
    return f"{dice}D{tables['attack']['hits_die']}"


def _attacks(rules: Rules, made: Design) -> RuleTable:
    levels = range(4)
    evasions = [rules.evade_per_level * level for level in levels]
    rows = [
        [label, *(_roll(rules, made.asset, attack_level(rules, n, 0, twin)) for n in levels)]
        for label, twin in (("Roll at most", False), ("With a twin in the cone", True))
    ]
    if not made.has_seeker:
        title = f"Attack, by an operator of asset {made.asset}"
        return table(title, "T14, T32", ["Target's evasion, G", *evasions], rows[:1])
    return table("Attack", "T14, T15", ["Target's evasion, G", *evasions], rows)


def ship_card(tables: Tables, view: Position, name: str) -> Card:
    ship = named(view["ships"], name)
    sheet, rules = working_sheet(ship["sheet"]), Rules(tables)
    numbers = {key: sheet.get(key) for key in ("tons", "thrust", "armour", "launchers")}
    if sheet["launchers"] == MOST_LAUNCHERS:
        del numbers["launchers"]
    # The group keeps the figures of a ship that keeps no damage here.
    large = figures(**{key: number for key, number in numbers.items() if number or ship["hull"]})
    lines = other_lines(ship["details"], *_SHOWN_OTHERWISE, *(label for label, _ in large))
    lines += tuple(_crew(rules, sheet))
    damage = f"{ship['damage']:,} of {ship['hull']:,} points"
    tracks = [TickBoxes("Damage", ship["hull"], ship["damage"], damage)] if ship["hull"] else []
    if "fuel" in sheet:
        tracks.append(TickBoxes("Fuel", sheet["fuel"], note=f"{sheet['fuel']:,} G-turns left"))
    tracks += magazine(sheet.get("magazine", {}))
    for number, caster in enumerate(sheet.get("sandcasters", ()), 1):
        roll = _roll(rules, caster["asset"], rules.sand)
        note = f"armour {caster['armour']}, asset {caster['asset']}; roll at most {roll}"
        tracks.append(TickBoxes(f"Sandcaster {number}", caster["canisters"], note=note))
    rolls = [
        table(title, rule, ["Hexes, up to", *reaches], rows)
        for title, rule, reaches, rows in _systems(rules, sheet)
    ]
    if directors := directors_of(sheet):
        rolls.append(_operators(rules, directors))
    if view.get("system_damage"):
        rolls.append(_hit_table(tables, sheet.get("hit_table", tables["hit_table"])))
    return Card(sheet.get("class", ""), large, lines, tuple(tracks), tuple(rolls))


def _operators(rules: Rules, directors: list[Director]) -> RuleTable:
    levels = [attack_level(rules, evasion, 0, False) for evasion in range(4)]
    evasions = [rules.evade_per_level * evasion for evasion in range(4)]
    rows = [
        [f"Director {each.number}", *(_roll(rules, each.asset, level) for level in levels)]
        for each in directors
    ]
    return table("A controlled missile's attack", "T32", ["Target's evasion, G", *evasions], rows)


def _hit_table(tables: Tables, places: HitTable) -> RuleTable:
    systems, keys = tables["systems"], declarations(HitTable)
    rows = [(faces, keys[key].key.label) for key, faces in places.items() if faces]
    title = f"Each hit of {systems['points']} points or more"
    return table(title, "T33", [f"d{systems['die']}", "Hits"], rows)


def _crew(rules: Rules, sheet: ShipSheet) -> Iterator[tuple[str, str]]:
    """Yield a line for each of the crew who rolls, with what to roll."""
    if asset := sheet.get("pilot"):
        faces = range(1, rules.tasks.die + 1)
        fine = [face for face in faces if piloted(rules, 1, asset, face) > 1]
        extra = f", or {fine[-1]} for extra evasion" if fine else ""
        yield "Pilot", f"asset {asset}; roll at most {_roll(rules, asset, rules.piloting)}{extra}"
    if asset := sheet.get("engineer"):
        yield "Engineer", f"asset {asset}; roll at most {_roll(rules, asset, rules.repair)}"


def _systems(rules: Rules, sheet: ShipSheet) -> Iterator[tuple[str, str, list[int], list[Row]]]:
    """Yield each sensor's and battery's title, rule, range bands, and what to roll in each."""

    def row(label: str, asset: int, levels: list[int]) -> Row:
        return [label, *(_roll(rules, asset, level) for level in levels)]

    for sensor in each_of(sheet.get("sensor")):
        short, asset = sensor["range"], sensor["asset"]
        reaches = _reaches(rules.tables, short)
        rows = [
            row(label, asset, [sighting_level(rules, far, short, active) for far in reaches])
            for label, active in (("See a silent missile", False), ("See an active one", True))
        ]
        kind = "Active sensor" if sensor.get("active") else "Sensor"
        yield f"{kind}, asset {asset}", "T18", reaches, rows
    for entry in (*sheet.get("lasers", ()), *sheet.get("dampers", ())):
        if not entry["count"]:
            continue
        gun = Gun(entry, 0, 0)
        reaches = _reaches(rules.tables, gun.range) if gun.laser else [int(gun.range)]
        rows = [row("Hit a missile", gun.asset, [defence_level(rules, gun, d) for d in reaches])]
        if gun.laser:
            levels = [fire_level(rules, gun, far, 0, 0) for far in reaches]
            rows.append(row("Hit a ship that does not evade", gun.asset, levels))
        ratings = ["1/{}-{}".format(*rating) for rating in gun.ratings]
        kind = f"laser {' then '.join(ratings)}" if gun.laser else "damper"
        control = f", fire control {gun.fire_control}" if gun.fire_control else ""
        yield f"{entry['count']} × {kind}, asset {gun.asset}{control}", "T19", reaches, rows


def reference(tables: Tables) -> tuple[RuleTable, ...]:
    rules = Rules(tables)
    return (_tasks(rules), _packages(tables), _memory(rules), _levels(rules))


def _tasks(rules: Rules) -> RuleTable:
    bands = _bands(rules.tables)
    rows = [
        [
            name.capitalize(),
            f"× {bands[name]}" if name in bands else "–",
            *(_roll(rules, asset, level) for asset in _ASSETS),
        ]
        for level, name in enumerate(DIFFICULTIES)
    ]
    title = f"Roll at most, on a d{rules.tasks.die}, by asset"
    return table(title, "T1, T11", ["", "Range", *_ASSETS], rows)


def _packages(tables: Tables) -> RuleTable:
    packages = sorted(tables["packages"].items(), key=lambda package: int(package[0]))
    rows = [
        ["Attack", *(package["attack"] for _, package in packages)],
        ["Memory", *(package["memory"] for _, package in packages)],
    ]
    return table("Control packages", "T5", ["TL", *(tl for tl, _ in packages)], rows)


def _memory(rules: Rules) -> RuleTable:
    slots = rules.slots
    loads = {
        "Class": slots.class_profile,
        "Extended": slots.extended_profile,
        "IFF": slots.iff,
        "Description": slots.description,
        "Silent run": slots.silent_run,
        "+1 attack": slots.attack_point,
    }
    return table("Memory slots", "T7", loads, [loads.values()])


def _levels(rules: Rules) -> RuleTable:
    def harder(levels: int) -> str:
        return f"{counted(levels, 'level')} harder"

    def name(level: int) -> str:
        return DIFFICULTIES[level].capitalize()

    rows = [
        ("Attack", f"{name(rules.attack)}; a level for each {rules.evade_per_level} G of evasion"),
        ("Twin in the cone", f"{harder(rules.twin_levels)}; wrong ship on a catastrophe"),
        ("Catastrophe", f"a failure by {rules.tasks.catastrophe} or more"),
        ("Hits", f"{_hits(rules.tables, rules.hits_dice)}; each does (x × y − armour) / x"),
        ("Cone", f"{rules.tables['seeker']['cone']:g}° wide"),
        ("Regain a track", f"{name(rules.regain)}; {harder(rules.regain_levels)} each try"),
        ("See a missile", f"{harder(rules.sighting_levels)}; {rules.active_levels} less if active"),
        ("Shoot a missile", f"{harder(rules.defence_levels)}; dampers from {name(rules.damper)}"),
    ]
    return table("Rolls", "T12 to T20", (), rows)
