"""What a battle file holds, read and written inside one transaction."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Literal

from birdsaway.core.data import Json
from birdsaway.core.fight import ShipStatus
from birdsaway.play.store import Store

Kind = Literal["start", "turn", "edit"]
# A step's events and state, as they are stored.
Packed = tuple[bytes, bytes]

_PARTS = ("cause", "events", "state", "standing")


@dataclass(frozen=True)
class Seat:
    """`revision` counts only the changes that this seat was told of."""

    place: int
    name: str
    token: str
    revision: int
    real_dice: bool
    captain: str | None


@dataclass(frozen=True)
class Step:
    """A turn or an edit. `cause` is a turn's orders and dice, or the edit and who saw it."""

    turn: int
    kind: Kind
    cause: Json
    events: list[Json]
    state: Json
    standing: Sequence[ShipStatus]


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, key: str) -> Any:
        return self._store.get(key)

    def put(self, key: str, value: object) -> None:
        self._store.put(key, value)

    def seats(self) -> dict[str, Seat]:
        return {name: Seat(**seat) for name, seat in self._store.get("seats", {}).items()}

    def add_seat(self, name: str, token: str, real_dice: bool, captain: str | None) -> None:
        self.put_seat(Seat(len(self.seats()) + 1, name, token, 0, real_dice, captain))

    def put_seat(self, seat: Seat) -> None:
        self._store.change("seats", {})[seat.name] = asdict(seat)

    def set_token(self, seat: str, token: str) -> None:
        self._store.change("seats")[seat]["token"] = token

    def set_real_dice(self, seat: str, real: bool) -> None:
        self._store.change("seats")[seat]["real_dice"] = bool(real)

    def set_captain(self, side: str, kind: str | None) -> None:
        self._store.change("seats")[side]["captain"] = kind

    def revise(self, seats: Iterable[str]) -> None:
        """Make stale whatever these seats last saw."""
        for seat in set(seats):
            self._store.change("seats")[seat]["revision"] += 1

    @cached_property
    def _steps(self) -> list[tuple[int, Kind]]:
        """Each step's turn and kind. Its place in this list is its number."""
        return [(turn, kind) for turn, kind in self._store.get("steps", [])]

    def latest(self) -> tuple[int, Kind]:
        """The turns played, and the kind of the last step."""
        return self._steps[-1]

    def state(self) -> Json:
        state: Json = self._store.get(f"state {len(self._steps) - 1}")
        return state

    def standing(self, turn: int, *, edited: bool = True) -> list[ShipStatus]:
        """Every ship that has been in the battle, after a turn and, if `edited`, its edits."""
        step = self._steps_of(turn)[-1 if edited else 0]
        return [tuple(ship) for ship in self._store.get(f"standing {step}")]

    def packed(self, turn: int) -> list[Packed]:
        """A turn, and the edits made after it. They can be unpacked after the transaction."""
        packed = self._store.packed
        return [(packed(f"events {n}"), packed(f"state {n}")) for n in self._steps_of(turn)]

    def packed_causes(self, kind: Kind, since: int) -> list[tuple[int, bytes]]:
        return [
            (turn, self._store.packed(f"cause {step}"))
            for step, (turn, its_kind) in enumerate(self._steps)
            if its_kind == kind and turn >= since
        ]

    def _steps_of(self, turn: int) -> list[int]:
        return [step for step, (its_turn, _) in enumerate(self._steps) if its_turn == turn]

    def add_step(self, step: Step) -> None:
        """A ship that has left the table stays in the standing, as it last stood."""
        number = len(self._steps)
        before = self._store.get(f"standing {number - 1}", [])
        ships = {ship[0]: ship for ship in (*before, *step.standing)}
        values = step.cause, step.events, step.state, list(ships.values())
        for part, value in zip(_PARTS, values, strict=True):
            self.put(f"{part} {number}", value)
        self._steps.append((step.turn, step.kind))
        self.put("steps", self._steps)

    def drop_step(self) -> Json:
        """Remove the last step, and give its cause."""
        self._steps.pop()
        self.put("steps", self._steps)
        cause: Json = self.get(f"cause {len(self._steps)}")
        for part in _PARTS:
            self._store.drop(f"{part} {len(self._steps)}")
        return cause

    def orders(self, turn: int) -> dict[str, list[Json]]:
        return dict(sorted(self._store.get(f"orders {turn}", {}).items()))

    def put_orders(self, turn: int, side: str, orders: list[Json]) -> None:
        self.put(f"orders {turn}", {**self.orders(turn), side: orders})

    def drop_orders(self, turn: int, side: str) -> None:
        self._store.change(f"orders {turn}", {}).pop(side, None)

    def answers(self, turn: int) -> dict[str, list[int]]:
        return dict(self._store.get(f"answers {turn}", {}))

    def put_answer(self, turn: int, roll: str, faces: list[int]) -> None:
        self._store.change(f"answers {turn}", {})[roll] = faces

    def drop_answers(self, after: int) -> None:
        for key in self._store.keys("answers "):
            if int(key.removeprefix("answers ")) > after:
                self._store.drop(key)

    def notices(self, seat: str) -> list[tuple[int, str]]:
        return [(turn, text) for turn, text in self._store.get("notices", {}).get(seat, [])]

    def notify(self, seats: Iterable[str], turn: int, text: str) -> None:
        for seat in seats:
            self._store.change("notices", {}).setdefault(seat, []).append((turn, text))
            self.revise([seat])
