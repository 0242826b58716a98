"""Worker processes: fresh interpreters that load the engines and nothing else.

The standard process pool either forks, which is unsafe in a threaded server, or imports the
caller's script again in each worker, which needs a main guard. It and loky both start more slowly,
and leave their workers running if the parent is killed.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

from birdsaway.analysis.simulation.worker import Message
from birdsaway.core.faults import within

MOST_JOBS = 256
_IN_BROWSER = sys.platform == "emscripten"
_START = """
import sys
sys.path[:] = sys.argv[1:]
from birdsaway.analysis.simulation.worker import serve
serve()
"""

P = ParamSpec("P")
T = TypeVar("T")


class Cancelled(Exception):
    """The work was cancelled before it had anything to report."""


class Worker:
    """One process, which runs one call at a time. It ends when its parent does."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-c", _START, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Ctrl-C must reach only the parent. The first is for POSIX, the second for Windows.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def run(self, call: Callable[[], T], answer: Callable[[Any], object] = lambda _: None) -> T:
        """Run a call in the worker and return its result. `answer` replies to `ask_parent`."""
        kind, value = self._exchange(call)
        while kind is Message.QUESTION:
            kind, value = self._exchange(answer(value))
        if kind is Message.ERROR:
            raise value
        result: T = value
        return result

    def _exchange(self, sent: object) -> tuple[Message, Any]:
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(pickle.dumps(sent))
            self._process.stdin.flush()
            kind, value = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError) as lost:
            raise BrokenExecutor("A worker process was stopped from outside.") from lost
        return kind, value

    def kill(self) -> None:
        """Kill the worker, from any thread. The call in hand then raises `BrokenExecutor`."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        # Leaving the block closes its pipes, which may hold a call that was never read.
        with suppress(OSError), self._process:
            pass


class Pool(Executor):
    """An executor of `size` worker processes. Leaving its `with` block stops them at once."""

    def __init__(self, size: int) -> None:
        self._workers = [Worker() for _ in range(size)]
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(size)

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._threads.submit(self._run, partial(fn, *args, **kwargs))

    def _run(self, call: Callable[[], T]) -> T:
        worker = self._idle.get()
        try:
            return worker.run(call)
        finally:
            self._idle.put(worker)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Work in hand is abandoned: trials are only worth having while someone waits for them."""
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.close()


class Inline(Executor):
    """Runs each call as it is submitted. In a browser there are no threads or processes."""

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


def pool_size(jobs: int | None) -> int:
    """Return the number of workers asked for, or one for each core."""
    if jobs is None:
        return 1 if _IN_BROWSER else min(os.cpu_count() or 1, MOST_JOBS)
    within(1, MOST_JOBS, jobs, "jobs")
    return jobs


@contextmanager
def open_pool(jobs: int | None, executor: Executor | None = None) -> Iterator[Executor]:
    """Provide the caller's executor, which is left running, or else a pool of our own."""
    size = pool_size(jobs)
    if executor:
        yield executor
    elif _IN_BROWSER:
        yield Inline()
    else:
        with ThreadPoolExecutor(1) if jobs == 1 else Pool(size) as ours:
            yield ours
