"""The missiles of YAGS, on an inch-scale table."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from birdsaway.core.board import BOARDS
from birdsaway.ruleset.interface import Captain, RuleSet, Schema

if TYPE_CHECKING:
    from birdsaway.core.choices import ChoiceKind
    from birdsaway.core.fight import Setup
    from birdsaway.core.scenario import Scenario
    from birdsaway.games.yags.schema.design import DesignSpec
    from birdsaway.games.yags.schema.order import OrderSheet
    from birdsaway.games.yags.schema.ship import ShipSheet
    from birdsaway.games.yags.schema.tables import Tables
    from birdsaway.games.yags.schema.view import Position
    from birdsaway.ruleset.cards import Cards
    from birdsaway.ruleset.checks import Checks
    from birdsaway.ruleset.choices import Choice
    from birdsaway.ruleset.design import Designer
    from birdsaway.ruleset.forms import Forms
    from birdsaway.ruleset.lookahead.guesswork import Guesswork
    from birdsaway.ruleset.lookahead.sample import Knowledge, Sampler
    from birdsaway.ruleset.odds import Odds
    from birdsaway.ruleset.planning import Planning
    from birdsaway.ruleset.preview import Preview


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

    @cached_property
    def schema(self) -> Schema[Tables, DesignSpec, ShipSheet, OrderSheet]:
        from birdsaway.core.landmarks import landmark_of
        from birdsaway.core.schema import edit_of
        from birdsaway.games.yags.schema import design, missile, order, ship, tables, values, view

        edits = edit_of(ship.ShipSheet, ship.Repairs), missile.MissileEdit, missile.NewMissile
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
        from birdsaway.games.yags.schema.choices import CHOICES

        return CHOICES

    @cached_property
    def checks(self) -> Checks[Tables, DesignSpec, ShipSheet, OrderSheet]:
        from birdsaway.games.yags import checks

        return checks

    @cached_property
    def designer(self) -> Designer[Tables, DesignSpec]:
        from birdsaway.games.yags import designer

        return designer

    @cached_property
    def forms(self) -> Forms[Tables, Position]:
        from birdsaway.games.yags import forms

        return forms

    @cached_property
    def preview(self) -> Preview[Tables, DesignSpec, ShipSheet, OrderSheet, Position]:
        from birdsaway.games.yags import preview

        return preview

    @cached_property
    def odds(self) -> Odds[Tables, DesignSpec, ShipSheet, OrderSheet, Position]:
        from birdsaway.games.yags import odds

        return odds

    @cached_property
    def planning(self) -> Planning[Tables, DesignSpec, ShipSheet, OrderSheet]:
        from birdsaway.games.yags import planning

        return planning

    @cached_property
    def captain(self) -> Captain[Tables, OrderSheet, Position]:
        from birdsaway.games.yags import captain

        return captain

    @cached_property
    def cards(self) -> Cards[Tables, DesignSpec, Position]:
        from birdsaway.games.yags import cards

        return cards
