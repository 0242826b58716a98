"""The trial loop: whole battles with no log, and only their sums kept."""

import pickle
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from time import perf_counter
from typing import TypeVar

from birdsaway.analysis.tally import SAMPLES, ShipTally, Tally, severity
from birdsaway.core.dice import SeededDice
from birdsaway.core.fight import Fight, Setup
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import OrderSheet
from birdsaway.core.standing import ShipStatus
from birdsaway.core.victory import winners
from birdsaway.games import game
from birdsaway.ruleset.captains import VETERAN
from birdsaway.ruleset.interface import RuleSet

T = TypeVar("T")
# What tallies the trials, the first seed, and how many seeds on from it. It must pickle.
Trials = tuple[Callable[[int, int], T], int, int]


class TrialRunner:
    """A scenario made ready to be fought over and over."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.rules: RuleSet = game(scenario.rules)
        self.setup: Setup = self.rules.prepare(scenario)
        self.turns: int = scenario.turns
        self.looks_ahead = VETERAN in scenario.captains.values()
        self.captains = self.rules.captain.captains(scenario) if scenario.captains else None

    def fight(self, seed: int) -> Fight:
        """The battle that `run` gives for this seed, as far as anything can still change."""
        return self._fought(self.setup, seed)

    def _fought(self, setup: Setup, seed: int) -> Fight:
        fight = setup.start()
        fight.watched = self.looks_ahead
        dice = SeededDice(seed)
        if self.captains is not None:
            self.captains.fight_out(fight, dice)
            return fight
        while fight.turn < self.turns and not fight.settled():
            fight.play(dice, None, None)
        return fight

    def tally(self, first: int, count: int) -> Tally:
        tally = Tally(count)
        endings: list[tuple[int, list[ShipStatus]]] = []
        fates: list[str] = []
        fate_squares: dict[str, int] = {}
        for seed in range(first, first + count):
            fight = self.fight(seed)
            endings.append((seed, fight.standing()))
            met = fight.fates()
            fates += met
            for fate in set(met):
                fate_squares[fate] = fate_squares.get(fate, 0) + met.count(fate) ** 2
        tally.fates, tally.fate_squares = Counter(fates), Counter(fate_squares)
        tally.samples = endings[:SAMPLES]
        self._count_ships(tally, endings)
        self._count_wins(tally, endings)
        return tally

    def tally_ship(self, ship: str, more: list[OrderSheet], first: int, count: int) -> ShipTally:
        """With `more` orders, for ships and turns that have none."""
        setup = self.setup.with_orders(self.scenario.orders + more)
        at = [each["name"] for each in self.scenario.ships].index(ship)
        disabled = total = squares = missiles = 0
        for seed in range(first, first + count):
            fight = self._fought(setup, seed)
            _, _, damage, out = fight.standing()[at][:4]
            disabled += out
            total += damage
            squares += damage * damage
            missiles += len(fight.fates())
        return ShipTally(count, disabled, total, squares, missiles)

    def _count_ships(self, tally: Tally, endings: list[tuple[int, list[ShipStatus]]]) -> None:
        for index, ship in enumerate(endings[0][1]):
            disabled = total = squares = 0
            for _, ships in endings:
                _, _, damage, out = ships[index][:4]
                disabled += out
                total += damage
                squares += damage * damage
            name = ship[0]
            tally.disabled[name], tally.damage[name] = disabled, total
            tally.damage_squares[name] = squares
        grades = [severity(ships) for _, ships in endings]
        tally.extremes = [endings[grades.index(min(grades))], endings[grades.index(max(grades))]]

    def _count_wins(self, tally: Tally, endings: list[tuple[int, list[ShipStatus]]]) -> None:
        wins: list[str | None] = []
        for _, ships in endings:
            wins += [*winners(self.scenario.result(ships))] or [None]
        tally.wins = Counter(wins)


@lru_cache(maxsize=16)
def _runner(packed: bytes) -> TrialRunner:
    return TrialRunner(pickle.loads(packed))


def tally_battles(packed: bytes, first: int, count: int) -> Tally:
    """Of a pickled scenario."""
    return _runner(packed).tally(first, count)


def tally_ship(
    packed: bytes, ship: str, more: list[OrderSheet], first: int, count: int
) -> ShipTally:
    return _runner(packed).tally_ship(ship, more, first, count)


def run_batch(runs: list[Trials[T]]) -> tuple[list[T], float]:
    """A worker's task: a tally for each run, and the seconds that they took."""
    began = perf_counter()
    tallies = [job(first, count) for job, first, count in runs]
    return tallies, perf_counter() - began
