"""From a fight and its events to what one seat is shown."""

from collections.abc import Iterable, Sequence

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


def report(
    rules: RuleSet, scenario: Scenario, seat: str, views: Sequence[TurnView], seed: int | None
) -> Report:
    """`views` runs from turn 0. There is a result once the scenario's last turn is played."""
    last = views[-1]
    standing = [(s["name"], s["side"], s["damage"], s["disabled"]) for s in last["ships"]]
    return {
        "title": scenario.title,
        "briefing": scenario.briefing,
        "rules": rules.name,
        "grid": rules.board.grid,
        "seat": seat,
        "sides": scenario.sides,
        "seed": seed if seat == REFEREE else None,
        "start": views[0],
        "turns": list(views[1:]),
        "missiles": list({m["name"]: m for view in views for m in view["missiles"]}.values()),
        "result": result(scenario.victory, standing) if last["turn"] >= scenario.turns else None,
    }
