"""What happened. Each audience is told its own version, holding only what it may know."""

import re
from collections.abc import Sequence
from typing import ClassVar, Final, Self

from birdsaway.core.pieces import Piece
from birdsaway.core.seats import REFEREE


class Event:
    """A subclass takes its facts from the battle as it is made, and keeps them as attributes.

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
        """A sentence that shows its working, without the rule's number."""
        raise NotImplementedError

    @property
    def facts(self) -> dict[str, object]:
        return {name: fact for name, fact in vars(self).items() if name not in ("rule", "seats")}

    def versions(self) -> Sequence[Self]:
        """The event as each part of its audience is told it."""
        return (self,)


class MissileEvent(Event):
    """Each seat is told it under its own name for the missile."""

    # The facts that the referee alone is told. Each needs a default in the class.
    secrets: ClassVar[tuple[str, ...]] = ()
    missile: str

    def __init__(self, missile: Piece, seats: Sequence[str]) -> None:
        self._piece, self.seats = missile, seats

    def versions(self) -> Sequence[Self]:
        audiences: dict[tuple[str, bool], list[str]] = {}
        for seat in self.seats:
            secretive = bool(self.secrets) and seat != REFEREE
            audiences.setdefault((self._piece.known_as(seat), secretive), []).append(seat)
        return [self._version(seats, *alike) for alike, seats in audiences.items()]

    def _version(self, seats: list[str], name: str, secretive: bool) -> Self:
        version = object.__new__(type(self))
        facts = vars(version)
        facts.update({"missile": name, **vars(self), "seats": seats})
        del facts["_piece"]
        if secretive:
            for secret in self.secrets:
                facts.pop(secret, None)
        return version


class Log:
    """A turn's events in order. Simulation passes no log, and so pays for none."""

    def __init__(self) -> None:
        self.events: Final[list[Event]] = []

    def add(self, *events: Event) -> None:
        for event in events:
            self.events.extend(event.versions())
