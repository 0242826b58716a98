"""What a battle file holds, read and written inside one transaction."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from birdsaway.core.data import Json
from birdsaway.core.fight import Standing
from birdsaway.play.file import inflate, pack, unpack

Kind = Literal["start", "turn", "edit"]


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
    standing: Sequence[Standing] = ()


class Records:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._run = db.execute

    def get(self, key: str) -> Any:
        row = self._run("SELECT value FROM battle WHERE key = ?", (key,)).fetchone()
        return row and unpack(row[0])

    def put(self, key: str, value: object) -> None:
        self._run("REPLACE INTO battle VALUES (?, ?)", (key, pack(value)))

    def seats(self) -> dict[str, Seat]:
        rows = self._run("SELECT * FROM seats ORDER BY place")
        return {
            name: Seat(place, name, token, revision, bool(real), captain)
            for place, name, token, revision, real, captain in rows
        }

    def add_seat(self, name: str, token: str, real_dice: bool, captain: str | None) -> None:
        self._run(
            "INSERT INTO seats (name, token, real_dice, captain) VALUES (?, ?, ?, ?)",
            (name, token, real_dice, captain),
        )

    def set_token(self, seat: str, token: str) -> None:
        self._run("UPDATE seats SET token = ? WHERE name = ?", (token, seat))

    def set_real_dice(self, seat: str, real: bool) -> None:
        self._run("UPDATE seats SET real_dice = ? WHERE name = ?", (real, seat))

    def set_captain(self, side: str, kind: str | None) -> None:
        self._run("UPDATE seats SET captain = ? WHERE name = ?", (kind, side))

    def revise(self, seats: Iterable[str]) -> None:
        """Make stale whatever these seats last saw."""
        for seat in set(seats):
            self._run("UPDATE seats SET revision = revision + 1 WHERE name = ?", (seat,))

    def latest(self) -> tuple[int, Kind]:
        """The turns played, and the kind of the last step."""
        turn, kind = self._run("SELECT turn, kind FROM steps ORDER BY step DESC").fetchone()
        if kind not in get_args(Kind):
            raise sqlite3.DatabaseError("the last step is unreadable")
        return turn, kind

    def state(self) -> Json:
        state: Json = unpack(self._run("SELECT state FROM steps ORDER BY step DESC").fetchone()[0])
        return state

    def packed(self, turn: int) -> list[Any]:
        """The events and state of each of a turn's steps, as they are stored."""
        query = "SELECT events, state FROM steps WHERE turn = ? ORDER BY step"
        return self._run(query, (turn,)).fetchall()

    def turns(self, first: int, last: int) -> Iterator[tuple[Json, list[Json]]]:
        """Each turn's state and events, with the edits made after it.

        All are fetched and proved sound now, so they can be unpacked after the transaction.
        """
        played = range(first, min(last, self.latest()[0]) + 1)
        turns = [self.packed(turn) or [(None, None)] for turn in played]
        for blob in (blob for steps in turns for step in steps for blob in step):
            inflate(blob)
        return (
            (unpack(steps[-1][1]), [event for events, _ in steps for event in unpack(events)])
            for steps in turns
        )

    def causes(self, since: int) -> Iterator[tuple[int, Kind, Json]]:
        query = "SELECT turn, kind, cause FROM steps WHERE kind != 'start' AND turn >= ?"
        rows = self._run(f"{query} ORDER BY step", (since,))
        return ((turn, kind, unpack(cause)) for turn, kind, cause in rows)

    def add_step(self, step: Step) -> None:
        self._run(
            "INSERT INTO steps (turn, kind, cause, events, state) VALUES (?, ?, ?, ?, ?)",
            (step.turn, step.kind, pack(step.cause), pack(step.events), pack(step.state)),
        )

    def drop_step(self) -> Json:
        """Remove the last step, and give its cause."""
        step, blob = self._run("SELECT step, cause FROM steps ORDER BY step DESC").fetchone()
        self._run("DELETE FROM steps WHERE step = ?", (step,))
        cause: Json = unpack(blob)
        return cause

    def orders(self, turn: int) -> dict[str, list[Json]]:
        rows = self._run("SELECT side, orders FROM orders WHERE turn = ? ORDER BY side", (turn,))
        return {side: unpack(orders) for side, orders in rows}

    def put_orders(self, turn: int, side: str, orders: list[Json]) -> None:
        self._run("REPLACE INTO orders VALUES (?, ?, ?)", (turn, side, pack(orders)))

    def drop_orders(self, turn: int, side: str) -> None:
        self._run("DELETE FROM orders WHERE turn = ? AND side = ?", (turn, side))

    def answers(self, turn: int) -> dict[str, list[int]]:
        rows = self._run("SELECT roll, faces FROM answers WHERE turn = ?", (turn,))
        return {roll: json.loads(faces) for roll, faces in rows}

    def put_answer(self, turn: int, roll: str, faces: list[int]) -> None:
        self._run("REPLACE INTO answers VALUES (?, ?, ?)", (turn, roll, json.dumps(faces)))

    def drop_answers(self, after: int) -> None:
        self._run("DELETE FROM answers WHERE turn > ?", (after,))

    def notices(self, seat: str) -> list[tuple[int, str]]:
        query = "SELECT turn, text FROM notices WHERE seat = ? ORDER BY rowid"
        return self._run(query, (seat,)).fetchall()

    def notify(self, seats: Iterable[str], turn: int, text: str) -> None:
        for seat in seats:
            self._run("INSERT INTO notices VALUES (?, ?, ?)", (seat, turn, text))
            self.revise([seat])
