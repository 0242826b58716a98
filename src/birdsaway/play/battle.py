"""A saved battle: one way in for every change."""

import secrets
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from birdsaway.core import limits
from birdsaway.core.captains import KINDS
from birdsaway.core.data import Json
from birdsaway.core.faults import pick, refuse, within
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.games import game
from birdsaway.play.file import creation, transaction
from birdsaway.play.reader import Reader
from birdsaway.play.records import Records, Step
from birdsaway.play.status import Status, asked_of, check_guard, guard_of, status
from birdsaway.play.steps import Steps


class Battle(Reader):
    """A battle file. It holds nothing open, so any thread or process may use it at any time.

    Each change is one transaction, and gives back the new status of the seat that made it. Its
    `guard` is from the last status that this seat saw: if that is out of date it raises `Stale`.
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
    ) -> "Battle":
        """Start a battle in a new file. Without a seed, nobody can foresee its dice."""
        if seed is not None:
            within(0, limits.SEED, seed, "seed")
        rollers = [REFEREE, *scenario.sides]
        real = {pick("side", seat, rollers, "real_dice") for seat in real_dice}
        start = game(scenario.rules).engine.prepare(scenario).start()
        with creation(Path(path)) as db:
            records = Records(db)
            records.put("scenario", scenario.as_json())
            records.put("seed", seed)
            records.put("secret", secrets.token_hex(32))
            for seat in [*rollers, SPECTATOR]:
                token = secrets.token_urlsafe(18)
                records.add_seat(seat, token, seat in real, scenario.captains.get(seat))
            records.add_step(Step(0, "start", {}, [], start.dump()))
        return cls(path)

    def give_orders(
        self,
        side: str | None,
        orders: str | list[Json],
        *,
        as_referee: bool = False,
        file: str = "",
        guard: str | None = None,
    ) -> Status:
        """Replace the side's orders for the next turn, given as TOML or as its `orders` list.

        With no `side`, the ships named decide it. `as_referee` allows what only the referee may
        order. The guard, and the status given back, are the side's.
        """
        from birdsaway.play.orders import Sheet

        sheet = Sheet(orders, file)
        with self._writing() as steps:
            fight = steps.fight()
            side = sheet.side(fight.view(SPECTATOR)) if side is None else self._side(side)
            check_guard(guard, guard_of(steps.records.seats()[side]))
            steps.check_unlocked()
            turn = steps.next_turn()
            view = fight.view(side)
            checked = sheet.check(self.rules, self.scenario.tables, view, side, as_referee)
            steps.records.put_orders(turn, side, checked)
            steps.records.revise([side])
            return status(steps.records, self.scenario, side)

    def withdraw_orders(self, side: str, *, guard: str | None = None) -> Status:
        """The side is no longer ready, and the scenario's orders or its captain apply again."""
        side = self._side(side)
        with self._changing(side, guard) as steps:
            steps.records.drop_orders(steps.next_turn(), side)
            steps.records.revise([side])
            return status(steps.records, self.scenario, side)

    def run_turn(self, *, forget_dice: bool = False, guard: str | None = None) -> Status:
        """Play the next turn with whatever orders are in, or as far as the first real roll.

        Real dice already thrown for it stand, unless `forget_dice` has them asked for again.
        """
        with self._writing() as steps:
            check_guard(guard, guard_of(steps.records.seats()[REFEREE]))
            if forget_dice:
                steps.forget_dice()
            steps.call_turn()
            return status(steps.records, self.scenario, REFEREE)

    def answer(
        self, faces: Sequence[int] | None, seat: str = REFEREE, *, guard: str | None = None
    ) -> Status:
        """Give the faces of the roll asked for; None has the computer throw it.

        The referee may answer for anyone. The guard is the roll's `id`.
        """
        seat = self.seat(seat)
        with self._rolling(seat, guard) as steps:
            steps.answer(faces)
            return status(steps.records, self.scenario, seat)

    def roll_rest(self, seat: str = REFEREE, *, guard: str | None = None) -> Status:
        """The computer throws the side's remaining dice this turn; for the referee, everyone's."""
        seat = self.seat(seat)
        with self._rolling(seat, guard) as steps:
            steps.rest([REFEREE, *self.sides] if seat == REFEREE else [seat])
            return status(steps.records, self.scenario, seat)

    def configure(
        self,
        *,
        real_dice: Mapping[str, bool] | None = None,
        captains: Mapping[str, str | None] | None = None,
        revealed: bool | None = None,
        guard: str | None = None,
    ) -> Status:
        """Several of `set_real_dice`, `set_captain` and `reveal`, made all or not at all."""
        rollers = [*self.sides, REFEREE]
        with self._writing() as steps:
            records = steps.records
            check_guard(guard, guard_of(records.seats()[REFEREE]))
            if real_dice or captains:
                steps.check_unlocked()
                records.revise([REFEREE])
            for seat, real in (real_dice or {}).items():
                records.set_real_dice(pick("side", seat, rollers, "side"), real)
            for side, kind in (captains or {}).items():
                captain = None if kind is None else pick("captain", kind, KINDS, "captain")
                records.set_captain(self._side(side), captain)
            if revealed is not None:
                records.put("revealed", revealed)
                records.revise(records.seats())
            return status(records, self.scenario, REFEREE)

    def set_real_dice(self, seat: str, real: bool, *, guard: str | None = None) -> Status:
        """Whether a side, or the referee for secret rolls, throws real dice."""
        return self.configure(real_dice={seat: real}, guard=guard)

    def set_captain(self, side: str, kind: str | None, *, guard: str | None = None) -> Status:
        """The computer plays the side on any turn without given orders. None hands it back."""
        return self.configure(captains={side: kind}, guard=guard)

    def edit(self, edit: Json | str, *, file: str = "", guard: str | None = None) -> Status:
        """Change the table by the referee's word: one edit, or TOML with several `[[edits]]`.

        Several are made all or not at all, and each is undone alone.
        """
        from birdsaway.play.edits import make_edits

        with self._changing(REFEREE, guard) as steps:
            make_edits(steps, edit, file)
            return status(steps.records, self.scenario, REFEREE)

    def undo(self, *, forget_dice: bool = False, guard: str | None = None) -> Status:
        """Take back the turn being rolled, or else the last turn or edit.

        Real dice stand as they fell, unless `forget_dice` has them asked for again.
        """
        with self._writing() as steps:
            check_guard(guard, guard_of(steps.records.seats()[REFEREE]))
            steps.undo(forget_dice)
            return status(steps.records, self.scenario, REFEREE)

    def reveal(self, revealed: bool = True, *, guard: str | None = None) -> Status:
        """Show every seat the turns as the referee sees them; never the seed, or next orders."""
        return self.configure(revealed=revealed, guard=guard)

    def set_auto_turn(self, auto: bool, *, guard: str | None = None) -> Status:
        """Whether the browser table calls each turn as soon as every side is ready."""
        with self._writing() as steps:
            check_guard(guard, guard_of(steps.records.seats()[REFEREE]))
            steps.records.put("auto_turn", auto)
            steps.records.revise([REFEREE])
            return status(steps.records, self.scenario, REFEREE)

    @contextmanager
    def _writing(self) -> Iterator[Steps]:
        setup = self._setup
        with transaction(self.path, write=True) as db:
            yield Steps(Records(db), self.rules, self.scenario, setup)

    @contextmanager
    def _changing(self, seat: str, guard: str | None) -> Iterator[Steps]:
        """For a change that cannot be made while a turn is being rolled."""
        with self._writing() as steps:
            check_guard(guard, guard_of(steps.records.seats()[seat]))
            steps.check_unlocked()
            yield steps

    @contextmanager
    def _rolling(self, seat: str, guard: str | None) -> Iterator[Steps]:
        with self._writing() as steps:
            roll = asked_of(steps.records, seat)
            check_guard(guard, roll["id"] if roll else None)
            if roll is None:
                raise refuse("No roll is being asked of you.")
            yield steps
