"""How true the likely figure is, in positions from random battles between captains.

Run it from the checkout: `python -m benchmarks.calibration [POSITIONS [TRIALS [FIRST_SEED]]]`.
The truth is the true state, secrets and all, rolled out under the same policy. A ship counts if it
is in action, and either the figure or the truth gives it a chance of being disabled.
"""

import random
import sys
from collections.abc import Iterator
from itertools import count, islice
from statistics import mean
from typing import NamedTuple

from birdsaway.analysis.forecasting.forecaster import Forecaster
from birdsaway.analysis.simulation.batches import never
from tests.forecast.captained import Captained, positions

# None of the battles from here on was used to tune the guesses.
FIRST_SEED = 3_000_000


class Reading(NamedTuple):
    own: bool
    likely: float
    coasting: float
    truth: float


def one_from_each_battle(rules: str, first: int) -> Iterator[Captained]:
    for seed in count(first):
        if found := positions(rules, seed):
            yield random.Random(seed).choice(found)


def readings(at: Captained, trials: int) -> Iterator[Reading]:
    forecaster = Forecaster(at.rules, at.known, 0, never)
    likely = forecaster.measure(forecaster.likely(at.orders), trials)
    coasting = forecaster.measure(forecaster.coasting(at.orders), trials)
    truth = at.truth(trials)
    for name, ship in forecaster.ships.items():
        chances = [tally.disabled[name] / trials for tally in (likely, coasting, truth)]
        if not ship["disabled"] and (chances[0] or chances[2]):
            yield Reading(ship["side"] == at.known.side, *chances)


def report(label: str, found: list[Reading]) -> None:
    error = mean(abs(each.likely - each.truth) for each in found)
    coasting = mean(abs(each.coasting - each.truth) for each in found)
    print(f"{label}: {len(found)} ships, mean error {error:.1%}; if all coast, {coasting:.1%}")
    for fifth in range(5):
        if part := [each for each in found if min(int(each.likely * 5), 4) == fifth]:
            stated, truth = mean(each.likely for each in part), mean(each.truth for each in part)
            print(f"  {len(part):4} ships: stated {stated:4.0%}, true {truth:4.0%}")


def main(number: int = 500, trials: int = 400, first: int = FIRST_SEED) -> None:
    print("Targets: within 8 points in each fifth, and at most half the error of coasting")
    games = {
        rules: [
            reading
            for at in islice(one_from_each_battle(rules, first), number // 2)
            for reading in readings(at, trials)
        ]
        for rules in ("tne", "yags")
    }
    for label, found in {"both games": games["tne"] + games["yags"], **games}.items():
        report(f"{label}, own ships", [each for each in found if each.own])
        report(f"{label}, enemies", [each for each in found if not each.own])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
