"""Take back a turn, an edit or an ending."""

from birdsaway.core.faults import refuse
from birdsaway.core.seats import REFEREE
from birdsaway.play.status import next_undo
from birdsaway.play.storage.records import Records
from birdsaway.play.turns.steps import Steps


def undo(steps: Steps, forget_dice: bool) -> None:
    records, turn = steps.records, steps.records.turn
    match next_undo(records):
        case "rolling":
            records.rolling = None
            records.notify(records.seats(), turn, f"The referee stopped turn {turn + 1} part way.")
        case "turn":
            _undo_turns(steps)
        case "end" if _was_played_out(records):
            records.ending = None
            _undo_turns(steps)
        # These two threw no dice, so there are none to forget.
        case "edit":
            _undo_edit(steps)
            return
        case "end":
            records.ending = None
            records.set_switch("playing_on", False)
            records.notify(records.seats(), turn, "The referee undid the end of the battle.")
            _pause(records)
            return
        case None:
            raise refuse("There is nothing to undo.")
    steps.ask_to_send_again()
    steps.expect_more_orders()
    _pause(records)
    if forget_dice:
        steps.forget_dice()


def _pause(records: Records) -> None:
    """Keep automatic turns from playing on before the referee can put things right."""
    records.set_switch("paused", records.is_on("auto_turn"))


def _was_played_out(records: Records) -> bool:
    return records.last_kind == "turn" and records.was_played_out(records.turn)


def _undo_turns(steps: Steps) -> None:
    """Take back the last turn, or all those that were played out together."""
    records, last = steps.records, steps.records.turn
    together = _was_played_out(records)
    records.drop_step()
    while together and _was_played_out(records):
        records.drop_step()
    first = records.turn + 1
    turns = f"turn {last}" if first == last else f"turns {first} to {last}"
    records.notify(records.seats(), first - 1, f"The referee undid {turns}.")
    for side in records.orders(first + 1):
        steps.tell_of_orders(side, first + 1, f"are kept until turn {first} is played again")
    if first <= records.last_turn(steps.scenario):
        records.set_switch("playing_on", False)
    steps.review(steps.fight())


def _undo_edit(steps: Steps) -> None:
    """Undo the last edit, and tell only the seats that knew of it."""
    records, turn = steps.records, steps.records.turn
    seen_by = records.last_edit()["seen_by"]
    sides, in_action = steps.sides, steps.readiness().in_action
    records.drop_step()
    steps.seat_the_sides()
    told = records.seats() if records.is_on("revealed") else seen_by
    records.notify(
        [seat for seat in told if seat in records.seats()], turn, "The referee undid an edit."
    )
    if steps.sides != sides:
        gone = "The side that came in with that edit has gone, with its link and any orders."
        records.notify([REFEREE], turn, gone)
    steps.review(steps.fight())
    if in_action - steps.readiness().in_action:
        _pause(records)
