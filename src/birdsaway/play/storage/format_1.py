"""Move the tables of a format-1 file into records, as format 2 kept them.

Format 1 has checksums only in its blobs, so the rest is checked for sense before it is trusted.
"""

import json
import re
import sqlite3
import zlib
from typing import Any, Final

from birdsaway.core.data import Json
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.play.storage.records import Records
from birdsaway.play.storage.store import Damaged, Store, unpack
from birdsaway.play.storage.stored import Roster, SeatRecord, Step
from birdsaway.ruleset.captains import KINDS

_TABLES: Final = {
    "battle": "key value",
    "seats": "place name token revision real_dice captain",
    "steps": "step turn kind cause events state",
    "orders": "turn side orders",
    "answers": "turn roll faces",
    "notices": "seat turn text",
}
_NEEDED: Final = {"scenario", "seed", "secret"}
_OPTIONAL: Final = {"revealed", "auto_turn", "rolling"}
_NOTICES: Final = (
    "The referee stopped turn {} part way.",
    "The referee undid turn {}.",
    "The referee undid an edit.",
    "Real dice from turn {} on were struck out.",
)


def move_tables(db: sqlite3.Connection, store: Store) -> None:
    """Move everything into the empty `store`, or raise `Damaged`."""
    _expect(db.execute("PRAGMA integrity_check").fetchall() == [("ok",)])
    for table, columns in _TABLES.items():
        _expect([row[1] for row in db.execute(f"PRAGMA table_info({table})")] == columns.split())
    records = Records(store)
    settings = {key: _blob(value) for key, value in db.execute("SELECT * FROM battle")}
    _expect(_NEEDED <= settings.keys() <= _NEEDED | _OPTIONAL)
    _add_what_is_new(settings)
    for key, value in settings.items():
        store.put(key, value)
    scenario = Scenario(**settings["scenario"])
    _move_steps(db, records)
    _move_orders_and_dice(db, records, scenario)
    _move_seats(db, store, scenario)
    for table in _TABLES:
        db.execute(f"DROP TABLE {table}")


def _add_what_is_new(settings: Json) -> None:
    tables = settings["scenario"]["tables"]
    if "ecm" in tables:
        # A jammer was then no harder to hit than any other missile.
        tables["ecm"].setdefault("jamming", 0)
    if settings.get("rolling"):
        settings["rolling"]["choices"] = []


def _move_steps(db: sqlite3.Connection, records: Records) -> None:
    """Store each step with an empty roster, which the rest of the upgrade fills."""
    count = played = 0
    for number, turn, kind, *blobs in db.execute("SELECT * FROM steps ORDER BY step"):
        cause, events, state = map(_blob, blobs)
        count += 1
        played += kind == "turn"
        told = "edit" if "edit" in cause else "turn" if cause else "start"
        _expect((number, turn, kind, state["turn"]) == (count, played, told, played))
        # A TNE ship was stored as its bare sheet.
        state["ships"] = [ship if "sheet" in ship else {"sheet": ship} for ship in state["ships"]]
        records.add_step(Step(played, kind, cause or None, events, state, Roster()))
    _expect(count > 0)


def _move_orders_and_dice(db: sqlite3.Connection, records: Records, scenario: Scenario) -> None:
    for turn, side, blob in db.execute("SELECT * FROM orders"):
        orders = _blob(blob)
        _expect(side in scenario.sides and turn in range(1, records.turn + 2))
        _expect(all(order["turn"] == turn for order in orders))
        records.put_orders(turn, side, orders)
    for turn, roll, faces in db.execute("SELECT * FROM answers"):
        _expect(isinstance(turn, int) and isinstance(roll, str))
        _expect(_matches(r"\[[1-9]\d*(, [1-9]\d*)*\]", faces))
        records.put_answer(turn, roll, json.loads(faces))


def _move_seats(db: sqlite3.Connection, store: Store, scenario: Scenario) -> None:
    records, names = Records(store), [REFEREE, *scenario.sides, SPECTATOR]
    rows = db.execute("SELECT * FROM seats ORDER BY place").fetchall()
    _expect([row[:2] for row in rows] == list(enumerate(names, 1)))
    for place, name, token, revision, real_dice, captain in rows:
        _expect(_matches(r"[\w-]{24}", token) and isinstance(revision, int))
        _expect(real_dice in (0, 1) and captain in (None, *KINDS))
        records.put_seat(SeatRecord(place, name, token, revision, bool(real_dice), captain))
    for seat, turn, text in db.execute("SELECT * FROM notices ORDER BY rowid"):
        _expect(seat in names and isinstance(turn, int))
        _expect(text in (notice.format(turn + 1) for notice in _NOTICES))
        # Not `notify`, which would make the seat's open pages stale.
        store.change("notices", {}).setdefault(seat, []).append((turn, text))


def _blob(value: object) -> Any:
    if not isinstance(value, bytes):
        raise Damaged
    try:
        return unpack(value)
    except (zlib.error, ValueError):
        raise Damaged from None


def _matches(pattern: str, value: object) -> bool:
    return isinstance(value, str) and re.fullmatch(pattern, value, re.ASCII) is not None


def _expect(sound: bool) -> None:
    if not sound:
        raise Damaged
