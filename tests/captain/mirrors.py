"""Random mirrored battles: two like fleets of sample ships, face to face."""

import random
from collections import Counter
from dataclasses import replace

from birdsaway.analysis.simulation.trials import TrialRunner
from birdsaway.core.victory import result
from birdsaway.games import game
from birdsaway.scenario.load import check_scenario

# In hexes or inches: the least and most between fleets, a fleet's spread, and its top speed.
SCALES = {"tne": (4, 30, 3, 3), "yags": (15, 150, 15, 8)}
SAMPLES = {name: game(name).read("samples.toml") for name in SCALES}


def mirrored(rules, seed, fleet=None):
    """The fleets are West and East, and each is the other turned half a circle."""
    chance, samples, board = random.Random(seed), SAMPLES[rules], game(rules).board
    nearest, farthest, spread, speed = SCALES[rules]

    def between(low, high):
        return low + chance.random() * (high - low)

    advanced = samples.get("advanced", ())
    kinds = [kind for kind in samples["ships"].items() if kind[0] not in advanced]
    half = between(nearest, farthest) / 2
    velocity = between(-speed / 3, speed), between(-speed / 2, speed / 2)
    ships = []
    for number in range(fleet or int(between(1, 5))):
        # Every fleet's first ship carries missiles.
        pool = [kind for kind in kinds if number or "magazine" in kind[1]]
        kind, sheet = pool[int(between(0, len(pool)))]
        x, y = board.offset_xy(board.offset((between(0, spread) + half, between(-spread, spread))))
        for side, sign in (("West", 1), ("East", -1)):
            ships.append({
                **sheet,
                "name": f"{side} {kind} {number + 1}",
                "side": side,
                "at": board.place((-sign * x, -sign * y)),
                "velocity": board.offset((sign * velocity[0], sign * velocity[1])),
            })  # fmt: skip
    designs = {name: each for name, each in samples["missiles"].items() if name not in advanced}
    return {"rules": rules, "missiles": designs, "ships": ships}


def contest(rules, seeds, captain="computer", rival="reckless"):
    """The captain's wins, losses and draws. Each battle is fought once from each side."""
    tally = Counter(won=0, lost=0, drawn=0)
    for seed in seeds:
        scenario = check_scenario(mirrored(rules, seed))
        for ours, theirs in (("West", "East"), ("East", "West")):
            battle = TrialRunner(replace(scenario, captains={ours: captain, theirs: rival}))
            winner = result([], battle.fight(seed).standing())["winner"]
            tally[{ours: "won", theirs: "lost", None: "drawn"}[winner]] += 1
    return tally


def hasty(scenario, trials=60):
    """The scenario's captains, with a veteran who makes few trials."""
    captains = game(scenario.rules).captain.captains(scenario)
    captains.veteran.trials = lambda cost: trials
    return captains
