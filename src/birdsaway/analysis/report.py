"""Telling a battle to one seat: each turn's view and events, and the story that they make."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import cast

from birdsaway.core.dice import SeededDice
from birdsaway.core.events import Log
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE, SPECTATOR
from birdsaway.core.views import EventView, Report, Result, TurnView
from birdsaway.games import game
from birdsaway.ruleset.captains import (
    EarlierViews,
    captains_chooser,
    captains_orders,
    captains_reasons,
    remembered,
)
from birdsaway.ruleset.interface import RuleSet

# All that a map reads of a piece in an earlier turn: about a sixth of its memory.
_TRACED = ("name", "side", "xy", "from_xy")


class LoggedEvent(EventView):
    """An event as it is stored, with the seats that are told of it."""

    seats: Sequence[str]


def worded(log: Log, seat: str | None = None) -> list[LoggedEvent]:
    """Return the log as plain data with its sentences: all of it, or one seat's part."""
    return [
        {
            "seats": event.seats,
            "rule": event.rule,
            "kind": event.kind,
            "facts": event.facts,
            "text": event.text(),
        }
        for event in log.events
        if seat is None or seat in event.seats
    ]


def seen_events(events: Iterable[LoggedEvent], seat: str) -> list[EventView]:
    return [
        {"rule": e["rule"], "kind": e["kind"], "text": e["text"], "facts": e["facts"]}
        for e in events
        if seat in e["seats"]
    ]


def turn_view(fight: Fight, events: Iterable[LoggedEvent], seat: str) -> TurnView:
    return {**fight.view(seat), "events": seen_events(events, seat)}


def traced(view: TurnView) -> TurnView:
    """Return only as much of a view as a trail on the map needs."""

    def place(piece: Mapping[str, object]) -> dict[str, object]:
        return {key: piece[key] for key in _TRACED if key in piece}

    ships, missiles = list(map(place, view["ships"])), list(map(place, view["missiles"]))
    return cast("TurnView", {**view, "ships": ships, "missiles": missiles, "events": []})


def empty_report(
    rules: RuleSet, scenario: Scenario, seat: str, seed: int | None, start: TurnView
) -> Report:
    """Return a report with no turns yet."""
    return {
        "title": scenario.title,
        "briefing": scenario.briefing,
        "rules": rules.name,
        "grid": rules.board.grid,
        "seat": seat,
        "sides": start["sides"],
        "seed": seed if seat == REFEREE else None,
        "start": start,
        "turns": [],
        "missiles": list(start["missiles"]),
        "result": None,
    }


class Story:
    """A battle told to one seat, once, a turn at a time: a large one is too big to hold whole.

    `result` gives the result, once the turns have been told.
    """

    def __init__(
        self, opening: Report, turns: Iterable[TurnView], result: Callable[[], Result | None]
    ) -> None:
        self._opening, self._turns, self.result = opening, iter(turns), result
        self._latest: list[TurnView] = []
        self._sides = opening["sides"]
        self._missiles = {missile["name"]: missile for missile in opening["missiles"]}

    def turns(self) -> Iterator[TurnView]:
        """Yield the turns that have not yet been read."""
        for view in self._turns:
            self._latest = [view]
            self._sides = list(dict.fromkeys([*self._sides, *view["sides"]]))
            self._missiles.update((missile["name"], missile) for missile in view["missiles"])
            yield view

    def whole(self) -> Report:
        """Read all the remaining turns, and return the report with each of them."""
        turns = list(self.turns())
        return {**self.so_far(), "turns": turns}

    def so_far(self) -> Report:
        """Return the report as far as it has been read, with only the latest of its turns."""
        missiles = list(self._missiles.values())
        return {
            **self._opening,
            "sides": self._sides,
            "turns": self._latest,
            "missiles": missiles,
            "result": self.result(),
        }


def run_battle(scenario: Scenario, seed: int, seat: str = REFEREE) -> Story:
    """Return the story of a battle. Each turn is fought only when it is read."""
    rules = game(scenario.rules)
    fight = rules.prepare(scenario).start()

    def judge() -> Result | None:
        if fight.turn < scenario.turns:
            return None
        unnamed, known = fight.unknown_to(SPECTATOR), fight.view(seat)["sides"]
        return scenario.result(fight.standing(), unnamed, known)

    report = empty_report(rules, scenario, seat, seed, turn_view(fight, [], seat))
    return Story(report, _turns(rules, scenario, fight, seed, seat), judge)


def _turns(
    rules: RuleSet, scenario: Scenario, fight: Fight, seed: int, seat: str
) -> Iterator[TurnView]:
    dice = SeededDice(seed)
    fight.chooser = captains_chooser(
        scenario.captains, lambda question: rules.captain.captains(scenario).answer(fight, question)
    )
    earlier: EarlierViews = {}
    for _ in range(scenario.turns):
        log = Log()
        log.add(*captains_reasons(rules, scenario, fight))
        orders = captains_orders(rules, scenario, fight, earlier=earlier)
        earlier = remembered(earlier, scenario.captains, fight)
        fight.play(dice, log, orders)
        yield turn_view(fight, worded(log, seat), seat)
