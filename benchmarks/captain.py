"""How quick the computer's captains are, and how well they fight.

Run it from the checkout: `python -m benchmarks.captain [SCALE [PART...]]`. It takes about a minute
compiled. A larger `SCALE` fights that many times the battles, for closer figures.
"""

import subprocess
import sys
from dataclasses import replace
from functools import partial
from math import sqrt
from statistics import mean
from time import perf_counter, process_time

from birdsaway.analysis.simulation.trials import TrialRunner
from birdsaway.core.dice import SeededDice
from birdsaway.games import game
from birdsaway.ruleset.captains import captains_chooser, remembered
from birdsaway.scenario.load import check_scenario, load_scenario
from tests.captain.hunts import computer_wins, hunt, plain_wins
from tests.captain.lessons import PUPILS, wins
from tests.captain.mirrors import SCALES, contest, mirrored
from tests.captain.sweeps import hidden_hunt, plain_sweep_wins

CONTESTS = ("convoy", "duel", "fleet-action")
# None of the battles from here on was used to tune a captain.
FIRST_SEED = 1_000_000


def captained(scenario, kind="computer"):
    return replace(scenario, captains=dict.fromkeys(scenario.sides, kind))


def speed(scale):
    """10,000 battles with the computer on both sides."""
    for name in ("convoy", "duel"):
        scenario = captained(load_scenario(name))
        sides = [part for side in scenario.sides for part in ("--captain", side)]
        command = [sys.executable, "-m", "birdsaway", "simulate", name, "--trials", "10000"]
        began = perf_counter()
        subprocess.run([*command, "--seed", "1", *sides], check=True, capture_output=True)
        whole, began = perf_counter() - began, process_time()
        TrialRunner(scenario).tally(0, 3000)
        each = (process_time() - began) / 3000 * 1e6
        print(f"{name}: {whole:.1f} s for the whole process; {each:.0f} µs of CPU a battle")


def decisions(scale):
    """Each as a saved battle asks for it, from a new captain who is given the earlier views."""
    cases = [(name, load_scenario(name), "veteran") for name in CONTESTS]
    for rules in SCALES:
        cases.append((f"{rules}, 200 ships", check_scenario(mirrored(rules, 0, 100)), "computer"))
    for label, scenario, kind in cases:
        rules, ordering, answering = game(scenario.rules), [], []
        fight, dice = rules.prepare(scenario).start(), SeededDice(0)
        kinds = dict.fromkeys(scenario.sides, kind)
        answer = partial(timed, answering, scenario, "answer", fight)
        fight.chooser = captains_chooser(kinds, answer)
        earlier = {}
        for _ in range(4):
            orders = {
                side: timed(ordering, scenario, "orders", fight, side, kind, earlier.get(side, ()))
                for side in kinds
            }
            earlier = remembered(earlier, kinds, fight)
            fight.play(dice, None, orders)
        print(
            f"{kind} in {label}: {mean(ordering):.2f} s on average, {max(ordering):.2f} s at worst;"
            f" {max(answering, default=0):.2f} s at worst for a choice in mid-turn"
        )


def timed(times, scenario, method, *asked):
    began = process_time()
    decided = getattr(game(scenario.rules).captain.captains(scenario), method)(*asked)
    times.append(process_time() - began)
    return decided


def balance(scale):
    """The library's contests, with the computer on both sides."""
    for name in CONTESTS:
        scenario = captained(load_scenario(name))
        tally = TrialRunner(scenario).tally(0, scale * 4000 // len(scenario.ships))
        first, draws = scenario.sides[0], tally.wins[None]
        share = tally.wins[first] / (tally.trials - draws)
        drawn = draws / tally.trials
        print(f"{name}: {first} wins {share:.0%} of those decided; {drawn:.0%} drawn")


def hunts(scale):
    """Random battles that closing on the goal and firing everything always wins."""
    for rules in SCALES:
        battles = (hunt(rules, FIRST_SEED + seed) for seed in range(100 * scale))
        shares = [computer_wins(battle, 20) for battle in battles if plain_wins(battle, 20)]
        print(f"{rules}: {len(shares)} battles, {mean(shares):.1%} won, at worst {min(shares):.0%}")


def searches(scale):
    """Random battles against a hidden ship, and those that a plain sweep wins in any direction."""
    for rules in SCALES:
        battles = [hidden_hunt(rules, FIRST_SEED + seed) for seed in range(100 * scale)]
        plain = [mean(plain_sweep_wins(battle, way) for way in range(4)) for battle in battles]
        ours = [computer_wins(battle, 4) for battle in battles]
        sure = [share for share, swept in zip(ours, plain, strict=True) if swept == 1]
        overall = f"{mean(ours):.0%} won, to the sweep's {mean(plain):.0%}"
        print(f"{rules}: {overall}; {mean(sure):.0%} of the {len(sure)} that it always wins")


def mirrors(scale):
    """Like fleets of sample ships, once from each side. A draw counts half."""
    for captain, rival, count in (("computer", "reckless", 50), ("veteran", "computer", 3)):
        for rules in SCALES:
            tally = contest(rules, range(FIRST_SEED, FIRST_SEED + count * scale), captain, rival)
            fought, won, drawn = tally.total(), tally["won"], tally["drawn"]
            score = (won + drawn / 2) / fought
            error = sqrt(((won + drawn / 4) / fought - score * score) / fought)
            print(f"{rules}: {captain} scores {score:.0%} ± {error:.0%} against {rival}")


def lessons(scale):
    """How often the lesson's side wins."""
    for name in PUPILS:
        plain = (f"{kind or 'lesson'} {wins(name, kind, 1000):.0%}" for kind in (None, "computer"))
        print(f"{name}: {', '.join(plain)}, veteran {wins(name, 'veteran', 20 * scale):.0%}")


def main(scale="1", *wanted):
    for part in (speed, decisions, balance, hunts, searches, mirrors, lessons):
        if part.__name__ in wanted or not wanted:
            print(f"\n{part.__doc__}")
            part(int(scale))


if __name__ == "__main__":
    main(*sys.argv[1:])
