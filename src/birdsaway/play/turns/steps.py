"""Move a battle on by orders, turns, rolls and edits, inside one transaction."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from birdsaway.analysis.report import worded
from birdsaway.core import limits
from birdsaway.core.choices import Answer
from birdsaway.core.edits import Edit
from birdsaway.core.events import Log
from birdsaway.core.faults import refuse
from birdsaway.core.fight import Fight, Setup
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.sheets import OrderSheet
from birdsaway.play.status import in_force
from birdsaway.play.storage.records import Records, new_seat
from birdsaway.play.storage.store import unpack
from birdsaway.play.storage.stored import (
    EditCause,
    OrderFault,
    OrdersBySide,
    Rolling,
    Roster,
    Step,
    StepKind,
    TurnCause,
)
from birdsaway.play.turns.attempt import attempt
from birdsaway.play.turns.dice import check_faces
from birdsaway.play.turns.readiness import Readiness, planned_orders, review_of, set_ready
from birdsaway.ruleset.captains import VETERAN, EarlierViews, captains_orders, captains_reasons
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.lookahead.sample import TRACK
from birdsaway.scenario.moves import with_moves

if TYPE_CHECKING:
    from birdsaway.play.turns.orders import OrderChecker


def turn_after(played: int) -> int:
    if played >= limits.TURNS:
        raise refuse(f"A battle lasts at most {limits.TURNS} turns, and this one has.")
    return played + 1


@dataclass(frozen=True)
class Steps:
    """The changes that can be made to a battle, each leaving its records consistent."""

    records: Records
    rules: RuleSet
    scenario: Scenario
    setup: Setup

    def fight(self) -> Fight:
        return self.setup.resume(self.records.state())

    @property
    def sides(self) -> list[str]:
        return self.records.roster().sides(self.scenario)

    def next_turn(self) -> int:
        return turn_after(self.records.turn)

    def check_unlocked(self) -> None:
        if self.records.rolling:
            turn = f"Turn {self.next_turn()} is under way"
            raise refuse(f"{turn}. This must wait until it is over, or the referee undoes it.")

    def readiness(self) -> Readiness:
        return Readiness.read(self.records)

    def is_over(self) -> bool:
        return self.records.turn >= self.records.last_turn(self.scenario)

    def checker(self, fight: Fight, side: str) -> "OrderChecker":
        """Return what checks the side's orders for the next turn."""
        from birdsaway.play.turns.orders import OrderChecker

        by_hand = self.records.seats()[side].by_hand.get(str(fight.turn + 1), ())
        return OrderChecker(self.rules, self.scenario.tables, side, fight.view(side), by_hand)

    def hold_orders(
        self,
        checker: "OrderChecker",
        orders: list[OrderSheet] | None,
        faults: list[OrderFault],
        ready: bool | None,
    ) -> None:
        """Put a side's orders in force, or with None drop them.

        If `ready` is None, the side stays as ready as it was.
        """
        records, turn, side = self.records, self.next_turn(), checker.side
        readiness, seat = self.readiness(), records.seats()[side]
        if orders is None:
            records.drop_orders(turn, side)
        else:
            records.put_orders(turn, side, orders)
        if checker.by_hand or str(turn) in seat.by_hand:
            records.put_seat(replace(seat, by_hand={**seat.by_hand, str(turn): checker.by_hand}))
        set_ready(records, turn, [side], side in readiness.sent if ready is None else ready)
        readiness.review["faults"][side] = faults
        records.review = readiness.review
        records.revise([side])
        if ready is not None:
            self.set_no_more_orders(side, False)
        if ready:
            records.set_switch("paused", False)

    def set_no_more_orders(self, side: str, no_more: bool) -> None:
        seat = self.records.seats()[side]
        if seat.no_more_orders != no_more:
            self.records.put_seat(replace(seat, no_more_orders=no_more))
            self.records.revise([side])

    def expect_more_orders(self) -> None:
        for side in self.sides:
            self.set_no_more_orders(side, False)

    def review(self, fight: Fight) -> None:
        """Record who can still act after the table has changed, and check the orders in force."""
        records, turn = self.records, fight.turn + 1
        known, given = self.readiness().review["faults"], records.orders(turn)
        review = review_of(self.scenario, fight, records.roster(), {})
        for side, orders in (review["planned"] | given).items():
            faults = self.checker(fight, side).faults(orders) if orders else []
            review["faults"][side] = faults
            if side in given and any(fault not in known.get(side, ()) for fault in faults):
                self.tell_of_orders(side, turn, "can no longer be carried out as they stand")
        records.review = review

    def tell_of_orders(self, side: str, turn: int, news: str) -> None:
        text = f"The orders of {side} for turn {turn} {news}."
        self.records.notify([side, REFEREE], self.records.turn, text)

    def ask_to_send_again(self) -> None:
        """Mark every side unready, so that orders sent before an undo start no automatic turn."""
        if self.records.is_on("auto_turn"):
            set_ready(self.records, self.records.turn + 1, self.sides, False)

    def call_turn(self, *, played_out: bool = False) -> None:
        """Close the orders, and play as far as the dice and choices allow."""
        if self.records.rolling:
            return
        fight = self.fight()
        given, moves = self._given_orders(fight), self._moves_for_captains()
        scenario, earlier = self._with_captains(), self._veterans_earlier_views()
        decided = captains_orders(self.rules, scenario, fight, given.keys() - moves, earlier)
        if moves:
            decided |= {side: with_moves(decided[side], given[side]) for side in moves}
        self.records.revise(self.records.seats())
        self.records.set_switch("paused", False)
        self._play(fight, {"orders": given | decided, "resting": [], "choices": []}, played_out)

    def _given_orders(self, fight: Fight) -> OrdersBySide:
        """Return the next turn's orders, less any move by hand that is no longer allowed."""
        given, faults = self.records.orders(self.next_turn()), self.readiness().faults
        return {
            side: self.checker(fight, side).without_lapsed_moves(orders)
            if side in faults
            else orders
            for side, orders in given.items()
        }

    def _with_captains(self) -> Scenario:
        seats = self.records.seats().values()
        return replace(self.scenario, captains={s.name: s.captain for s in seats if s.captain})

    def _veterans_earlier_views(self) -> EarlierViews:
        records, earlier = self.records, defaultdict(list)
        veterans = {seat.name for seat in records.seats().values() if seat.captain == VETERAN}
        for turn in range(max(0, records.turn - TRACK), records.turn) if veterans else ():
            fight = self.setup.resume(unpack(records.packed(turn)[-1][1]))
            # A side may have joined since.
            for side in veterans.intersection(fight.view(REFEREE)["sides"]):
                earlier[side].append(fight.view(side))
        return earlier

    def _moves_for_captains(self) -> set[str]:
        """Return the captains' sides that were given only moves by hand: they still fight."""
        turn = self.next_turn()
        seats, given = self.records.seats(), self.records.orders(turn)
        captained = [side for side in given if seats[side].captain]
        if not captained:
            return set()
        from birdsaway.play.turns.orders import only_moves

        by_hand = {side: seats[side].by_hand.get(str(turn), ()) for side in captained}
        return {side for side in captained if only_moves(given[side], by_hand[side])}

    def _rolling(self) -> Rolling:
        rolling = self.records.rolling
        assert rolling, "Callers first check that a roll or a choice is asked for."
        return rolling

    def answer(self, faces: Sequence[int] | None) -> None:
        rolling = self._rolling()
        thrown = rolling["ours"] if faces is None else check_faces(faces, rolling["request"])
        self.records.put_answer(self.next_turn(), rolling["key"], thrown)
        self.rest([])

    def rest(self, seats: list[str]) -> None:
        """Go on with the turn, no longer asking these seats to roll."""
        rolling = self._rolling()
        self.records.revise([rolling["request"]["roller"]])
        self._play(self.fight(), {**rolling, "resting": rolling["resting"] + seats})

    def choose(self, answer: Answer) -> None:
        rolling = self._rolling()
        self.records.revise([rolling["question"]["side"]])
        self._play(self.fight(), {**rolling, "choices": [*rolling["choices"], answer]})

    def _play(self, fight: Fight, so_far: Rolling, played_out: bool = False) -> None:
        records, turn = self.records, self.next_turn()
        given = records.orders(turn).keys() - self._moves_for_captains()
        reasons = captains_reasons(self.rules, self._with_captains(), fight, given)
        tried = attempt(records, fight, so_far, played_out)
        tried.log.events[:0] = reasons
        records.rolling = tried.waiting
        if not tried.waiting:
            seats, orders = records.seats(), so_far["orders"]
            planned = planned_orders(self.scenario, fight, turn, self.sides)
            followed = {side: in_force(seats[side], orders, planned)["orders"] for side in planned}
            cause: TurnCause = {"orders": followed, "dice": tried.dice.rolled}
            if played_out:
                cause["played_out"] = True
            if tried.stopped:
                cause["stopped"] = True
            self._add_step("turn", cause, fight, tried.log)
            records.revise(seats)
            self._bring_back_orders(turn + 1)
            self.review(fight)
            if self.is_over():
                self.expect_more_orders()
        # Kept like typed faces, so that after an undo the same orders meet the same dice.
        for key, faces in tried.dice.waived.items():
            records.put_answer(turn, key, faces)

    def _add_step(
        self, kind: StepKind, cause: TurnCause | EditCause, fight: Fight, log: Log
    ) -> None:
        roster = Roster.of(fight)
        self.records.add_step(Step(fight.turn, kind, cause, worded(log), fight.dump(), roster))

    def _bring_back_orders(self, turn: int) -> None:
        """Tell the sides that the orders which they gave before an undo are back in force."""
        for side in self.records.orders(turn):
            self.tell_of_orders(side, turn, "are back in force")
            self.ask_to_send_again()

    def edit(self, edit: Edit) -> None:
        fight, log = self.fight(), Log()
        fight.edit(edit, log)
        seats, told = self.records.seats(), {REFEREE}.union(*(event.seats for event in log.events))
        if self.records.is_on("revealed"):
            told.update(seats)
        before = cache(self.fight)
        seen_by = [s for s in seats if s in told or fight.view(s) != before().view(s)]
        cause: EditCause = {"edit": edit, "seen_by": seen_by}
        self._add_step("edit", cause, fight, log)
        self.records.revise(seen_by)
        self.seat_the_sides()

    def seat_the_sides(self) -> None:
        """Give a seat to each side that an edit brought in, and remove it if that is undone."""
        records, sides = self.records, set(self.sides)
        seated = records.seats().keys() - {REFEREE, SPECTATOR}
        for side in sides - seated:
            records.put_seat(new_seat(side))
        for side in seated - sides:
            records.drop_seat(side)

    def end(self) -> None:
        records, turn = self.records, self.records.turn
        self.check_unlocked()
        if turn == 0:
            raise refuse("A battle can be ended only after a turn, and none has been played.")
        if turn >= (last := records.last_turn(self.scenario)):
            raise refuse(f"The battle has already ended, with turn {last}.")
        self.stop_here()
        records.notify(records.seats(), turn, f"The referee ended the battle after turn {turn}.")

    def stop_here(self) -> None:
        """Make the turn just played the battle's last."""
        self.records.ending = {"turn": self.records.turn, "step": self.records.step}
        self.expect_more_orders()

    def forget_dice(self) -> None:
        """Strike out the real dice of turns not yet played, including one now being rolled."""
        records, turn = self.records, self.records.turn
        records.rolling = None
        records.drop_answers(after=turn)
        records.notify(records.seats(), turn, f"Real dice from turn {turn + 1} on were struck out.")
