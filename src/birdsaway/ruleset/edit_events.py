"""What a seat is told of the referee's edits, in every game."""

from collections.abc import Mapping, Sequence

from birdsaway.core.board import Board
from birdsaway.core.events import Event
from birdsaway.core.seats import REFEREE

# What one seat sees of a ship or missile, by key. It always has `at` and `velocity`.
Seen = Mapping[str, object]


class _EditEvent(Event):
    def __init__(self, rule: str, board: Board, seat: str, name: str) -> None:
        self.rule, self.seats, self._board = rule, (seat,), board
        self.name = name

    @property
    def facts(self) -> dict[str, object]:
        return {name: fact for name, fact in super().facts.items() if name != "_board"}

    def _spell(self, key: str, value: object) -> str:
        if key not in ("at", "velocity"):
            return spelled(value)
        words = self._board.place_words if key == "at" else self._board.offset_words
        return words(value).replace("-", "−")


class Added(_EditEvent):
    def __init__(self, rule: str, board: Board, seat: str, name: str, seen: Seen) -> None:
        super().__init__(rule, board, seat, name)
        self.at, self.velocity = seen["at"], seen["velocity"]

    def text(self) -> str:
        at, velocity = self._spell("at", self.at), self._spell("velocity", self.velocity)
        return f"The referee puts {self.name} at {at}, velocity {velocity}."


class Revealed(Added):
    def text(self) -> str:
        at, velocity = self._spell("at", self.at), self._spell("velocity", self.velocity)
        return f"The referee reveals {self.name} at {at}, velocity {velocity}."


class RevealedTo(Event):
    """The referee's own record of revealing a ship to some sides."""

    def __init__(self, rule: str, name: str, told: list[str]) -> None:
        self.rule, self.seats = rule, (REFEREE,)
        self.name, self.told = name, told

    def text(self) -> str:
        return f"The referee reveals {self.name} to {', '.join(self.told)}."


class Captured(Event):
    def __init__(self, rule: str, seats: Sequence[str], ship: str, was: str, side: str) -> None:
        self.rule, self.seats = rule, seats
        self.ship, self.was, self.side = ship, was, side

    def text(self) -> str:
        return f"{self.ship} passes from {self.was} to {self.side}."


class Removed(_EditEvent):
    def text(self) -> str:
        return f"The referee takes {self.name} off the table."


class Edited(_EditEvent):
    def __init__(self, rule: str, board: Board, seat: str, name: str, changes: Seen) -> None:
        super().__init__(rule, board, seat, name)
        self.set = changes

    def text(self) -> str:
        changes = (
            f"{key.replace('_', ' ')} = {self._spell(key, value)}"
            for key, value in self.set.items()
        )
        return f"The referee changes {self.name}: {'; '.join(changes)}."


def spelled(value: object) -> str:
    """Put any key's value into words."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{round(value, 2):.10g}".replace("-", "−")
    if isinstance(value, dict) and value:
        return f"({', '.join(f'{name} {spelled(inner)}' for name, inner in value.items())})"
    if isinstance(value, list) and value:
        return ", ".join(map(spelled, value))
    return "none" if value in (None, [], {}) else str(value)
