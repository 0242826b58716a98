"""Who wins a saved battle from a given turn, within a bounded amount of work."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from birdsaway.analysis.estimates import Simulation, TurnChances
from birdsaway.analysis.forecasting.forecast import COMPILED
from birdsaway.analysis.forecasting.forecaster import never
from birdsaway.analysis.simulation.batches import first_seed
from birdsaway.analysis.simulation.midway import Midway
from birdsaway.analysis.simulation.pool import Cancelled
from birdsaway.analysis.simulation.simulate import summed_up
from birdsaway.analysis.simulation.tally import Tally
from birdsaway.analysis.simulation.trials import TrialRunner
from birdsaway.core.scenario import Scenario
from birdsaway.ruleset.captains import COMPUTER, VETERAN

# Enough battles for ±2 points; and the most moves of a piece, which is about a second's work.
MOST_TRIALS = 2400
MOST_WORK = 1_500_000 if COMPILED else 100_000
# The moves between two looks at whether it has been cancelled.
_SLICE = 20_000
# A captain's thinking is worth so many moves, and as much again for each so many ships.
_THINKING, _CROWD = 4, 20


def simulate_briefly(
    scenario: Scenario, midway: Midway, cancelled: Callable[[], bool] = never, share: float = 1
) -> Simulation:
    """Fight on from `midway` in this process, always on the same dice, for a share of the work.

    The Normal captain stands in for the Hard one, which is too slow.
    """
    kinds = {
        side: COMPUTER if kind == VETERAN else kind for side, kind in scenario.captains.items()
    }
    runner = TrialRunner(replace(scenario, captains=kinds), midway)
    start, first = runner.start(runner.setup), first_seed(0, "simulate")
    ships, tally, work = len(start.vessels()), Tally(), 0
    trials = max(1, int(MOST_TRIALS * share))
    while tally.trials < trials and work <= MOST_WORK * share:
        if cancelled():
            raise Cancelled
        count = min(max(1, _SLICE * tally.trials // max(work, 1)), trials - tally.trials)
        tally.add(runner.tally(first + tally.trials, count))
        moves = tally.missile_turns / 2 + (tally.turns + tally.trials) * ships * _THINKING
        work = int(moves) * (1 + ships // _CROWD)
    return summed_up(runner.scenario, start, 0, tally, False)


def chances_by_turn(starts: Sequence[tuple[Scenario, Midway]]) -> list[TurnChances]:
    """Simulate from each of several turns, sharing the work out among them."""
    found = (simulate_briefly(*start, share=1 / len(starts)) for start in starts)
    return [
        {
            "turn": each["turn"],
            "trials": each["trials"],
            "wins": {side: won["chance"] for side, won in each["wins"].items()},
        }
        for each in found
    ]
