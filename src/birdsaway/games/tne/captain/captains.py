"""The captains of a battle, each behind its side's lookout."""

from typing import Final

from birdsaway.captain.captains import BaseCaptains
from birdsaway.captain.guesses import Guess
from birdsaway.captain.view import SideView
from birdsaway.captain.worlds import Supposition
from birdsaway.core.scenario import Scenario
from birdsaway.games.tne.captain.estimator import estimator
from birdsaway.games.tne.captain.guesses import suppose
from birdsaway.games.tne.captain.lookout import TneLookout
from birdsaway.games.tne.captain.tactics import TneComputer
from birdsaway.games.tne.captain.view import TneView
from birdsaway.games.tne.rehearsal import TneRehearsal
from birdsaway.games.tne.schema.design import Design
from birdsaway.games.tne.schema.order import Order
from birdsaway.games.tne.schema.ship import Ship
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.view import Position
from birdsaway.ruleset.briefs import Brief
from birdsaway.ruleset.rehearsal import Stage


class TneCaptains(BaseCaptains[Order, Position]):
    def __init__(self, scenario: Scenario[Tables, Design, Ship, Order]) -> None:
        super().__init__(scenario)
        self._estimates: Final = estimator(scenario.tables)

    def lookout(self, side: str) -> TneLookout:
        return TneLookout(self.scenario, side)

    def command(self, view: SideView) -> TneComputer:
        assert isinstance(view, TneView)
        return TneComputer(view, self._estimates)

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
        captains = TneCaptains(known.scenario("tne", supposed["designs"], sheets))
        return TneRehearsal(known).stage([]), captains
