"""Run turns that nobody calls one by one: the automatic turn, and playing a battle out."""

from birdsaway.core import limits
from birdsaway.core.faults import refuse
from birdsaway.core.seats import REFEREE
from birdsaway.play.status import asked_of, before_attacks, is_playing_on, question_for
from birdsaway.play.turns.steps import Steps


def run_due_turns(steps: Steps) -> None:
    """Play automatic turns, if they are on, until one must wait for a person."""
    records = steps.records
    if not records.is_on("auto_turn") or records.is_on("paused"):
        return
    # These were asked for before turns became automatic.
    if (roll := asked_of(records, REFEREE)) and records.seats()[roll["roller"]].captain:
        steps.rest([])
    question = question_for(records, REFEREE)
    if question and question["side"] == REFEREE and not before_attacks(records):
        steps.choose({})
    if _is_turn_due(steps) and not _is_play_out_due(steps):
        steps.call_turn()
    if _is_play_out_due(steps):
        play_out(steps)


def _is_turn_due(steps: Steps) -> bool:
    """Say whether every side is ready and some side has sent orders.

    Without sent orders the turn waits, or computers alone would play to the end.
    """
    records, readiness = steps.records, steps.readiness()
    if records.rolling or (steps.is_over() and not is_playing_on(records, steps.scenario)):
        return False
    # An unseen side is awaited too. The rest see only that the turn has not yet been run.
    seats = records.seats()
    return bool(readiness.sent) and all(readiness.ready(seats[side]) for side in steps.sides)


def _is_play_out_due(steps: Steps) -> bool:
    if steps.records.rolling or steps.is_over():
        return False
    seats = steps.records.seats()
    return steps.readiness().no_orders_left(seats[side] for side in steps.sides)


def play_out(steps: Steps) -> None:
    """Play every remaining turn, with the autopilot's choices and the computer's dice."""
    steps.check_unlocked()
    if steps.is_over():
        raise refuse("The battle is over, so no turn is left to play out.")
    records, first = steps.records, steps.next_turn()
    while not steps.is_over():
        steps.call_turn(played_out=True)
        if steps.scenario.turns == limits.TURNS and not steps.is_over() and _has_settled(steps):
            steps.stop_here()
    last = records.turn
    turns = f"Turn {last} was" if first == last else f"Turns {first} to {last} were"
    records.notify(records.seats(), last, f"{turns} played out, with no more orders.")


def _has_settled(steps: Steps) -> bool:
    """Say whether a battle that has no last turn of its own can stop here with the same result."""
    fight = steps.fight()
    if fight.any_in_flight():
        return False
    captained = any(seat.captain for seat in steps.records.seats().values())
    return steps.readiness().review["decided"] or (fight.settled() and not captained)
