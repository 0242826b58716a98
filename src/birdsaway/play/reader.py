"""Read a saved battle as each seat may know it."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import get_args

from birdsaway.analysis.estimates import AdvisedOrders, Forecast, Plans
from birdsaway.analysis.report import (
    LoggedEvent,
    Story,
    empty_report,
    seen_events,
    turn_view,
    worded,
)
from birdsaway.analysis.simulation.trials import Midway
from birdsaway.core import limits
from birdsaway.core.faults import pick, refuse, within
from birdsaway.core.fight import Fight, Setup
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR, pick_seat
from birdsaway.core.sheets import OrderSheet
from birdsaway.core.victory import Victory
from birdsaway.core.views import EventView, Position, Report, Result, TurnView, Verdict
from birdsaway.games import game
from birdsaway.play.from_here import from_here
from birdsaway.play.reports.counters import CounterMove, counter_moves, turns_to_recall
from birdsaway.play.reports.export import Format, formatted, record_of, thinned, with_notices
from birdsaway.play.status import Status, before_attacks, question_for, status
from birdsaway.play.storage.records import Packed, Records, reading, tokens
from birdsaway.play.storage.store import unpack
from birdsaway.play.storage.stored import OrdersBySide
from birdsaway.play.turns.attempt import attempt
from birdsaway.play.view_cache import ViewCache
from birdsaway.render.story.markdown import Chat, story_chat
from birdsaway.ruleset.lookahead.sample import TRACK, Knowledge

# Room for four seats' maps of the largest battle, with their trails.
_VIEW_CACHE = ViewCache(most=10 * limits.MISSILES)
NO_QUESTION = "No choice is being asked of you."


class Reader:
    """What each seat may learn from a battle file. Stored turns are read, never played again."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        with reading(self.path) as records:
            # Secret: it holds every magazine, and the orders planned for every side.
            self.scenario = records.scenario()
            # A battle that cannot go on is refused at once. Earlier turns are proved when read.
            records.packed(records.turn)
        self.rules = game(self.scenario.rules)

    @property
    def sides(self) -> list[str]:
        """Every side in play. This is the referee's to know: a seat has `sides_known`."""
        with reading(self.path) as records:
            return [seat for seat in records.seats() if seat not in (REFEREE, SPECTATOR)]

    def seat(self, typed: str | None) -> str:
        """Return the seat that `typed` means, in its proper spelling."""
        # Reading the file is needed only for a side that joined in play, or a slip.
        if typed in (REFEREE, SPECTATOR, *self.scenario.sides):
            return typed
        return pick_seat(typed, self.sides)

    def tokens(self) -> dict[str, str]:
        """Return each seat's unguessable token. A copy of the file has different ones."""
        with reading(self.path) as records:
            return tokens(records, self.path)

    def seat_for(self, token: str) -> str | None:
        offered = token.encode(errors="replace")
        seats = self.tokens().items()
        found = [seat for seat, own in seats if secrets.compare_digest(own.encode(), offered)]
        return found[0] if found else None

    def status(self, seat: str = REFEREE) -> Status:
        seat = self.seat(seat)
        with reading(self.path) as records:
            return status(records, self.scenario, seat)

    def sides_known(self, seat: str = REFEREE) -> list[str]:
        """List the sides that may be named to a seat. A side's index here picks its colour."""
        seat = self.seat(seat)
        with reading(self.path) as records:
            return records.roster().sides(self.scenario, records.shown_as(seat))

    def goals(self, seat: str = REFEREE, turn: int = limits.TURNS) -> list[Victory]:
        """Return the victory conditions, as far as the seat knew their sides and ships by then."""
        seat = self.seat(seat)
        with reading(self.path) as records:
            roster = records.roster_after(turn)
            seat = records.shown_as(seat)
        return self.scenario.goals_less(roster.unknown_to(seat), roster.sides(self.scenario, seat))

    def given_orders(self, seat: str, turn: int) -> OrdersBySide:
        """Return the orders handed in for a turn: a side's own, or all for the referee."""
        seat = self.seat(seat)
        with reading(self.path) as records:
            given = records.orders(turn).items()
        return {side: orders for side, orders in given if seat in (side, REFEREE)}

    def position(self, seat: str = REFEREE) -> Position:
        """Return the table now, as the seat's orders name it, even if all has been revealed."""
        seat = self.seat(seat)
        with reading(self.path) as records:
            return self._setup.resume(records.state()).view(seat)

    def view(self, seat: str = REFEREE, turn: int | None = None) -> TurnView:
        """Return a seat's view of one turn, by default the latest. Turn 0 is the start."""
        seat = self.seat(seat)
        with reading(self.path) as records:
            turn = _played(records, turn)
            return next(self._views(records, seat, turn, turn))

    def views(
        self, seat: str = REFEREE, first: int = 0, last: int = limits.TURNS
    ) -> list[TurnView]:
        """Return a seat's views of the turns played from `first` to `last`, both included."""
        seat = self.seat(seat)
        with reading(self.path) as records:
            return list(self._views(records, seat, max(first, 0), last))

    def recent(self, seat: str, turn: int, trail: int, *, traced: bool = False) -> list[TurnView]:
        """Return a turn's view, after those of up to `trail` turns before it.

        A turn that is not yet played stands for the latest. If `traced`, the earlier turns hold
        only what a map draws of them. These views are cached and shared, so never change them.
        """
        seat = self.seat(seat)
        with reading(self.path) as records:
            shown_as, last = records.shown_as(seat), min(turn, records.turn)
            before = range(max(last - trail, 0), last)
            views = [self._cached(records, shown_as, each, traced) for each in before]
            return [*views, self._cached(records, shown_as, last)]

    def log(self, seat: str, turn: int) -> list[EventView]:
        """Return what a seat was told in one turn, without the cost of building its view."""
        seat = self.seat(seat)
        with reading(self.path) as records:
            return seen_events(_events(records.packed(turn)), records.shown_as(seat))

    def cached_position(self, seat: str = REFEREE) -> Position:
        """Return the seat's `position` from a cache. It is shared, so never change it."""
        seat = self.seat(seat)
        with reading(self.path) as records:
            return self._cached(records, seat, records.turn)

    def report(self, seat: str = REFEREE, last: int | None = None) -> Report:
        """Return a report of the battle so far, or as far as turn `last`."""
        return self.story(seat, last).whole()

    def story(self, seat: str = REFEREE, last: int | None = None, *, since: int = 0) -> Story:
        """Return a report to read a turn at a time, from the table before turn `since`."""
        seat = self.seat(seat)
        with reading(self.path) as records:
            return self._story(records, seat, since, _played(records, last))

    def result(self, turn: int = limits.TURNS, seat: str = REFEREE) -> Result | None:
        """Return who won, or None if the battle was not over by `turn`.

        It is the same for every seat, but names no side that the seat has never seen.
        """
        seat = self.seat(seat)
        with reading(self.path) as records:
            return self._result(records, min(turn, records.turn), seat)

    def as_it_stood(self, turn: int, seat: str = REFEREE) -> Verdict:
        """Return who would have won had the battle ended with `turn`, as the seat then knew."""
        seat = self.seat(seat)
        with reading(self.path) as records:
            return records.roster_after(turn).result_as_known(self.scenario, records.shown_as(seat))

    def moment(self, seat: str = REFEREE) -> TurnView | None:
        """Return the table and log in mid-turn, while the seat has a question to answer.

        Every seat has this view while the turn is stopped before its attacks. It is cached and
        shared, so never change it.
        """
        seat = self.seat(seat)
        with reading(self.path) as records:
            return self._moment(records, seat)

    def counter_moves(self, seat: str = REFEREE, turn: int | None = None) -> list[CounterMove]:
        """List how to move the missiles' counters for a turn, by default the latest.

        The latest may be a turn that is stopped before its attacks. Moves that were listed at that
        stop are not listed again after it.
        """
        seat = self.seat(seat)
        with reading(self.path) as records:
            stopped = turn is None and before_attacks(records)
            moment, turn = self._moment(records, seat) if stopped else None, _played(records, turn)
            moved = not moment and turn > 0 and "stopped" in records.turn_cause(turn)
        if not (moment or turn):
            return []
        after = moment or self.recent(seat, turn, 0)[0]
        last = after["turn"] - 1
        *earlier, before = self.recent(seat, last, turns_to_recall(self.rules.board, after))
        moves = counter_moves(self.rules.board, before, after, earlier)
        return [move for move in moves if move["gone"] or not moved]

    def question_template(self, seat: str = REFEREE) -> str:
        """Return the waiting question as TOML, to be changed and handed to `choose`."""
        from birdsaway.play.reports.template import question_toml

        if question := self.status(seat)["question"]:
            return question_toml(self.rules, question)
        raise refuse(NO_QUESTION)

    def export(self, seat: str = REFEREE, format: Format = "json", *, since: int = 0) -> str:
        """Return the battle as JSON, a Markdown post or an HTML replay, from turn `since`."""
        return "".join(self.export_parts(seat, format, since=since))

    def export_parts(
        self, seat: str = REFEREE, format: Format = "json", *, since: int = 0
    ) -> Iterator[str]:
        """Return an `export` in parts, a turn at a time. Any refusal comes before the first."""
        seat, chosen = self.seat(seat), pick("format", format, get_args(Format), "format")
        with reading(self.path) as records:
            notices = [] if chosen == "json" else records.notices(seat)
            last = records.turn
            story = self._story(records, seat, since, last, notices, drawn=chosen == "html")
            return formatted(story, record_of(records, seat, records.shown_as(seat), since), chosen)

    def chat(
        self, seat: str = REFEREE, turn: int | None = None, *, since: int | None = None
    ) -> Chat:
        """Return a turn as short chat messages: by default the latest, or all from `since`."""
        with reading(self.path) as records:
            seat, last = self.seat(seat), _played(records, turn)
            first = last if since is None else since
            return story_chat(self._story(records, seat, first, last, records.notices(seat)))

    def known_to(self, side: str) -> tuple[Knowledge, list[OrderSheet]]:
        """Return all that a side may look ahead from, and its ships' orders now in force."""
        side = self._side(side)
        goals = self.goals(side)
        with reading(self.path) as records:
            now = status(records, self.scenario, side)
            view = self._cached(records, side, now["turn"])
            turns = range(max(now["turn"] - TRACK, 0), now["turn"])
            earlier = [self._cached(records, side, turn) for turn in turns]
        ships = {ship["name"] for ship in view["ships"] if ship["side"] == side}
        orders = [order for order in now["orders"][side]["orders"] if order["ship"] in ships]
        return Knowledge(side, view, self.scenario.tables, now["turns"], goals, earlier), orders

    def forecast(
        self, side: str, *, trials: int | None = None, seed: int | None = None
    ) -> Forecast:
        """Forecast a side's missiles and its orders now in force, from its view alone.

        By default it fights enough battles for ±2 points, always on the same dice.
        """
        from birdsaway.analysis.forecasting.forecast import forecast

        return forecast(self.rules, *self.known_to(side), trials, seed)

    def plan(
        self,
        side: str,
        *,
        ship: str,
        target: str,
        chance: float = 0.8,
        cheapest: bool = False,
        trials: int | None = None,
        seed: int | None = None,
    ) -> Plans:
        """Plan a salvo as `birdsaway.plan` does, but from the side's present view.

        The chance aimed at is the forecast's likely one.
        """
        from birdsaway.analysis.planner.in_battle import BATTLE_TRIALS, plan_in_battle
        from birdsaway.analysis.planner.plan import SalvoGoal

        goal = SalvoGoal(ship, target, chance, cheapest, trials, BATTLE_TRIALS)
        return plan_in_battle(self.rules, *self.known_to(side), goal, seed or 0)

    def advise(
        self,
        side: str,
        *,
        ship: str | None = None,
        orders: list[OrderSheet] | None = None,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> AdvisedOrders:
        """Return what the Hard captain would order for one ship or the whole side, and why.

        It uses the side's view alone, and changes nothing. The chances before are for the checked
        `orders`, by default those in force.
        """
        from birdsaway.analysis.forecasting.advise import advise

        known, in_force = self.known_to(side)
        with reading(self.path) as records:
            if records.is_on("no_advice"):
                raise refuse("The referee has switched advice off.")
            fight = self._setup.resume(records.state())
        if fight.turn != known.turn:
            raise refuse("A turn has just been played. Ask again.")
        before = in_force if orders is None else orders
        return advise(self.scenario, fight, known, before, ship, cancelled)

    def from_here(self) -> tuple[Scenario, Midway]:
        """Return what a simulation of the rest of the battle starts from. It holds every secret."""
        with reading(self.path) as records:
            return from_here(records, self.scenario)

    def template(self, side: str) -> str:
        """Return a side's orders for the next turn as TOML, to be changed and handed in."""
        from birdsaway.play.reports.template import template

        side = self._side(side)
        with reading(self.path) as records:
            view = self._setup.resume(records.state()).view(side)
            orders = status(records, self.scenario, side)["orders"][side]["orders"]
        return template(self.rules, self.scenario, side, view, orders)

    @cached_property
    def _setup(self) -> Setup:
        return self.rules.prepare(self.scenario)

    def _side(self, typed: str) -> str:
        return pick("side", typed, self.sides, "side")

    def _moment(self, records: Records, seat: str) -> TurnView | None:
        rolling, question = records.rolling, question_for(records, REFEREE)
        if not (rolling and question and (question_for(records, seat) or before_attacks(records))):
            return None

        def replayed() -> TurnView:
            fight = self._setup.resume(records.state())
            return turn_view(fight, worded(attempt(records, fight, rolling).log, seat), seat)

        key = self, seat, question["id"], *records.packed(records.turn)
        return _VIEW_CACHE.get(key, replayed)

    def _cached(self, records: Records, shown_as: str, turn: int, traced: bool = False) -> TurnView:
        """Return a turn's view from the cache: all of it, or if `traced` what a trail needs."""
        steps, fetch = tuple(records.packed(turn)), _VIEW_CACHE.trace if traced else _VIEW_CACHE.get
        key = self, shown_as, *steps
        return fetch(key, lambda: self._seen(*_unpacked_once(self._setup, steps), shown_as))

    def _views(self, records: Records, seat: str, first: int, last: int) -> Iterator[TurnView]:
        """Fetch and verify a run of turns now, and unpack each view only when it is used."""
        shown_as = records.shown_as(seat)
        turns = [records.packed(turn) for turn in range(first, min(last, records.turn) + 1)]
        return (self._seen(*_unpacked(self._setup, steps), shown_as) for steps in turns)

    def _drawn(self, records: Records, seat: str, first: int, last: int) -> Iterator[TurnView]:
        shown_as, noticed = records.shown_as(seat), {at + 1 for at, _ in records.notices(seat)}
        turns = {turn: records.packed(turn) for turn in range(first, last + 1)}

        def is_quiet(turn: int) -> bool:
            events = _events(turns[turn])
            return turn not in noticed and not any(shown_as in each["seats"] for each in events)

        def view(turn: int) -> TurnView:
            return self._seen(*_unpacked(self._setup, turns[turn]), shown_as)

        return thinned(first, last, view, is_quiet)

    def _seen(self, fight: Fight, events: list[LoggedEvent], shown_as: str) -> TurnView:
        """Return a seat's view of a turn. Before a side joined, it gets the spectator's."""
        is_late = shown_as not in (REFEREE, SPECTATOR, *self.scenario.sides)
        if is_late and shown_as not in fight.view(REFEREE)["sides"]:
            shown_as = SPECTATOR
        return turn_view(fight, events, shown_as)

    def _story(
        self,
        records: Records,
        seat: str,
        since: int,
        last: int,
        notices: Sequence[tuple[int, str]] = (),
        *,
        drawn: bool = False,
    ) -> Story:
        """Return a run of turns as a `Story`. If `drawn`, a vast battle omits some quiet ones."""
        within(0, last, since, "since")
        seen = (self._drawn if drawn else self._views)(records, seat, max(since - 1, 0), last)
        views = (with_notices(view, notices, last) for view in seen)
        start = next(views)
        if since:
            start["events"] = []
        report = empty_report(self.rules, self.scenario, seat, records.seed, start)
        outcome = self._result(records, last, seat)
        return Story(report, views, lambda: outcome)

    def _result(self, records: Records, turn: int, seat: str) -> Result | None:
        end, ending = records.last_turn(self.scenario), records.ending
        if turn < end:
            return None
        judged = ending["step"] if ending else records.steps_of(end)[0]
        latest = records.roster_after(turn)
        known = latest.sides(self.scenario, records.shown_as(seat))
        first = records.roster(judged).result(self.scenario, known)
        now = latest.result(self.scenario, known)
        # An edit that changes no result adds none, or it would give away a secret edit.
        if turn > end or now != first:
            later: Verdict = now
            first["later"] = {**later, "turn": turn, "edited": turn == end}
        return first


def _events(steps: Sequence[Packed]) -> list[LoggedEvent]:
    return [event for packed, _ in steps for event in unpack(packed)]


def _unpacked(setup: Setup, steps: Sequence[Packed]) -> tuple[Fight, list[LoggedEvent]]:
    return setup.resume(unpack(steps[-1][1])), _events(steps)


# Every seat asks for a new turn at once. Only for cached views, which nobody changes.
_unpacked_once = lru_cache(maxsize=1)(_unpacked)


def _played(records: Records, turn: int | None) -> int:
    turn = records.turn if turn is None else turn
    within(0, records.turn, turn, "turn")
    return turn
