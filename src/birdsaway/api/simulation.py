"""Simulating many battles, sweeping a value, and planning a salvo.

All three share some keywords. The same `seed` gives the same answer on any workers. `captains`
are as for `run`. The battles are fought by `jobs` processes (default: one a core; 1 stays in this
process), or by your own `executor`, which `jobs` then only keeps fed. `progress(done, total)` is
called in the calling thread, and setting `cancel` stops the work.
"""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from pathlib import Path
from threading import Event

from birdsaway.analysis.estimates import Plans, Simulation, Sweep
from birdsaway.analysis.simulation.batches import Batches, Progress
from birdsaway.analysis.simulation.pool import open_pool, pool_size
from birdsaway.analysis.simulation.simulate import quota_for, simulate_battles
from birdsaway.analysis.simulation.trials import Midway
from birdsaway.analysis.simulation.vary import sweep_battles
from birdsaway.core.scenario import Scenario
from birdsaway.core.seeds import seed_or_fresh
from birdsaway.play.reader import Reader
from birdsaway.scenario.files import is_battle
from birdsaway.scenario.load import Source, load_scenario, with_captains


def simulate(
    scenario: Source | Reader,
    *,
    trials: int | None = None,
    precision: float | None = None,
    seed: int | None = None,
    captains: Iterable[str] = (),
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> Simulation:
    """Fight `trials` battles (10,000), or until every chance is known to ± `precision`.

    A saved battle, or its file, is fought on from its present turn and its true state.
    The default is 100 with a Hard captain, and fewer in a battle that would take long.
    If cancelled, it reports the trials done, or raises `Cancelled` if there are none.
    """
    seed = seed_or_fresh(seed)
    with _batches(jobs, executor, progress, cancel) as batches:
        loaded, midway = _start(scenario)
        loaded = with_captains(loaded, captains)
        quota = quota_for(loaded, trials, precision)
        return simulate_battles(loaded, seed, quota, batches, midway)


def sweep(
    scenario: Source,
    vary: str,
    *,
    trials: int | None = None,
    precision: float | None = None,
    seed: int | None = None,
    captains: Iterable[str] = (),
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> Sweep:
    """Run `simulate` for each value in `vary`, such as `"Warden.armour=20,40,60"`."""
    seed = seed_or_fresh(seed)
    with _batches(jobs, executor, progress, cancel) as batches:
        loaded = with_captains(load_scenario(scenario), captains)
        quota = quota_for(loaded, trials, precision)
        return sweep_battles(loaded, vary, seed, quota, batches)


def plan(
    scenario: Source,
    *,
    ship: str,
    target: str,
    chance: float = 0.8,
    cheapest: bool = False,
    trials: int | None = None,
    seed: int | None = None,
    captains: Iterable[str] = (),
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> Plans:
    """Find the fewest, or `cheapest`, of a ship's missiles to disable `target` with that chance.

    Each finalist gets `trials` battles (2,000, or fewer in a large battle), and the search works in
    proportion. If cancelled, it raises `Cancelled`.
    """
    # Imported here, so that a simulation starts without the planner and the TOML writer.
    from birdsaway.analysis.planner.plan import SalvoGoal, plan_salvo

    goal, seed = SalvoGoal(ship, target, chance, cheapest, trials), seed_or_fresh(seed)
    with _batches(jobs, executor, progress, cancel) as batches:
        return plan_salvo(with_captains(load_scenario(scenario), captains), goal, seed, batches)


def _start(source: Source | Reader) -> tuple[Scenario, Midway | None]:
    if isinstance(source, str | Path) and is_battle(Path(source)):
        source = Reader(source)
    return source.from_here() if isinstance(source, Reader) else (load_scenario(source), None)


@contextmanager
def _batches(
    jobs: int | None, executor: Executor | None, progress: Progress | None, cancel: Event | None
) -> Iterator[Batches]:
    with open_pool(jobs, executor) as workers:
        yield Batches(workers, pool_size(jobs), progress, cancel)
