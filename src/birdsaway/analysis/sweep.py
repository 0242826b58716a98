"""The same simulation for each setting of one value."""

from contextlib import suppress

from birdsaway.analysis.batches import Batches
from birdsaway.analysis.estimates import Point, Sweep
from birdsaway.analysis.intervals import trials_for
from birdsaway.analysis.pool import Cancelled
from birdsaway.analysis.simulate import simulate_battles
from birdsaway.analysis.vary import read_vary, varied
from birdsaway.core.scenario import Scenario


def sweep_battles(
    scenario: Scenario, vary: str, seed: int, trials: int, precision: float | None, batches: Batches
) -> Sweep:
    """Every value meets the same dice, so that a difference between two is not mere luck."""
    name, values = read_vary(vary)
    scenarios = varied(scenario, name, values)
    each = trials if precision is None else min(trials, trials_for(0.5, precision))
    points: list[Point] = []
    with suppress(Cancelled):
        for value, version in zip(values, scenarios, strict=True):
            batches.ahead = each * (len(values) - len(points) - 1)
            simulation = simulate_battles(version, seed, trials, precision, batches)
            points.append({"value": value, **simulation})
    if not points:
        raise Cancelled
    stopped = len(points) < len(values) or points[-1]["stopped"]
    return {
        "title": scenario.title,
        "vary": name,
        "seed": seed,
        "stopped": stopped,
        "points": points,
    }
