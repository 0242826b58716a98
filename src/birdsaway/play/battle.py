"""Change a saved battle, one transaction at a time."""

import secrets
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from birdsaway.core import limits
from birdsaway.core.choices import CHOICE_KINDS, ChoiceKind
from birdsaway.core.data import Json
from birdsaway.core.faults import pick, refuse, within
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.games import game
from birdsaway.play.reader import NO_QUESTION, Reader
from birdsaway.play.status import Status, asked_of, check_guard, guard_of, question_for, status
from birdsaway.play.storage.file import creation, transaction
from birdsaway.play.storage.records import Records, new_seat, new_token, reading
from birdsaway.play.storage.stored import Roster, Step
from birdsaway.play.turns.automatic import play_out, run_due_turns
from birdsaway.play.turns.choices import check_answer
from birdsaway.play.turns.readiness import review_of
from birdsaway.play.turns.steps import Steps
from birdsaway.play.turns.undo import undo
from birdsaway.ruleset.captains import pick_captain
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.moves import moves_left_standing, with_moves


def _set_asks(records: Records, rules: RuleSet, ask: Mapping[str, Collection[str]]) -> None:
    """Set the choices that each seat is asked to make, dropping kinds that it never can make."""
    seats = [seat for seat in records.seats() if seat != SPECTATOR]
    for typed, kinds in ask.items():
        seat = pick("side", typed, seats, "ask")
        wanted = {pick("choice", kind, CHOICE_KINDS, "ask") for kind in kinds}
        offered: Iterable[ChoiceKind] = ["stop"] if seat == REFEREE else rules.choices
        asked = [kind for kind in offered if kind in wanted]
        records.put_seat(replace(records.seats()[seat], ask=asked))


class Battle(Reader):
    """A battle file. It holds nothing open, so any thread or process may use it at any time.

    Each change is one transaction, and gives back the new status of the seat that made it. Its
    `guard` is from the last status that this seat saw: if that is out of date it raises `Stale`.
    With the automatic turn on, a change that leaves every side ready also plays the turn.
    Who may call what is for the caller to decide; `seat_for` says whose a token is.
    """

    @classmethod
    def create(
        cls,
        path: str | Path,
        scenario: Scenario,
        *,
        seed: int | None = None,
        real_dice: Collection[str] = (),
        ask: Mapping[str, Collection[str]] | None = None,
    ) -> "Battle":
        """Start a battle in a new file. Without a seed, nobody can foresee its dice."""
        if seed is not None:
            within(0, limits.SEED, seed, "seed")
        rollers = [REFEREE, *scenario.sides]
        real = {pick("side", seat, rollers, "real_dice") for seat in real_dice}
        rules = game(scenario.rules)
        start = rules.prepare(scenario).start()
        with creation(Path(path)) as db:
            records = Records(db)
            records.put_scenario(scenario)
            records.seed = seed
            records.secret = secrets.token_hex(32)
            shown = [REFEREE, *scenario.open_sides, SPECTATOR]
            for name in [*rollers, SPECTATOR]:
                seat = new_seat(name, shown.index(name) + 1 if name in shown else None)
                captain = scenario.captains.get(name)
                records.put_seat(replace(seat, real_dice=name in real, captain=captain))
            _set_asks(records, rules, ask or {})
            roster = Roster.of(start)
            records.add_step(Step(0, "start", None, [], start.dump(), roster))
            records.review = review_of(scenario, start, roster, {})
        return cls(path)

    def give_orders(
        self,
        side: str,
        orders: str | list[Json],
        *,
        as_referee: bool = False,
        file: str = "",
        guard: str | None = None,
    ) -> Status:
        """Replace the side's orders for the next turn, which makes it ready.

        They are TOML, or its `orders` list. `as_referee` allows what only the referee may order.
        TOML that gives a `by_hand` ship no move leaves it the one that it was given.
        The guard, and the status given back, are the side's.
        """
        return self._hand_in(side, orders, as_referee, file, guard, amend=False, ready=True)

    def amend_orders(
        self,
        side: str,
        orders: str | list[Json],
        *,
        ready: bool | None = None,
        as_referee: bool = False,
        file: str = "",
        guard: str | None = None,
    ) -> Status:
        """Give orders as `give_orders` does, but keep those of ships that are not named.

        The side becomes `ready` or not. By default it stays as it is.
        """
        return self._hand_in(side, orders, as_referee, file, guard, amend=True, ready=ready)

    def _hand_in(
        self,
        side: str,
        orders: str | list[Json],
        as_referee: bool,
        file: str,
        guard: str | None,
        *,
        amend: bool,
        ready: bool | None,
    ) -> Status:
        """Check a side's orders and put them in force.

        Checking may be slow, so it holds no lock, and is done again if the side has moved on.
        """
        side = self._side(side)
        while True:
            with reading(self.path) as records:
                steps, seat = self._steps(records), records.seats()[side]
                check_guard(guard, guard_of(seat))
                steps.check_unlocked()
                checker = steps.checker(steps.fight(), side)
                in_force = status(records, self.scenario, side)["orders"][side]
            standing, view = in_force["orders"], checker.view
            checked = checker.check(orders, standing, as_referee, file)
            # A form shows the moves, but a file may have been written before they were given.
            if isinstance(orders, str) and in_force["source"] == "given":
                checked = with_moves(checked, moves_left_standing(view, standing, checked))
            named = {order["ship"] for order in checked}
            kept = [order for order in standing if amend and order["ship"] not in named]
            faults = checker.faults(kept) if kept else []
            with self._writing() as steps:
                if steps.records.seats()[side].revision == seat.revision:
                    steps.hold_orders(
                        checker.having_accepted(checked), kept + checked, faults, ready
                    )
                    return self._conclude(steps, side)

    def move_ships(
        self, moves: list[Json], seat: str = REFEREE, *, guard: str | None = None
    ) -> Status:
        """Move ships by hand next turn. The rest of their orders stand, and nobody is made ready.

        Each is a `ship` with a place to `move_to`, or a `heading` and `speed`; with neither, it
        holds its course. A side moves only its own.
        """
        from birdsaway.play.turns.orders import check_moves

        seat = self.seat(seat)
        with self._changing(seat, guard) as steps:
            steps.check_unlocked()
            fight = steps.fight()
            checked = check_moves(self.rules, self.scenario.tables, fight.view(seat), seat, moves)
            side_of = {ship.name: ship.side for ship in fight.everyone()}
            for side, standing in status(steps.records, self.scenario, seat)["orders"].items():
                if own := [move for move in checked if side_of[move["ship"]] == side]:
                    orders = with_moves(standing["orders"], own)
                    checker = steps.checker(fight, side).having_accepted(own)
                    steps.hold_orders(checker, orders, checker.faults(orders), None)
            return self._conclude(steps, seat)

    def speaks_as_referee(self, seat: str, side: str, orders: list[Json]) -> bool:
        """Say whether these orders from this seat may hold what only the referee may order."""
        from birdsaway.play.turns.orders import OrderChecker

        if seat == REFEREE:
            return True
        with reading(self.path) as records:
            view, standing = self.cached_position(side), self.status(side)["orders"][side]["orders"]
            by_hand = records.seats()[side].by_hand.get(str(view["turn"] + 1), ())
        checker = OrderChecker(self.rules, self.scenario.tables, side, view, by_hand)
        return checker.repeats_moves(orders, standing)

    def withdraw_orders(self, side: str, *, guard: str | None = None) -> Status:
        """Drop the side's orders, so that the scenario's or its captain's apply again."""
        side = self._side(side)
        with self._changing(side, guard) as steps:
            steps.check_unlocked()
            checker = replace(steps.checker(steps.fight(), side), by_hand=())
            faults = checker.faults(steps.readiness().review["planned"][side])
            steps.hold_orders(checker, None, faults, ready=False)
            return self._conclude(steps, side)

    def set_no_more_orders(
        self, side: str, no_more: bool = True, *, guard: str | None = None
    ) -> Status:
        """Say that the side will give no orders after those now in force, or take that back.

        No turn then waits for its orders, choices or dice. With automatic turns, the battle is
        played out as soon as no side that a person plays has more orders.
        """
        side = self._side(side)
        with self._changing(side, guard) as steps:
            steps.check_unlocked()
            if no_more and steps.is_over():
                raise refuse("The battle is over, so no turn is left to play out.")
            steps.set_no_more_orders(side, no_more)
            if no_more:
                steps.records.set_switch("paused", False)
            return self._conclude(steps, side)

    def play_out(self, *, guard: str | None = None) -> Status:
        """Play every remaining turn at once, with the autopilot's choices and the computer's dice.

        Orders in force, the scenario's own and the captains' all apply. One `undo` takes it back.
        """
        with self._changing(REFEREE, guard) as steps:
            play_out(steps)
            return status(steps.records, self.scenario, REFEREE)

    def run_turn(
        self,
        *,
        forget_dice: bool = False,
        captains: Mapping[str, str | None] | None = None,
        guard: str | None = None,
    ) -> Status:
        """Play the next turn with whatever orders are in, or as far as the first real roll.

        Real dice already thrown for it stand, unless `forget_dice` has them asked for again.
        `captains` take over first, as with `configure`.
        """
        with self._changing(REFEREE, guard) as steps:
            self._set_captains(steps, captains or {})
            if forget_dice:
                steps.forget_dice()
            steps.call_turn()
            return self._conclude(steps, REFEREE)

    def answer(
        self, faces: Sequence[int] | None, seat: str = REFEREE, *, guard: str | None = None
    ) -> Status:
        """Give the faces of the roll asked for; None has the computer throw it.

        The referee may answer for anyone. The guard is the roll's `id`.
        """
        seat = self.seat(seat)
        with self._rolling(seat, guard) as steps:
            steps.answer(faces)
            return self._conclude(steps, seat)

    def roll_rest(self, seat: str = REFEREE, *, guard: str | None = None) -> Status:
        """Have the computer roll a side's remaining dice this turn, or all for the referee."""
        seat = self.seat(seat)
        with self._rolling(seat, guard) as steps:
            steps.rest([REFEREE, *steps.sides] if seat == REFEREE else [seat])
            return self._conclude(steps, seat)

    def choose(
        self,
        answer: Mapping[str, object] | str | None = None,
        seat: str = REFEREE,
        *,
        file: str = "",
        guard: str | None = None,
    ) -> Status:
        """Answer the waiting question, by each item's name or with `question_template` filled in.

        Whatever is left out is as the autopilot would have it. The referee may answer for anyone.
        The guard is the question's `id`.
        """
        from birdsaway.play.reports.template import read_reply
        from birdsaway.scenario.statements import placed

        seat = self.seat(seat)
        with self._writing() as steps:
            question = question_for(steps.records, seat)
            check_guard(guard, question["id"] if question else None)
            if question is None:
                raise refuse(NO_QUESTION)
            with placed(file, answer if isinstance(answer, str) else ""):
                typed = read_reply(answer, file, question) if isinstance(answer, str) else answer
                checked = check_answer(self.rules, question, typed or {}, ("choices",))
            steps.choose(checked)
            return self._conclude(steps, seat)

    def configure(
        self,
        *,
        real_dice: Mapping[str, bool] | None = None,
        captains: Mapping[str, str | None] | None = None,
        ask: Mapping[str, Collection[str]] | None = None,
        revealed: bool | None = None,
        auto_turn: bool | None = None,
        one_screen: bool | None = None,
        advice: bool | None = None,
        new_links: Collection[str] = (),
        guard: str | None = None,
    ) -> Status:
        """Change several settings at once, either all of them or none."""
        rollers = [*self.sides, REFEREE]
        with self._changing(REFEREE, guard) as steps:
            records = steps.records
            for typed, real in (real_dice or {}).items():
                steps.check_unlocked()
                seat = records.seats()[pick("side", typed, rollers, "side")]
                records.put_seat(replace(seat, real_dice=bool(real)))
            self._set_captains(steps, captains or {})
            if ask:
                steps.check_unlocked()
                _set_asks(records, self.rules, ask)
            if revealed is not None:
                records.set_switch("revealed", revealed)
                records.revise(records.seats())
            if auto_turn is not None:
                records.set_switch("auto_turn", auto_turn)
            if advice is not None:
                records.set_switch("no_advice", not advice)
            if one_screen is not None:
                records.set_switch("one_screen", one_screen)
                records.set_switch("paused", False)
            for typed in new_links:
                seat = records.seats()[pick("seat", typed, records.seats(), "seat")]
                records.put_seat(replace(seat, token=new_token()))
            records.revise([REFEREE])
            return self._conclude(steps, REFEREE)

    def _set_captains(self, steps: Steps, captains: Mapping[str, str | None]) -> None:
        for side, kind in captains.items():
            steps.check_unlocked()
            captain = None if kind is None else pick_captain(kind)
            seat = steps.records.seats()[pick("side", side, steps.sides, "side")]
            steps.records.put_seat(replace(seat, captain=captain))

    def set_real_dice(self, seat: str, real: bool, *, guard: str | None = None) -> Status:
        """Set whether a side, or the referee for secret rolls, throws real dice."""
        return self.configure(real_dice={seat: real}, guard=guard)

    def set_captain(self, side: str, kind: str | None, *, guard: str | None = None) -> Status:
        """Have the computer play a side in any turn without given orders. None hands it back."""
        return self.configure(captains={side: kind}, guard=guard)

    def set_ask(self, seat: str, kinds: Collection[str], *, guard: str | None = None) -> Status:
        """Set which choices a side makes in mid-turn. The referee's one kind is `"stop"`.

        The guard, and the status given back, are that seat's.
        """
        seat = self.seat(seat)
        with self._changing(seat, guard) as steps:
            steps.check_unlocked()
            _set_asks(steps.records, self.rules, {seat: kinds})
            return self._conclude(steps, seat)

    def edit(self, edit: Json | str, *, file: str = "", guard: str | None = None) -> Status:
        """Change the table by the referee's word: one edit, or TOML with several `[[edits]]`.

        Several are made all or not at all, and each is undone alone.
        """
        from birdsaway.play.turns.edits import make_edits

        with self._changing(REFEREE, guard) as steps:
            steps.check_unlocked()
            make_edits(steps, edit, file)
            steps.review(steps.fight())
            return self._conclude(steps, REFEREE)

    def undo(self, *, forget_dice: bool = False, guard: str | None = None) -> Status:
        """Take back the turn being played, or else the last turn, edit or ending.

        A turn's real dice stand as they fell, unless `forget_dice` has them asked for again.
        """
        with self._changing(REFEREE, guard) as steps:
            undo(steps, forget_dice)
            return self._conclude(steps, REFEREE)

    def reveal(self, revealed: bool = True, *, guard: str | None = None) -> Status:
        """Show every seat the turns as the referee sees them; never the seed, or next orders."""
        return self.configure(revealed=revealed, guard=guard)

    def set_auto_turn(self, auto: bool, *, guard: str | None = None) -> Status:
        """Set whether each turn is played as soon as every side is ready."""
        return self.configure(auto_turn=auto, guard=guard)

    def new_link(self, seat: str, *, guard: str | None = None) -> Status:
        """Give the seat a new token, which `tokens` then holds. The old one opens nothing."""
        return self.configure(new_links=[seat], guard=guard)

    def end(self, *, guard: str | None = None) -> Status:
        """End the battle here, and judge it as it stands. `undo` takes that back.

        Any `missiles_flying` never arrive. To let them, use `play_out`.
        """
        with self._changing(REFEREE, guard) as steps:
            steps.end()
            return status(steps.records, self.scenario, REFEREE)

    def missiles_flying(self) -> dict[str, int]:
        """Count each side's missiles that are still in flight. This is the referee's to know."""
        missiles = self.cached_position()["missiles"]
        return dict(Counter(missile["side"] for missile in missiles if missile["fate"] is None))

    def play_on(self, seat: str = REFEREE, *, guard: str | None = None) -> Status:
        """Tell every seat that the battle goes on after the scenario's last turn."""
        seat = self.seat(seat)
        with self._changing(seat, guard) as steps:
            if steps.next_turn() <= (last := steps.records.last_turn(self.scenario)):
                raise refuse(f"The scenario is not over: it lasts {last} turns.")
            steps.records.set_switch("playing_on", True)
            steps.records.revise([seat])
            return self._conclude(steps, seat)

    def _steps(self, records: Records) -> Steps:
        return Steps(records, self.rules, self.scenario, self._setup)

    def _conclude(self, steps: Steps, seat: str) -> Status:
        """Run any automatic turn that a change has made due, and return the seat's status."""
        run_due_turns(steps)
        return status(steps.records, self.scenario, seat)

    @contextmanager
    def _writing(self) -> Iterator[Steps]:
        with transaction(self.path, write=True) as db:
            yield self._steps(Records(db))

    @contextmanager
    def _changing(self, seat: str, guard: str | None) -> Iterator[Steps]:
        with self._writing() as steps:
            check_guard(guard, guard_of(steps.records.seats()[seat]))
            yield steps

    @contextmanager
    def _rolling(self, seat: str, guard: str | None) -> Iterator[Steps]:
        with self._writing() as steps:
            roll = asked_of(steps.records, seat)
            check_guard(guard, roll["id"] if roll else None)
            if roll is None:
                raise refuse("No roll is being asked of you.")
            yield steps
