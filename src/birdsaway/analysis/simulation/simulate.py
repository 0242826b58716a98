"""Many whole battles of one scenario, and what they come to."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from birdsaway.analysis.estimates import Chance, FateEstimate, ShipEstimate, Simulation, Trial
from birdsaway.analysis.simulation.batches import Batches, first_seed
from birdsaway.analysis.simulation.intervals import (
    around_mean,
    half_width,
    spread,
    trials_for,
    wilson,
)
from birdsaway.analysis.simulation.midway import Midway
from birdsaway.analysis.simulation.pool import Cancelled
from birdsaway.analysis.simulation.tally import Ending, Tally
from birdsaway.analysis.simulation.trials import pack, tally_battles
from birdsaway.core.faults import refuse, within
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.views import ShipView
from birdsaway.games import game
from birdsaway.ruleset.captains import VETERAN

TRIALS = 10_000
MOST_TRIALS = 100_000_000
_FIRST_LOOK = 200
# A veteran plays many battles ahead for each one that it fights.
_VETERAN_TRIALS = 100


def most_trials(scenario: Scenario, trials: int | None, precision: float | None) -> int:
    """Return how many trials to fight or, with a precision, the most to fight."""
    if precision is not None and not 0.0001 <= precision <= 0.25:
        message = f"Must be from 0.0001 to 0.25, not {precision}. For ±1 point, give 0.01."
        raise refuse(message, "precision")
    if trials is None:
        usual = _VETERAN_TRIALS if VETERAN in scenario.captains.values() else TRIALS
        return usual if precision is None else MOST_TRIALS
    within(1, MOST_TRIALS, trials, "trials")
    return trials


def simulate_battles(
    scenario: Scenario,
    seed: int,
    trials: int,
    precision: float | None,
    batches: Batches,
    midway: Midway | None = None,
) -> Simulation:
    """Fight and sum up. If cancelled, report the trials so far, as if that many had been asked."""
    job, first = partial(tally_battles, pack(scenario, midway)), first_seed(seed, "simulate")
    tally, stopped = Tally(), True
    with suppress(Cancelled):
        while more := _next_stop(tally, trials, precision) - tally.trials:
            for _, piece in batches.run([(job, first + tally.trials, more)]):
                tally.add(piece)
        stopped = False
    if not tally.trials:
        raise Cancelled
    setup = game(scenario.rules).prepare(scenario)
    start = setup.resume(midway.state) if midway else setup.start()
    return summed_up(scenario, start, seed, tally, stopped)


def opening_ships(scenario: Scenario) -> Sequence[ShipView]:
    return game(scenario.rules).prepare(scenario).start().view(REFEREE)["ships"]


def ship_estimate(ship: ShipView, tally: Tally, identity: str = "") -> ShipEstimate:
    """Read a ship's figures from a tally. Its `identity` is its name, unless it is a namesake."""
    name, trials = identity or ship["name"], tally.trials
    return {
        "side": ship["side"],
        "hull": ship["hull"],
        "disabled": tally.disabled[name] / trials,
        "disabled_count": tally.disabled[name],
        "disabled_interval": wilson(tally.disabled[name], trials),
        "mean_damage": tally.damage[name] / trials,
        "mean_damage_interval": around_mean(tally.damage[name], tally.damage_squares[name], trials),
    }


def _next_stop(tally: Tally, trials: int, precision: float | None) -> int:
    """Return the trial count at which to check precision next. Workers never affect it."""
    if precision is None:
        return trials
    if not tally.trials:
        return min(trials, _FIRST_LOOK)
    if _precision(tally) <= precision:
        return tally.trials
    needed = trials_for(_least_certain_count(tally) / tally.trials, precision)
    return min(trials, max(min(needed, 20 * tally.trials), tally.trials * 21 // 20))


def _least_certain_count(tally: Tally) -> int:
    """Return the count nearest to half the trials, of all those that stand for a chance."""
    counts = [*tally.disabled.values(), *tally.wins.values()]
    return max(min(count, tally.trials - count) for count in counts)


def _precision(tally: Tally) -> float:
    return half_width(wilson(_least_certain_count(tally), tally.trials))


def summed_up(
    scenario: Scenario, start: Fight, seed: int, tally: Tally, stopped: bool
) -> Simulation:
    view = start.view(REFEREE)
    ids = {ship.name: ship.id for ship in start.standing() if ship.presence != "removed"}
    typical = min(tally.samples, key=lambda ending: _distance_from_mean(ending, tally))
    extreme = max(
        [*tally.extremes[::-1], *tally.samples],
        key=lambda ending: _distance_from_mean(ending, tally),
    )
    fates = sorted(tally.fates, key=lambda fate: (-tally.fates[fate], fate))
    return {
        "title": scenario.title,
        "rules": scenario.rules,
        "damage_unit": game(scenario.rules).damage_unit,
        "turn": start.turn,
        "seed": seed,
        "captains": scenario.captains,
        "trials": tally.trials,
        "stopped": stopped,
        "precision": _precision(tally),
        "ships": {s["name"]: ship_estimate(s, tally, ids[s["name"]]) for s in view["ships"]},
        "wins": {side: _chance(tally.wins[side], tally.trials) for side in view["sides"]},
        "draws": _chance(tally.wins[None], tally.trials),
        "launched": tally.fates.total(),
        "fates": {fate: _fate(fate, tally) for fate in fates},
        "typical": _trial(scenario, typical),
        "extreme": _trial(scenario, extreme),
    }


def _chance(count: int, trials: int) -> Chance:
    return {"count": count, "chance": count / trials, "interval": wilson(count, trials)}


def _fate(fate: str, tally: Tally) -> FateEstimate:
    count = tally.fates[fate]
    return {
        "count": count,
        "share": count / tally.fates.total(),
        "per_battle": count / tally.trials,
        "per_battle_interval": around_mean(count, tally.fate_squares[fate], tally.trials),
    }


def _distance_from_mean(ending: Ending, tally: Tally) -> tuple[float, float]:
    """Return how far a trial is from the mean: in ships disabled, then in deviations of damage."""
    losses = damages = 0.0
    for _, _, damage, disabled, name, *_ in ending[1]:
        losses += abs(disabled - tally.disabled[name] / tally.trials)
        if usual := spread(tally.damage[name], tally.damage_squares[name], tally.trials):
            damages += abs(damage - tally.damage[name] / tally.trials) / usual
    return losses, damages


def _trial(scenario: Scenario, ending: Ending) -> Trial:
    seed, ships = ending
    return {
        "seed": seed,
        "winner": scenario.result(ships)["winner"],
        "disabled": [ship.name for ship in ships if ship.disabled],
        "damage": {ship.name: ship.damage for ship in ships},
    }
