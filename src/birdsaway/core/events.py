"""What happened, as data. Each audience is told its own event, holding only what it may know."""

from typing import Final

from birdsaway.core.data import Json


class Event:
    """`kind` and `facts` are the rule set's own; its `words` module turns them into a sentence.

    Facts with `mark` and `xy` are drawn on the map. `mark` is "hit" (a detonation that struck),
    "miss" (one that did not), "kill" (a missile shot down) or "beam" (gunfire, from `from_xy`).
    """

    def __init__(self, seats: list[str], rule: str, kind: str, facts: Json) -> None:
        self.seats: Final = seats
        self.rule: Final = rule
        self.kind: Final = kind
        self.facts: Final = facts


class Log:
    """A turn's events in order. Simulation passes no log, and so pays for none."""

    def __init__(self) -> None:
        self.events: Final[list[Event]] = []

    def tell(self, seats: list[str], rule: str, kind: str, facts: Json) -> None:
        """Only the seats named are told: the referee and the spectator are seats like any other."""
        self.events.append(Event(seats, rule, kind, facts))
