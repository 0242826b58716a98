"""The veteran: it samples battles that fit its side's view, and tries its ideas out in them.

Its work is bounded by a count of trials, so the same views always get the same orders and answers.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle
from math import sqrt
from typing import Any, Final

from birdsaway.captain.computer import Computer
from birdsaway.captain.doctrine import Doctrine, Doctrines, Guns, Missiles, Move
from birdsaway.captain.estimates import Memo
from birdsaway.captain.judge import Judge
from birdsaway.captain.lookout import Moment
from birdsaway.captain.plans import PlanSearch, best_answer
from birdsaway.core.choices import Answer
from birdsaway.core.scenario import Scenario
from birdsaway.ruleset.captains import all_normal
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.hypotheses import Unknowns
from birdsaway.ruleset.lookahead.rollout import Policy
from birdsaway.ruleset.lookahead.sample import Knowledge

# The trials of a decision are `_EFFORT` over the root of what one costs, up to `_MOST_WORK` in all.
_EFFORT: Final = 25_000
_MOST_TRIALS: Final = 2200
_MOST_WORK: Final = 750_000
# Every ship weighs every enemy, so a trial grows far dearer with each so many ships.
_CROWD: Final = 25
# With fewer than this, it keeps to the computer's habits.
_FEWEST_TRIALS: Final = 60
# A choice in mid-turn gets one in so many of a decision's trials, as a turn may bring two.
_CHOICE_SHARE: Final = 3
# It looks so many turns ahead, under so many hypotheses.
_HORIZON: Final = 12
_HYPOTHESES: Final = 8
# How the enemy fights under each hypothesis in turn.
_REPLIES: Final = (
    *[Doctrine()] * 6,
    Doctrine(guns=Guns.DEFEND),
    Doctrine(move=Move.CHARGE, missiles=Missiles.ALL_OUT),
)
# Where a missile is best sent in mid-turn depends on whether its target has the fuel to run.
_MID_TURN_REPLIES: Final = (Doctrine(move=Move.COAST), *_REPLIES[-4:])


def trials_for(cost: int) -> int:
    """Return how many trials to run, or 0 if too few can be afforded.

    `cost` is the number of pieces that one trial moves, times its turns.
    """
    trials = min(_MOST_TRIALS, int(_EFFORT / sqrt(cost)), _MOST_WORK // cost)
    return trials if trials >= _FEWEST_TRIALS else 0


class Veteran:
    """Makes a scenario's decisions by trial.

    `policies` takes a sampled scenario, and returns the policy for its ships under any doctrines.
    """

    def __init__(
        self,
        rules: RuleSet,
        scenario: Scenario[Any, Any, Any, Any],
        policies: Callable[[Scenario], Callable[[Doctrines, Doctrines], Policy]],
        tempo: float,
    ) -> None:
        self._rules, self._scenario, self._policies, self._tempo = rules, scenario, policies, tempo
        # Its allowance, by what a trial costs.
        self.trials: Callable[[int], int] = trials_for
        # Every battle of a simulation begins in the same position.
        self._openings: Memo[Doctrines] = Memo()

    def doctrines(self, view: Any, earlier: Sequence[Any], computer: Computer[Any]) -> Doctrines:
        """Return the doctrine that it chooses for each ship, from the side's views."""
        seen, view = computer.situation.view, _briefed(view, computer)

        def search() -> Doctrines:
            trials = self._allowance(view, computer, seen.turn)
            if not (trials and computer.take_stock({})):
                return {}
            judges = self._judges(view, earlier, computer, seen.turn, _REPLIES)
            return PlanSearch(computer, judges).choose(trials)

        return search() if earlier else self._openings.recall((seen.side, view), search)

    def answer(self, moment: Moment[Any, Any], computer: Computer[Any], turn: int) -> Answer:
        view = _briefed(moment.view, computer)
        # A contact that is attacking a ship is known to be after it.
        view["missiles"] = [
            {**m, "sheet": {**m["sheet"], "target": moment.attacks[m["name"]]}}
            if m["name"] in moment.attacks
            else m
            for m in view["missiles"]
        ]
        imagine = partial(self._judges, view, [], computer, turn, _MID_TURN_REPLIES)
        trials = self._allowance(view, computer, turn)
        return best_answer(moment, imagine, max(1, trials // _CHOICE_SHARE)) if trials else {}

    def _horizon(self, turn: int) -> int:
        """Return how many turns it plays forward from `turn`, counting that turn."""
        left = self._scenario.turns - turn + 1
        return min(left, _HORIZON) if left > 0 else _HORIZON

    def _allowance(self, view: Any, computer: Computer[Any], turn: int) -> int:
        """Return how many trials a decision may take, which is none if no enemy is known."""
        able = [each for each in computer.commanders if not each.ship.disabled]
        held = sum(supply.stock.held for each in able for supply in each.supplies)
        pieces = 2 * len(view["ships"]) + len(view["missiles"]) + held
        crowding = (1 + len(view["ships"]) // _CROWD) ** 2
        return self.trials(self._horizon(turn) * pieces * crowding) if _enemies(computer) else 0

    def _judges(
        self,
        view: Any,
        earlier: Sequence[Any],
        computer: Computer[Any],
        turn: int,
        replies: Sequence[Doctrine],
    ) -> list[Judge]:
        seen, last = computer.situation.view, turn + self._horizon(turn) - 1
        # In a trial its ships would attack a supposed ship, where they can only chase a bogey.
        view, tables, terms = {**view, "bogeys": []}, self._scenario.tables, seen.terms
        known, judges = (
            Knowledge(seen.side, view, tables, terms.last_turn, terms.goals, earlier),
            [],
        )
        wholes = Unknowns(self._rules, known).armed(_HYPOTHESES)
        for whole, reply in zip(wholes, cycle(replies)):
            sampler = self._rules.sampler(known.seeing(whole))
            following = self._policies(all_normal(sampler.scenario, seen.side))
            policy = partial(following, dict.fromkeys(_enemies(computer), reply))
            judges.append(Judge(sampler, policy, seen, last, self._tempo))
        return judges


def _briefed(view: Any, computer: Computer[Any]) -> Any:
    """Return the view with the briefs in force, which a captain knows but its side is not shown."""
    briefs = {each.ship.name: each.brief for each in computer.commanders}
    ships = [
        {**ship, "sheet": {**ship["sheet"], "brief": briefs.get(ship["name"], {})}}
        for ship in view["ships"]
    ]
    return {**view, "ships": ships}


def _enemies(computer: Computer[Any]) -> list[str]:
    return [each.ship.name for each in computer.situation.targets if each.hostile]
