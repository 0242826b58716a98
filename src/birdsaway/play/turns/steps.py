"""Moving a battle on and back: turns, rolls, edits and undo, inside one transaction."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache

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
from birdsaway.play.status import in_force, next_undo
from birdsaway.play.storage.links import new_seat
from birdsaway.play.storage.records import Records
from birdsaway.play.storage.stored import (
    EditCause,
    OrderFault,
    OrdersBySide,
    Rolling,
    Step,
    StepKind,
    TurnCause,
)
from birdsaway.play.turns.attempt import attempt
from birdsaway.play.turns.dice import check_faces
from birdsaway.play.turns.readiness import Readiness, planned_orders, review_of, set_ready
from birdsaway.ruleset.captains import captains_orders, captains_reasons
from birdsaway.ruleset.interface import RuleSet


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
        return turn_after(self.records.latest()[0])

    def check_unlocked(self) -> None:
        if self.records.rolling:
            turn = f"Turn {self.next_turn()} is under way"
            raise refuse(f"{turn}. This must wait until it is over, or the referee undoes it.")

    def readiness(self) -> Readiness:
        return Readiness.read(self.records)

    def hold_orders(
        self,
        side: str,
        orders: list[OrderSheet] | None,
        faults: list[OrderFault],
        ready: bool | None,
    ) -> None:
        """Put orders in force, or with None drop them. `ready` None leaves the side as it is."""
        records, turn = self.records, self.next_turn()
        readiness = self.readiness()
        if orders is None:
            records.drop_orders(turn, side)
        else:
            records.put_orders(turn, side, orders)
        set_ready(records, turn, [side], side in readiness.sent if ready is None else ready)
        readiness.review["faults"][side] = faults
        records.review = readiness.review
        records.revise([side])

    def review(self, fight: Fight) -> None:
        """The table has changed: see who can still act, and judge the orders in force anew."""
        records, turn = self.records, fight.turn + 1
        known = self.readiness().review["faults"]
        held = records.orders(turn).items()
        faults = {side: self.faults(fight, side, orders) for side, orders in held}
        for side, found in faults.items():
            if any(fault not in known.get(side, ()) for fault in found):
                self._tell_of_orders(side, turn, "can no longer be carried out as they stand")
        records.review = review_of(self.scenario, fight, records.roster(), faults)

    def faults(self, fight: Fight, side: str, orders: list[OrderSheet]) -> list[OrderFault]:
        from birdsaway.play.turns.orders import OrderChecker

        return OrderChecker(self.rules, self.scenario.tables, side, fight.view(side)).faults(orders)

    def _tell_of_orders(self, side: str, turn: int, news: str) -> None:
        text = f"The orders of {side} for turn {turn} {news}."
        self.records.notify([side, REFEREE], self.records.latest()[0], text)

    def _ask_to_send_again(self) -> None:
        """Orders sent before an undo must not set the automatic turn off."""
        if self.records.is_on("auto_turn"):
            set_ready(self.records, self.records.latest()[0] + 1, self.sides, False)

    def call_turn_if_due(self) -> None:
        """The automatic turn. With no orders sent it waits, or computers would play to the end."""
        records = self.records
        if not records.is_on("auto_turn"):
            return
        readiness, seats = self.readiness(), records.seats()
        # An unseen side is awaited too. The rest see only that the turn has not yet been run.
        if readiness.sent and all(readiness.ready(seats[side]) for side in self.sides):
            self.call_turn()

    def call_turn(self) -> None:
        """Close the orders, and play as far as the dice allow."""
        if self.records.rolling:
            return
        given, fight = self.records.orders(self.next_turn()), self.fight()
        scenario = self._with_captains()
        moves = self._moves_for_captains(given, scenario.captains)
        decided = captains_orders(self.rules, scenario, fight, given.keys() - moves)
        if moves:
            from birdsaway.play.turns.moves import with_moves

            decided |= {side: with_moves(decided[side], given[side]) for side in moves}
        self.records.revise(self.records.seats())
        self._play(fight, {"orders": given | decided, "resting": [], "choices": []})

    def _with_captains(self) -> Scenario:
        seats = self.records.seats().values()
        return replace(self.scenario, captains={s.name: s.captain for s in seats if s.captain})

    def _moves_for_captains(self, given: OrdersBySide, captains: Iterable[str]) -> set[str]:
        """A captain still fights the ships that people move for it by hand."""
        if not any(ship.get("by_hand") for ship in self.scenario.ships):
            return set()
        from birdsaway.play.turns.moves import only_moves

        return {side for side in captains if only_moves(given.get(side, ()))}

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

    def _play(self, fight: Fight, so_far: Rolling) -> None:
        records, turn = self.records, self.next_turn()
        reasons = captains_reasons(self.rules, self._with_captains(), fight, records.orders(turn))
        tried = attempt(records, fight, so_far)
        tried.log.events[:0] = reasons
        records.rolling = tried.waiting
        if not tried.waiting:
            seats, orders = records.seats(), so_far["orders"]
            planned = planned_orders(self.scenario, fight, turn, self.sides)
            followed = {side: in_force(seats[side], orders, planned)["orders"] for side in planned}
            cause: TurnCause = {"orders": followed, "dice": tried.dice.rolled}
            self._add_step("turn", cause, fight, tried.log)
            records.revise(seats)
            self._bring_back_orders(turn + 1)
            self.review(fight)
        # Kept like typed faces, so that after an undo the same orders meet the same dice.
        for key, faces in tried.dice.waived.items():
            records.put_answer(turn, key, faces)

    def _add_step(
        self, kind: StepKind, cause: TurnCause | EditCause, fight: Fight, log: Log
    ) -> None:
        roster = self.records.roster().after(fight)
        self.records.add_step(Step(fight.turn, kind, cause, worded(log), fight.dump(), roster))

    def _bring_back_orders(self, turn: int) -> None:
        """Those that were given before the turn just played was undone."""
        for side in self.records.orders(turn):
            self._tell_of_orders(side, turn, "are back in force")
            self._ask_to_send_again()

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
        self._seat_the_sides()

    def _seat_the_sides(self) -> None:
        """A side has a seat from the edit that brings it in until that edit is undone."""
        records, sides = self.records, set(self.sides)
        seated = records.seats().keys() - {REFEREE, SPECTATOR}
        for side in sides - seated:
            records.put_seat(new_seat(side))
        for side in seated - sides:
            records.drop_seat(side)

    def end(self) -> None:
        records, turn = self.records, self.records.latest()[0]
        self.check_unlocked()
        if turn == 0:
            raise refuse("A battle can be ended only after a turn, and none has been played.")
        if turn >= (last := records.last_turn(self.scenario)):
            raise refuse(f"The battle has already ended, with turn {last}.")
        records.ending = {"turn": turn, "step": records.step}
        records.notify(records.seats(), turn, f"The referee ended the battle after turn {turn}.")

    def undo(self, forget_dice: bool) -> None:
        records, turn = self.records, self.records.latest()[0]
        match next_undo(records):
            case "rolling":
                records.rolling = None
                text = f"The referee stopped turn {turn + 1} part way."
                records.notify(records.seats(), turn, text)
            case "turn":
                self._undo_turn(turn)
            # These two threw no dice, so there are none to forget.
            case "edit":
                self._undo_edit(turn)
                return
            case "end":
                records.ending = None
                records.set_switch("playing_on", False)
                records.notify(records.seats(), turn, "The referee undid the end of the battle.")
                return
            case None:
                raise refuse("There is nothing to undo.")
        self._ask_to_send_again()
        if forget_dice:
            self.forget_dice()

    def _undo_turn(self, turn: int) -> None:
        records = self.records
        records.drop_step()
        records.notify(records.seats(), turn - 1, f"The referee undid turn {turn}.")
        for side in records.orders(turn + 1):
            self._tell_of_orders(side, turn + 1, f"are kept until turn {turn} is played again")
        if turn <= records.last_turn(self.scenario):
            records.set_switch("playing_on", False)
        self.review(self.fight())

    def _undo_edit(self, turn: int) -> None:
        """A side that never knew of an edit is not told that it was undone."""
        records = self.records
        seen_by = records.last_edit()["seen_by"]
        records.drop_step()
        self._seat_the_sides()
        told = records.seats() if records.is_on("revealed") else seen_by
        records.notify(told, turn, "The referee undid an edit.")
        self.review(self.fight())

    def forget_dice(self) -> None:
        """Strike out the real dice of turns not yet played. One being rolled starts again."""
        records, turn = self.records, self.records.latest()[0]
        records.rolling = None
        records.drop_answers(after=turn)
        records.notify(records.seats(), turn, f"Real dice from turn {turn + 1} on were struck out.")
