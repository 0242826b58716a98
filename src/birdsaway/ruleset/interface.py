"""The interface that a game meets. Each part of it is loaded when it is first used."""

from __future__ import annotations

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Protocol

from birdsaway.core.board import Board
from birdsaway.core.choices import ChoiceKind
from birdsaway.core.data import Json
from birdsaway.core.sheets import DesignT, Landmark, OrderT, ShipT, TablesT
from birdsaway.core.views import Position, ViewT

if TYPE_CHECKING:
    from birdsaway.core.choices import Answer, Question
    from birdsaway.core.events import Event
    from birdsaway.core.fight import Fight, Setup
    from birdsaway.core.scenario import Scenario
    from birdsaway.ruleset.cards import Cards, Designer
    from birdsaway.ruleset.checks import Checks
    from birdsaway.ruleset.choices import Choice
    from birdsaway.ruleset.forms import Forms
    from birdsaway.ruleset.lookahead.guesswork import Guesswork
    from birdsaway.ruleset.lookahead.rollout import Policy
    from birdsaway.ruleset.lookahead.sample import Knowledge, Sampler
    from birdsaway.ruleset.odds import Odds
    from birdsaway.ruleset.planning import Planning
    from birdsaway.ruleset.preview import Preview
    from birdsaway.ruleset.rulebook import Book
    from birdsaway.ruleset.tables import AboutTable


@dataclass(frozen=True)
class Schema(Generic[TablesT, DesignT, ShipT, OrderT]):
    """The TypedDict that declares each thing that can be typed for a game, and its view."""

    tables: type[TablesT]
    design: type[DesignT]
    ship: type[ShipT]
    order: type[OrderT]
    # What the referee may change of a ship, change of a missile, and say of a new missile.
    ship_edit: type[Any]
    missile_edit: type[Any]
    new_missile: type[Any]
    view: type[Position]
    landmark: type[Landmark]


class Captains(Protocol[OrderT, ViewT]):
    """A scenario's computer captains. They roll no dice, so the same views get the same answer."""

    def orders(
        self, fight: Fight[OrderT, ViewT], side: str, kind: str, earlier: Sequence[ViewT] = ()
    ) -> list[OrderT]:
        """Return legal orders for the side's next turn, as a `Scenario` holds them.

        Only the veteran reads `earlier`, which are the side's views of the turns before this.
        """

    def answer(self, fight: Fight[OrderT, ViewT], question: Question) -> Answer:
        """Return the veteran's answer to a question that the fight has just put."""

    def reasons(self, fight: Fight[OrderT, ViewT], side: str) -> list[Event]: ...

    def advise(
        self, fight: Fight[OrderT, ViewT], side: str, earlier: Sequence[ViewT] = ()
    ) -> tuple[list[OrderT], dict[str, str]]:
        """Return the veteran's orders for the side, and a sentence for each ship in action."""

    def policy(self, given: Mapping[str, list[OrderT]] | None = None) -> Policy:
        """Return the policy in which each captain gives its `orders` and any `answer`.

        A side with `given` orders follows those alone in the coming turn. Any for a later turn are
        added to its captain's.
        """

    def without_launches(self) -> Captains[OrderT, ViewT]:
        """Return the same captains, fighting as if their magazines were empty."""


class Captain(Protocol[TablesT, OrderT, ViewT]):
    """A rule set's `captain` package."""

    def captains(
        self, scenario: Scenario[TablesT, Any, Any, OrderT]
    ) -> Captains[OrderT, ViewT]: ...


def _module(name: str, part: str = "") -> Any:
    """Return a property that imports a game's module, or a `part` of it, when it is first read."""

    def load(rules: object) -> Any:
        module = import_module(f"{type(rules).__module__}.{name}")
        return getattr(module, part) if part else module

    return cached_property(load)


class RuleSet(ABC, Generic[TablesT, DesignT, ShipT, OrderT, ViewT]):
    name: str
    title: str
    # What its rule numbers start with, and what a ship's damage is counted in.
    letter: str
    damage_unit: str
    board: Board
    # The keys of a ship that decide how missiles find and hit it. Companion play asks for them.
    target_keys: tuple[str, ...]
    # Where its data files are.
    folder: Path

    # The modules of these names in the game's package.
    checks: Checks[TablesT, DesignT, ShipT, OrderT] = _module("checks")
    designer: Designer[TablesT, DesignT] = _module("designer")
    forms: Forms[TablesT, ViewT] = _module("forms")
    preview: Preview[TablesT, DesignT, OrderT, ViewT] = _module("preview")
    odds: Odds[TablesT, DesignT, ShipT, OrderT, ViewT] = _module("odds")
    planning: Planning[TablesT, DesignT, ShipT, OrderT] = _module("planning")
    captain: Captain[TablesT, OrderT, ViewT] = _module("captain")
    cards: Cards[TablesT, DesignT, ViewT] = _module("cards")
    schema: Schema[TablesT, DesignT, ShipT, OrderT] = _module("schema.play", "SCHEMA")
    # The choices that a side may ask to make in mid-turn.
    choices: Mapping[ChoiceKind, Choice] = _module("schema.play", "CHOICES")

    def read(self, file: str) -> Json:
        return tomllib.loads((self.folder / file).read_text(encoding="utf-8"))

    @cached_property
    def _table_file(self) -> tuple[Any, Any]:
        tables = self.read("tables.toml")
        return tables, tables.pop("about")

    @cached_property
    def samples(self) -> Json:
        """The game's sample ships and missiles, as typed.

        Callers share them, so never change them.
        """
        return self.read("samples.toml")

    @property
    def tables(self) -> TablesT:
        """Every number in the game, before house rules.

        Callers share them, so never change them.
        """
        tables: TablesT = self._table_file[0]
        return tables

    @property
    def about_tables(self) -> dict[str, AboutTable]:
        about: dict[str, AboutTable] = self._table_file[1]
        return about

    @abstractmethod
    def prepare(self, scenario: Scenario[TablesT, DesignT, ShipT, OrderT]) -> Setup[OrderT, ViewT]:
        """Return the scenario made ready to fight."""

    @abstractmethod
    def sampler(self, known: Knowledge[TablesT, ViewT]) -> Sampler[OrderT, ViewT]:
        """Return a dealer of fights that fit what a side knows."""

    @abstractmethod
    def guesswork(self, known: Knowledge[TablesT, ViewT]) -> Guesswork:
        """Return what a side can tell of its contacts and bogeys."""

    @cached_property
    def book(self) -> Book:
        from birdsaway.ruleset.rulebook import Book

        return Book(self.folder / "rules.md", self.tables)
