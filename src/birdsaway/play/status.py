"""Where a battle stands, for one seat. Nothing here moves because of a secret."""

from typing import Literal, TypedDict

from birdsaway.core.faults import BadInput, Fault
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.sheets import Order
from birdsaway.play.dice import Request
from birdsaway.play.readiness import Readiness
from birdsaway.play.records import Records
from birdsaway.play.stored import OrderFault, OrdersBySide, Seat


class Stale(BadInput):
    """The change was made on an old look at the battle, or was sent twice."""

    def __init__(self) -> None:
        message = "The battle has moved on since you last looked, so nothing was changed."
        super().__init__([Fault(message)])


class Roll(Request):
    """`id` is the guard for its answer."""

    id: str


class SideStatus(TypedDict):
    """A side is ready once it has sent orders, has a computer captain, or has no ship in action."""

    name: str
    ready: bool
    in_action: bool
    captain: str | None
    real_dice: bool


class Orders(TypedDict):
    """What a side will do next turn. A captain's orders are not known until the turn runs."""

    source: Literal["given", "captain", "scenario"]
    orders: list[Order]


class Notice(TypedDict):
    """`turn` is where the battle stood afterwards."""

    turn: int
    text: str


class Status(TypedDict):
    title: str
    rules: str
    seat: str
    # Turns played, and how many the scenario lasts. Orders are for `turn` + 1.
    turn: int
    turns: int
    # Hand it back with a change, to have the change refused if this status is out of date.
    guard: str
    # The referee has called the turn, and it is not yet over.
    locked: bool
    revealed: bool
    auto_turn: bool
    # The group has chosen to go on after the scenario's last turn.
    playing_on: bool
    sides: list[SideStatus]
    referee_real_dice: bool
    # By side: its own for a side, every side's for the referee.
    orders: dict[str, Orders]
    # For the same sides, if any. Such a side is not ready until it has mended them.
    order_faults: dict[str, list[OrderFault]]
    # The roll that this seat is asked for. The referee is shown anyone's.
    roll: Roll | None
    notices: list[Notice]
    # What undo would take back; for the referee only.
    undo: Literal["turn", "edit", "rolling"] | None


def status(records: Records, scenario: Scenario, seat: str) -> Status:
    turn, kind = records.latest()
    seats, given, rolling = records.seats(), records.orders(turn + 1), records.rolling
    sides = [seats[side] for side in scenario.sides]
    readiness = Readiness.read(records, scenario)
    undo = None if kind == "start" else kind
    return {
        "title": scenario.title,
        "rules": scenario.rules,
        "seat": seat,
        "turn": turn,
        "turns": scenario.turns,
        "guard": guard_of(seats[seat]),
        "locked": bool(rolling),
        "revealed": records.is_on("revealed"),
        "auto_turn": records.is_on("auto_turn"),
        "playing_on": turn > scenario.turns or records.is_on("playing_on"),
        "sides": [_side_status(side, readiness, seat) for side in sides],
        "referee_real_dice": seats[REFEREE].real_dice,
        "orders": {
            side.name: in_force(side, given, readiness.review["planned"])
            for side in sides
            if seat in (side.name, REFEREE)
        },
        "order_faults": readiness.faults(seat),
        "roll": asked_of(records, seat),
        "notices": [{"turn": at, "text": text} for at, text in records.notices(seat)],
        "undo": ("rolling" if rolling else undo) if seat == REFEREE else None,
    }


def _side_status(side: Seat, readiness: Readiness, seat: str) -> SideStatus:
    return {
        "name": side.name,
        "ready": readiness.ready(side, seat),
        "in_action": readiness.in_action(side.name),
        "captain": side.captain,
        "real_dice": side.real_dice,
    }


def in_force(side: Seat, given: OrdersBySide, planned: OrdersBySide) -> Orders:
    if side.name in given:
        return {"source": "given", "orders": given[side.name]}
    if side.captain:
        return {"source": "captain", "orders": []}
    return {"source": "scenario", "orders": planned[side.name]}


def asked_of(records: Records, seat: str) -> Roll | None:
    rolling = records.rolling
    if not rolling or seat not in (rolling["request"]["roller"], REFEREE):
        return None
    request = rolling["request"]
    return {**request, "id": guard_of(records.seats()[request["roller"]])}


def guard_of(seat: Seat) -> str:
    return f"{seat.place}-{seat.revision}"


def check_guard(guard: str | None, current: str | None) -> None:
    if guard is not None and guard != current:
        raise Stale
