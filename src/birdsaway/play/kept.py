"""Views already made, so that panning a map or playing a turn does not make its trail again."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from threading import Lock
from typing import Any, cast

from birdsaway.core.views import TurnView

# All that a map reads of a piece in an earlier turn: about a sixth of its memory.
_TRACED = ("name", "side", "xy", "from_xy")
_TRACES_TO_A_PIECE = 6


class KeptViews:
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

        def traced() -> TurnView:
            whole = self._views.get((key, "whole"))
            return _trace(whole[0] if whole else make())

        return self._keep((key, "trace"), traced, _TRACES_TO_A_PIECE)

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


def _trace(view: TurnView) -> TurnView:
    def place(piece: Mapping[str, Any]) -> dict[str, Any]:
        return {key: piece[key] for key in _TRACED if key in piece}

    ships, missiles = list(map(place, view["ships"])), list(map(place, view["missiles"]))
    return cast("TurnView", {**view, "ships": ships, "missiles": missiles, "events": []})
