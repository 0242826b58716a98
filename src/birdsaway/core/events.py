"""What happened. Each audience is told its own version, holding only what it may know."""

import re
from collections.abc import Sequence
from typing import ClassVar, Final, Self

from birdsaway.core.pieces import Piece
from birdsaway.core.seats import REFEREE, owner


class Event:
    """Something that happened in a turn, with its facts, its audience and its sentence.

    A subclass takes its facts from the battle as it is made, and keeps them as attributes.

    Its sentence is made from those alone. A fact that may be missing has a default in the class,
    and is recorded only where it is set.

    Facts called `mark` and `xy` are drawn on the map. `mark` is "hit" (a detonation that struck),
    "miss" (one that did not), "kill" (a missile shot down) or "beam" (gunfire, from `from_xy`).
    """

    # Unless the class says otherwise, its name in lower case, as in "lost_track".
    kind: ClassVar[str]
    rule: str
    # Only these are told: the referee and the spectator are seats like any other.
    seats: Sequence[str]

    def __init_subclass__(cls) -> None:
        if "kind" not in vars(cls):
            cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    def text(self) -> str:
        """Return the event as a sentence that shows its working, without the rule's number."""
        raise NotImplementedError

    @property
    def facts(self) -> dict[str, object]:
        facts = self.__dict__.copy()
        facts.pop("rule", None)
        del facts["seats"]
        return facts

    def versions(self) -> Sequence[Self]:
        """Return a version of the event for each part of its audience."""
        return (self,)


class MissileEvent(Event):
    """An event that each seat is told under that seat's own name for the missile.

    Unless other `seats` are given, only the missile's side and the referee are told.
    """

    # The facts that the referee alone is told. Each needs a default in the class.
    secrets: ClassVar[tuple[str, ...]] = ()
    missile: str

    def __init__(self, missile: Piece, seats: Sequence[str] | None = None) -> None:
        self._piece, self.seats = missile, owner(missile.side) if seats is None else seats

    def versions(self) -> Sequence[Self]:
        whole = {"missile": "", **self.__dict__}
        known_as, secrets = whole.pop("_piece").known_as, self.secrets
        audiences: dict[tuple[str, bool], list[str]] = {}
        versions = []
        for seat in self.seats:
            alike = name, secretive = known_as(seat), seat != REFEREE if secrets else False
            if alike in audiences:
                audiences[alike].append(seat)
                continue
            version = object.__new__(type(self))
            version.__dict__ = facts = whole.copy()
            facts["missile"] = whole["missile"] or name
            facts["seats"] = audiences[alike] = [seat]
            if secretive:
                for secret in secrets:
                    facts.pop(secret, None)
            versions.append(version)
        return versions


class Log:
    """A turn's events in order. Simulation passes no log, and so pays for none."""

    def __init__(self) -> None:
        self.events: Final[list[Event]] = []

    def add(self, *events: Event) -> None:
        for event in events:
            self.events.extend(event.versions())
