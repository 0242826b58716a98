"""The computer's captains for one scenario. Each game says how to read its battles."""

from collections.abc import Callable
from typing import Any, Final, Generic

from birdsaway.captain.computer import Computer
from birdsaway.captain.doctrine import Doctrine, Doctrines
from birdsaway.captain.estimates import Memo
from birdsaway.captain.guesses import GUESSES, Guess
from birdsaway.captain.reasons import Reason
from birdsaway.captain.veteran import Veteran, trials_for
from birdsaway.captain.view import SideView
from birdsaway.captain.worlds import World
from birdsaway.core.dice import Dice
from birdsaway.core.events import Event
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import OrderT
from birdsaway.core.views import ViewT
from birdsaway.ruleset.briefs import Brief
from birdsaway.ruleset.captains import RECKLESS, VETERAN
from birdsaway.ruleset.rehearsal import Stage

# So many orders are remembered for a ship, as the engine holds them.
REMEMBERED: Final = 5000
# The veteran looks so many turns ahead.
_HORIZON: Final = 12


class BaseCaptains(Generic[OrderT, ViewT]):
    def __init__(self, scenario: Scenario[Any, Any, Any, OrderT]) -> None:
        self.scenario: Final = scenario
        self.kinds: Final[dict[str, str]] = scenario.captains
        self.last_turn: Final[int] = scenario.turns
        # The veteran's allowance, by what a trial costs; and what it has chosen in each position.
        self.trials: Callable[[int], int] = trials_for
        self._chosen: Final[Memo[Doctrines]] = Memo()

    def computer(self, fight: Fight[OrderT, ViewT], side: str) -> Computer[OrderT]:
        """The side's, with its view brought up to date."""
        raise NotImplementedError

    def play(self, fight: Fight[OrderT, ViewT], dice: Dice, doctrines: Doctrines) -> None:
        """Run a turn with no log, each captain having been asked to `decide`."""
        raise NotImplementedError

    def one_side_left(self, fight: Fight[OrderT, ViewT]) -> bool:
        raise NotImplementedError

    def suppose(
        self, view: ViewT, seen: SideView, briefs: dict[str, Brief], guess: Guess
    ) -> "tuple[Stage[OrderT, ViewT], BaseCaptains[OrderT, ViewT]]":
        """A battle to rehearse, made of the side's view and that guess; and captains for it."""
        raise NotImplementedError

    def look_ahead(self, view: ViewT, computer: Computer[OrderT]) -> Doctrines:
        """The veteran's choice for each ship."""
        briefs = {each.ship.name: each.brief for each in computer.commanders}
        position = (computer.situation.view.side, view, briefs)
        return self._chosen.recall(position, lambda: self._search(view, computer, briefs))

    def _search(
        self, view: ViewT, computer: Computer[OrderT], briefs: dict[str, Brief]
    ) -> Doctrines:
        situation = computer.situation
        seen, able = situation.view, computer.take_stock({})
        turns = min(situation.turns_left, _HORIZON)
        held = sum([supply.stock.held for each in able for supply in each.supplies])
        trials = self.trials(turns * (2 * len(seen.ships) + len(view["missiles"]) + held))
        enemies = [each.ship for each in situation.targets if each.hostile]
        if not (trials and able and enemies):
            return {}
        worlds = []
        for guess in GUESSES:
            stage, captains = self.suppose(view, seen, briefs, guess)
            replies = {ship.name: Doctrine(guess.reply, seen.turn) for ship in enemies}
            last = seen.turn + turns - 1
            worlds.append(World(captains.scenario, stage, captains.follow, seen, replies, last))
        return Veteran(computer, worlds).choose(trials)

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
        return [Reason(commander) for commander in computer.take_stock({}) if commander.briefed]

    def fight_out(self, fight: Fight[OrderT, ViewT], dice: Dice) -> None:
        self.follow(fight, dice, {}, self.last_turn)

    def follow(
        self, fight: Fight[OrderT, ViewT], dice: Dice, doctrines: Doctrines, last_turn: int
    ) -> None:
        """Play up to that turn, or for as long as anything can still change."""
        while fight.turn < last_turn:
            if self.one_side_left(fight) and fight.settled():
                return
            self.play(fight, dice, doctrines)
