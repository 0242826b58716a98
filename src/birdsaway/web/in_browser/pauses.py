"""Share the browser's only thread, by pausing long work and jobs for other requests."""

import asyncio
from time import monotonic

from pyodide.ffi import can_run_sync, run_sync

from birdsaway.web.workshop.jobs import Job
from birdsaway.web.workshop.tasks import JobResult, Task, run_task

PAUSE_SECONDS = 0.005
# Requests come in runs, as when a turn is played and then read.
_LULL_SECONDS = 0.05
# Compiled work offers to pause every millisecond, and would spend most of its time waiting.
_WORK_SECONDS = 0.05

_last_request = 0.0
_last_pause = 0.0
# In a browser that cannot pause WebAssembly, nothing else is answered until the job ends.
_MOST_UNPAUSED_SECONDS = 20


def note_request() -> None:
    """Record that a request has just come, or just been answered."""
    global _last_request
    _last_request = monotonic()


def give_way() -> bool:
    """Pause until requests stop coming. Return False if the browser cannot pause WebAssembly."""
    global _last_pause
    if not can_run_sync():
        return False
    if _last_request < _last_pause and monotonic() < _last_pause + _WORK_SECONDS:
        return True
    run_sync(asyncio.sleep(PAUSE_SECONDS))
    while monotonic() < _last_request + _LULL_SECONDS:
        run_sync(asyncio.sleep(PAUSE_SECONDS))
    _last_pause = monotonic()
    return True


class InlineJob(Job):
    """A job that pauses after each batch of battles, so that waiting requests are answered."""

    def _start(self, task: Task) -> None:
        self._started = monotonic()
        self._running = asyncio.ensure_future(self._after_answering(task))

    async def _after_answering(self, task: Task) -> None:
        await asyncio.sleep(PAUSE_SECONDS)
        self._run(task)

    def _result(self, task: Task) -> JobResult:
        return run_task(task, self._pause)

    def _pause(self, progress: tuple[int, int]) -> bool:
        if not give_way() and monotonic() > self._started + _MOST_UNPAUSED_SECONDS:
            self._stop.set()
        return self._should_stop(progress)

    def _end(self) -> None:
        if can_run_sync():
            run_sync(self._running)
