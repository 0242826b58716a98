"""The trial loop: rolling out a stretch of seeds, and keeping only the sums."""

import pickle
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from time import perf_counter

from birdsaway.analysis.tally import SAMPLES, Ending, Tally, bloodshed
from birdsaway.core.fight import Fight, MissileEnd, Setup
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import OrderSheet
from birdsaway.core.victory import winners
from birdsaway.games import game
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.rollout import Policy, Rollout

# What tallies the trials, the first seed, and how many seeds on from it. It must pickle.
Trials = tuple[Callable[[int, int], Tally], int, int]


def count_trials(rollout: Rollout, first: int, count: int, judged: Scenario | None = None) -> Tally:
    """Tally `count` seeds from `first`. With `judged`, also count who wins by its goals."""
    disabled: dict[str, int] = {}
    damage: dict[str, int] = {}
    squares: dict[str, int] = {}
    missiles: list[MissileEnd] = []
    fought: list[tuple[Ending, list[MissileEnd]]] = []
    turns = missile_turns = 0
    for seed in range(first, first + count):
        fight = rollout.begin(seed)
        began = fight.turn
        rollout.finish(fight, seed)
        ships, endings = fight.standing(), fight.endings()
        for ship in ships:
            if ship.disabled:
                disabled[ship.id] = disabled.get(ship.id, 0) + 1
            if ship.damage:
                damage[ship.id] = damage.get(ship.id, 0) + ship.damage
                squares[ship.id] = squares.get(ship.id, 0) + ship.damage * ship.damage
        missiles += endings
        turns += fight.turn - began
        missile_turns += (fight.turn - began) * len(endings)
        if judged is not None:
            fought.append(((seed, ships), endings))
    harm = Counter(disabled), Counter(damage), Counter(squares)
    tally = Tally(count, *harm, Counter(missiles), turns, missile_turns)
    if judged is not None:
        _judge(tally, judged, fought)
    return tally


def _judge(tally: Tally, scenario: Scenario, fought: list[tuple[Ending, list[MissileEnd]]]) -> None:
    wins: list[str | None] = []
    squares: dict[str, int] = {}
    for ending, missiles in fought:
        wins += [*winners(scenario.result(ending[1]))] or [None]
        fates = [fate for fate, _ in missiles]
        for fate in set(fates):
            squares[fate] = squares.get(fate, 0) + fates.count(fate) ** 2
    endings = [ending for ending, _ in fought]
    tally.wins, tally.fate_squares = Counter(wins), Counter(squares)
    tally.samples = endings[:SAMPLES]
    tally.extremes = [min(endings, key=bloodshed), max(endings, key=bloodshed)]


class TrialRunner:
    """A scenario made ready to be fought over and over."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.rules: RuleSet = game(scenario.rules)
        self.setup: Setup = self.rules.prepare(scenario)
        self.policy = Policy()
        if scenario.captains:
            self.policy = self.rules.captain.captains(scenario).policy()

    def rollout(self, setup: Setup) -> Rollout:
        return Rollout(lambda _: setup.start(), self.policy, self.scenario.turns)

    def fight(self, seed: int) -> Fight:
        """Return the battle that `run` gives for this seed, as far as anything can still change."""
        return self.rollout(self.setup).fight(seed)

    def tally(self, first: int, count: int) -> Tally:
        return count_trials(self.rollout(self.setup), first, count, self.scenario)


@lru_cache(maxsize=16)
def _runner(packed: bytes) -> TrialRunner:
    return TrialRunner(pickle.loads(packed))


def tally_battles(packed: bytes, first: int, count: int) -> Tally:
    """Fight and judge a pickled scenario."""
    return _runner(packed).tally(first, count)


def tally_with_orders(packed: bytes, more: list[OrderSheet], first: int, count: int) -> Tally:
    """Fight a pickled scenario with `more` orders, for ships and turns that have none."""
    runner = _runner(packed)
    setup = runner.setup.with_orders(runner.scenario.orders + more)
    return count_trials(runner.rollout(setup), first, count)


def run_batch(runs: list[Trials]) -> tuple[list[Tally], float]:
    """Do a worker's task, and return a tally for each run and the seconds that they took."""
    began = perf_counter()
    tallies = [job(first, count) for job, first, count in runs]
    return tallies, perf_counter() - began
