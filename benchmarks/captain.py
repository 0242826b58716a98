"""How long the computer captain takes over a turn, and how it fares against the reckless one.

Run it from the checkout: `python -m benchmarks.captain [BATTLES [FIRST_SEED]]`.
"""

import sys
from dataclasses import replace
from statistics import mean
from time import process_time

from birdsaway.core.dice import SeededDice
from birdsaway.games import game
from birdsaway.ruleset.captains import COMPUTER
from birdsaway.scenario.load import check_scenario, load_scenario
from tests.captain.mirrors import SCALES, contest, mirrored


def decisions(scenario, battles):
    """Milliseconds of CPU for each side's turn. Fresh tables leave it nothing remembered."""
    rules, scenario = game(scenario.rules), replace(scenario, tables=dict(scenario.tables))
    decide, setup, times = rules.captain.decide, rules.prepare(scenario), []
    for seed in range(battles):
        fight, dice = setup.start(), SeededDice(seed)
        for _ in range(scenario.turns):
            orders = {}
            for side in scenario.sides:
                view, began = fight.view(side), process_time()
                orders[side] = decide(COMPUTER, side, view, scenario.tables, scenario.victory)
                times.append((process_time() - began) * 1000)
            fight.play(dice, None, orders)
    return times


def main(battles=1000, first_seed=1_000_000):
    cases = {name: ([load_scenario(name)], 100) for name in ("convoy", "duel")}
    cases["fleet-action"] = [load_scenario("fleet-action")], 3
    for name in SCALES:
        for fleet in (20, 100):
            scenarios = [
                check_scenario(mirrored(name, seed, fleet)) for seed in range(100 // fleet)
            ]
            cases[f"{name}, {fleet} ships a side"] = scenarios, 1
    for label, (scenarios, repeats) in cases.items():
        times = [time for scenario in scenarios for time in decisions(scenario, repeats)]
        print(f"{label}: {mean(times):.2f} ms a turn on average, {max(times):.0f} ms at worst")
    for name in SCALES if battles else ():
        tally = contest(name, range(first_seed, first_seed + battles))
        decided = tally["won"] + tally["lost"]
        print(f"{name}: won {tally['won']} of {decided} decided; {tally['drawn']} drawn")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
