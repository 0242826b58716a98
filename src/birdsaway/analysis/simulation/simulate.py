"""Many whole battles of one scenario, and what they come to."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from birdsaway.analysis.estimates import Chance, FateEstimate, Simulation, Trial, TurnChances
from birdsaway.analysis.simulation.batches import Batches, extend, first_seed, never, stop_if
from birdsaway.analysis.simulation.pool import Cancelled
from birdsaway.analysis.simulation.tally import (
    SECOND,
    Ending,
    Quota,
    Tally,
    around_mean,
    spread,
    wilson,
)
from birdsaway.analysis.simulation.trials import COMPILED, Midway, TrialRunner, pack, tally_battles
from birdsaway.core.faults import refuse, within
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.games import game
from birdsaway.ruleset.captains import COMPUTER, VETERAN

TRIALS = 10_000
MOST_TRIALS = 100_000_000
# Unless a number of trials is asked for, a large battle is fought only so much.
_USUAL_WORK = 2.5 * SECOND
# A veteran plays many battles ahead for each one that it fights, and that work is not counted.
_VETERAN_QUOTA = Quota(100, work=_USUAL_WORK / 4)
# At the table: enough battles for ±2 points, in about a second.
_BRIEF_TRIALS = 2400
_BRIEF_WORK = SECOND if COMPILED else SECOND // 15


def quota_for(scenario: Scenario, trials: int | None, precision: float | None) -> Quota:
    """Check what was asked for. With neither number, the size of the battle limits the trials."""
    if precision is not None and not 0.0001 <= precision <= 0.25:
        message = f"Must be from 0.0001 to 0.25, not {precision}. For ±1 point, give 0.01."
        raise refuse(message, "precision")
    if trials is not None:
        within(1, MOST_TRIALS, trials, "trials")
    elif precision is None:
        veteran = VETERAN in scenario.captains.values()
        return _VETERAN_QUOTA if veteran else Quota(TRIALS, work=_USUAL_WORK)
    return Quota(trials or MOST_TRIALS, precision)


def simulate_battles(
    scenario: Scenario, seed: int, quota: Quota, batches: Batches, midway: Midway | None = None
) -> Simulation:
    """Fight and sum up. If cancelled, report the trials so far, as if that many had been asked."""
    job, first = partial(tally_battles, pack(scenario, midway)), first_seed(seed, "simulate")
    tally, stopped = Tally(), True
    with suppress(Cancelled):
        while more := quota.more(tally):
            for _, piece in batches.run([(job, first + tally.trials, more)]):
                tally.add(piece)
        stopped = False
    if not tally.trials:
        raise Cancelled
    setup = game(scenario.rules).prepare(scenario)
    start = setup.resume(midway.state) if midway else setup.start()
    rough = not stopped and quota.precision is None and tally.trials < quota.trials
    return _summed_up(scenario, start, seed, tally, stopped, rough)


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
    quota = Quota(max(1, int(_BRIEF_TRIALS * share)), work=_BRIEF_WORK * share)
    tally = extend(
        Tally(), runner.tally, first_seed(0, "simulate"), quota, partial(stop_if, cancelled)
    )
    rough = tally.trials < quota.trials
    return _summed_up(runner.scenario, runner.start(runner.setup), 0, tally, False, rough)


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


def _summed_up(
    scenario: Scenario, start: Fight, seed: int, tally: Tally, stopped: bool, rough: bool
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
        "rough": rough,
        "precision": tally.precision,
        "ships": {s["name"]: tally.estimate(s, ids[s["name"]]) for s in view["ships"]},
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
