"""The choices that the planner weighs: dodging, standoff, and when to launch and arrive."""

from birdsaway.core.data import Json
from birdsaway.core.scenario import Scenario
from birdsaway.games.yags.model.design import ECM, LASER, Design, launches_heavy
from birdsaway.games.yags.model.launchers import mount_rates, room, salvoes

REPLACES = ["launch"]
# Our ruling: the game has no prices, so a missile costs the magazine space that it takes.
COST_UNIT = "tons of magazine"

# None leaves each missile to arrive as soon as it can.
_WAITS = (1, 2, 3, None, 0, 4, 5, 7, 10, 16)
# In short ranges. Each is the far edge of a damage band (Y13), but for the first.
_STANDOFFS = (0.5, 2, 3, 4)
# Not an order's key: it marks a missile that should land a turn before the rest.
_EARLY = "early"


def cost(tables: Json, design: Json) -> float:
    per_ton: float = tables["classes"]["heavy" if launches_heavy(design) else "light"]["per_ton"]
    return 1 / per_ton if per_ton else 1


def settings(scenario: Scenario, target: Json, design: Json) -> list[Json]:
    figures = Design(scenario.tables, "", design)
    dodges: list[Json] = [{"dodge": True}, {}]
    if not (target["guns"] or target["dampers"]):
        dodges.reverse()
    extras: list[Json] = [{}]
    if figures.effect == LASER:
        extras += [{"standoff": figures.short_range * ranges} for ranges in _STANDOFFS]
    if figures.effect == ECM:
        extras.append({_EARLY: True})
    return [{"target": target["name"], **dodge, **extra} for extra in extras for dodge in dodges]


def timings(scenario: Scenario, ship: Json, starts: list[int]) -> list[Json]:
    """All land `wait` turns after the last launch, so a timing still suits a longer salvo."""
    return [
        {"start": start, "wait": wait}
        for wait in _WAITS
        for start in starts
        if start + (wait or 0) <= scenario.turns
    ]


def orders(scenario: Scenario, ship: Json, launches: list[Json], timing: Json) -> list[Json]:
    most = salvoes(mount_rates(scenario.tables, ship["launchers"]))
    waiting = [dict(launch) for launch in launches]
    start, wait = timing["start"], timing["wait"]
    loads: list[list[Json]] = []
    for _ in range(start, scenario.turns - (wait or 0) + 1):
        if not (lines := _load(scenario, most, waiting)):
            break
        loads.append(lines)
    arrive = None if wait is None else start + len(loads) - 1 + wait
    return [
        {"turn": turn, "ship": ship["name"], "launch": [_timed(s, turn, arrive) for s in lines]}
        for turn, lines in enumerate(loads, start)
    ]


def words(orders: list[Json]) -> list[str]:
    lines = [line for order in orders for line in order["launch"]]
    dodging = sum(line["count"] for line in lines if line.get("dodge"))
    every = all(line.get("dodge") for line in lines)
    said = ["dodging" if every else f"{dodging} dodging"] if dodging else []
    said += [f'standoff {line["standoff"]:g}"' for line in lines if "standoff" in line]
    if arrive := max(line.get("arrive", 0) for line in lines):
        said.append(f"timed for turn {arrive}")
    return list(dict.fromkeys(said))


def _load(scenario: Scenario, most: tuple[int, ...], waiting: list[Json]) -> list[Json]:
    """Take one turn's launches from those waiting, in order, as far as the mounts allow."""
    sent = {False: 0, True: 0}
    lines = []
    for launch in waiting:
        heavy = launches_heavy(scenario.missiles[launch["missile"]])
        if count := min(launch["count"], room(most, sent[False], sent[True], heavy)):
            lines.append({**launch, "count": count})
            launch["count"] -= count
            sent[heavy] += count
    return lines


def _timed(line: Json, turn: int, arrive: int | None) -> Json:
    early = line.pop(_EARLY, False)
    return {**line, "arrive": arrive - early} if arrive and arrive - early > turn else line
