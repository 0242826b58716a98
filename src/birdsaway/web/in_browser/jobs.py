"""The workshop's jobs where there is one thread, which they share with the table."""

import asyncio
from time import monotonic

from pyodide.ffi import can_run_sync, run_sync

from birdsaway.web.in_browser.pauses import PAUSE_SECONDS, give_way
from birdsaway.web.workshop.jobs import Job
from birdsaway.web.workshop.tasks import JobResult, Task, run_task

# In a browser that cannot pause WebAssembly, nothing else is answered until the job ends.
_MOST_UNPAUSED_SECONDS = 20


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
