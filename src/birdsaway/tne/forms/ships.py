"""Missile designs and ships, and what the referee may change of a ship."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from birdsaway.core import limits
from birdsaway.core.forms import LISTED, DesignName, Form, Large, Magazine, ShipForm, Whole, named
from birdsaway.tne.forms.values import (
    Asset,
    ClassName,
    Code,
    MemorySlots,
    Offset,
    Place,
    ProgrammedAsset,
    Range,
    Rating,
)

MOST_BATTERIES = 20

Tons = Annotated[Large, Field(gt=0, le=100_000_000)]
Thrust = Annotated[Whole, Field(ge=0, le=100)]
Fuel = Annotated[Whole, Field(ge=0, le=100_000)]
Points = Annotated[Whole, Field(ge=0, le=1_000_000)]
Structure = Annotated[Whole, Field(ge=1, le=1_000_000)]
SizeLevels = Annotated[Whole, Field(ge=-5, le=5)]
Launchers = Annotated[Whole, Field(ge=0, le=500)]
Count = Annotated[Whole, Field(ge=1, le=100)]


class Design(Form):
    tl: Whole = Field(ge=0, le=99, description="Tech level, which picks the control package")
    airframe: Annotated[str, named("airframe")] = Field(description="Gives thrust, fuel and bay")
    warhead: Annotated[str, named("warhead")] = Field(description="Gives each hit's rating")
    sensors: Annotated[list[Annotated[str, named("sensor")]], Field(max_length=20), LISTED] = Field(
        description="At least one"
    )


class Sensor(Form):
    range: Range = Field(description="Short range in hexes")
    asset: Asset = Field(description="The operator's asset")


class Robotics(Form):
    skill: Whole = Field(ge=0, le=20, description="Robotics skill: one die of increase a level")
    education: Whole = Field(ge=0, le=20, description="Added to skill for the asset")


class Damper(Form):
    range: Whole = Field(ge=0, le=100, description="Reach in hexes")
    asset: Asset = Field(description="The gunner's asset")
    count: Count = Field(1, description="How many alike")


class Laser(Form):
    damage: Rating = Field(description="Rating, such as 1/9-27")
    range: Range = Field(description="Short range in hexes")
    asset: Asset = Field(description="The gunner's asset")
    count: Count = Field(1, description="How many alike")


class Programmed(Form):
    missile: DesignName = Field(description="Its design")
    keep: MemorySlots = Field(description="Slots left for targeting")
    asset: ProgrammedAsset = Field(description="The asset that its owner believes")
    true_asset: ProgrammedAsset | None = Field(None, description="The true asset, if another")
    fault: Whole = Field(0, ge=0, le=8, description="Its misguided result, or 0")


Lasers = Annotated[list[Laser], Field(max_length=MOST_BATTERIES), LISTED]
Dampers = Annotated[list[Damper], Field(max_length=MOST_BATTERIES), LISTED]


class Ship(ShipForm):
    class_: ClassName | None = Field(
        None, alias="class", description="Ships of a class share a profile"
    )
    tons: Tons = Field(100.0, description="Size; missiles prefer the larger of two as near")
    at: Place = Field(description="Its hex")
    velocity: Offset = Field({}, description="Hexes a turn, by clock direction")
    thrust: Thrust = Field(0, description="G-turns that it can spend in a turn")
    fuel: Fuel | None = Field(None, description="G-turns left; enough for any battle if left out")
    armour: Points = Field(0, description="Armour value")
    structure: Structure = Field(description="Points of damage that disable it")
    damage: Points = Field(0, description="Points taken so far")
    size_levels: SizeLevels = Field(0, description="Levels harder to hit; negative for easier")
    sensor: Sensor | None = Field(None, description="Without one it sees no missiles")
    robotics: Robotics | None = Field(None, description="The crew member who programs missiles")
    transponder: Code | None = Field(None, description="The code that it answers IFF with")
    transponder_on: bool = Field(True, description="Whether that code is being answered")
    launchers: Launchers = Field(0, description="Each launches one missile a turn")
    blocked: Launchers = Field(0, description="Launchers blocked by a misguided missile")
    programmed: Programmed | None = Field(None, description="A missile programmed last turn")
    lasers: Lasers = Field([], description="Fire at missiles or at ships")
    dampers: Dampers = Field([], description="Fire at missiles only")

    @model_validator(mode="after")
    def _fill_tank(self) -> Self:
        """T3: a referee who gives no fuel does not mean the ship to run dry."""
        if self.fuel is None:
            self.fuel = self.thrust * limits.TURNS
        return self


class ShipEdit(Form):
    at: Place | None = Field(None, description="Its hex")
    velocity: Offset | None = Field(None, description="Hexes a turn, by clock direction")
    fuel: Fuel | None = Field(None, description="G-turns left")
    damage: Points | None = Field(None, description="Points taken; lowering it can revive the ship")
    magazine: Magazine | None = Field(None, description="New counts for the designs named")
    thrust: Thrust | None = Field(None, description="G-turns that it can spend in a turn")
    armour: Points | None = Field(None, description="Armour value")
    structure: Structure | None = Field(None, description="Points of damage that disable it")
    size_levels: SizeLevels | None = Field(None, description="Levels harder to hit")
    sensor: Sensor | None = Field(None, description="Its sensor")
    robotics: Robotics | None = Field(None, description="The crew member who programs missiles")
    transponder: Code | None = Field(None, description="The code that it answers IFF with")
    transponder_on: bool | None = Field(None, description="Whether that code is being answered")
    launchers: Launchers | None = Field(None, description="How many it has")
    blocked: Launchers | None = Field(None, description="How many of them are blocked")
    lasers: Lasers | None = Field(None, description="Replaces all its lasers")
    dampers: Dampers | None = Field(None, description="Replaces all its dampers")
