"""Reading a saved battle: one way out for every view."""

import secrets
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import get_args

from birdsaway.analysis.report import Story, opening, turn_view
from birdsaway.core import limits
from birdsaway.core.faults import pick, within
from birdsaway.core.fight import Setup
from birdsaway.core.seats import REFEREE, pick_seat
from birdsaway.core.victory import Victory, result
from birdsaway.core.views import Position, Report, Result, TurnView, Verdict
from birdsaway.games import game
from birdsaway.play.export import Format, formatted, record_of, with_notices
from birdsaway.play.file import transaction
from birdsaway.play.links import tokens
from birdsaway.play.records import Packed, Records
from birdsaway.play.status import Status, status
from birdsaway.play.store import unpack
from birdsaway.play.stored import OrdersBySide
from birdsaway.play.view_cache import ViewCache

# Room for four seats' maps of the largest battle, with their trails.
_VIEW_CACHE = ViewCache(most=10 * limits.MISSILES)
_FORMATS: dict[str, Format] = {name: name for name in get_args(Format)}


class Reader:
    """What each seat may learn from a battle file. Stored turns are read, never played again."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        with self._reading() as records:
            # Secret: it holds every magazine, and the orders planned for every side.
            self.scenario = records.scenario()
            # A battle that cannot go on is refused at once. Earlier turns are proved when read.
            records.packed(records.latest()[0])
        self.rules = game(self.scenario.rules)

    @property
    def sides(self) -> list[str]:
        return self.scenario.sides

    def seat(self, typed: str | None) -> str:
        """The seat that was meant, in its proper spelling."""
        return pick_seat(typed, self.sides)

    def tokens(self) -> dict[str, str]:
        """Each seat's unguessable token. A copy of the file has others."""
        with self._reading() as records:
            return tokens(records, self.path)

    def seat_for(self, token: str) -> str | None:
        offered = token.encode(errors="replace")
        seats = self.tokens().items()
        found = [seat for seat, own in seats if secrets.compare_digest(own.encode(), offered)]
        return found[0] if found else None

    def status(self, seat: str = REFEREE) -> Status:
        with self._reading() as records:
            return status(records, self.scenario, self.seat(seat))

    def sides_known(self, seat: str = REFEREE) -> list[str]:
        """The sides that may be named to the seat. A side's place here picks its colour."""
        return [side["name"] for side in self.status(seat)["sides"]]

    def goals(self, seat: str = REFEREE) -> list[Victory]:
        """The victory conditions, as far as the seat knows their sides and ships."""
        return self.scenario.goals_known(self.recent(seat, limits.TURNS, 0)[-1])

    def given_orders(self, seat: str, turn: int) -> OrdersBySide:
        """The orders handed in for a turn: a side's own, or for the referee every side's."""
        seat = self.seat(seat)
        with self._reading() as records:
            given = records.orders(turn).items()
        return {side: orders for side, orders in given if seat in (side, REFEREE)}

    def position(self, seat: str = REFEREE) -> Position:
        """The table now, as the seat's orders name it: its own view even when all is revealed."""
        with self._reading() as records:
            return self._setup.resume(records.state()).view(self.seat(seat))

    def view(self, seat: str = REFEREE, turn: int | None = None) -> TurnView:
        """One turn, by default the latest. Turn 0 is the start."""
        with self._reading() as records:
            turn = _played(records, turn)
            return next(self._views(records, seat, turn, turn))

    def views(
        self, seat: str = REFEREE, first: int = 0, last: int = limits.TURNS
    ) -> list[TurnView]:
        """The turns played from `first` to `last`, both included. No others are read."""
        with self._reading() as records:
            return list(self._views(records, seat, max(first, 0), last))

    def steps(self, seat: str = REFEREE) -> Iterator[TurnView]:
        """The start, then the table after each turn and each edit, with its own events alone."""
        with self._reading() as records:
            seat = self.seat(seat)
            steps = [s for turn in range(records.latest()[0] + 1) for s in records.packed(turn)]
        return (self._unpacked([step], seat) for step in steps)

    def recent(self, seat: str, turn: int, trail: int, *, traced: bool = False) -> list[TurnView]:
        """A turn, or the latest if it is not yet played, with up to `trail` turns before it.

        If `traced`, the earlier turns hold only what a map draws of them. These views are cached
        and shared, so never change them.
        """
        with self._reading() as records:
            shown_as, last = self._shown_as(records, seat), min(turn, records.latest()[0])
            earlier = _VIEW_CACHE.trace if traced else _VIEW_CACHE.get
            before = range(max(last - trail, 0), last)
            views = [earlier(*self._key_and_maker(records, shown_as, each)) for each in before]
            return [*views, _VIEW_CACHE.get(*self._key_and_maker(records, shown_as, last))]

    def cached_position(self, seat: str = REFEREE) -> Position:
        """The same as `position`, but cached and shared, so never change it."""
        with self._reading() as records:
            return _VIEW_CACHE.get(
                *self._key_and_maker(records, self.seat(seat), records.latest()[0])
            )

    def report(self, seat: str = REFEREE, last: int | None = None) -> Report:
        """The battle so far, or as far as turn `last`."""
        return self.story(seat, last).whole()

    def story(self, seat: str = REFEREE, last: int | None = None, *, since: int = 0) -> Story:
        """The same, to be read a turn at a time. It starts from the table before turn `since`."""
        with self._reading() as records:
            return self._story(records, self.seat(seat), since, _played(records, last))

    def result(self, turn: int = limits.TURNS) -> Result | None:
        """Who won, if the battle was over by `turn`. It is the same for every seat."""
        with self._reading() as records:
            return self._result(records, min(turn, records.latest()[0]))

    def as_it_stood(self, turn: int) -> Verdict:
        """Who would have won, had the battle ended with this turn, or the latest if sooner."""
        with self._reading() as records:
            return result(self.scenario.victory, records.standing(min(turn, records.latest()[0])))

    def export(self, seat: str = REFEREE, format: Format = "json", *, since: int = 0) -> str:
        """JSON, a Markdown post or an HTML replay, leaving out the turns before `since`."""
        return "".join(self.export_parts(seat, format, since=since))

    def export_parts(
        self, seat: str = REFEREE, format: Format = "json", *, since: int = 0
    ) -> Iterator[str]:
        """The same, made a turn at a time. Any refusal comes before the first part."""
        seat, chosen = self.seat(seat), _FORMATS[pick("format", format, _FORMATS, "format")]
        with self._reading() as records:
            notices = [] if chosen == "json" else records.notices(seat)
            story = self._story(records, seat, since, records.latest()[0], notices)
            return formatted(
                story, record_of(records, seat, self._shown_as(records, seat), since), chosen
            )

    def template(self, side: str) -> str:
        """The side's orders for the next turn as TOML, to be changed and handed in."""
        from birdsaway.play.template import template

        side = self._side(side)
        with self._reading() as records:
            view = self._setup.resume(records.state()).view(side)
            orders = status(records, self.scenario, side)["orders"][side]["orders"]
        return template(self.rules, self.scenario, side, view, orders)

    @cached_property
    def _setup(self) -> Setup:
        return self.rules.prepare(self.scenario)

    def _side(self, typed: str) -> str:
        return pick("side", typed, self.sides, "side")

    def _shown_as(self, records: Records, seat: str) -> str:
        """Whose view of the turns a seat is shown: once all is revealed, the referee's."""
        seat = self.seat(seat)
        return REFEREE if records.is_on("revealed") else seat

    def _views(self, records: Records, seat: str, first: int, last: int) -> Iterator[TurnView]:
        return self._views_of(records, self._shown_as(records, seat), first, last)

    def _key_and_maker(
        self, records: Records, shown_as: str, turn: int
    ) -> tuple[Hashable, Callable[[], TurnView]]:
        """What a turn's view is cached under, and how to make it."""
        key = self, shown_as, *records.packed(turn)
        return key, lambda: next(self._views_of(records, shown_as, turn, turn))

    def _views_of(
        self, records: Records, shown_as: str, first: int, last: int
    ) -> Iterator[TurnView]:
        """All are fetched and proved sound now, and each is unpacked when its time comes."""
        turns = [records.packed(turn) for turn in range(first, min(last, records.latest()[0]) + 1)]
        return (self._unpacked(steps, shown_as) for steps in turns)

    def _unpacked(self, steps: list[Packed], shown_as: str) -> TurnView:
        events = (event for packed, _ in steps for event in unpack(packed))
        return turn_view(self._setup.resume(unpack(steps[-1][1])), events, shown_as)

    def _story(
        self,
        records: Records,
        seat: str,
        since: int,
        last: int,
        notices: Sequence[tuple[int, str]] = (),
    ) -> Story:
        within(0, last, since, "since")
        seen = self._views(records, seat, max(since - 1, 0), last)
        views = (with_notices(view, notices, last) for view in seen)
        start = next(views)
        if since:
            start["events"] = []
        report = opening(self.rules, self.scenario, seat, records.seed, start)
        outcome = self._result(records, last)
        return Story(report, views, lambda: outcome)

    def _result(self, records: Records, turn: int) -> Result | None:
        conditions, end = self.scenario.victory, self.scenario.turns
        if turn < end:
            return None
        first = result(conditions, records.standing(end, edited=False))
        now = result(conditions, records.standing(turn))
        # An edit that changes no result adds none, or it would give away a secret edit.
        if turn > end or now != first:
            winner, text = now["winner"], now["text"]
            first["later"] = {"winner": winner, "text": text, "turn": turn, "edited": turn == end}
        return first

    @contextmanager
    def _reading(self) -> Iterator[Records]:
        with transaction(self.path, write=False) as store:
            yield Records(store)


def _played(records: Records, turn: int | None) -> int:
    latest = records.latest()[0]
    turn = latest if turn is None else turn
    within(0, latest, turn, "turn")
    return turn
