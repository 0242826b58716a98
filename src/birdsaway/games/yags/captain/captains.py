"""The captains of a battle, each behind its side's lookout."""

from typing import Final

from birdsaway.captain.captains import BaseCaptains
from birdsaway.captain.doctrine import Doctrines
from birdsaway.captain.guesses import Guess
from birdsaway.captain.view import SideView
from birdsaway.captain.worlds import Supposition
from birdsaway.core.dice import Dice
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.games.yags.captain.estimator import estimator
from birdsaway.games.yags.captain.guesses import suppose
from birdsaway.games.yags.captain.lookout import Lookout
from birdsaway.games.yags.captain.tactics import YagsComputer
from birdsaway.games.yags.captain.view import YagsView
from birdsaway.games.yags.fight import YagsFight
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
        self._lookouts: Final[dict[str, Lookout]] = {}
        self._computers: Final[dict[YagsView, YagsComputer]] = {}

    def _fight(self, fight: Fight[Order, Position]) -> YagsFight:
        assert isinstance(fight, YagsFight)
        return fight

    def computer(self, fight: Fight[Order, Position], side: str) -> YagsComputer:
        lookout = self._lookouts.get(side)
        if lookout is None:
            lookout = self._lookouts[side] = Lookout(self.scenario, side)
        view = lookout.look(self._fight(fight).battle)
        computer = self._computers.get(view)
        if computer is None:
            computer = self._computers[view] = YagsComputer(view, self._estimates)
        return computer

    def play(self, fight: Fight[Order, Position], dice: Dice, doctrines: Doctrines) -> None:
        fought, kinds = self._fight(fight), self.kinds
        due = [
            each for each in fought.setup.script.planned(fight.turn + 1) if each.side not in kinds
        ]
        for side, kind in kinds.items():
            computer = self.computer(fight, side)
            self.decide(fight, computer, kind, doctrines)
            for commander in computer.crew:
                key = commander.order_key()
                if key:
                    order = commander.read.get(key)
                    if order is None:
                        order = fought.read(commander.order(), side)
                        commander.remember(key, order)
                    due.append(order)
        fought.carry_out(dice, None, due)

    def suppose(
        self, view: Position, seen: SideView, briefs: dict[str, Brief], guess: Guess
    ) -> tuple[Stage[Order, Position], BaseCaptains[Order, Position]]:
        supposed = suppose(view, seen.side, briefs, guess, self._estimates)
        known = Supposition(supposed, self._estimates.tables, seen)
        sheets = [ship["sheet"] for ship in supposed["ships"]]
        captains = YagsCaptains(known.scenario("yags", supposed["designs"], sheets))
        return YagsRehearsal(known).stage([]), captains

    def one_side_left(self, fight: Fight[Order, Position]) -> bool:
        side = ""
        for ship in self._fight(fight).battle.in_order:
            if not ship.disabled:
                if side and ship.side != side:
                    return False
                side = ship.side
        return True
