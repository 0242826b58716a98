"""T5 and T6: a missile's parts, their exact sums, and what makes a design illegal."""

from decimal import Decimal
from typing import NamedTuple

from birdsaway.core.faults import Fault, refusal
from birdsaway.games.tne.model.tables import Design, guidance_of
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.tables import AirframeTable, PartRow, Tables
from birdsaway.ruleset.cards import DesignSheet
from birdsaway.ruleset.forms import Choices, Field, LiveKeys, among, fields_of
from birdsaway.validation.messages import MISSING

SPEC = DesignSpec
_RANGES = ("passive_range", "active_range")
# Each finished figure that takes the place of a part.
_IN_PLACE_OF = {"thrust": "airframe", "fuel": "airframe", "damage": "warhead"}


class _Part(NamedTuple):
    # Its key in a design.
    key: str
    name: str
    tl: int
    volume: Decimal
    mass: Decimal
    price: Decimal


def parts(tables: Tables) -> Choices:
    return {
        "airframe": tables["airframes"],
        "warhead": tables["warheads"],
        "sensor": tables["sensors"],
    }


def fields(tables: Tables) -> list[Field]:
    levels = among(sorted(map(int, tables["packages"])))
    live: LiveKeys = {
        "tl": levels,
        "airframe": {"needed": True},
        "warhead": {"needed": True},
        "sensors": {"repeats": True},
    }
    return fields_of(DesignSpec, parts(tables), live)


def _exact(amount: float) -> Decimal:
    return Decimal(str(amount))


def _fitted(tables: Tables, wanted: DesignSpec) -> list[_Part]:
    """List a design's parts. The airframe comes first, and takes up none of its own bay."""
    level = wanted["tl"]
    rows: list[tuple[str, str, int, float, AirframeTable | PartRow]] = []
    if frame := wanted.get("airframe"):
        airframe = tables["airframes"][frame]
        rows.append(("airframe", f"{frame} airframe", airframe["tl"], 0, airframe))
    if head := wanted.get("warhead"):
        warhead = tables["warheads"][head]
        rows.append(("warhead", f"{head} warhead", warhead["tl"], warhead["volume"], warhead))
    for name in wanted["sensors"]:
        sensor = tables["sensors"][name]
        rows.append(("sensors", f"{name} sensor", sensor["tl"], sensor["volume"], sensor))
    if guidance_of(wanted) != "controlled":
        package = tables["packages"][str(level)]
        rows.append(("tl", f"TL{level} control package", level, package["volume"], package))
    return [
        _Part(key, name, tl, _exact(volume), _exact(row["mass"]), _exact(row["price"]))
        for key, name, tl, volume, row in rows
    ]


def _totals(fitted: list[_Part]) -> list[Decimal]:
    """Return the parts' total volume, mass and price."""
    amounts = [(Decimal(0),) * 3, *((part.volume, part.mass, part.price) for part in fitted)]
    return [sum(column, Decimal(0)) for column in zip(*amounts, strict=True)]


def _shown(amount: Decimal) -> str:
    """Write an amount to three places, or more where it has more."""
    return f"{amount:.3f}" if amount == round(amount, 3) else f"{amount.normalize():f}"


def _missing(tables: Tables, wanted: DesignSpec) -> list[Fault]:
    """Return a fault for each part that is left out with too few figures in its place."""
    found = []
    for key in ("airframe", "warhead"):
        figures = [figure for figure, part in _IN_PLACE_OF.items() if part == key]
        if key not in wanted and not wanted.keys() >= set(figures):
            choices = f"Choose from: {', '.join(parts(tables)[key])}."
            found.append(Fault(f"{MISSING}. {choices} Or give {' and '.join(figures)}.", (key,)))
    return found


def faults(tables: Tables, wanted: DesignSpec) -> list[Fault]:
    level, has_seeker = wanted["tl"], guidance_of(wanted) != "controlled"
    if has_seeker and str(level) not in tables["packages"]:
        levels = ", ".join(sorted(tables["packages"], key=int))
        return [
            Fault(f"There is no TL{level} control package. Choose from: {levels}.", ("tl",), "T5")
        ]
    if missing := _missing(tables, wanted):
        return missing
    fitted, found = _fitted(tables, wanted), []
    for figure, key in _IN_PLACE_OF.items():
        if figure in wanted and key in wanted:
            message = f"Its {key} gives it that. Give the {key} or its figures, not both."
            found.append(Fault(message, (figure,), "T6"))
    if has_seeker and not wanted["sensors"] and wanted.keys().isdisjoint(_RANGES):
        found.append(Fault("A missile needs at least one sensor.", ("sensors",), "T6"))
    for part in fitted:
        if part.tl > level:
            message = f"The {part.name} is TL{part.tl}, above the missile's TL{level}."
            found.append(Fault(message, (part.key,), "T6"))
    if "airframe" not in wanted:
        return found
    used, bay = _totals(fitted)[0], _exact(tables["airframes"][wanted["airframe"]]["bay"])
    if used > bay:
        terms = " + ".join(f"{part.name} {_shown(part.volume)}" for part in fitted[1:])
        message = (
            f"The parts do not fit: {terms} = {_shown(used)} kl, in a bay of {_shown(bay)} kl."
        )
        found.append(Fault(message, ("airframe",), "T6"))
    return found


def design(tables: Tables, wanted: DesignSpec) -> DesignSheet:
    if found := faults(tables, wanted):
        raise refusal(found)
    made = Design("", wanted, tables)
    short = int(made.short_range) if made.short_range % 1 == 0 else made.short_range
    figures: dict[str, float | str] = {
        "attack": int(made.asset),
        "memory": int(made.memory),
        "thrust": int(made.thrust),
        "fuel": int(made.fuel),
        "damage": made.damage,
        "short_range": short,
        "sensor_range": int(made.sensor_range),
        "active": made.active,
    }
    typed = wanted.get("thrust", made.thrust)
    rounded = f", rounded down from {typed:g}" if typed != made.thrust else ""
    kind = "active" if made.active else "passive"
    lines = [
        ("Attack asset", str(made.asset)),
        ("Memory", f"{made.memory} slots"),
        ("Thrust", f"{made.thrust} G{rounded}"),
        ("Fuel", f"{made.fuel} G-turns"),
        ("Warhead", made.damage),
        ("Sensor range", f"{made.sensor_range} hexes (short {short:g}), {kind}"),
    ]
    if not made.has_seeker:
        figures = {key: figures[key] for key in ("thrust", "fuel", "damage")}
        lines = [line for line in lines if line[0] in ("Thrust", "Fuel", "Warhead")]
    if made.guided:
        figures["guidance"] = guidance_of(wanted)
        lines.insert(0, ("Guidance", f"{guidance_of(wanted)}, so it needs a director's channel"))
    if "hits_dice" in wanted:
        figures["hits_dice"] = made.hits_dice
        lines.append(("Hits", f"{made.hits_dice}D{tables['attack']['hits_die']}"))
    if "cone" in wanted:
        figures["cone"] = made.cone
        lines.append(("Cone", f"{made.cone:g}°"))
    fitted = _fitted(tables, wanted)
    used, mass, cost = _totals(fitted)
    # Sums mean nothing unless every part is there.
    whole = wanted.keys().isdisjoint([*_IN_PLACE_OF, *_RANGES])
    if whole:
        bay = _exact(tables["airframes"][wanted["airframe"]]["bay"])
        sums = {"bay": bay, "bay_used": used, "bay_left": bay - used, "mass": mass}
        figures |= {key: float(amount) for key, amount in sums.items()}
        lines.append(("Room left", f"{_shown(bay - used)} of {_shown(bay)} kl"))
        lines.append(("Mass", f"{_shown(mass)} t"))
    if whole or "price" in wanted:
        price = _exact(wanted["price"]) if "price" in wanted else cost
        figures["price"] = float(price)
        lines.append(("Price", f"MCr {_shown(price)}"))
    frame = f" {wanted['airframe']}" if "airframe" in wanted else ""
    title = f"TL{wanted['tl']}{frame} missile, {wanted.get('warhead', made.damage)} warhead"
    if not whole:
        return DesignSheet(title, figures, tuple(lines))
    return DesignSheet(
        title,
        figures,
        tuple(lines),
        columns=("Part", "Bay (kl)", "Mass (t)", "Price (MCr)"),
        parts=tuple((p.name, *map(_shown, (p.volume, p.mass, p.price))) for p in fitted),
        totals=(("Total", _shown(used), _shown(mass), _shown(cost)),),
    )
