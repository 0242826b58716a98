"""Running trials a batch at a time, in this process or shared out over an executor."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, wait
from hashlib import blake2b
from threading import Event

from birdsaway.analysis.simulation.pool import Cancelled
from birdsaway.analysis.simulation.tally import SECOND, Quota, Tally
from birdsaway.analysis.simulation.trials import TrialJob, Trials, run_batch

# Told the battles fought so far, and how many there will be as far as is known.
Progress = Callable[[int, int], None]

_BATCH_SECONDS = 0.05
_LARGEST_BATCH = 2000
# In this process, the work between two looks at whether it has been cancelled.
_SLICE = SECOND // 70


def first_seed(seed: int, purpose: str) -> int:
    """Return the first seed of a run of trials: far from other runs', and exact in JavaScript."""
    digest = blake2b(f"{purpose} {seed}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") % (9 * 10**15)


def never() -> bool:
    return False


def stop_if(cancelled: Callable[[], bool]) -> None:
    if cancelled():
        raise Cancelled


def extend(
    tally: Tally, job: TrialJob, first: int, quota: Quota, check: Callable[[], None]
) -> Tally:
    """Add trials to a tally, in this process, until it meets the quota or `check` raises."""
    while more := quota.more(tally):
        check()
        fitting = _SLICE * tally.trials // tally.work if tally.trials else 1
        tally.add(job(first + tally.trials, min(more, max(fitting, 1))))
    return tally


class Batches:
    """Batches are sized by the clock, which cannot change what their trials add up to."""

    def __init__(
        self, executor: Executor, jobs: int, progress: Progress | None, cancel: Event | None
    ) -> None:
        self.done = 0
        # Battles that the caller means to ask for after those in hand.
        self.ahead = 0
        self._executor = executor
        self._jobs = jobs
        self._progress = progress
        self._cancel = cancel or Event()
        self._size = 1

    def run(self, runs: Sequence[Trials]) -> Iterator[tuple[int, Tally]]:
        """Yield the runs' tallies, a piece at a time and in order, each with its run's index."""
        end = self.done + sum(count for _, _, count in runs)
        batches = self._split(runs)
        waiting: deque[tuple[list[int], Future[tuple[list[Tally], float]]]] = deque()
        try:
            while self.done < end:
                while len(waiting) < 3 * self._jobs and (batch := next(batches, None)):
                    waiting.append((batch[0], self._executor.submit(run_batch, batch[1])))
                tallies = self._collect(waiting[0][1])
                yield from zip(waiting.popleft()[0], tallies, strict=True)
                if self._progress:
                    self._progress(self.done, end + self.ahead)
        finally:
            for _, future in waiting:
                future.cancel()

    def _split(self, runs: Sequence[Trials]) -> Iterator[tuple[list[int], list[Trials]]]:
        left = sum(count for _, _, count in runs)
        queue = deque(enumerate(runs))
        while left:
            # Smaller towards the end, so that the workers finish together.
            room = min(self._size, max(left // (2 * self._jobs), self._size // 8, 1), left)
            left -= room
            indexes, pieces = [], []
            while room:
                index, (job, first, count) = queue.popleft()
                taken = min(count, room)
                if taken < count:
                    queue.appendleft((index, (job, first + taken, count - taken)))
                if taken:
                    indexes.append(index)
                    pieces.append((job, first, taken))
                room -= taken
            yield indexes, pieces

    def _collect(self, future: Future[tuple[list[Tally], float]]) -> list[Tally]:
        while not self._cancel.is_set():
            if wait([future], timeout=0.05).done:
                tallies, seconds = future.result()
                fought = sum(tally.trials for tally in tallies)
                self.done += fought
                fitting = int(fought * _BATCH_SECONDS / max(seconds, 1e-6))
                self._size = max(1, min(fitting, 4 * self._size, _LARGEST_BATCH))
                return tallies
        raise Cancelled
