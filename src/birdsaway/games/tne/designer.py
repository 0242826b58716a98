"""T5 and T6: a missile's parts, their exact sums, and what makes a design illegal."""

from decimal import Decimal
from typing import NamedTuple

from birdsaway.core.faults import Fault, refusal
from birdsaway.games.tne.schema.design import Design
from birdsaway.games.tne.schema.tables import Airframe, Part, Tables
from birdsaway.ruleset.design import DesignSheet
from birdsaway.ruleset.forms import Choices, Field, among, fields_of

SPEC = Design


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
    return fields_of(Design, parts(tables), {"tl": levels, "sensors": {"repeats": True}})


def _exact(amount: float) -> Decimal:
    return Decimal(str(amount))


def _fitted(tables: Tables, wanted: Design) -> list[_Part]:
    """The airframe comes first, and takes up none of its own bay."""
    level = wanted["tl"]
    airframe, warhead = (
        tables["airframes"][wanted["airframe"]],
        tables["warheads"][wanted["warhead"]],
    )
    sensors = [(name, tables["sensors"][name]) for name in wanted["sensors"]]
    package = tables["packages"][str(level)]
    rows: list[tuple[str, str, int, float, Airframe | Part]] = [
        ("airframe", f"{wanted['airframe']} airframe", airframe["tl"], 0, airframe),
        ("warhead", f"{wanted['warhead']} warhead", warhead["tl"], warhead["volume"], warhead),
        *(("sensors", f"{name} sensor", row["tl"], row["volume"], row) for name, row in sensors),
        ("tl", f"TL{level} control package", level, package["volume"], package),
    ]
    return [
        _Part(key, name, tl, _exact(volume), _exact(row["mass"]), _exact(row["price"]))
        for key, name, tl, volume, row in rows
    ]


def _totals(fitted: list[_Part]) -> list[Decimal]:
    """Volume, mass and price."""
    amounts = ((part.volume, part.mass, part.price) for part in fitted)
    return [sum(column, Decimal(0)) for column in zip(*amounts, strict=True)]


def _shown(amount: Decimal) -> str:
    """To three places, or more where the figure has more."""
    return f"{amount:.3f}" if amount == round(amount, 3) else f"{amount.normalize():f}"


def faults(tables: Tables, wanted: Design) -> list[Fault]:
    level = wanted["tl"]
    if str(level) not in tables["packages"]:
        levels = ", ".join(sorted(tables["packages"], key=int))
        return [
            Fault(f"There is no TL{level} control package. Choose from: {levels}.", ("tl",), "T5")
        ]
    fitted, found = _fitted(tables, wanted), []
    if not wanted["sensors"]:
        found.append(Fault("A missile needs at least one sensor.", ("sensors",), "T6"))
    for part in fitted:
        if part.tl > level:
            message = f"The {part.name} is TL{part.tl}, above the missile's TL{level}."
            found.append(Fault(message, (part.key,), "T6"))
    used, bay = _totals(fitted)[0], _exact(tables["airframes"][wanted["airframe"]]["bay"])
    if used > bay:
        terms = " + ".join(f"{part.name} {_shown(part.volume)}" for part in fitted[1:])
        message = (
            f"The parts do not fit: {terms} = {_shown(used)} kl, in a bay of {_shown(bay)} kl."
        )
        found.append(Fault(message, ("airframe",), "T6"))
    return found


def design(tables: Tables, wanted: Design) -> DesignSheet:
    if found := faults(tables, wanted):
        raise refusal(found)
    fitted = _fitted(tables, wanted)
    airframe, warhead = (
        tables["airframes"][wanted["airframe"]],
        tables["warheads"][wanted["warhead"]],
    )
    sensors = [tables["sensors"][name] for name in wanted["sensors"]]
    package = tables["packages"][str(wanted["tl"])]
    used, mass, price = _totals(fitted)
    left = _exact(airframe["bay"]) - used
    short = max(sensor["range"] for sensor in sensors)
    reach, active = short * tables["bands"]["impossible"], any(s["active"] for s in sensors)
    return DesignSheet(
        title=f"TL{wanted['tl']} {wanted['airframe']} missile, {wanted['warhead']} warhead",
        figures={
            "attack": package["attack"],
            "memory": package["memory"],
            "thrust": airframe["thrust"],
            "fuel": airframe["fuel"],
            "damage": warhead["damage"],
            "short_range": short,
            "sensor_range": reach,
            "active": active,
            "bay": airframe["bay"],
            "bay_used": float(used),
            "bay_left": float(left),
            "mass": float(mass),
            "price": float(price),
        },
        lines=(
            ("Attack asset", str(package["attack"])),
            ("Memory", f"{package['memory']} slots"),
            ("Thrust", f"{airframe['thrust']} G"),
            ("Fuel", f"{airframe['fuel']} G-turns"),
            ("Warhead", warhead["damage"]),
            ("Sensor range", f"{reach} hexes (short {short}), {'active' if active else 'passive'}"),
            ("Room left", f"{_shown(left)} of {_shown(_exact(airframe['bay']))} kl"),
            ("Mass", f"{_shown(mass)} t"),
            ("Price", f"MCr {_shown(price)}"),
        ),
        columns=("Part", "Bay (kl)", "Mass (t)", "Price (MCr)"),
        parts=tuple((p.name, *map(_shown, (p.volume, p.mass, p.price))) for p in fitted),
        totals=(("Total", _shown(used), _shown(mass), _shown(price)),),
    )
