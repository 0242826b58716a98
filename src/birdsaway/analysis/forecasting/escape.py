"""The forecast's "if it runs": each target's best way to escape, while the other ships coast."""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from math import dist, sqrt
from typing import NamedTuple, cast

from birdsaway.analysis.forecasting.forecaster import Forecaster
from birdsaway.analysis.simulation.tally import SECOND, Tally
from birdsaway.core.data import XY
from birdsaway.core.sheets import OrderSheet
from birdsaway.ruleset.lookahead.sample import HORIZON, flyable

# With more targets than this, they all run in the same trials, to save time.
_MOST_APART = 4
# The trials spent on finding a ship's best way, if the battle is small enough.
_SEARCH = 600
# The work for finding the best ways and flying them. Finding them gets at most a third.
_WORK = 0.4 * SECOND
_SINE = sqrt(0.75)
# Turns of 60°, as cosine and sine, starting from straight away from a threat.
_TURNS = ((1.0, 0.0), (0.5, _SINE), (0.5, -_SINE), (-0.5, _SINE), (-0.5, -_SINE), (-1.0, 0.0))
_NO_BURN = (0.0, 0.0)
# A ship holds one heading, or weaves between two.
_COURSES: list[tuple[XY, ...]] = [
    (_NO_BURN,),
    *((turn,) for turn in _TURNS),
    (_TURNS[1], _TURNS[4]),
    (_TURNS[2], _TURNS[3]),
]


class Escape(NamedTuple):
    """What a ship does to escape, and the trials in which it does so."""

    words: str
    tally: Tally


def escapes(
    forecaster: Forecaster,
    orders: list[OrderSheet],
    coasting: Tally,
    trials: int | None,
    most_work: float | None,
) -> dict[str, Escape]:
    """Return an escape for each ship of another alliance that does better than to coast."""
    known, ships = forecaster.known, forecaster.ships
    harmed = forecaster.harmed(coasting)
    targets = [
        name
        for name in ships
        if name in harmed and not known.alliances.allied(known.side, ships[name]["side"])
    ]
    groups = [targets] if len(targets) > _MOST_APART else [[name] for name in targets]
    left = most_work or _WORK
    arrival = known.turn + max(1, coasting.turns // coasting.trials)
    # The ships of a group share most of their trials, but not all.
    affordable = left / 3 * coasting.trials / coasting.work / sqrt(len(groups) * len(targets) or 1)
    budget, left = min(_SEARCH, int(affordable)), left * 2 / 3
    ways = ((group, _best_ways(forecaster, orders, group, arrival, budget)) for group in groups)
    running = [(group, way) for group, way in ways if _words(way)]
    found: dict[str, Escape] = {}
    for done, (group, way) in enumerate(running):
        share = max(left / (len(running) - done), 1) if most_work or not trials else None
        tally = forecaster.measure(forecaster.coasting(orders + way), trials, share)
        left -= tally.work
        for name in group:
            words = _words([order for order in way if order["ship"] == name])
            if words and _does_better(tally, coasting, name, ships[name]["hull"]):
                found[name] = Escape(words, tally)
    return found


def _best_ways(
    forecaster: Forecaster, orders: list[OrderSheet], group: list[str], arrival: int, budget: int
) -> list[OrderSheet]:
    """Return the orders for each ship's best way. Of ways that do as well, the plainest wins."""
    each_ship = [_ways(forecaster, orders, name, arrival) for name in group]
    distinct = {repr(way): way for way in zip(*each_ship, strict=True)}
    ways = list(distinct.values())[: max(2, budget // 2)]
    jobs = [forecaster.coasting([*orders, *chain(*way)]) for way in ways]
    best = forecaster.safest(jobs, group, budget)
    return [order for ship, way in enumerate(best) for order in ways[way][ship]]


def _ways(
    forecaster: Forecaster, orders: list[OrderSheet], name: str, arrival: int
) -> list[list[OrderSheet]]:
    """Return a ship's orders for each course, evading never, throughout or from `arrival`."""
    known, ship = forecaster.known, forecaster.ships[name]
    threats = [missile["xy"] for missile in known.view["missiles"] if flyable(missile)]
    threats += [forecaster.ships[order["ship"]]["xy"] for order in orders]
    threat = min(threats, key=lambda xy: dist(xy, ship["xy"]))
    x, y, span = ship["xy"][0] - threat[0], ship["xy"][1] - threat[1], dist(threat, ship["xy"])
    x, y = (x / span, y / span) if span else (0.0, 1.0)

    @cache
    def run(turned: XY, evading: bool) -> OrderSheet:
        heading = x * turned[0] - y * turned[1], x * turned[1] + y * turned[0]
        return forecaster.rules.planning.escape(known.tables, ship["sheet"], heading, evading)

    turns = range(known.turn + 1, min(known.last_turn, arrival + HORIZON) + 1)
    return [
        [
            cast(OrderSheet, {**run(course[turn % len(course)], turn >= evades), "turn": turn})
            for turn in turns
        ]
        for course in _COURSES
        for evades in (known.last_turn + 1, 0, arrival)
    ]


def _does_better(running: Tally, coasting: Tally, ship: str, hull: int) -> bool:
    safer = running.disabled[ship] * coasting.trials <= coasting.disabled[ship] * running.trials
    return safer and running.severity(ship, hull) < coasting.severity(ship, hull)


def _words(way: Sequence[OrderSheet]) -> str:
    keys = {key for order in way for key in order}
    doing = [word for key, word in (("burn", "burning"), ("evade", "evading")) if key in keys]
    return " and ".join(doing)
