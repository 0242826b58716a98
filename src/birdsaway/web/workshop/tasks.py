"""What a job does, in a worker process, so that the table's own is never busy with it."""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import Literal

from birdsaway.analysis.estimates import Plans, Simulation, Sweep
from birdsaway.analysis.pool import pool_size
from birdsaway.analysis.worker import ask_parent
from birdsaway.render.chart import sweep_svg
from birdsaway.render.simulation_csv import sweep_csv


class DrawnSweep(Sweep):
    svg: str
    csv: str


Work = Literal["simulate", "sweep", "plan"]
JobResult = Simulation | DrawnSweep | Plans
# It lacks only the keywords `jobs`, `progress` and `cancel`.
Task = Callable[..., JobResult]


class _AskedOfParent(Event):
    """Whether to stop. The parent is asked each time, and so learns how far the work has got."""

    progress = (0, 0)

    def report(self, done: int, total: int) -> None:
        self.progress = done, total

    def is_set(self) -> bool:
        return bool(ask_parent(self.progress))


def drawn(sweep: partial[Sweep], **keywords: object) -> DrawnSweep:
    swept = sweep(**keywords)
    return {**swept, "svg": sweep_svg(swept), "csv": sweep_csv(swept)}


def run_task(task: Task) -> JobResult:
    cancel = _AskedOfParent()
    # One core is left for play.
    result = task(jobs=max(pool_size(None) - 1, 1), progress=cancel.report, cancel=cancel)
    ask_parent(cancel.progress)
    return result
