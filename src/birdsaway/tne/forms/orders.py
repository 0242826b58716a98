"""A ship's orders for a turn, and the referee's word on a missile."""

from typing import Annotated, Any

from pydantic import (
    BeforeValidator,
    Field,
    PlainSerializer,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from birdsaway.core import limits
from birdsaway.core.forms import LISTED, DesignName, Form, Large, OrderForm, ShipName, Whole, named
from birdsaway.core.names import fold
from birdsaway.tne.forms.ships import MOST_BATTERIES, Thrust
from birdsaway.tne.forms.values import (
    Code,
    Difficulty,
    Hour,
    MemorySlots,
    MissileFuel,
    MissileName,
    Offset,
    Place,
    ProgrammedAsset,
)

_SWITCH = {"on": True, "true": True, "off": False, "false": False, "": False}


def _switch(typed: Any, as_code: ValidatorFunctionWrapHandler) -> Any:
    if isinstance(typed, bool):
        return typed
    return (
        _SWITCH[fold(typed)]
        if isinstance(typed, str) and fold(typed) in _SWITCH
        else as_code(typed)
    )


Switch = Annotated[Code, WrapValidator(_switch), PlainSerializer(lambda value: value)]


class Targeting(Form):
    missile: DesignName = Field(description="The design to launch")
    target: ShipName | None = Field(None, description="An identified ship")
    extended: bool = Field(False, description="Load its extended profile, to tell it from twins")
    seek: Annotated[list[Annotated[str, named("ship or class")]], Field(max_length=100), LISTED] = (
        Field([], description="Classes and ships to look for, the most wanted first")
    )
    iff: Annotated[list[Code], Field(max_length=100), LISTED] = Field(
        [], description="Transponder codes to attack; needs an active sensor"
    )
    any: bool = Field(False, description="Attack any ship")
    min_tons: Large = Field(0.0, ge=0, le=100_000_000, description="With any: no smaller ship")
    silent_until: Place | None = Field(None, description="Fly to this hex before searching")
    toward: Place | None = Field(None, description="The hex to fly at while searching")
    face: Hour | None = Field(None, description="Where its nose points while it searches")
    budget: MissileFuel | None = Field(None, description="Most G-turns to spend on reaching a hex")


class Launch(Targeting):
    count: Whole = Field(1, ge=1, le=limits.MISSILES, description="How many")


class Program(Form):
    missile: DesignName = Field(description="The design to program, for launch next turn")
    difficulty: Difficulty = Field(description="A harder task gains more, and risks more")
    keep: MemorySlots | None = Field(None, description="Memory slots held back for targeting")


class Fire(Form):
    target: ShipName = Field(description="The ship to fire at")
    count: Whole | None = Field(None, ge=1, le=2000, description="How many lasers; all if left out")
    battery: Whole | None = Field(
        None, ge=1, le=MOST_BATTERIES, description="Which entry of the ship's lasers, from 1"
    )


class Steer(Form):
    missile: MissileName = Field(description="A missile that has lost its track")
    burn: Offset | None = Field(None, description="Its burn, if the move is yours")
    nose: Hour | None = Field(None, description="Where its nose then points")


FireAt = Annotated[Fire, BeforeValidator(lambda v: {"target": v} if isinstance(v, str) else v)]


class Order(OrderForm):
    burn: Offset = Field({}, description="G-turns by clock direction")
    evade: Thrust = Field(0, description="G-turns spent on evasion")
    move_to: Place | None = Field(None, description="The referee moves the ship to this hex")
    transponder: Switch | None = Field(None, description="On, off, or a new code")
    launch: Annotated[list[Launch], Field(max_length=500), LISTED] = Field(
        [], description="Missiles"
    )
    program: Program | None = Field(None, description="Program a missile for next turn")
    defuse: bool = Field(False, description="Spend the turn clearing blocked launchers")
    fire: Annotated[list[FireAt], Field(max_length=limits.SHIPS), LISTED] = Field(
        [], description="Lasers that fire at ships, and do not defend"
    )
    defend: Annotated[list[MissileName], Field(max_length=500), LISTED] = Field(
        [], description="Missiles to fire at before any other"
    )
    hold_fire: bool = Field(False, description="Fire at no missile")
    steer: Annotated[list[Steer], Field(max_length=limits.MISSILES), LISTED] = Field(
        [], description="Moves for missiles that have lost their track"
    )


class MissileEdit(Form):
    at: Place | None = Field(None, description="Its hex")
    velocity: Offset | None = Field(None, description="Hexes a turn, by clock direction")
    fuel: MissileFuel | None = Field(None, description="G-turns left")
    nose: Hour | None = Field(None, description="Where its nose points")
    target: ShipName | None = Field(None, description="A ship that it now tracks")
    asset: ProgrammedAsset | None = Field(None, description="Its asset, believed and true")
    true_asset: ProgrammedAsset | None = Field(None, description="Its true asset alone, in secret")


class NewMissile(Targeting):
    ship: ShipName = Field(description="The ship that it came from")
    at: Place | None = Field(None, description="Its hex; the ship's if left out")
    velocity: Offset | None = Field(None, description="Its velocity; the ship's if left out")
    fuel: MissileFuel | None = Field(None, description="G-turns left; a full tank if left out")
    nose: Hour | None = Field(None, description="Where its nose points")
