"""The computer's captains for one scenario."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final, Generic

from birdsaway.captain.computer import Computer
from birdsaway.captain.doctrine import Doctrine, Doctrines
from birdsaway.captain.estimates import Memo
from birdsaway.captain.guesses import GUESSES, MID_TURN_GUESSES, Facts, Guess
from birdsaway.captain.lookout import Lookout
from birdsaway.captain.parts import Parts
from birdsaway.captain.reasons import Reason
from birdsaway.captain.veteran import Veteran, best_answer, trials_for
from birdsaway.captain.view import SideView
from birdsaway.captain.worlds import Supposition, World
from birdsaway.core.choices import Answer, Question
from birdsaway.core.dice import Dice
from birdsaway.core.events import Event
from birdsaway.core.fight import Fight
from birdsaway.core.pieces import Vessel
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import OrderT
from birdsaway.core.views import ViewT
from birdsaway.ruleset.briefs import Brief
from birdsaway.ruleset.captains import COMPUTER, RECKLESS, VETERAN, captains_chooser
from birdsaway.ruleset.script import ScriptedFight

# The veteran looks so many turns ahead.
_HORIZON: Final = 12


class _Post(Generic[OrderT, ViewT]):
    """A side's lookout, and a computer for each view that it has made."""

    def __init__(
        self,
        side: str,
        lookout: Lookout[Any, OrderT, ViewT],
        parts: Parts[Any, Any, Any, OrderT, ViewT],
        estimates: object,
    ) -> None:
        self.side: Final = side
        self.lookout: Final = lookout
        self._parts: Final = parts
        self._estimates: Final = estimates
        self._computers: Final[list[Computer[OrderT]]] = []

    def computer(self, fight: Fight[OrderT, ViewT]) -> Computer[OrderT]:
        view: SideView = self.lookout.look(fight)
        for computer in self._computers:
            if computer.situation.view is view:
                return computer
        self._computers.append(self._parts.computer(view, self._estimates))
        return self._computers[-1]


class ScenarioCaptains(Generic[OrderT, ViewT]):
    def __init__(
        self, scenario: Scenario[Any, Any, Any, OrderT], parts: Parts[Any, Any, Any, OrderT, ViewT]
    ) -> None:
        self._parts: Final = parts
        self._estimates: Final = parts.estimator(scenario.tables)
        self.scenario: Final = scenario
        self.kinds: Final[dict[str, str]] = scenario.captains
        self._any_veteran: Final = VETERAN in self.kinds.values()
        self.last_turn: Final[int] = scenario.turns
        # The veteran's allowance, by what a trial costs; and what it has chosen in each position.
        self.trials: Callable[[int], int] = trials_for
        self._chosen: Final[Memo[Doctrines]] = Memo()
        self._posts: Final[dict[str, _Post[OrderT, ViewT]]] = {}
        self._captained: Final = [(self._post(side), kind) for side, kind in self.kinds.items()]
        self._any_scripted: Final = not self.kinds.keys() >= set(scenario.sides)

    # A side's decisions.

    def computer(self, fight: Fight[OrderT, ViewT], side: str) -> Computer[OrderT]:
        """The side's, with its view brought up to date."""
        return self._post(side).computer(fight)

    def lookout(self, side: str) -> Lookout[Any, OrderT, ViewT]:
        return self._post(side).lookout

    def _post(self, side: str) -> _Post[OrderT, ViewT]:
        if side not in self._posts:
            parts, estimates = self._parts, self._estimates
            self._posts[side] = _Post(side, parts.lookout(self.scenario, side), parts, estimates)
        return self._posts[side]

    def look_ahead(self, view: ViewT, computer: Computer[OrderT]) -> Doctrines:
        """The veteran's choice for each ship."""
        position = (computer.situation.view.side, view, _briefs(computer))
        return self._chosen.recall(position, lambda: self._search(view, computer))

    def _search(self, view: ViewT, computer: Computer[OrderT]) -> Doctrines:
        turn = computer.situation.view.turn
        trials = self._allowance(view, computer, turn)
        if not (trials and computer.take_stock({})):
            return {}
        return Veteran(computer, self._worlds(view, computer, turn, GUESSES, {})).choose(trials)

    def answer(self, fight: Fight[OrderT, ViewT], question: Question) -> Answer:
        computer = self.computer(fight, question["side"])
        moment = self.lookout(question["side"]).moment(fight, question)
        view, turn = moment.view, fight.turn
        trials = self._allowance(view, computer, turn)
        imagine = partial(self._worlds, view, computer, turn, MID_TURN_GUESSES, moment.attacks)
        return best_answer(moment, imagine, trials) if trials else {}

    def _horizon(self, turn: int) -> int:
        """The turns that the veteran plays forward, counting that one."""
        return min(self.last_turn - turn + 1, _HORIZON) if turn <= self.last_turn else _HORIZON

    def _allowance(self, view: ViewT, computer: Computer[OrderT], turn: int) -> int:
        """The trials for a decision in that turn: none, if it has no enemy to play against."""
        if not _enemies(computer):
            return 0
        able = [each for each in computer.commanders if not each.ship.disabled]
        held = sum([supply.stock.held for each in able for supply in each.supplies])
        pieces = 2 * len(view["ships"]) + len(view["missiles"]) + held
        return self.trials(self._horizon(turn) * pieces)

    def _worlds(
        self,
        view: ViewT,
        computer: Computer[OrderT],
        turn: int,
        guesses: Sequence[Guess],
        attacks: dict[str, str],
    ) -> list[World]:
        seen, last = computer.situation.view, turn + self._horizon(turn) - 1
        own = [ship for ship in self.scenario.ships if ship["side"] == seen.side]
        loads = {ship["name"]: ship["magazine"] for ship in own}
        parts, facts = self._parts, Facts(seen.side, _briefs(computer), attacks, loads)
        worlds = []
        for guess in guesses:
            supposed = parts.suppose(view, facts, guess, self._estimates)
            known = Supposition(supposed, self.scenario.tables, seen)
            sheets = [ship["sheet"] for ship in supposed["ships"]]
            scenario = known.scenario(self.scenario.rules, dict(supposed["designs"]), sheets)
            stage, follow = (
                parts.rehearsal(known).stage([]),
                ScenarioCaptains(scenario, parts).follow,
            )
            replies = {name: Doctrine(guess.reply, seen.turn) for name in _enemies(computer)}
            worlds.append(World(scenario, stage, follow, seen, replies, last, parts.tempo))
        return worlds

    def decide(
        self, fight: Fight[OrderT, ViewT], computer: Computer[OrderT], kind: str, given: Doctrines
    ) -> None:
        if kind == RECKLESS:
            computer.decide_recklessly()
        elif kind == VETERAN:
            computer.decide(self.look_ahead(fight.view(computer.situation.view.side), computer))
        else:
            computer.decide(given)

    def orders(self, fight: Fight[OrderT, ViewT], side: str, kind: str) -> list[OrderT]:
        computer = self.computer(fight, side)
        self.decide(fight, computer, kind, {})
        return computer.orders()

    def reasons(self, fight: Fight[OrderT, ViewT], side: str) -> list[Event]:
        computer = self.computer(fight, side)
        if not any(commander.briefed for commander in computer.commanders):
            return []
        computer.decide({})
        briefed = [each for each in computer.commanders if each.briefed and not each.ship.disabled]
        return [Reason(each, self.kinds.get(side) == COMPUTER) for each in briefed]

    # Whole battles.

    def fight_out(self, fight: Fight[OrderT, ViewT], dice: Dice) -> None:
        if self._any_veteran:
            fight.chooser = captains_chooser(self.kinds, partial(self.answer, fight))
        self.follow(fight, dice, {}, self.last_turn)

    def follow(
        self, fight: Fight[OrderT, ViewT], dice: Dice, doctrines: Doctrines, last_turn: int
    ) -> None:
        """Play up to that turn, or for as long as anything can still change."""
        assert isinstance(fight, ScriptedFight)
        ships = list(fight.vessels())
        while fight.turn < last_turn:
            if _one_side_left(ships) and fight.settled():
                return
            self._play(fight, dice, doctrines)

    def _play(
        self, fight: ScriptedFight[Any, OrderT, ViewT], dice: Dice, doctrines: Doctrines
    ) -> None:
        """Run a turn with no log, each captain having been asked to `decide`."""
        due = []
        if self._any_scripted:
            due += [each for each in fight.planned() if each.side not in self.kinds]
        for post, kind in self._captained:
            computer = post.computer(fight)
            self.decide(fight, computer, kind, doctrines)
            for commander in computer.commanders:
                key = commander.order_key()
                if key:
                    order = commander.read.get(key)
                    if order is None:
                        order = fight.read(commander.order(), post.side)
                        commander.remember(key, order)
                    due.append(order)
        fight.carry_out(dice, None, due)


def _briefs(computer: Computer[Any]) -> dict[str, Brief]:
    return {each.ship.name: each.brief for each in computer.commanders}


def _enemies(computer: Computer[Any]) -> list[str]:
    return [each.ship.name for each in computer.situation.targets if each.hostile]


def _one_side_left(ships: list[Vessel]) -> bool:
    side = ""
    for ship in ships:
        if not ship.disabled:
            if side and ship.side != side:
                return False
            side = ship.side
    return True
