"""Where a battle stands, for one seat. Nothing here moves because of a secret."""

from typing import Literal, NotRequired, TypedDict

from birdsaway.core import limits
from birdsaway.core.choices import ChoiceKind, Question
from birdsaway.core.faults import BadInput, Fault
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.sheets import OrderSheet
from birdsaway.games import game
from birdsaway.play.storage.records import Records
from birdsaway.play.storage.stored import OrderFault, OrdersBySide, SeatRecord, TurnReview
from birdsaway.play.turns.dice import Request
from birdsaway.play.turns.readiness import Readiness


class Stale(BadInput):
    """Raised for a change that was made from an old status, or was sent twice."""

    def __init__(self) -> None:
        message = "The battle has moved on since you last looked, so nothing was changed."
        super().__init__([Fault(message)])


class Roll(Request):
    """A request for real dice. Its `id` is the guard for its answer."""

    id: str


class Asked(Question):
    """A question that is waiting. Its `id` is the guard for its answer."""

    id: str


class SideStatus(TypedDict):
    """Where one side stands.

    A side is ready once it has sent orders, has a computer captain, or has no more orders. It has
    no more if it has said so, which is `no_more_orders`, or if it has no ship `in_action`.
    """

    name: str
    ready: bool
    in_action: bool
    no_more_orders: bool
    captain: str | None
    real_dice: bool
    # The choices that it makes in mid-turn. Only that side and the referee are told.
    ask: list[ChoiceKind]


class Orders(TypedDict):
    """What a side will do next turn. A captain's orders are not known until the turn runs."""

    source: Literal["given", "captain", "scenario"]
    orders: list[OrderSheet]
    # What events have made illegal in the scenario's orders. They are carried out as far as can be.
    overtaken: NotRequired[list[OrderFault]]


class Notice(TypedDict):
    """A message to a seat. `turn` is where the battle stood afterwards."""

    turn: int
    text: str


class Status(TypedDict):
    title: str
    rules: str
    seat: str
    # Turns played, and how many the battle lasts. Orders are for `turn` + 1.
    turn: int
    turns: int
    # It has no length of its own, and runs until it is ended or meets the limit.
    open_ended: bool
    # It was ended early, after turn `turns`.
    ended: bool
    # For the referee only: it is not over, but nothing can change its result.
    decided: bool
    # For the referee only: no side that a person plays has more orders, so it can be played out.
    no_orders_left: bool
    companion: bool
    # The scenario names one that follows it.
    has_sequel: bool
    # Hand it back with a change, to have the change refused if this status is out of date.
    guard: str
    # The referee has called the turn, and it is not yet over.
    locked: bool
    revealed: bool
    auto_turn: bool
    # With `auto_turn`: the players pass one screen round, and its page covers itself between them.
    one_screen: bool
    # Whether a side may ask what the Hard captain would do.
    advice: bool
    # The group has chosen to go on after the scenario's last turn.
    playing_on: bool
    # Those that the seat knows of.
    sides: list[SideStatus]
    # The choices that a side may ask to make in this game, each with its label.
    choices: list[tuple[ChoiceKind, str]]
    # Turns stop before their attacks; and this one has, so every seat has a `moment` to look at.
    stop_before_attacks: bool
    before_attacks: bool
    referee_real_dice: bool
    # By side: its own for a side, every side's for the referee.
    orders: dict[str, Orders]
    # For the same sides, if any. Such a side is not ready until it has mended them.
    order_faults: dict[str, list[OrderFault]]
    # The roll that this seat is asked for. The referee is shown anyone's.
    roll: Roll | None
    # And likewise the choice.
    question: Asked | None
    notices: list[Notice]
    # What undo would take back; for the referee only.
    undo: Literal["turn", "edit", "rolling", "end"] | None
    # Whether the last turn was played out with others, which undo takes back too; for the referee.
    played_out: bool


def status(records: Records, scenario: Scenario, seat: str) -> Status:
    turn = records.turn
    seats, given, rolling = records.seats(), records.orders(turn + 1), records.rolling
    sides = [seats[side] for side in records.roster().sides(scenario, records.shown_as(seat))]
    readiness, last = Readiness.read(records, seat), records.last_turn(scenario)
    return {
        "title": scenario.title,
        "rules": scenario.rules,
        "seat": seat,
        "turn": turn,
        "turns": last,
        "open_ended": last == limits.TURNS,
        "ended": bool(records.ending),
        "decided": seat == REFEREE and turn < last and readiness.review["decided"],
        "no_orders_left": seat == REFEREE and turn < last and readiness.no_orders_left(sides),
        "companion": scenario.companion,
        "has_sequel": bool(scenario.sequel),
        "guard": guard_of(seats[seat]),
        "locked": bool(rolling),
        "revealed": records.is_on("revealed"),
        "auto_turn": records.is_on("auto_turn"),
        "one_screen": records.is_on("one_screen"),
        "advice": not records.is_on("no_advice"),
        "playing_on": is_playing_on(records, scenario),
        "sides": [_side_status(side, readiness, seat) for side in sides],
        "choices": [(kind, each.label) for kind, each in game(scenario.rules).choices.items()],
        "stop_before_attacks": "stop" in seats[REFEREE].ask,
        "before_attacks": before_attacks(records),
        "referee_real_dice": seats[REFEREE].real_dice,
        "orders": {
            side.name: _orders_shown(side, given, readiness.review)
            for side in sides
            if seat in (side.name, REFEREE)
        },
        "order_faults": readiness.faults,
        "roll": asked_of(records, seat),
        "question": question_for(records, seat),
        "notices": [{"turn": at, "text": text} for at, text in records.notices(seat)],
        "undo": next_undo(records) if seat == REFEREE else None,
        "played_out": seat == REFEREE and records.was_played_out(records.turn),
    }


def _side_status(side: SeatRecord, readiness: Readiness, seat: str) -> SideStatus:
    return {
        "name": side.name,
        "ready": readiness.ready(side),
        "in_action": side.name in readiness.in_action,
        "no_more_orders": side.no_more_orders,
        "captain": side.captain,
        "real_dice": side.real_dice,
        "ask": list(side.ask) if seat in (side.name, REFEREE) else [],
    }


def is_playing_on(records: Records, scenario: Scenario) -> bool:
    return records.turn > records.last_turn(scenario) or records.is_on("playing_on")


def next_undo(records: Records) -> Literal["turn", "edit", "rolling", "end"] | None:
    kind, ending = records.last_kind, records.ending
    if records.rolling:
        return "rolling"
    if ending and ending["step"] == records.step:
        return "end"
    return None if kind == "start" else kind


def in_force(side: SeatRecord, given: OrdersBySide, planned: OrdersBySide) -> Orders:
    if side.name in given:
        return {"source": "given", "orders": given[side.name]}
    if side.captain:
        return {"source": "captain", "orders": []}
    return {"source": "scenario", "orders": planned[side.name]}


def _orders_shown(side: SeatRecord, given: OrdersBySide, review: TurnReview) -> Orders:
    orders = in_force(side, given, review["planned"])
    if orders["source"] == "scenario" and (faults := review["faults"].get(side.name)):
        orders["overtaken"] = faults
    return orders


def asked_of(records: Records, seat: str) -> Roll | None:
    request = rolling.get("request") if (rolling := records.rolling) else None
    if not request or seat not in (request["roller"], REFEREE):
        return None
    return {**request, "id": guard_of(records.seats()[request["roller"]])}


def question_for(records: Records, seat: str) -> Asked | None:
    question = rolling.get("question") if (rolling := records.rolling) else None
    if not question or seat not in (question["side"], REFEREE):
        return None
    return {**question, "id": guard_of(records.seats()[question["side"]])}


def before_attacks(records: Records) -> bool:
    question = question_for(records, REFEREE)
    return question is not None and question["kind"] == "stop"


def guard_of(seat: SeatRecord) -> str:
    return f"{seat.place}-{seat.revision}"


def check_guard(guard: str | None, current: str | None) -> None:
    if guard is not None and guard != current:
        raise Stale
