"""Missile designs and ships."""

from typing import Annotated

from pydantic import Field

from birdsaway.core import limits
from birdsaway.core.data import Json, Path
from birdsaway.core.forms import Checker, Form, Known, Real, ShipForm, Whole, named, one_of
from birdsaway.yags import designer
from birdsaway.yags.engine.design import launches_heavy
from birdsaway.yags.engine.figures import Figures
from birdsaway.yags.engine.hull import hull_boxes
from birdsaway.yags.engine.launchers import capacity, fits
from birdsaway.yags.forms.values import (
    MOST_FITTED,
    Boxes,
    Fitted,
    MountName,
    Offset,
    Place,
    Score,
    Size,
    TechLevel,
    Thrust,
    Toughness,
    WeaponName,
    rows,
)


class Design(Form):
    tl: TechLevel = Field(description="Tech level.")
    class_: Annotated[str, one_of("class", "light", "heavy")] = Field(
        alias="class", description="Light or heavy."
    )
    drive: Annotated[str, named("drive")] = Field("standard", description="Its drive (Y4).")
    warhead: Annotated[str, named("warhead")] = Field(description="Its warhead (Y7).")
    booster: bool = Field(False, description="A NERV booster, for a light missile (Y5).")


class Launcher(Form):
    mount: MountName = Field(description="The kind of mount (Y6).")
    count: Fitted = Field(1, description="How many such mounts.")


class Gun(Form):
    weapon: WeaponName = Field(description="The kind of gun (Y15).")
    mount: MountName = Field(description="Its mount. A light turret is point defence.")
    tl: TechLevel = Field(description="Tech level.")
    count: Fitted = Field(1, description="How many such guns.")


class Ship(ShipForm):
    size: Size = Field(description="Size, which also gives its hull boxes (Y19).")
    soak: Toughness = Field(description="Soak (Y18).")
    armour: Toughness = Field(0, description="Armour (Y18).")
    heavy_armour: bool = Field(False, description="Piercing attacks do not halve its armour.")
    at: Place = Field(description="Where it is, in inches.")
    velocity: Offset = Field([0.0, 0.0], description="Inches a turn.")
    thrust: Thrust = Field(0.0, description="The most it can burn in a turn, in g.")
    gunnery: Score = Field(12, description="Attribute × skill, for guns and dampers.")
    evasion: Score | None = Field(None, description="Its dodge score. With none it never dodges.")
    damage: Boxes = Field(0, description="Hull boxes already marked.")
    launchers: Annotated[list[Launcher], Field(max_length=MOST_FITTED), rows("mount")] = Field(
        [], description="Its missile mounts."
    )
    magazine_tons: Annotated[Real, Field(ge=0, le=limits.MISSILES)] = Field(
        0.0, description="Room for missiles beyond what the mounts hold."
    )
    guns: Annotated[list[Gun], Field(max_length=MOST_FITTED), rows("weapon")] = Field(
        [], description="Its guns."
    )
    dampers: Annotated[Whole, Field(ge=0, le=MOST_FITTED)] = Field(
        0, description="How many nuclear dampers (Y17)."
    )


def judge_design(checker: Checker, path: Path, design: Json, tables: Json) -> None:
    for fault in designer.faults(tables, design):
        checker.fault((*path, *fault.path), fault.message, fault.rule)


def judge_ship(checker: Checker, path: Path, ship: Json, known: Known) -> None:
    for key in ("guns", "launchers"):
        if (count := sum(entry["count"] for entry in ship[key])) > MOST_FITTED:
            checker.fault((*path, key), f"There are {count} {key}, and the most is {MOST_FITTED}.")
    for index, gun in enumerate(ship["guns"]):
        _judge_gun(checker, (*path, "guns", index), gun, known.tables)
    judge_damage(checker, path, ship, known)
    judge_magazine(checker, path, ship, known)


def _judge_gun(checker: Checker, path: Path, gun: Json, tables: Json) -> None:
    weapon, mount = gun["weapon"], gun["mount"]
    fittings = tables["guns"][weapon]
    if mount not in fittings:
        message = f"No {weapon} fits a {mount}. Choose from: {', '.join(fittings)}."
        checker.fault((*path, "mount"), message, "Y15")
    elif str(gun["tl"]) not in fittings[mount]["damage"]:
        levels = designer.tech_levels(fittings[mount]["damage"])
        message = f"There is no TL{gun['tl']} {weapon}. Choose from: {levels}."
        checker.fault((*path, "tl"), message, "Y15")


def judge_damage(checker: Checker, path: Path, ship: Json, known: Known) -> None:
    boxes = hull_boxes(Figures(known.tables), ship["size"])
    if ship["damage"] > boxes:
        message = f"A ship of size {ship['size']} has only {boxes} hull boxes."
        checker.fault((*path, "damage"), message, "Y19")


def by_class(counts: list[tuple[str, int]], known: Known) -> tuple[int, int]:
    """How many of these designs launch as light missiles, and how many as heavy."""
    sound = [(launches_heavy(known.designs[n]), c) for n, c in counts if n in known.designs]
    return sum(c for heavy, c in sound if not heavy), sum(c for heavy, c in sound if heavy)


def judge_magazine(checker: Checker, path: Path, ship: Json, known: Known) -> None:
    lights, heavies = by_class(list(ship["magazine"].items()), known)
    light_room, heavy_room = (capacity(known.tables, ship, kind) for kind in ("light", "heavy"))
    if fits(lights, light_room, heavies, heavy_room):
        return
    if heavies and not heavy_room:
        message = "A heavy or boosted missile needs a heavy turret or a larger mount."
    else:
        message = (
            f"{lights} light and {heavies} heavy or boosted missiles do not fit: there is room "
            f"for {light_room} light or {heavy_room} heavy, or a share of each. "
            "Carry fewer, or add magazine tons."
        )
    checker.fault((*path, "magazine"), message, "Y6")
