"""What happened. Each audience is told its own event, holding only what it may know."""

import re
from collections.abc import Sequence
from importlib import import_module
from typing import ClassVar, Final

from birdsaway.core.data import Json


class Event:
    """A subclass's attributes are its facts, and its sentence is made from those alone.

    Facts called `mark` and `xy` are drawn on the map. `mark` is "hit" (a detonation that struck),
    "miss" (one that did not), "kill" (a missile shot down) or "beam" (gunfire, from `from_xy`).
    """

    # The class's name in lower case, as in "lost_track".
    kind: ClassVar[str]
    rule: str
    # Only these are told: the referee and the spectator are seats like any other.
    seats: Sequence[str]

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    def text(self) -> str:
        """A sentence that shows its working, without the rule's number."""
        raise NotImplementedError

    @property
    def facts(self) -> Json:
        known = vars(self).items()
        return {k: v for k, v in known if v is not None and k not in ("rule", "seats")}


class _Untyped(Event):
    def __init__(self, seats: list[str], rule: str, kind: str, facts: Json) -> None:
        self.seats, self.rule, self._facts = seats, rule, facts
        vars(self)["kind"] = kind

    @property
    def facts(self) -> Json:
        return self._facts

    def text(self) -> str:
        words = import_module(f"birdsaway.games.{'tne' if self.rule[0] == 'T' else 'yags'}.words")
        return str(words.describe(self.kind, self._facts))


class Log:
    """A turn's events in order. Simulation passes no log, and so pays for none."""

    def __init__(self) -> None:
        self.events: Final[list[Event]] = []

    def add(self, *events: Event) -> None:
        self.events.extend(events)

    def tell(self, seats: list[str], rule: str, kind: str, facts: Json) -> None:
        self.add(_Untyped(seats, rule, kind, facts))
