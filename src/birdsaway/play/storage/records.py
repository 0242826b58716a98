"""What a battle file holds, read and written inside one transaction."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from birdsaway.core.data import Json
from birdsaway.core.pieces import name_key
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.sheets import OrderSheet
from birdsaway.play.storage.file import place_of, transaction
from birdsaway.play.storage.store import Store, unpack
from birdsaway.play.storage.stored import (
    EditCause,
    Ending,
    OrdersBySide,
    Rolling,
    Roster,
    SeatRecord,
    Step,
    StepKind,
    Switch,
    TurnCause,
    TurnReview,
)

T = TypeVar("T")
# A step's events and state, as they are stored.
Packed = tuple[bytes, bytes]

_PARTS = ("cause", "events", "state", "roster")
_open: ContextVar["tuple[Path, Records] | None"] = ContextVar("open", default=None)
_TOKEN_BYTES = 18


class _Record(Generic[T]):
    """A record as an attribute of `Records`, under the same name. It is None until it is set."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = name

    def __get__(self, records: "Records", owner: type) -> T:
        value: T = records._store.get(self._key)
        return value

    def __set__(self, records: "Records", value: T) -> None:
        records._store.put(self._key, value)


class Records:
    seed = _Record[int | None]()
    # It keys the dice of a battle that has no seed, and the links of a copy.
    secret = _Record[str]()
    # Where the file first lay.
    place = _Record[str]()
    rolling = _Record[Rolling | None]()
    review = _Record[TurnReview]()
    ending = _Record[Ending | None]()
    # By turn, as an undo brings a turn's orders back as they were: sides that are not yet done.
    unready = _Record[dict[str, list[str]] | None]()

    def __init__(self, store: Store) -> None:
        self._store = store

    def scenario(self) -> Scenario:
        return Scenario(**self._store.get("scenario"))

    def put_scenario(self, scenario: Scenario) -> None:
        self._store.put("scenario", scenario.as_json())

    def is_on(self, switch: Switch) -> bool:
        return bool(self._store.get(switch))

    def set_switch(self, switch: Switch, on: bool) -> None:
        self._store.put(switch, on)

    def shown_as(self, seat: str) -> str:
        """Return whose view a seat is shown: its own, or the referee's once all is revealed."""
        return REFEREE if self.is_on("revealed") else seat

    def seats(self) -> dict[str, SeatRecord]:
        """Return the seats: the referee's, the sides' and the spectator's, in that order."""
        stored = sorted(self._store.get("seats", {}).items(), key=lambda seat: seat[0] == SPECTATOR)
        return {name: SeatRecord(**seat) for name, seat in stored}

    def drop_seat(self, side: str) -> None:
        """Remove a side's seat, with its notices and its orders."""
        for key in ("seats", "notices", *self._store.keys("orders ")):
            self._store.change(key, {}).pop(side, None)

    def put_seat(self, seat: SeatRecord) -> None:
        self._store.change("seats", {})[seat.name] = asdict(seat)

    def revise(self, seats: Iterable[str]) -> None:
        """Make stale whatever these seats last saw."""
        for seat in set(seats):
            self._store.change("seats")[seat]["revision"] += 1

    @cached_property
    def _steps(self) -> list[tuple[int, StepKind]]:
        """Each step's turn and kind, indexed by the step's number."""
        return [(turn, kind) for turn, kind in self._store.get("steps", [])]

    @property
    def turn(self) -> int:
        """The number of turns played."""
        return self._steps[-1][0]

    @property
    def last_kind(self) -> StepKind:
        return self._steps[-1][1]

    @property
    def step(self) -> int:
        """The number of the last step."""
        return len(self._steps) - 1

    def last_turn(self, scenario: Scenario) -> int:
        """Return the turn after which the battle is judged."""
        return ending["turn"] if (ending := self.ending) else scenario.turns

    def state(self) -> Json:
        state: Json = self._store.get(f"state {self.step}")
        return state

    def roster(self, step: int | None = None) -> Roster:
        """Return the roster as a step left it, by default the last step."""
        return Roster.from_json(self._store.get(f"roster {self.step if step is None else step}"))

    def roster_after(self, turn: int) -> Roster:
        """Return the roster after a turn and its edits. A turn to come stands for the latest."""
        return self.roster(self.steps_of(min(turn, self.turn))[-1])

    def packed(self, turn: int) -> list[Packed]:
        """Return a turn and the edits after it, packed, to be unpacked after the transaction."""
        packed = self._store.packed
        return [(packed(f"events {n}"), packed(f"state {n}")) for n in self.steps_of(turn)]

    def turn_causes(self, since: int) -> Iterator[tuple[int, TurnCause]]:
        """Fetch each turn's orders and dice now, and unpack them only as they are used."""
        return ((turn, unpack(cause)) for turn, cause in self._packed_causes("turn", since))

    def edit_causes(self, since: int) -> Iterator[tuple[int, EditCause]]:
        return ((turn, unpack(cause)) for turn, cause in self._packed_causes("edit", since))

    def was_played_out(self, turn: int) -> bool:
        """Say whether a turn was one of a run that was played out in one go."""
        return 0 < turn <= self.turn and "played_out" in self.turn_cause(turn)

    def turn_cause(self, turn: int) -> TurnCause:
        cause: TurnCause = self._store.get(f"cause {self.steps_of(turn)[0]}")
        return cause

    def last_edit(self) -> EditCause:
        """Return the cause of the last step, which must be an edit."""
        cause: EditCause = self._store.get(f"cause {self.step}")
        return cause

    def _packed_causes(self, kind: StepKind, since: int) -> list[tuple[int, bytes]]:
        return [
            (turn, self._store.packed(f"cause {step}"))
            for step, (turn, its_kind) in enumerate(self._steps)
            if its_kind == kind and turn >= since
        ]

    def steps_of(self, turn: int) -> list[int]:
        """Return the step numbers of a turn and of the edits made after it."""
        return [step for step, (its_turn, _) in enumerate(self._steps) if its_turn == turn]

    def add_step(self, step: Step) -> None:
        number = len(self._steps)
        self._store.put(f"cause {number}", step.cause)
        self._store.put(f"events {number}", step.events)
        self.put_state(number, step.state, step.roster)
        self._steps.append((step.turn, step.kind))
        self._store.put("steps", self._steps)

    def put_state(self, step: int, state: Json, roster: Roster) -> None:
        self._store.put(f"state {step}", state)
        self._store.put(f"roster {step}", vars(roster))

    def drop_step(self) -> None:
        self._steps.pop()
        self._store.put("steps", self._steps)
        for part in _PARTS:
            self._store.drop(f"{part} {len(self._steps)}")

    def orders(self, turn: int) -> OrdersBySide:
        return dict(sorted(self._store.get(f"orders {turn}", {}).items()))

    def put_orders(self, turn: int, side: str, orders: list[OrderSheet]) -> None:
        self._store.put(f"orders {turn}", {**self.orders(turn), side: orders})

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


@contextmanager
def reading(path: Path) -> Iterator[Records]:
    """Open a battle file for reading, or join the reading that is already open.

    Writers wait until the outermost reading ends.
    """
    if (outer := _open.get()) and outer[0] == path:
        yield outer[1]
        return
    with transaction(path, write=False) as store:
        records = Records(store)
        before = _open.set((path, records))
        try:
            yield records
        finally:
            _open.reset(before)


def new_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


def new_seat(name: str, place: int | None = None) -> SeatRecord:
    """Return a new seat with a fresh token.

    A seat's `place` shows in its guards, so by default it comes from the name: a count could give
    away hidden sides.
    """
    return SeatRecord(name_key(name) if place is None else place, name, new_token(), 0, False, None)


def tokens(records: Records, path: Path) -> dict[str, str]:
    """Return each seat's token. A moved or copied file gets new ones, so no link opens a copy."""
    stored = {name: seat.token for name, seat in records.seats().items()}
    place = place_of(path)
    if place == records.place:
        return stored
    key = f"links {records.secret}".encode()
    signed = {n: hmac.digest(key, f"{place} {t}".encode(), "sha256") for n, t in stored.items()}
    return {name: urlsafe_b64encode(own[:_TOKEN_BYTES]).decode() for name, own in signed.items()}
