"""From a fight and its events to what one seat is shown."""

from collections.abc import Iterable, Iterator

from birdsaway.core.data import Json
from birdsaway.core.events import Log
from birdsaway.core.fight import Fight
from birdsaway.core.ruleset import RuleSet
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.victory import result
from birdsaway.core.views import EventView, Report, TurnView


def worded(rules: RuleSet, log: Log, seat: str | None = None) -> list[Json]:
    """The log as plain data with its sentences: all of it, or one seat's part."""
    return [
        {
            "seats": event.seats,
            "rule": event.rule,
            "kind": event.kind,
            "facts": event.facts,
            "text": rules.words.describe(event.kind, event.facts),
        }
        for event in log.events
        if seat is None or seat in event.seats
    ]


def turn_view(fight: Fight, events: Iterable[Json], seat: str) -> TurnView:
    told: list[EventView] = [
        {"rule": e["rule"], "kind": e["kind"], "text": e["text"], "facts": e["facts"]}
        for e in events
        if seat in e["seats"]
    ]
    return {**fight.view(seat), "events": told}


class Story:
    """A battle told to one seat, once, a turn at a time: a large one is too big to hold whole.

    `views` runs from turn 0. There is a result once the scenario's last turn is told.
    """

    def __init__(
        self,
        rules: RuleSet,
        scenario: Scenario,
        seat: str,
        views: Iterator[TurnView],
        seed: int | None,
    ) -> None:
        self._rules, self._scenario, self._seat, self._views = rules, scenario, seat, views
        self._seed = seed if seat == REFEREE else None
        self._start = self._latest = next(views)
        self._missiles = {missile["name"]: missile for missile in self._start["missiles"]}

    def turns(self) -> Iterator[TurnView]:
        """The turns not yet told."""
        for view in self._views:
            self._latest = view
            self._missiles.update((missile["name"], missile) for missile in view["missiles"])
            yield view

    def whole(self, since: int = 0) -> Report:
        """Tell it all, and keep the turns from `since` on. The table before them is the start."""
        start, turns = self._start, []
        for view in self.turns():
            if view["turn"] < since:
                start = view
            else:
                turns.append(view)
        return {
            **self.so_far(),
            "start": {**start, "events": []} if since else start,
            "turns": turns,
        }

    def so_far(self) -> Report:
        """The report as far as it is told, with only the latest of its turns."""
        scenario, last = self._scenario, self._latest
        standing = [(s["name"], s["side"], s["damage"], s["disabled"]) for s in last["ships"]]
        over = last["turn"] >= scenario.turns
        return {
            "title": scenario.title,
            "briefing": scenario.briefing,
            "rules": self._rules.name,
            "grid": self._rules.board.grid,
            "seat": self._seat,
            "sides": scenario.sides,
            "seed": self._seed,
            "start": self._start,
            "turns": [] if last is self._start else [last],
            "missiles": list(self._missiles.values()),
            "result": result(scenario.victory, standing) if over else None,
        }
