"""The captains of a battle, each behind its side's lookout."""

from typing import Final

from birdsaway.captain.captains import BaseCaptains
from birdsaway.captain.guesses import Guess
from birdsaway.captain.view import SideView
from birdsaway.captain.worlds import Supposition
from birdsaway.core.scenario import Scenario
from birdsaway.games.yags.captain.estimator import estimator
from birdsaway.games.yags.captain.guesses import suppose
from birdsaway.games.yags.captain.lookout import YagsLookout
from birdsaway.games.yags.captain.tactics import YagsComputer
from birdsaway.games.yags.captain.view import YagsView
from birdsaway.games.yags.rehearsal import YagsRehearsal
from birdsaway.games.yags.schema.design import Design
from birdsaway.games.yags.schema.order import Order
from birdsaway.games.yags.schema.ship import Ship
from birdsaway.games.yags.schema.tables import Tables
from birdsaway.games.yags.schema.view import Position
from birdsaway.ruleset.briefs import Brief
from birdsaway.ruleset.rehearsal import Stage


class YagsCaptains(BaseCaptains[Order, Position]):
    def __init__(self, scenario: Scenario[Tables, Design, Ship, Order]) -> None:
        super().__init__(scenario)
        self._estimates: Final = estimator(scenario.tables)

    def lookout(self, side: str) -> YagsLookout:
        return YagsLookout(self.scenario, side)

    def command(self, view: SideView) -> YagsComputer:
        assert isinstance(view, YagsView)
        return YagsComputer(view, self._estimates)

    def suppose(
        self,
        view: Position,
        seen: SideView,
        briefs: dict[str, Brief],
        guess: Guess,
        attacks: dict[str, str],
    ) -> tuple[Stage[Order, Position], BaseCaptains[Order, Position]]:
        supposed = suppose(view, seen.side, briefs, guess, attacks, self._estimates)
        known = Supposition(supposed, self._estimates.tables, seen)
        sheets = [ship["sheet"] for ship in supposed["ships"]]
        captains = YagsCaptains(known.scenario("yags", supposed["designs"], sheets))
        return YagsRehearsal(known).stage([]), captains
