"""The trial loop: whole battles with no log, and only their sums kept."""

import pickle
from collections import Counter
from functools import lru_cache
from time import perf_counter

from birdsaway.analysis.tally import SAMPLES, Tally, severity
from birdsaway.core.dice import SeededDice
from birdsaway.core.fight import Fight, Setup, ShipStatus
from birdsaway.core.scenario import Scenario
from birdsaway.core.victory import result
from birdsaway.games import game
from birdsaway.ruleset.captains import captains_orders
from birdsaway.ruleset.interface import RuleSet

# A pickled scenario, the first seed, and how many seeds on from it.
Trials = tuple[bytes, int, int]


class TrialRunner:
    """A scenario made ready to be fought over and over."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.rules: RuleSet = game(scenario.rules)
        self.setup: Setup = self.rules.prepare(scenario)
        self.turns: int = scenario.turns
        self.captained = bool(scenario.captains)

    def fight(self, seed: int) -> Fight:
        """The battle that `run` gives for this seed, as far as anything can still change."""
        fight = self.setup.start()
        dice = SeededDice(seed)
        for _ in range(self.turns):
            if self.captained:
                fight.play(dice, None, captains_orders(self.rules, self.scenario, fight))
            elif fight.settled():
                break
            else:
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

    def _count_ships(self, tally: Tally, endings: list[tuple[int, list[ShipStatus]]]) -> None:
        for index, ship in enumerate(endings[0][1]):
            disabled = total = squares = 0
            for _, ships in endings:
                _, _, damage, out = ships[index]
                disabled += out
                total += damage
                squares += damage * damage
            name = ship[0]
            tally.disabled[name], tally.damage[name] = disabled, total
            tally.damage_squares[name] = squares
        grades = [severity(ships) for _, ships in endings]
        tally.extremes = [endings[grades.index(min(grades))], endings[grades.index(max(grades))]]

    def _count_wins(self, tally: Tally, endings: list[tuple[int, list[ShipStatus]]]) -> None:
        # The winner depends only on which ships are disabled, and few such lists come up.
        winners: dict[tuple[bool, ...], str | None] = {}
        wins: list[str | None] = []
        for _, ships in endings:
            losses = tuple([ship[3] for ship in ships])
            if losses not in winners:
                winners[losses] = result(self.scenario.victory, ships)["winner"]
            wins.append(winners[losses])
        tally.wins = Counter(wins)


@lru_cache(maxsize=16)
def _runner(packed: bytes) -> TrialRunner:
    return TrialRunner(pickle.loads(packed))


def run_batch(runs: list[Trials]) -> tuple[list[Tally], float]:
    """A worker's task: a tally for each run, and the seconds that they took."""
    began = perf_counter()
    tallies = [_runner(packed).tally(first, count) for packed, first, count in runs]
    return tallies, perf_counter() - began
