"""The interface that a rule set meets: a folder of modules with set names, loaded when used."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, cast

from birdsaway.core.board import Board
from birdsaway.core.data import Json
from birdsaway.core.options import spell_options

if TYPE_CHECKING:
    from birdsaway.core.book import Rule
    from birdsaway.core.console import Console, Field
    from birdsaway.core.design import DesignSheet
    from birdsaway.core.fight import Setup
    from birdsaway.core.forms import Forms
    from birdsaway.core.salvo import Odds
    from birdsaway.core.scenario import Scenario
    from birdsaway.core.sheets import Sheets
    from birdsaway.core.tactics import Tactics
    from birdsaway.core.views import Position


class Book(Protocol):
    RULES: tuple[Rule, ...]
    CREDIT: str


class Engine(Protocol):
    def prepare(self, scenario: Scenario) -> Setup: ...


class Words(Protocol):
    def describe(self, kind: str, facts: Json) -> str:
        """An event as a sentence that shows its working, without the rule's number."""


class Designer(Protocol):
    """It does without pydantic, so that the command answers at once."""

    def fields(self, tables: Json) -> list[Field]: ...

    def design(self, tables: Json, wanted: Json) -> DesignSheet:
        """`wanted` has every field, properly spelled. An illegal design raises `Illegal`."""


class Captain(Protocol):
    def decide(
        self, kind: str, side: str, view: Position, tables: Json, victory: list[Json]
    ) -> list[Json]:
        """Legal orders for the side's next turn, as a `Scenario` holds them. It rolls no dice."""


@dataclass(frozen=True)
class RuleSet:
    """`letter` starts its rule numbers; `damage_unit` is what a ship's damage is counted in."""

    name: str
    title: str
    letter: str
    damage_unit: str
    board: Board
    package: str

    def _module(self, name: str) -> Any:
        return import_module(f"{self.package}.{name}")

    def read(self, file: str) -> Json:
        """One of the rule set's TOML data files."""
        folder = Path(import_module(self.package).__path__[0])
        return tomllib.loads((folder / file).read_text(encoding="utf-8"))

    @cached_property
    def _table_file(self) -> Json:
        return self.read("tables.toml")

    @cached_property
    def tables(self) -> Json:
        """Every number in the game, before house rules. Shared, so never change it."""
        return {name: table for name, table in self._table_file.items() if name != "about"}

    @property
    def about_tables(self) -> Json:
        """For each table: `rule`, `standing`, `note`, and `standings` for entries that differ."""
        return cast("Json", self._table_file["about"])

    @cached_property
    def book(self) -> Book:
        return cast("Book", self._module("book"))

    @cached_property
    def engine(self) -> Engine:
        return cast("Engine", self._module("engine.fight"))

    @cached_property
    def words(self) -> Words:
        return cast("Words", self._module("words"))

    @cached_property
    def forms(self) -> Forms:
        return cast("Forms", self._module("forms"))

    @cached_property
    def designer(self) -> Designer:
        return cast("Designer", self._module("designer"))

    def design(self, tables: Json, typed: Mapping[str, object]) -> DesignSheet:
        """The sheet for a design as someone typed it."""
        wanted = spell_options(self.designer.fields(tables), typed, self.title)
        return self.designer.design(tables, wanted)

    @cached_property
    def odds(self) -> Odds:
        return cast("Odds", self._module("odds"))

    @cached_property
    def tactics(self) -> Tactics:
        return cast("Tactics", self._module("tactics"))

    @cached_property
    def console(self) -> Console:
        return cast("Console", self._module("console"))

    @cached_property
    def captain(self) -> Captain:
        return cast("Captain", self._module("captain"))

    @cached_property
    def sheets(self) -> Sheets:
        return cast("Sheets", self._module("sheets"))
