"""The computer's captains for one scenario."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Final, Generic, TypeVar

from birdsaway.captain.computer import Computer
from birdsaway.captain.doctrine import Doctrine, Doctrines
from birdsaway.captain.estimates import Memo
from birdsaway.captain.guesses import GUESSES, MID_TURN_GUESSES, Facts, Guess
from birdsaway.captain.judge import Judge
from birdsaway.captain.lookout import Lookout, SeenT
from birdsaway.captain.reasons import Reason, advice_words
from birdsaway.captain.veteran import Veteran, best_answer, trials_for
from birdsaway.captain.view import GameView, SideView
from birdsaway.core.choices import Answer, Question
from birdsaway.core.dice import Dice
from birdsaway.core.events import Event
from birdsaway.core.fight import Fight
from birdsaway.core.pieces import Vessel
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import OrderT, TablesT
from birdsaway.core.views import ViewT
from birdsaway.ruleset.captains import COMPUTER, RECKLESS, VETERAN, all_normal, captains_chooser
from birdsaway.ruleset.keys import Brief
from birdsaway.ruleset.lookahead.rollout import Policy
from birdsaway.ruleset.lookahead.sample import Knowledge, Sampler
from birdsaway.ruleset.script import ScriptedFight

# What a game's captains have worked out from its tables.
EstimatesT = TypeVar("EstimatesT")
# The veteran looks so many turns ahead.
_HORIZON: Final = 12
# A side's computers are kept for so many of its latest views.
_MOST_COMPUTERS: Final = 32


class Parts(Generic[EstimatesT, SeenT, TablesT, OrderT, ViewT]):
    """The parts of a captain that each game provides.

    `suppose` gives a side's view with a guess in place of each enemy secret.

    `tempo` is what the veteran would give, beside a win of 1, to have a fleet in action for all the
    turns ahead. It tells plans apart in a game where most of them end with both fleets wrecked.
    """

    def __init__(
        self,
        estimator: Callable[[TablesT], EstimatesT],
        lookout: Callable[
            [Scenario[TablesT, Any, Any, OrderT], str], Lookout[SeenT, OrderT, ViewT]
        ],
        computer: Callable[[SeenT, EstimatesT], Computer[OrderT]],
        suppose: Callable[[ViewT, Facts, Guess, EstimatesT], ViewT],
        sampler: Callable[[Knowledge[TablesT, ViewT]], Sampler[OrderT, ViewT]],
        tempo: float = 0.0,
    ) -> None:
        self.estimator: Final = estimator
        self.lookout: Final = lookout
        self.computer: Final = computer
        self.suppose: Final = suppose
        self.sampler: Final = sampler
        self.tempo: Final = tempo


class _Post(Generic[OrderT, ViewT]):
    """A side's lookout, and a computer for each view that it has made."""

    def __init__(
        self,
        side: str,
        lookout: Lookout[Any, OrderT, ViewT],
        parts: Parts[Any, Any, Any, OrderT, ViewT],
        estimates: object,
        launches: bool,
    ) -> None:
        self.side: Final = side
        self.lookout: Final = lookout
        self._parts: Final = parts
        self._estimates: Final = estimates
        self._launches: Final = launches
        self._computers: Final[list[Computer[OrderT]]] = []

    def computer(self, fight: Fight[OrderT, ViewT]) -> Computer[OrderT]:
        view: SideView = self.lookout.look(fight)
        for computer in self._computers:
            if computer.situation.view is view:
                return computer
        if not self._launches and isinstance(view, GameView):
            for own in view.own:
                own.magazine.clear()
        del self._computers[:-_MOST_COMPUTERS]
        self._computers.append(self._parts.computer(view, self._estimates))
        return self._computers[-1]


class ScenarioCaptains(Generic[OrderT, ViewT]):
    def __init__(
        self,
        scenario: Scenario[Any, Any, Any, OrderT],
        parts: Parts[Any, Any, Any, OrderT, ViewT],
        launches: bool = True,
    ) -> None:
        self._parts: Final = parts
        self._launches: Final = launches
        self._estimates: Final = parts.estimator(scenario.tables)
        self.scenario: Final = scenario
        self.kinds: Final[dict[str, str]] = scenario.captains
        self.any_veteran: Final = VETERAN in self.kinds.values()
        self._last_turn: Final[int] = scenario.turns
        # The veteran's allowance, by what a trial costs; and what it has chosen in each position.
        self.trials: Callable[[int], int] = trials_for
        self._chosen: Final[Memo[Doctrines]] = Memo()
        self._posts: Final[dict[str, _Post[OrderT, ViewT]]] = {}
        self.captained: Final = [(self._post(side), kind) for side, kind in self.kinds.items()]
        self.any_scripted: Final = not self.kinds.keys() >= set(scenario.sides)

    # A side's decisions.

    def computer(self, fight: Fight[OrderT, ViewT], side: str) -> Computer[OrderT]:
        """Return a side's computer, with its view brought up to date."""
        return self._post(side).computer(fight)

    def lookout(self, side: str) -> Lookout[Any, OrderT, ViewT]:
        return self._post(side).lookout

    def _post(self, side: str) -> _Post[OrderT, ViewT]:
        if side not in self._posts:
            lookout = self._parts.lookout(self.scenario, side)
            self._posts[side] = _Post(side, lookout, self._parts, self._estimates, self._launches)
        return self._posts[side]

    def look_ahead(self, view: ViewT, computer: Computer[OrderT]) -> Doctrines:
        """Return the doctrine that the veteran chooses for each ship."""
        position = (computer.situation.view.side, view, _briefs(computer))
        return self._chosen.recall(position, lambda: self._search(view, computer))

    def _search(self, view: ViewT, computer: Computer[OrderT]) -> Doctrines:
        turn = computer.situation.view.turn
        trials = self._allowance(view, computer, turn)
        if not (trials and computer.take_stock({})):
            return {}
        return Veteran(computer, self._judges(view, computer, turn, GUESSES, {})).choose(trials)

    def answer(self, fight: Fight[OrderT, ViewT], question: Question) -> Answer:
        computer = self.computer(fight, question["side"])
        moment = self.lookout(question["side"]).moment(fight, question)
        view, turn = moment.view, fight.turn
        trials = self._allowance(view, computer, turn)
        imagine = partial(self._judges, view, computer, turn, MID_TURN_GUESSES, moment.attacks)
        return best_answer(moment, imagine, trials) if trials else {}

    def _horizon(self, turn: int) -> int:
        """Return how many turns the veteran plays forward from `turn`, counting that turn."""
        return min(self._last_turn - turn + 1, _HORIZON) if turn <= self._last_turn else _HORIZON

    def _allowance(self, view: ViewT, computer: Computer[OrderT], turn: int) -> int:
        """Return how many trials a decision may take, which is none if no enemy is known."""
        if not _enemies(computer):
            return 0
        able = [each for each in computer.commanders if not each.ship.disabled]
        held = sum([supply.stock.held for each in able for supply in each.supplies])
        pieces = 2 * len(view["ships"]) + len(view["missiles"]) + held
        return self.trials(self._horizon(turn) * pieces)

    def _judges(
        self,
        view: ViewT,
        computer: Computer[OrderT],
        turn: int,
        guesses: Sequence[Guess],
        attacks: dict[str, str],
    ) -> list[Judge]:
        seen, last = computer.situation.view, turn + self._horizon(turn) - 1
        own = [ship for ship in self.scenario.ships if ship["side"] == seen.side]
        loads = {ship["name"]: ship["magazine"] for ship in own}
        parts, facts = self._parts, Facts(seen.side, _briefs(computer), attacks, loads)
        terms = seen.terms
        judges = []
        for guess in guesses:
            supposed = parts.suppose(view, facts, guess, self._estimates)
            known = Knowledge(
                seen.side, supposed, self.scenario.tables, terms.last_turn, terms.goals
            )
            sampler = parts.sampler(known)
            captains = ScenarioCaptains(all_normal(sampler.scenario, seen.side), parts)
            replies = {name: Doctrine(guess.reply, seen.turn) for name in _enemies(computer)}
            policy = partial(captains.following, replies)
            judges.append(Judge(sampler, policy, seen, last, parts.tempo))
        return judges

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

    def advise(self, fight: Fight[OrderT, ViewT], side: str) -> tuple[list[OrderT], dict[str, str]]:
        computer = self.computer(fight, side)
        self.decide(fight, computer, VETERAN, {})
        able = [each for each in computer.commanders if not each.ship.disabled]
        return computer.orders(), {each.ship.name: advice_words(each) for each in able}

    # Whole battles.

    def policy(self, given: Mapping[str, list[OrderT]] | None = None) -> Policy:
        return _Captained(self, {}, given or {})

    def without_launches(self) -> "ScenarioCaptains[OrderT, ViewT]":
        return ScenarioCaptains(self.scenario, self._parts, False)

    def following(self, replies: Doctrines, doctrines: Doctrines) -> Policy:
        """Return the policy in which the enemy's ships and the side's own depart from habit."""
        return _Captained(self, {**replies, **doctrines}, {})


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

    def begin(self, fight: Fight[Any, Any]) -> None:
        captains = self._captains
        fight.watched = captains.any_veteran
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
        begun = fight.turn >= self._first_turn
        return begun and _one_side_left(fight.vessels()) and fight.settled()

    def play(self, fight: Fight[Any, Any], dice: Dice) -> None:
        assert isinstance(fight, ScriptedFight)
        captains, turn = self._captains, fight.turn + 1
        first, added = turn == self._first_turn, self._later.get(turn)
        due = self._first_orders.copy() if first else []
        if captains.any_scripted:
            due += [each for each in fight.planned() if each.side not in captains.kinds]
        for post, kind in captains.captained:
            if first and post.side in self._given:
                continue
            computer = post.computer(fight)
            captains.decide(fight, computer, kind, self._doctrines)
            for commander in computer.commanders:
                key = commander.order_key()
                if added is not None and commander.ship.name in added:
                    sheet = {**commander.order(), **added[commander.ship.name]}
                    due.append(fight.read(sheet, post.side))
                elif key:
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


def _one_side_left(ships: Sequence[Vessel]) -> bool:
    side = ""
    for ship in ships:
        if not ship.disabled:
            if side and ship.side != side:
                return False
            side = ship.side
    return True
