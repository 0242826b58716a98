"""Views already read, so that panning a map or playing a turn does not read its trail again."""

from functools import lru_cache
from threading import Lock

from birdsaway.core.views import TurnView
from birdsaway.play.battle import Battle

# Every screen asks at the same moment, and only the first need do the reading.
_READING = Lock()


def views(battle: Battle, seat: str, turn: int, trail: int) -> list[TurnView]:
    """A turn, or the latest if it is not yet played, with up to `trail` turns before it."""
    status = battle.status(seat)
    latest = status["turn"]
    last = min(turn, latest)
    # An edit changes the latest turn and moves the guard. Only an undo reaches further back, and
    # it leaves a notice. Once all is revealed, the referee's guard is the one that edits move.
    past = len(status["notices"]), status["revealed"]
    now = battle.status()["guard"] if status["revealed"] else status["guard"]
    with _READING:
        return [
            _view(battle, seat, each, (past, now if each == latest else None))
            for each in range(max(last - trail, 0), last + 1)
        ]


@lru_cache(maxsize=96)
def _view(battle: Battle, seat: str, turn: int, _version: object) -> TurnView:
    return battle.view(seat, turn)
