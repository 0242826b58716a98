"""Fully independent missiles for Traveller: The New Era, on a hex map."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from birdsaway.core.board import BOARDS
from birdsaway.ruleset.interface import RuleSet

if TYPE_CHECKING:
    from birdsaway.core.fight import Setup
    from birdsaway.core.scenario import Scenario
    from birdsaway.games.tne.schema.design import DesignSpec
    from birdsaway.games.tne.schema.order import OrderSheet
    from birdsaway.games.tne.schema.ship import ShipSheet
    from birdsaway.games.tne.schema.tables import Tables
    from birdsaway.games.tne.schema.view import Position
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


if TYPE_CHECKING:
    # RuleSet imports these by name. The assignments make mypy hold each to its protocol.
    from birdsaway.games.tne import captain, cards, checks, designer, forms, odds, planning, preview
    from birdsaway.games.tne.schema import play

    _rules = Tne()
    _rules.captain = captain
    _rules.cards = cards
    _rules.checks = checks
    _rules.designer = designer
    _rules.forms = forms
    _rules.odds = odds
    _rules.planning = planning
    _rules.preview = preview
    _rules.schema = play.SCHEMA
    _rules.choices = play.CHOICES
