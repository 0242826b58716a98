"""A turn comes before any forecast. Python runs one thread at a time, so long work must wait."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition
from time import monotonic

# After a change, the other screens take about this long to hear of it and ask for it.
QUIET_SECONDS = 0.2
# So that a seat which never stops asking cannot stop all long work.
LONGEST_PAUSE = 1.0


class Priority:
    def __init__(self) -> None:
        self._urgent = 0
        self._quiet_from = 0.0
        self._changed = Condition()

    @contextmanager
    def urgent(self) -> Iterator[None]:
        with self._changed:
            self._urgent += 1
        try:
            yield
        finally:
            with self._changed:
                self._urgent -= 1
                self._quiet_from = monotonic() + QUIET_SECONDS
                self._changed.notify_all()

    def give_way(self) -> bool:
        """Pause until no urgent work is under way, or has been lately."""
        latest = monotonic() + LONGEST_PAUSE
        with self._changed:
            while (left := self._resume_at(latest) - monotonic()) > 0:
                self._changed.wait(left)
        return True

    def _resume_at(self, latest: float) -> float:
        return latest if self._urgent else min(self._quiet_from, latest)
