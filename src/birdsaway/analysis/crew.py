"""The default executor: fresh interpreters that load the engines and nothing else.

The standard process pool either forks, which is unsafe in a threaded server, or imports the
caller's script again in each worker, which needs a main guard and makes every start slow.
"""

import os
import pickle
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from queue import SimpleQueue
from subprocess import PIPE, Popen
from typing import Any, ParamSpec, TypeVar

from birdsaway.core.faults import within

MOST_JOBS = 256
_START = """
import sys
sys.path[:] = sys.argv[1:]
from birdsaway.analysis.worker import serve
serve()
"""

P = ParamSpec("P")
T = TypeVar("T")


class Cancelled(Exception):
    """The work was cancelled before it had anything to report."""


class Crew(Executor):
    """`size` worker processes. Leaving its `with` block stops them at once."""

    def __init__(self, size: int) -> None:
        command = [sys.executable, "-c", _START, *map(str, sys.path)]
        self._workers = [
            Popen(command, stdin=PIPE, stdout=PIPE, start_new_session=True) for _ in range(size)
        ]
        self._idle: SimpleQueue[Popen[bytes]] = SimpleQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._couriers = ThreadPoolExecutor(size)

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._couriers.submit(self._ask, partial(fn, *args, **kwargs))

    def _ask(self, call: Callable[[], Any]) -> Any:
        worker = self._idle.get()
        assert worker.stdin and worker.stdout
        try:
            worker.stdin.write(pickle.dumps(call))
            worker.stdin.flush()
            answer, error = pickle.load(worker.stdout)
        except (EOFError, OSError, pickle.UnpicklingError) as lost:
            raise BrokenExecutor("A worker process was stopped from outside.") from lost
        finally:
            self._idle.put(worker)
        if error:
            raise error
        return answer

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Work in hand is abandoned: trials are only worth having while someone waits for them."""
        for worker in self._workers:
            worker.kill()
        self._couriers.shutdown(cancel_futures=True)
        for worker in self._workers:
            # Leaving the block closes its pipes, which may hold a call that was never read.
            with suppress(OSError), worker:
                pass


def how_many(jobs: int | None) -> int:
    """The number asked for, or one for each core."""
    if jobs is None:
        return min(os.cpu_count() or 1, MOST_JOBS)
    within(1, MOST_JOBS, jobs, "jobs")
    return jobs


@contextmanager
def hired(jobs: int | None, executor: Executor | None = None) -> Iterator[Executor]:
    """The caller's executor, left running; or one of ours. One job needs no other process."""
    size = how_many(jobs)
    if executor:
        yield executor
    else:
        with ThreadPoolExecutor(1) if jobs == 1 else Crew(size) as ours:
            yield ours
