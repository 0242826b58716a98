"""What a job does, wherever it runs."""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import Literal

from birdsaway.analysis.estimates import Plans, Simulation, Sweep
from birdsaway.analysis.simulation.pool import pool_size
from birdsaway.render.figures.sweep import sweep_csv, sweep_svg


class DrawnSweep(Sweep):
    svg: str
    csv: str


Work = Literal["simulate", "sweep", "plan"]
JobResult = Simulation | DrawnSweep | Plans
# It lacks only the keywords `jobs`, `progress` and `cancel`.
Task = Callable[..., JobResult]
ShouldStop = Callable[[tuple[int, int]], bool]


class _StopSignal(Event):
    """An event that asks the job whether to stop, and so tells it how far the work has got."""

    def __init__(self, should_stop: ShouldStop) -> None:
        super().__init__()
        self._should_stop = should_stop
        self.progress = (0, 0)

    def report(self, done: int, total: int) -> None:
        self.progress = done, total

    def is_set(self) -> bool:
        return self._should_stop(self.progress)


def drawn_sweep(sweep: partial[Sweep], **keywords: object) -> DrawnSweep:
    swept = sweep(**keywords)
    return {**swept, "svg": sweep_svg(swept), "csv": sweep_csv(swept)}


def run_task(task: Task, should_stop: ShouldStop) -> JobResult:
    cancel = _StopSignal(should_stop)
    # One core is left for play.
    result = task(jobs=max(pool_size(None) - 1, 1), progress=cancel.report, cancel=cancel)
    should_stop(cancel.progress)
    return result
