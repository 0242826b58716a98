"""Views already made, so that panning a map or playing a turn does not make its trail again."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock

from birdsaway.analysis.report import traced
from birdsaway.core.views import TurnView

# A trace takes about a sixth of a piece's memory.
_TRACES_TO_A_PIECE = 6


class ViewCache:
    """The least lately used go once all hold more than `most` ships, missiles and events."""

    def __init__(self, most: int) -> None:
        self._room = most
        self._views: OrderedDict[Hashable, tuple[TurnView, int]] = OrderedDict()
        # Every screen asks at the same moment, and only the first need do the work.
        self._lock = Lock()

    def get(self, key: Hashable, make: Callable[[], TurnView]) -> TurnView:
        return self._keep((key, "whole"), make, 1)

    def trace(self, key: Hashable, make: Callable[[], TurnView]) -> TurnView:
        """Only as much of the view as a trail needs."""

        def thin() -> TurnView:
            whole = self._views.get((key, "whole"))
            return traced(whole[0] if whole else make())

        return self._keep((key, "trace"), thin, _TRACES_TO_A_PIECE)

    def _keep(self, key: Hashable, make: Callable[[], TurnView], thinner: int) -> TurnView:
        with self._lock:
            if key in self._views:
                self._views.move_to_end(key)
                return self._views[key][0]
            view = make()
            size = 1 + (len(view["ships"]) + len(view["missiles"]) + len(view["events"])) // thinner
            self._views[key] = view, size
            self._room -= size
            while self._room < 0:
                _, (_, freed) = self._views.popitem(last=False)
                self._room += freed
            return view
