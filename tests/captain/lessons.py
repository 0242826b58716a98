"""The library's lessons, each with the side that is to learn it."""

from dataclasses import replace

from birdsaway.analysis.simulation.trials import TrialRunner
from birdsaway.scenario.load import load_scenario

PUPILS = {
    "first-shot": "Blue",
    "saturation": "Blue",
    "dampers": "Blue",
    "long-shot": "Blue",
    "twins": "Customs",
    "iff-trap": "Line",
    "silent-run": "Raiders",
    "shake-off": "Courier",
}


def wins(name, captain, trials):
    """The share that the pupil wins: under that captain, or with none by the written orders."""
    side = PUPILS[name]
    scenario = replace(load_scenario(name), captains={side: captain} if captain else {})
    return TrialRunner(scenario).tally(0, trials).wins[side] / trials
