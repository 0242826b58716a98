"""What a job does, in a worker process, so that the table's own is never busy with it."""

from collections.abc import Callable
from threading import Event
from typing import Any, Literal

from birdsaway.analysis.pool import pool_size
from birdsaway.analysis.worker import ask_parent
from birdsaway.api.simulation import plan, simulate, sweep
from birdsaway.core.data import Json
from birdsaway.core.scenario import Scenario
from birdsaway.render.chart import sweep_svg
from birdsaway.render.simulation_csv import sweep_csv

Work = Literal["simulate", "sweep", "plan"]


class _AskedOfParent(Event):
    """Whether to stop. The parent is asked each time, and so learns how far the work has got."""

    progress = (0, 0)

    def report(self, done: int, total: int) -> None:
        self.progress = done, total

    def is_set(self) -> bool:
        return bool(ask_parent(self.progress))


def _drawn_sweep(scenario: Scenario, **settings: Any) -> Json:
    swept = sweep(scenario, **settings)
    return {**swept, "svg": sweep_svg(swept), "csv": sweep_csv(swept)}


_TASKS: dict[Work, Callable[..., Any]] = {"simulate": simulate, "sweep": _drawn_sweep, "plan": plan}


def run_task(work: Work, scenario: Scenario, settings: Json) -> Json:
    cancel = _AskedOfParent()
    # One core is left for play.
    jobs = max(pool_size(None) - 1, 1)
    result: Json = _TASKS[work](
        scenario, **settings, jobs=jobs, progress=cancel.report, cancel=cancel
    )
    ask_parent(cancel.progress)
    return result
