"""The computer's captains for one scenario."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Final, Generic, NamedTuple

from birdsaway.captain.commander import Commander
from birdsaway.captain.computer import Computer, says_anything
from birdsaway.captain.doctrine import Doctrines
from birdsaway.captain.lookout import MOST_VIEWS, Lookout
from birdsaway.captain.reasons import Reason, advice_words
from birdsaway.captain.veteran import Veteran
from birdsaway.captain.view import GameView, SideView
from birdsaway.core.board import Board
from birdsaway.core.choices import Answer, Question
from birdsaway.core.dice import Dice
from birdsaway.core.events import Event
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import OrderT
from birdsaway.core.views import ViewT
from birdsaway.ruleset.captains import (
    COMPUTER,
    RECKLESS,
    VETERAN,
    EarlierViews,
    captains_chooser,
    remembered,
)
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.rollout import Policy
from birdsaway.ruleset.script import ScriptedFight

# So many routine orders are kept for a ship.
_MOST_ORDERS: Final = 5000


class Parts(NamedTuple):
    """The parts of a captain that each game provides."""

    rules: RuleSet[Any, Any, Any, Any, Any]
    # From the tables, what its computers need to have worked out.
    estimator: Callable[[Any], Any]
    lookout: Callable[[Any, str, Board], Lookout[Any, Any, Any, Any]]
    # From a side's view and those estimates, its computer.
    computer: Callable[[Any, Any], Computer[Any]]
    # What the veteran would give, beside a win of 1, to have a fleet in action for all the turns
    # ahead. It tells plans apart in a game where most of them end with both fleets wrecked.
    tempo: float


class ScenarioCaptains(Generic[OrderT, ViewT]):
    def __init__(
        self, scenario: Scenario[Any, Any, Any, OrderT], parts: Parts, launches: bool = True
    ) -> None:
        self._parts: Final = parts
        self._launches: Final = launches
        self._estimates: Final = parts.estimator(scenario.tables)
        self.scenario: Final = scenario
        self.kinds: Final[dict[str, str]] = scenario.captains
        self.any_veteran: Final = VETERAN in self.kinds.values()
        self.any_scripted: Final = not self.kinds.keys() >= set(scenario.sides)
        self.veteran: Final = Veteran(parts.rules, scenario, partial(_policies, parts), parts.tempo)
        self._lookouts: Final[dict[str, Lookout[Any, Any, OrderT, ViewT]]] = {}
        self._computers: Final[dict[SideView, Computer[OrderT]]] = {}

    # A side's decisions.

    def lookout(self, side: str) -> Lookout[Any, Any, OrderT, ViewT]:
        if side not in self._lookouts:
            self._lookouts[side] = self._parts.lookout(self.scenario, side, self._parts.rules.board)
        return self._lookouts[side]

    def computer(self, fight: Fight[OrderT, ViewT], side: str) -> Computer[OrderT]:
        """Return a side's computer, with its view brought up to date."""
        view: SideView = self.lookout(side).look(fight)
        computer = self._computers.get(view)
        if computer is None:
            if not self._launches and isinstance(view, GameView):
                for own in view.own:
                    own.magazine.clear()
            if len(self._computers) >= MOST_VIEWS:
                self._computers.clear()
            computer = self._computers[view] = self._parts.computer(view, self._estimates)
        return computer

    def answer(self, fight: Fight[OrderT, ViewT], question: Question) -> Answer:
        computer = self.computer(fight, question["side"])
        moment = self.lookout(question["side"]).moment(fight, question)
        return self.veteran.answer(moment, computer, fight.turn)

    def decided(
        self,
        fight: Fight[OrderT, ViewT],
        side: str,
        kind: str,
        given: Doctrines,
        earlier: Sequence[ViewT],
    ) -> Computer[OrderT]:
        """Return a side's computer once it has decided. Only a Normal one follows `given`."""
        computer = self.computer(fight, side)
        if kind == RECKLESS:
            computer.decide_recklessly()
        elif kind == VETERAN:
            computer.decide(self.veteran.doctrines(fight.view(side), earlier, computer))
        else:
            computer.decide(given)
        return computer

    def orders(
        self, fight: Fight[OrderT, ViewT], side: str, kind: str, earlier: Sequence[ViewT] = ()
    ) -> list[OrderT]:
        return self.decided(fight, side, kind, {}, earlier).orders()

    def reasons(self, fight: Fight[OrderT, ViewT], side: str) -> list[Event]:
        computer = self.computer(fight, side)
        if not any(commander.briefed for commander in computer.commanders):
            return []
        computer.decide({})
        briefed = [each for each in computer.commanders if each.briefed and not each.ship.disabled]
        return [Reason(each, self.kinds.get(side) == COMPUTER) for each in briefed]

    def advise(
        self, fight: Fight[OrderT, ViewT], side: str, earlier: Sequence[ViewT] = ()
    ) -> tuple[list[OrderT], dict[str, str]]:
        computer = self.decided(fight, side, VETERAN, {}, earlier)
        able = [each for each in computer.commanders if not each.ship.disabled]
        return computer.orders(), {each.ship.name: advice_words(each) for each in able}

    # Whole battles.

    def policy(self, given: Mapping[str, list[OrderT]] | None = None) -> Policy:
        return _Captained(self, {}, given or {})

    def without_launches(self) -> "ScenarioCaptains[OrderT, ViewT]":
        return ScenarioCaptains(self.scenario, self._parts, False)


def _policies(parts: Parts, scenario: Scenario) -> Callable[[Doctrines, Doctrines], Policy]:
    """Return a function from the enemy's doctrines and a side's own to the policy of both."""
    captains: ScenarioCaptains[Any, Any] = ScenarioCaptains(scenario, parts)
    return lambda replies, doctrines: _Captained(captains, {**replies, **doctrines}, {})


class _Captained(Policy):
    """The policy in which captains give their sides' orders, and other sides follow the script."""

    def __init__(
        self,
        captains: ScenarioCaptains[Any, Any],
        doctrines: Doctrines,
        given: Mapping[str, list[Any]],
    ) -> None:
        self._captains: Final = captains
        self._doctrines: Final = doctrines
        self._given: Final = given
        # The turn with which each trial begins, and its given orders as the engine holds them.
        self._first_turn = 0
        self._first_orders: list[Any] = []
        # The given orders for later turns, by turn and ship.
        self._later: Final[dict[int, dict[str, Any]]] = {}
        self._earlier: EarlierViews = {}

    def begin(self, fight: Fight[Any, Any]) -> None:
        captains = self._captains
        fight.watched, self._earlier = captains.any_veteran, {}
        if captains.any_veteran:
            fight.chooser = captains_chooser(captains.kinds, partial(captains.answer, fight))
        if self._given and not self._first_turn:
            self._read_given(fight)

    def _read_given(self, fight: Fight[Any, Any]) -> None:
        assert isinstance(fight, ScriptedFight)
        self._first_turn = fight.turn + 1
        for side, orders in self._given.items():
            for order in orders:
                if order["turn"] == self._first_turn:
                    self._first_orders.append(fight.read(order, side))
                else:
                    self._later.setdefault(order["turn"], {})[order["ship"]] = order

    def settled(self, fight: Fight[Any, Any]) -> bool:
        able = {ship.side for ship in fight.vessels() if not ship.disabled}
        return fight.turn >= self._first_turn and len(able) <= 1 and fight.settled()

    def play(self, fight: Fight[Any, Any], dice: Dice) -> None:
        assert isinstance(fight, ScriptedFight)
        captains, turn = self._captains, fight.turn + 1
        first, added = turn == self._first_turn, self._later.get(turn)
        due = self._first_orders.copy() if first else []
        if captains.any_scripted:
            due += [each for each in fight.planned() if each.side not in captains.kinds]
        for side, kind in captains.kinds.items():
            if first and side in self._given:
                continue
            computer = captains.decided(
                fight, side, kind, self._doctrines, self._earlier.get(side, ())
            )
            for commander in computer.commanders:
                due += _read(fight, commander, added.get(commander.ship.name) if added else None)
        if captains.any_veteran:
            self._earlier = remembered(self._earlier, captains.kinds, fight)
        fight.carry_out(dice, None, due)


def _read(
    fight: ScriptedFight[Any, Any, Any], commander: Commander[Any], added: Any
) -> list[object]:
    """Return a ship's order, if any, as the engine holds it, with the keys of any `added` order.

    A routine one is read only once, which takes a third off the time of a forecast.
    """
    key = None if added else commander.routine()
    orders = commander.given.get(key)
    if orders is None:
        sheet = commander.order()
        if added:
            sheet.update(added)
        orders = [fight.read(sheet, commander.ship.side)] if says_anything(sheet) else []
        if key is not None and len(commander.given) < _MOST_ORDERS:
            commander.given[key] = orders
    return orders
