"""A scenario that is being written, and so may have faults."""

from dataclasses import asdict
from math import isfinite
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.names import printable
from birdsaway.core.scenario import Scenario
from birdsaway.games import game
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.tables import changes
from birdsaway.scenario.house_rules import resolve
from birdsaway.scenario.load import check_scenario
from birdsaway.scenario.orders import MOST_ORDERS
from birdsaway.validation.bodies import most
from birdsaway.validation.checker import Checker

_DEEPEST = 12


def plain(value: Any, depth: int = 0) -> Any:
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


def _named(ship: Json) -> Json:
    if not all(isinstance(ship.get(key), str) for key in ("name", "side")):
        raise ValueError("A ship needs a name and a side")
    return ship


_Word = Annotated[str, Field(max_length=limits.TEXT_LENGTH), AfterValidator(printable)]


class Draft(BaseModel):
    """A scenario's own keys. House rules are a table and never a name, so no file is read."""

    model_config = ConfigDict(extra="forbid")

    title: Any = None
    briefing: Any = None
    rules: _Word
    turns: Any = None
    captains: Annotated[Json, most(limits.SIDES)] = {}
    victory: Annotated[list[Json], Field(max_length=limits.SHIPS)] = []
    house_rules: Annotated[Json, most(limits.KEYS)] = {}
    missiles: Annotated[dict[_Word, Json], most(limits.DESIGNS)] = {}
    ships: Annotated[
        list[Annotated[Json, AfterValidator(_named)]], Field(max_length=limits.SHIPS)
    ] = []
    orders: Annotated[list[Json], Field(max_length=MOST_ORDERS)] = []

    @property
    def game(self) -> RuleSet:
        return game(self.rules)

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(ship["side"] for ship in self.ships))

    @property
    def names(self) -> list[str]:
        return [ship["name"] for ship in self.ships]

    def check(self) -> Scenario:
        return check_scenario(self.model_dump(exclude_none=True))

    def tables(self) -> Json:
        """The tables under its house rules, which must be sound."""
        checker = Checker()
        tables, _ = resolve(checker, self.game, self.house_rules, None)
        checker.finish()
        return tables

    def usable_tables(self) -> Json:
        """The same, or the standard ones while the house rules have faults."""
        tables, sound = resolve(Checker(), self.game, self.house_rules, None)
        return tables if sound else self.game.tables


def read_house_rules(rules: RuleSet, text: str) -> Json:
    """What a house-rules file changes. Its faults have their lines in `text`."""
    checker = Checker()
    tables, _ = resolve(checker, rules, "house rules", None, text)
    checker.finish()
    return changes(rules.tables, tables)


def draft_of(scenario: Scenario) -> Draft:
    return Draft(**{key: value for key, value in asdict(scenario).items() if key != "tables"})
