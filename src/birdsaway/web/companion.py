"""Setting up companion play: each ship's name, side, place, size and missiles."""

from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from birdsaway.core import limits
from birdsaway.core.schema import DescribedAs
from birdsaway.core.sheets import ShipSheet
from birdsaway.games import game
from birdsaway.ruleset import forms
from birdsaway.scenario.drafts.draft import samples
from birdsaway.scenario.load import check_scenario
from birdsaway.scenario.write import to_toml
from birdsaway.web.bodies import Body, JsonRoute, Plain, SampleShip, TomlFile, Word

router = APIRouter(prefix="/companion", route_class=JsonRoute)
_TITLE = "Companion battle"
_PLACES = {"hex": "Hex, as 0911", "inch": "Inches across, down"}


@dataclass(frozen=True)
class CompanionForm:
    """The `fields` of one ship, and the `missiles` on offer."""

    fields: list[forms.Field]
    missiles: list[SampleShip]


class CompanionFleets(Body):
    rules: Word
    ships: Annotated[list[Annotated[Plain, DescribedAs(ShipSheet)]], Field(max_length=limits.SHIPS)]


@router.get("/{rules}")
def companion_form(rules: str) -> CompanionForm:
    """What companion play asks of each ship. The missiles are the game's samples."""
    chosen = game(rules)
    offered = samples(chosen)
    every = forms.fields_of(chosen.schema.ship, {"missile design": offered.basic_missiles})
    field = {each.key: replace(each, rule="") for each in every}
    fields = [
        field["name"],
        replace(field["side"], kind="text", needed=False),
        replace(field["at"], label=_PLACES[chosen.board.grid]),
        *(replace(field[key], folded=False) for key in chosen.target_keys),
        replace(field["magazine"], label="Missiles aboard"),
    ]
    return CompanionForm(fields, [SampleShip(n, offered.notes[n]) for n in offered.basic_missiles])


@router.post("")
def companion_scenario(fleets: CompanionFleets) -> TomlFile:
    """Those ships as a checked scenario, in `toml`. It lasts until the referee ends it."""
    rules = game(fleets.rules)
    data = {
        "title": _TITLE,
        "rules": rules.name,
        "turns": limits.TURNS,
        "companion": True,
        "missiles": samples(rules).basic_missiles,
        "ships": fleets.ships,
    }
    check_scenario(data)
    return TomlFile(to_toml(data))
