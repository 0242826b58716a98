"""Moving a battle on and back: turns, rolls, edits and undo, inside one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from birdsaway.core import limits
from birdsaway.core.captains import captains_orders
from birdsaway.core.data import Json
from birdsaway.core.dice import Dice, SecretDice, SeededDice
from birdsaway.core.events import Log
from birdsaway.core.faults import refuse
from birdsaway.core.fight import Fight, Setup
from birdsaway.core.history import worded
from birdsaway.core.ruleset import RuleSet
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.play.dice import RollNeeded, TableDice, check_faces
from birdsaway.play.records import Records, Step
from birdsaway.play.status import in_force


def turn_after(played: int) -> int:
    if played >= limits.TURNS:
        raise refuse(f"A battle lasts at most {limits.TURNS} turns, and this one has.")
    return played + 1


@dataclass(frozen=True)
class Steps:
    """A turn that waits on a roll is kept as `rolling`, and is run afresh on each answer."""

    records: Records
    rules: RuleSet
    scenario: Scenario
    setup: Setup

    def fight(self) -> Fight:
        return self.setup.resume(self.records.state())

    def next_turn(self) -> int:
        return turn_after(self.records.latest()[0])

    def check_unlocked(self) -> None:
        if self.records.get("rolling"):
            turn = f"Turn {self.next_turn()} is being rolled"
            raise refuse(f"{turn}. This must wait until it is over, or the referee undoes it.")

    def call_turn(self) -> None:
        """Close the orders, and play as far as the dice allow."""
        if self.records.get("rolling"):
            return
        given = self.records.orders(self.next_turn())
        captains = {name: s.captain for name, s in self.records.seats().items() if s.captain}
        fight = self.fight()
        decided = captains_orders(
            self.rules, replace(self.scenario, captains=captains), fight, given
        )
        self.records.revise(self.records.seats())
        self._play(fight, given | decided, resting=[])

    def answer(self, faces: Sequence[int] | None) -> None:
        rolling = self.records.get("rolling")
        thrown = rolling["ours"] if faces is None else check_faces(faces, rolling["request"])
        self.records.put_answer(self.next_turn(), rolling["key"], thrown)
        self.rest([])

    def rest(self, seats: list[str]) -> None:
        """Go on with the turn, no longer asking these seats to roll."""
        rolling = self.records.get("rolling")
        self.records.revise([rolling["request"]["roller"]])
        self._play(self.fight(), rolling["orders"], rolling["resting"] + seats)

    def _play(self, fight: Fight, orders: dict[str, list[Json]], resting: list[str]) -> None:
        records, turn, log = self.records, self.next_turn(), Log()
        seats = records.seats()
        real = {name for name, seat in seats.items() if seat.real_dice}
        dice = TableDice(self._our_dice(), records.answers(turn), real, real.intersection(resting))
        try:
            fight.play(dice, log, orders)
        except RollNeeded as needed:
            roll = {"key": needed.key, "request": needed.request, "ours": needed.ours}
            records.put("rolling", {"orders": orders, "resting": resting, **roll})
        else:
            followed = {
                side: in_force(self.scenario, seats[side], turn, orders)["orders"]
                for side in self.scenario.sides
            }
            cause = {"orders": followed, "dice": dice.rolled}
            records.add_step(Step(turn, "turn", cause, worded(self.rules, log), fight.dump()))
            records.put("rolling", None)
            records.revise(seats)
        # Kept like typed faces, so that after an undo the same orders meet the same dice.
        for key, faces in dice.waived.items():
            records.put_answer(turn, key, faces)

    def _our_dice(self) -> Dice:
        seed = self.records.get("seed")
        if seed is None:
            return SecretDice(bytes.fromhex(self.records.get("secret")))
        return SeededDice(seed)

    def edit(self, edit: Json) -> None:
        fight, log = self.fight(), Log()
        before = {seat: fight.view(seat) for seat in self.records.seats()}
        fight.edit(edit, log)
        told = {REFEREE}.union(*(event.seats for event in log.events))
        if self.records.get("revealed"):
            told.update(before)
        seen_by = [seat for seat in before if seat in told or fight.view(seat) != before[seat]]
        cause = {"edit": edit, "seen_by": seen_by}
        self.records.add_step(
            Step(fight.turn, "edit", cause, worded(self.rules, log), fight.dump())
        )
        self.records.revise(seen_by)

    def undo(self, forget_dice: bool) -> None:
        """A side that never knew of an edit is not told that it was undone."""
        records = self.records
        turn, kind = records.latest()
        told = list(records.seats())
        if records.get("rolling"):
            records.put("rolling", None)
            text = f"The referee stopped turn {turn + 1} part way."
        elif kind == "turn":
            records.drop_step()
            text = f"The referee undid turn {turn}."
            for side in records.orders(turn + 1):
                records.drop_orders(turn + 1, side)
            turn -= 1
        elif kind == "edit":
            seen_by = records.drop_step()["seen_by"]
            told = told if records.get("revealed") else seen_by
            text = "The referee undid an edit."
        else:
            raise refuse("There is nothing to undo.")
        records.notify(told, turn, text)
        if forget_dice:
            self.forget_dice()

    def forget_dice(self) -> None:
        """Strike out the real dice of turns not yet played. One being rolled starts again."""
        records, turn = self.records, self.records.latest()[0]
        records.put("rolling", None)
        records.drop_answers(after=turn)
        records.notify(records.seats(), turn, f"Real dice from turn {turn + 1} on were struck out.")
