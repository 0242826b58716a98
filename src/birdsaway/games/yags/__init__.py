"""The missiles of YAGS, on an inch-scale table."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from birdsaway.core.board import BOARDS
from birdsaway.ruleset.interface import RuleSet

if TYPE_CHECKING:
    from birdsaway.core.fight import Setup
    from birdsaway.core.scenario import Scenario
    from birdsaway.games.yags.schema.design import DesignSpec
    from birdsaway.games.yags.schema.order import OrderSheet
    from birdsaway.games.yags.schema.ship import ShipSheet
    from birdsaway.games.yags.schema.tables import Tables
    from birdsaway.games.yags.schema.view import Position
    from birdsaway.ruleset.lookahead.guesswork import Guesswork
    from birdsaway.ruleset.lookahead.sample import Knowledge, Sampler


class Yags(RuleSet["Tables", "DesignSpec", "ShipSheet", "OrderSheet", "Position"]):
    name = "yags"
    title = "YAGS"
    letter = "Y"
    damage_unit = "hull boxes"
    target_keys = ("size",)
    board = BOARDS["inch"]
    folder = Path(__file__).parent

    def prepare(
        self, scenario: Scenario[Tables, DesignSpec, ShipSheet, OrderSheet]
    ) -> Setup[OrderSheet, Position]:
        from birdsaway.games.yags.fight import YagsSetup

        return YagsSetup(scenario)

    def sampler(self, known: Knowledge[Tables, Position]) -> Sampler[OrderSheet, Position]:
        from birdsaway.games.yags.sampler import YagsSampler

        return YagsSampler(known)

    def guesswork(self, known: Knowledge[Tables, Position]) -> Guesswork:
        from birdsaway.games.yags.guesswork import YagsGuesswork

        return YagsGuesswork(known, self.samples)


if TYPE_CHECKING:
    # RuleSet imports these by name. The assignments make mypy hold each to its protocol.
    from birdsaway.games.yags import (
        captain,
        cards,
        checks,
        designer,
        forms,
        odds,
        planning,
        preview,
    )
    from birdsaway.games.yags.schema import play

    _rules = Yags()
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
