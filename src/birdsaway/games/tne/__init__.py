"""Fully independent missiles for Traveller: The New Era, on a hex map."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from birdsaway.core.board import BOARDS
from birdsaway.ruleset.interface import RuleSet, Schema

if TYPE_CHECKING:
    from birdsaway.core.choices import ChoiceKind
    from birdsaway.core.fight import Setup
    from birdsaway.core.scenario import Scenario
    from birdsaway.games.tne.schema.design import DesignSpec
    from birdsaway.games.tne.schema.order import OrderSheet
    from birdsaway.games.tne.schema.ship import ShipSheet
    from birdsaway.games.tne.schema.tables import Tables
    from birdsaway.games.tne.schema.view import Position
    from birdsaway.ruleset.choices import Choice
    from birdsaway.ruleset.lookahead.guesswork import Guesswork
    from birdsaway.ruleset.lookahead.sample import Knowledge, Sampler


class Tne(RuleSet["Tables", "DesignSpec", "ShipSheet", "OrderSheet", "Position"]):
    name = "tne"
    title = "Traveller: The New Era"
    letter = "T"
    damage_unit = "points"
    target_keys = ("class", "size_levels")
    board = BOARDS["hex"]
    folder = Path(__file__).parent

    def prepare(
        self, scenario: Scenario[Tables, DesignSpec, ShipSheet, OrderSheet]
    ) -> Setup[OrderSheet, Position]:
        from birdsaway.games.tne.fight import TneSetup

        return TneSetup(scenario)

    def sampler(self, known: Knowledge[Tables, Position]) -> Sampler[OrderSheet, Position]:
        from birdsaway.games.tne.sampler import TneSampler

        return TneSampler(known)

    def guesswork(self, known: Knowledge[Tables, Position]) -> Guesswork:
        from birdsaway.games.tne.guesswork import TneGuesswork

        return TneGuesswork(known, self.samples)

    @cached_property
    def schema(self) -> Schema[Tables, DesignSpec, ShipSheet, OrderSheet]:
        from birdsaway.core.landmarks import landmark_of
        from birdsaway.core.schema import edit_of
        from birdsaway.games.tne.schema import design, missile, order, ship, tables, values, view
        from birdsaway.ruleset.systems import Breakage

        ship_edit = edit_of(ship.ShipSheet, ship.Reveal, Breakage)
        edits = ship_edit, missile.MissileEdit, missile.NewMissile
        return Schema(
            tables.Tables,
            design.DesignSpec,
            ship.ShipSheet,
            order.OrderSheet,
            *edits,
            view.Position,
            landmark_of(values.Place),
        )

    @cached_property
    def choices(self) -> dict[ChoiceKind, Choice]:
        from birdsaway.games.tne.schema.choices import CHOICES

        return CHOICES


if TYPE_CHECKING:
    # RuleSet imports these by name. The assignments make mypy hold each to its protocol.
    from birdsaway.games.tne import captain, cards, checks, designer, forms, odds, planning, preview

    _rules = Tne()
    _rules.captain = captain
    _rules.cards = cards
    _rules.checks = checks
    _rules.designer = designer
    _rules.forms = forms
    _rules.odds = odds
    _rules.planning = planning
    _rules.preview = preview
