"""Simulations and plans that are running, or lately finished."""

import logging
import secrets
from concurrent.futures import BrokenExecutor
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from threading import Event, Lock, Thread
from time import monotonic
from typing import Literal

from fastapi import HTTPException

from birdsaway.analysis.simulation.pool import Cancelled, Worker
from birdsaway.analysis.simulation.worker import ask_parent
from birdsaway.core.faults import BadInput, Fault, FaultJson
from birdsaway.core.scenario import Scenario
from birdsaway.web.workshop.tasks import JobResult, Task, Work, run_task

MOST_RUNNING = 2
MOST_KEPT = 20
MOST_SECONDS = 15 * 60
# How long a job that is cancelled has to report what it has.
GRACE_SECONDS = 3
_FAILED = Fault("The work stopped before its end. The table's terminal, if any, may say why.")


@dataclass(frozen=True)
class JobStatus:
    """How a job stands. `captains` are those who command in its battles, by side."""

    job: str
    work: Work
    captains: dict[str, str]
    state: Literal["running", "done", "stopped", "refused", "failed"] = "running"
    done: int = 0
    total: int = 0
    result: JobResult | None = None
    faults: list[FaultJson] = field(default_factory=list)


class Job:
    """A simulation or plan in a worker process, so that the table's own is never busy with it.

    `status` is replaced whole, so any thread may read it.
    """

    def __init__(self, work: Work, scenario: Scenario, task: Task) -> None:
        self.name = secrets.token_urlsafe(9)
        self.status = JobStatus(self.name, work, scenario.captains)
        self._stop, self._deadline = Event(), monotonic() + MOST_SECONDS
        self._start(task)

    def cancel(self) -> None:
        """Stop the job, and wait until it has ended."""
        self._stop.set()
        self._end()

    def _start(self, task: Task) -> None:
        self._worker = Worker()
        self._thread = Thread(target=self._run, args=(task,), daemon=True)
        self._thread.start()

    def _result(self, task: Task) -> JobResult:
        with closing(self._worker):
            return self._worker.run(partial(run_task, task, ask_parent), self._should_stop)

    def _end(self) -> None:
        """Wait for a job that has been told to stop."""
        self._thread.join(GRACE_SECONDS)
        self._worker.kill()
        self._thread.join()

    def _run(self, task: Task) -> None:
        try:
            result = self._result(task)
        except BadInput as refused:
            faults = [_beside_its_field(fault).as_json() for fault in refused.faults[:3]]
            self.status = replace(self.status, state="refused", faults=faults)
        except Exception as error:
            killed = isinstance(error, BrokenExecutor) and self._stop.is_set()
            if killed or isinstance(error, Cancelled):
                self.status = replace(self.status, state="stopped")
            else:
                logging.getLogger(__name__).exception("A workshop job failed.")
                self.status = replace(self.status, state="failed", faults=[_FAILED.as_json()])
        else:
            stopped = result.get("stopped")
            self.status = replace(
                self.status, state="stopped" if stopped else "done", result=result
            )

    def _should_stop(self, progress: tuple[int, int]) -> bool:
        self.status = replace(self.status, done=progress[0], total=progress[1])
        return self._stop.is_set() or monotonic() > self._deadline


def _beside_its_field(fault: Fault) -> Fault:
    """Point a sweep's fault at the `vary` field. A sweep puts the bad value in `fault.file`."""
    if not fault.file:
        return fault
    return Fault(f"With {fault.file}: {fault.message}", ("vary",), fault.rule)


class Jobs:
    def __init__(self, kind: type[Job] = Job) -> None:
        self._kind = kind
        self._jobs: dict[str, Job] = {}
        self._lock = Lock()

    def start(self, work: Work, scenario: Scenario, task: Task) -> Job:
        with self._lock:
            ended = [name for name, job in self._jobs.items() if job.status.state != "running"]
            if len(self._jobs) - len(ended) >= MOST_RUNNING:
                message = f"{MOST_RUNNING} jobs are running already. Cancel one, or let it finish."
                raise HTTPException(429, message)
            if len(self._jobs) >= MOST_KEPT:
                del self._jobs[ended[0]]
            job = self._kind(work, scenario, task)
            self._jobs[job.name] = job
            return job

    def find(self, name: str) -> Job:
        if job := self._jobs.get(name):
            return job
        raise HTTPException(404, "That job is no longer kept. Run it again.")

    def close(self) -> None:
        with self._lock:
            for job in self._jobs.values():
                job.cancel()
