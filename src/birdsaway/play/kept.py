"""Views already made, so that panning a map or playing a turn does not make its trail again."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock

from birdsaway.core.views import TurnView


class KeptViews:
    """The least lately used go once all hold more than `most` ships, missiles and events."""

    def __init__(self, most: int) -> None:
        self._room = most
        self._views: OrderedDict[Hashable, TurnView] = OrderedDict()
        # Every screen asks at the same moment, and only the first need do the work.
        self._lock = Lock()

    def get(self, key: Hashable, make: Callable[[], TurnView]) -> TurnView:
        with self._lock:
            if (view := self._views.pop(key, None)) is None:
                view = make()
                self._room -= _size(view)
            self._views[key] = view
            while self._room < 0:
                self._room += _size(self._views.popitem(last=False)[1])
            return view


def _size(view: TurnView) -> int:
    return 1 + len(view["ships"]) + len(view["missiles"]) + len(view["events"])
