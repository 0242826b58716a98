"""T5 and T6: a missile's parts, their exact sums, and what makes a design illegal."""

from decimal import Decimal

from birdsaway.core.data import Json
from birdsaway.core.faults import Fault, refusal
from birdsaway.ruleset.design import DesignSheet
from birdsaway.ruleset.forms import Field, options

_SUMS = ("volume", "mass", "price")
# A part's key in a design, its name, and its row of the tables.
Part = tuple[str, str, Json]


def fields(tables: Json) -> list[Field]:
    levels = options(sorted(map(int, tables["packages"])))
    airframes, warheads, sensors = (
        options(tables[key]) for key in ("airframes", "warheads", "sensors")
    )
    return [
        Field("tl", "Tech level", "one", rule="T5", options=levels, needed=True),
        Field("airframe", "Airframe", "one", rule="T6", options=airframes, needed=True),
        Field("warhead", "Warhead", "one", rule="T20", options=warheads, needed=True),
        Field("sensors", "Sensors", "many", rule="T11", options=sensors, default=(), repeats=True),
    ]


def _parts(tables: Json, wanted: Json) -> list[Part]:
    airframe, warhead, level = wanted["airframe"], wanted["warhead"], str(wanted["tl"])
    parts = [
        ("airframe", f"{airframe} airframe", tables["airframes"][airframe]),
        ("warhead", f"{warhead} warhead", tables["warheads"][warhead]),
        *(("sensors", f"{name} sensor", tables["sensors"][name]) for name in wanted["sensors"]),
    ]
    package = tables["packages"].get(level)
    return [*parts, ("tl", f"TL{level} control package", package)] if package else parts


def _exact(row: Json, key: str) -> Decimal:
    return Decimal(str(row.get(key, 0)))


def _total(parts: list[Part], key: str) -> Decimal:
    return sum((_exact(row, key) for _, _, row in parts), Decimal(0))


def _shown(amount: Decimal) -> str:
    """To three places, or more where the figure has more."""
    return f"{amount:.3f}" if amount == round(amount, 3) else f"{amount.normalize():f}"


def faults(tables: Json, wanted: Json) -> list[Fault]:
    level, parts = wanted["tl"], _parts(tables, wanted)
    found = []
    if str(level) not in tables["packages"]:
        levels = ", ".join(sorted(tables["packages"], key=int))
        return [
            Fault(f"There is no TL{level} control package. Choose from: {levels}.", ("tl",), "T5")
        ]
    if not wanted["sensors"]:
        found.append(Fault("A missile needs at least one sensor.", ("sensors",), "T6"))
    for key, name, row in parts:
        if row.get("tl", level) > level:
            message = f"The {name} is TL{row['tl']}, above the missile's TL{level}."
            found.append(Fault(message, (key,), "T6"))
    used, bay = _total(parts, "volume"), _exact(parts[0][2], "bay")
    if used > bay:
        terms = " + ".join(f"{name} {_shown(_exact(row, 'volume'))}" for _, name, row in parts[1:])
        message = (
            f"The parts do not fit: {terms} = {_shown(used)} kl, in a bay of {_shown(bay)} kl."
        )
        found.append(Fault(message, ("airframe",), "T6"))
    return found


def design(tables: Json, wanted: Json) -> DesignSheet:
    if found := faults(tables, wanted):
        raise refusal(found)
    parts = _parts(tables, wanted)
    airframe, warhead, *sensors, package = (row for _, _, row in parts)
    used, mass, price = (_total(parts, key) for key in _SUMS)
    left = _exact(airframe, "bay") - used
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
            ("Room left", f"{_shown(left)} of {_shown(_exact(airframe, 'bay'))} kl"),
            ("Mass", f"{_shown(mass)} t"),
            ("Price", f"MCr {_shown(price)}"),
        ),
        columns=("Part", "Bay (kl)", "Mass (t)", "Price (MCr)"),
        parts=tuple((name, *(_shown(_exact(row, key)) for key in _SUMS)) for _, name, row in parts),
        totals=(("Total", _shown(used), _shown(mass), _shown(price)),),
    )
