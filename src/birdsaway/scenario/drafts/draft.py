"""A scenario that is being written, and so may have faults; and the samples to start from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import isfinite
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from birdsaway.core import limits
from birdsaway.core.data import XY
from birdsaway.core.faults import BadInput, Fault
from birdsaway.core.names import printable
from birdsaway.core.scenario import Scenario
from birdsaway.core.schema import DescribedAs
from birdsaway.core.sheets import (
    DesignSpec,
    Landmark,
    OrderSheet,
    Place,
    ShipSheet,
    Tables,
    starts_unseen,
)
from birdsaway.core.victory import Victory
from birdsaway.core.views import LandmarkView
from birdsaway.games import game
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.tables import changes
from birdsaway.scenario.defaults import without_defaults
from birdsaway.scenario.house_rules import checked_tables, resolve
from birdsaway.scenario.load import check_scenario
from birdsaway.scenario.orders import MOST_ORDERS
from birdsaway.validation.bodies import most
from birdsaway.validation.checker import Checker

# A table as it was typed: it may lack any key, and hold anything. `Draft.check` is the way out.
Unchecked = dict[str, Any]
NameKind = Literal["ship", "side", "missile design", "landmark"]

T = TypeVar("T")
_DEEPEST = 12


def plain(value: T, depth: int = 0) -> T:
    """Refuse what could not be sent back as JSON."""
    if depth > _DEEPEST:
        raise ValueError("This is nested too deeply")
    if isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            plain(part, depth + 1)
    elif isinstance(value, float) and not isfinite(value):
        raise ValueError("Every number must be finite")
    elif isinstance(value, str):
        value.encode()
    return value


def _with_text(*keys: str) -> AfterValidator:
    def check(row: Unchecked) -> Unchecked:
        if not all(isinstance(row.get(key), str) for key in keys):
            raise ValueError(f"This needs {' and '.join(f'a {key}' for key in keys)}")
        return row

    return AfterValidator(check)


_Word = Annotated[str, Field(max_length=limits.TEXT_LENGTH), AfterValidator(printable)]
_Sides = Annotated[list[_Word], Field(max_length=limits.SIDES)]


class Draft(BaseModel):
    """A scenario's own keys. House rules are a table and never a name, so no file is read."""

    model_config = ConfigDict(extra="forbid")

    title: Annotated[object, DescribedAs(str | None)] = None
    briefing: Annotated[object, DescribedAs(str | None)] = None
    rules: _Word
    turns: Annotated[object, DescribedAs(int | None)] = None
    system_damage: Annotated[object, DescribedAs(bool | None)] = None
    companion: Annotated[object, DescribedAs(bool | None)] = None
    sequel: Annotated[object, DescribedAs(str | None)] = None
    allies: Annotated[list[_Sides], Field(max_length=limits.SIDES)] = []
    neutral: _Sides = []
    captains: Annotated[Unchecked, DescribedAs(dict[str, str]), most(limits.SIDES)] = {}
    victory: Annotated[
        list[Unchecked], DescribedAs(list[Victory]), Field(max_length=limits.SHIPS)
    ] = []
    house_rules: Annotated[Unchecked, most(limits.KEYS)] = {}
    missiles: Annotated[
        dict[_Word, Unchecked], DescribedAs(dict[str, DesignSpec]), most(limits.DESIGNS)
    ] = {}
    landmarks: Annotated[
        list[Annotated[Unchecked, _with_text("name")]],
        DescribedAs(list[Landmark]),
        Field(max_length=limits.LANDMARKS),
    ] = []
    ships: Annotated[
        list[Annotated[Unchecked, _with_text("name", "side")]],
        DescribedAs(list[ShipSheet]),
        Field(max_length=limits.SHIPS),
    ] = []
    orders: Annotated[
        list[Unchecked], DescribedAs(list[OrderSheet]), Field(max_length=MOST_ORDERS)
    ] = []

    @property
    def game(self) -> RuleSet:
        return game(self.rules)

    @property
    def sides(self) -> list[str]:
        """The sides, in the same order as a `Scenario`'s so that they have the same colours."""
        ships = sorted(self.ships, key=starts_unseen)
        return list(dict.fromkeys(ship["side"] for ship in ships))

    @property
    def names(self) -> dict[str, list[str]]:
        """The names in the draft, by `NameKind`."""
        return {
            "ship": [ship["name"] for ship in self.ships],
            "side": self.sides,
            "missile design": list(self.missiles),
            "landmark": [landmark["name"] for landmark in self.landmarks],
        }

    def having(self, **keys: object) -> Self:
        return self.model_copy(update=keys)

    def course(self, ship: Unchecked) -> tuple[XY, XY]:
        """Return a ship's place and velocity on the map. Either is (0, 0) if it cannot be read."""
        board, sheet, nought = self.game.board, self.game.schema.ship_edit, (0.0, 0.0)
        at, velocity = (
            (Checker().read(sheet, {key: ship.get(key)}) or {}).get(key)
            for key in ("at", "velocity")
        )
        xy = board.place_xy(at) if at else nought
        return xy, board.offset_xy(velocity) if velocity else nought

    def sound_landmarks(self) -> list[LandmarkView]:
        """List the landmarks that have no faults, and so can be drawn."""
        read = (Checker().read(self.game.schema.landmark, each) for each in self.landmarks)
        return [{**each, "xy": self.game.board.place_xy(each["at"])} for each in read if each]

    def check(self) -> Scenario:
        return check_scenario(self.model_dump(exclude_none=True))

    def faults(self) -> list[Fault]:
        try:
            self.check()
        except BadInput as refused:
            empty = "A scenario needs at least one ship."
            return [
                replace(each, message=empty) if each.path == ("ships",) and not self.ships else each
                for each in refused.faults
            ]
        return []

    def check_fleets(self) -> Scenario:
        """Check the draft's sides, designs and ships alone, and return them as a scenario."""
        keys = {"rules", "companion", "allies", "neutral", "house_rules", "missiles", "ships"}
        fleets = Draft(**self.model_dump(include=keys), system_damage=self.system_damage is True)
        return fleets.check()

    def tables(self) -> Tables:
        """Return the tables under the draft's house rules, or raise if those have faults."""
        return checked_tables(self.game, self.house_rules)

    def usable_tables(self) -> Tables:
        """Return the tables under the house rules, or the standard ones if those have faults."""
        tables, sound = resolve(Checker(), self.game, self.house_rules, None)
        return tables if sound else self.game.tables


def read_house_rules(rules: RuleSet, text: str) -> Unchecked:
    """Return what a house-rules file changes. Any fault raised gives its line in `text`."""
    return changes(rules.tables, checked_tables(rules, "house rules", text=text))


def draft_of(scenario: Scenario) -> Draft:
    """Return the scenario as it was typed: properly spelt, but with no default filled in."""
    keys = {key: value for key, value in scenario.as_json().items() if key != "tables"}
    return Draft(**without_defaults(keys, scenario.defaults))


@dataclass(frozen=True)
class Samples:
    # Where the first ship goes, and the room that is left between new ships and between sides.
    first_at: Place
    apart: dict[Literal["ships", "sides"], float]
    notes: dict[str, str]
    missiles: dict[str, Unchecked]
    ships: dict[str, Unchecked]
    blank_design: Unchecked | None = None
    # The ships and designs that use rules which a first scenario does without.
    advanced: Sequence[str] = ()

    @property
    def basic_missiles(self) -> dict[str, Unchecked]:
        """The designs that any ship with a launcher can use."""
        return {name: each for name, each in self.missiles.items() if name not in self.advanced}


def samples(rules: RuleSet) -> Samples:
    return Samples(**rules.read("samples.toml"))
