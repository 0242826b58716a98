"""Views already made, so that panning a map or playing a turn does not make its trail again."""

from collections.abc import Callable, Hashable
from operator import attrgetter
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache

from birdsaway.analysis.report import traced
from birdsaway.core.views import TurnView

# A trace takes about a sixth of a piece's memory.
_TRACES_TO_A_PIECE = 6


class _Entry(NamedTuple):
    view: TurnView
    size: int


class ViewCache:
    """Keeps the latest views, up to a total of `most` ships, missiles and events."""

    def __init__(self, most: int) -> None:
        self._entries: LRUCache[Hashable, _Entry] = LRUCache(most, attrgetter("size"))
        # Every screen asks at the same moment, and only the first need do the work.
        self._lock = Lock()

    def get(self, key: Hashable, make: Callable[[], TurnView]) -> TurnView:
        return self._cached((key, "whole"), make, 1)

    def trace(self, key: Hashable, make: Callable[[], TurnView]) -> TurnView:
        """Return only as much of a view as a trail needs, making it if it is not cached."""

        def thin() -> TurnView:
            whole = self._entries.get((key, "whole"))
            return traced(whole.view if whole else make())

        return self._cached((key, "trace"), thin, _TRACES_TO_A_PIECE)

    def _cached(self, key: Hashable, make: Callable[[], TurnView], thinner: int) -> TurnView:
        with self._lock:
            if entry := self._entries.get(key):
                return entry.view
            view = make()
            size = 1 + (len(view["ships"]) + len(view["missiles"]) + len(view["events"])) // thinner
            if size <= self._entries.maxsize:
                self._entries[key] = _Entry(view, size)
            return view
