"""What the map of a whole battle needs, gathered a turn at a time in bounded room."""

from collections.abc import Iterable, Iterator

from birdsaway.core.views import EventView, Report, TurnView
from birdsaway.render.map.frame import marked

# The most ships and missiles, over all turns, that are held whole.
ROOM = 20_000
_MARK_FACTS = ("mark", "xy", "from_xy")


def pieces(view: TurnView) -> int:
    return len(view["ships"]) + len(view["missiles"])


class Overview:
    """Gathers a battle's turns for one map, in bounded memory.

    When its room runs out, tracks go by every second turn, then every fourth, and so on. Every
    launch, ending and detonation is still drawn where it happened.
    """

    def __init__(self, start: TurnView) -> None:
        self._outlines: list[TurnView] = []
        self._whole: dict[int, TurnView] = {}
        self._known: set[str] = set()
        self._stride = 1
        self._last_shot = 0
        self.add(start)

    def watch(self, turns: Iterable[TurnView]) -> Iterator[TurnView]:
        """Pass the turns on, taking note of each."""
        for view in turns:
            self.add(view)
            yield view

    def of(self, report: Report) -> Report:
        """Return the report with the turns that were watched, for `report_svg`."""
        start, *turns = (self._whole.get(n, view) for n, view in enumerate(self._outlines))
        return {**report, "start": start, "turns": turns}

    def add(self, view: TurnView) -> None:
        latest, marks = len(self._outlines), _marks(view)
        ends = [m for m in view["missiles"] if m["fate"] or m["name"] not in self._known]
        self._known = {missile["name"] for missile in view["missiles"]}
        self._outlines.append(
            {**view, "ships": [], "bogeys": [], "missiles": ends, "events": marks}
        )
        self._whole[latest] = {**view, "events": marks}
        self._last_shot = latest if marks else self._last_shot
        if sum(map(pieces, self._whole.values())) > ROOM and self._stride <= latest:
            self._stride *= 2
        self._whole = {
            n: whole
            for n, whole in self._whole.items()
            if n % self._stride == 0 or n in (self._last_shot, latest - 1, latest)
        }


def _marks(view: TurnView) -> list[EventView]:
    return [
        {
            **event,
            "text": "",
            "facts": {k: v for k, v in event["facts"].items() if k in _MARK_FACTS},
        }
        for event in marked(view)
    ]
