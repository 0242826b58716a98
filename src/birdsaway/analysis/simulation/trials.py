"""The trial loop: rolling out a stretch of seeds, and keeping only the sums."""

import pickle
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from time import perf_counter
from typing import Final, NamedTuple

from birdsaway.analysis.simulation.tally import SAMPLES, Ending, Tally, bloodshed
from birdsaway.core import dice
from birdsaway.core.data import Json
from birdsaway.core.fight import Fight, MissileEnd, Setup
from birdsaway.core.scenario import Scenario
from birdsaway.core.scoring import Scorer
from birdsaway.core.sheets import OrderSheet
from birdsaway.games import game
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.rollout import Policy, Rollout

COMPILED: Final = not dice.__file__.endswith((".py", ".pyc"))

# Tallies so many trials from a first seed.
TrialJob = Callable[[int, int], Tally]
# A job that can be pickled, with the first seed and the count to give it.
Trials = tuple[TrialJob, int, int]

# The costs, in moves of a missile, of setting out a battle and its pieces, and of a ship's turn.
_NEW_BATTLE: Final = 1
_NEW_SHIP: Final = 12
_NEW_MISSILE: Final = 28
_SHIPS_TURN: Final = 2
# A turn takes so many times as long when captains think about it.
_THINKING: Final = 3
# It takes as long again for each so many ships that might see a piece or fire on it.
_CROWD: Final = 25


class Midway(NamedTuple):
    """A battle's true state, and by side any orders handed in for the coming turn."""

    state: Json
    given: dict[str, list[OrderSheet]]


def count_trials(rollout: Rollout, seeds: range, judged: Scenario | None = None) -> Tally:
    """Tally a trial for each seed. With `judged`, also count who wins by its goals."""
    disabled: dict[str, int] = {}
    damage: dict[str, int] = {}
    squares: dict[str, int] = {}
    missiles: list[MissileEnd] = []
    fought: list[tuple[Ending, list[MissileEnd]]] = []
    turns = work = 0
    for seed in seeds:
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
        work += _work(len(ships), len(endings), fight.turn - began, rollout.captained)
        if judged is not None:
            fought.append(((seed, ships), endings))
    harm = Counter(disabled), Counter(damage), Counter(squares)
    tally = Tally(len(seeds), *harm, Counter(missiles), turns, work)
    if judged is not None:
        _judge(tally, judged, fought)
    return tally


def _work(ships: int, missiles: int, turns: int, captained: bool) -> int:
    """Estimate how long a trial took, in moves of a missile."""
    each_turn = (missiles + ships * _SHIPS_TURN) * (_THINKING if captained else 1)
    setting_out = _NEW_BATTLE + ships * _NEW_SHIP + missiles * _NEW_MISSILE
    return setting_out + turns * each_turn * (_CROWD + ships) // _CROWD


def _judge(tally: Tally, scenario: Scenario, fought: list[tuple[Ending, list[MissileEnd]]]) -> None:
    scorer = Scorer(scenario.victory, scenario.alliances)
    wins: list[str | None] = []
    squares: dict[str, int] = {}
    for ending, missiles in fought:
        wins += [*scorer.winners(ending[1])] or [None]
        fates = [fate for fate, _ in missiles]
        for fate in set(fates):
            squares[fate] = squares.get(fate, 0) + fates.count(fate) ** 2
    endings = [ending for ending, _ in fought]
    tally.wins, tally.fate_squares = Counter(wins), Counter(squares)
    tally.samples = endings[:SAMPLES]
    tally.extremes = [min(endings, key=bloodshed), max(endings, key=bloodshed)]


class TrialRunner:
    """A scenario made ready to be fought over and over, from its start or from `midway`."""

    def __init__(self, scenario: Scenario, midway: Midway | None = None) -> None:
        self.scenario = scenario
        self.rules: RuleSet = game(scenario.rules)
        self.setup: Setup = self.rules.prepare(scenario)
        self.policy = Policy()
        if scenario.captains:
            given = None if midway is None else midway.given
            self.policy = self.rules.captain.captains(scenario).policy(given)
        self._state: Json | None = None if midway is None else midway.state
        self._like: Fight | None = None if midway is None else self.setup.resume(midway.state)

    def start(self, setup: Setup) -> Fight:
        state = self._state
        return setup.start() if state is None else setup.resume(state, self._like)

    def rollout(self, setup: Setup) -> Rollout:
        return Rollout(lambda _: self.start(setup), self.policy, self.scenario.turns)

    def fight(self, seed: int) -> Fight:
        """Return the battle that `run` gives for this seed, as far as anything can still change."""
        return self.rollout(self.setup).fight(seed)

    def tally(self, first: int, count: int) -> Tally:
        return count_trials(self.rollout(self.setup), range(first, first + count), self.scenario)


def pack(scenario: Scenario, midway: Midway | None = None) -> bytes:
    """Return what a worker needs to make a `TrialRunner`."""
    return pickle.dumps((scenario, midway))


@lru_cache(maxsize=16)
def _runner(packed: bytes) -> TrialRunner:
    scenario, midway = pickle.loads(packed)
    return TrialRunner(scenario, midway)


def tally_battles(packed: bytes, first: int, count: int) -> Tally:
    """Fight and judge a packed scenario."""
    return _runner(packed).tally(first, count)


def tally_with_orders(packed: bytes, more: list[OrderSheet], first: int, count: int) -> Tally:
    """Fight a packed scenario with `more` orders, for ships and turns that have none."""
    runner = _runner(packed)
    setup = runner.setup.with_orders(runner.scenario.orders + more)
    return count_trials(runner.rollout(setup), range(first, first + count))


def run_batch(runs: list[Trials]) -> tuple[list[Tally], float]:
    """Do a worker's task, and return a tally for each run and the seconds that they took."""
    began = perf_counter()
    tallies = [job(first, count) for job, first, count in runs]
    return tallies, perf_counter() - began
