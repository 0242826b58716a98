"""The referee's edits."""

from typing import Annotated

from pydantic import Field

from birdsaway.core.data import Json, Path
from birdsaway.core.forms import Checker, Form, Known, Magazine, Real, ShipName
from birdsaway.yags.engine.design import Design
from birdsaway.yags.engine.movement import within
from birdsaway.yags.forms.orders import (
    Settings,
    design_of,
    judge_settings,
    judge_standoff,
    judge_target,
)
from birdsaway.yags.forms.ships import judge_damage, judge_magazine
from birdsaway.yags.forms.values import (
    Boxes,
    Offset,
    Place,
    Score,
    Standoff,
    Thrust,
    Toughness,
    Turn,
)
from birdsaway.yags.labels import figure

Fuel = Annotated[Real, Field(ge=0, le=4000)]


class _Placed(Form):
    at: Place | None = Field(None, description="Where it is, in inches.")
    velocity: Offset | None = Field(None, description="Inches a turn.")


class ShipEdit(_Placed):
    damage: Boxes | None = Field(None, description="Hull boxes marked.")
    magazine: Magazine | None = Field(None, description="New counts for the designs named.")
    thrust: Thrust | None = Field(None, description="Its thrust when undamaged, in g.")
    gunnery: Score | None = Field(None, description="Its gunnery score when undamaged.")
    evasion: Score | None = Field(None, description="Its evasion score when undamaged.")
    soak: Toughness | None = Field(None, description="Soak.")
    armour: Toughness | None = Field(None, description="Armour.")
    restart: bool | None = Field(None, description="Bring back all that ECM has shut down.")


class MissileEdit(_Placed):
    fuel: Fuel | None = Field(None, description="Delta-v left.")
    target: ShipName | None = Field(None, description="An enemy ship.")
    dodge: bool | None = Field(None, description="Whether it dodges point defence.")
    standoff: Standoff | None = Field(None, description="How far off a pumped laser fires.")
    arrive: Turn | None = Field(None, description="The turn in which to attack.")
    jettison: bool | None = Field(None, description="Take its booster away.")


class NewMissile(_Placed, Settings):
    """Left out, `at` and `velocity` are its ship's."""

    ship: ShipName = Field(description="The ship that it came from.")
    fuel: Fuel | None = Field(None, description="Delta-v left; full if left out.")


def judge_edit(checker: Checker, edit: Json, known: Known) -> None:
    if "ship" in edit:
        ship = known.ships[edit["ship"]]
        magazine = ship["magazine"] | edit["set"].get("magazine", {})
        changed = {**ship, **edit["set"], "magazine": magazine}
        judge_damage(checker, ("set",), changed, known)
        judge_magazine(checker, ("set",), changed, known)
    elif "missile" in edit:
        assert known.missiles is not None
        missile = known.missiles[edit["missile"]]
        if design := design_of(missile["design"], known):
            judge_standoff(checker, ("set",), edit["set"], design)
            _judge_flight(checker, ("set",), edit["set"], missile["side"], design, known)
    elif (added := edit.get("add_missile")) and (design := design_of(added["missile"], known)):
        judge_settings(checker, ("add_missile",), added, design)
        side = known.ships[added["ship"]]["side"]
        _judge_flight(checker, ("add_missile",), added, side, design, known)


def _judge_flight(
    checker: Checker, path: Path, values: Json, side: str, design: Design, known: Known
) -> None:
    if "target" in values:
        judge_target(checker, path, values["target"], side, known)
    if not within(values.get("fuel", 0.0), design.delta_v):
        message = f"{design.name} holds a delta-v of {figure(design.delta_v)} at most."
        checker.fault((*path, "fuel"), message, "Y4")
