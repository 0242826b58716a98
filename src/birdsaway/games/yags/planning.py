"""The choices that the planner weighs: dodging, standoff, and when to launch and arrive."""

from typing import NamedTuple

from birdsaway.core.data import XY
from birdsaway.core.scenario import Scenario
from birdsaway.games.yags.model.design import Design, launches_heavy
from birdsaway.games.yags.model.launchers import room, sheet_salvoes
from birdsaway.games.yags.model.ships import less_broken
from birdsaway.games.yags.schema.design import DesignSpec
from birdsaway.games.yags.schema.order import LaunchSheet, OrderSheet
from birdsaway.games.yags.schema.ship import ShipSheet
from birdsaway.games.yags.schema.tables import Tables

REPLACES = ["launch"]
# Our ruling: the game has no prices, so a missile costs the magazine space that it takes.
COST_UNIT = "tons of magazine"

# None leaves each missile to arrive as soon as it can.
_WAITS = (1, 2, 3, None, 0, 4, 5, 7, 10, 16)
# In short ranges. Each is the far edge of a damage band (Y13), but for the first.
_STANDOFFS = (0.5, 2, 3, 4)
# In place of a turn to `arrive` in, this marks a missile that should land a turn before the rest.
_EARLY = 0

_Scenario = Scenario[Tables, DesignSpec, ShipSheet, OrderSheet]


def cost(tables: Tables, design: DesignSpec) -> float:
    classes = tables["classes"]
    per_ton = (classes["heavy"] if launches_heavy(design) else classes["light"])["per_ton"]
    return 1 / per_ton if per_ton else 1


def launches(scenario: _Scenario, target: ShipSheet, missile: str) -> list[LaunchSheet]:
    design = Design(scenario.tables, missile, scenario.missiles[missile])
    plain: LaunchSheet = {"missile": missile, "target": target["name"]}
    aims: list[LaunchSheet] = [{**plain, "dodge": True}, plain]
    if not (target["guns"] or target["dampers"]):
        aims.reverse()
    lines = list(aims)
    if design.effect.stands_off:
        lines += [
            {**aim, "standoff": design.effect.short_range * n} for n in _STANDOFFS for aim in aims
        ]
    if design.effect.shutdown_turns:
        lines += [{**aim, "arrive": _EARLY} for aim in aims]
    return lines


class Timing(NamedTuple):
    """One way to time a salvo. All its missiles land `wait` turns after the last launch."""

    start: int
    wait: int | None
    turns: range

    def orders(
        self, scenario: _Scenario, ship: ShipSheet, salvo: OrderSheet, busy: OrderSheet
    ) -> list[OrderSheet]:
        most = sheet_salvoes(scenario.tables, less_broken(ship))
        waiting = [launch.copy() for launch in salvo["launch"]]
        loads: list[list[LaunchSheet]] = []
        for turn in range(self.start, min(self.turns.stop, scenario.turns - (self.wait or 0) + 1)):
            taken = busy.get("launch", []) if turn == busy["turn"] else []
            lines = _take(scenario, most, waiting, taken)
            if not lines and not taken:
                break
            loads.append(lines)
        due = None if self.wait is None else self.start + len(loads) - 1 + self.wait
        return [
            {"turn": turn, "ship": ship["name"], "launch": [_timed(s, turn, due) for s in lines]}
            for turn, lines in enumerate(loads, self.start)
            if lines
        ]


def timings(scenario: _Scenario, ship: ShipSheet, turns: range, starts: list[int]) -> list[Timing]:
    return [
        Timing(start, wait, turns)
        for wait in _WAITS
        for start in starts
        if start + (wait or 0) <= scenario.turns
    ]


def describe(orders: list[OrderSheet]) -> list[str]:
    lines = [line for order in orders for line in order["launch"]]
    dodging = sum(line["count"] for line in lines if line.get("dodge"))
    every = all(line.get("dodge") for line in lines)
    said = ["dodging" if every else f"{dodging} dodging"] if dodging else []
    said += [f'standoff {line["standoff"]:g}"' for line in lines if "standoff" in line]
    if arrive := max(line.get("arrive", 0) for line in lines):
        said.append(f"timed for turn {arrive}")
    return list(dict.fromkeys(said))


def escape(tables: Tables, ship: ShipSheet, heading: XY, evading: bool) -> OrderSheet:
    """Return an order to run. Y10: a ship dodges without being told to, at no cost in thrust."""
    order: OrderSheet = {"turn": 1, "ship": ship["name"]}
    if ship["thrust"] and any(heading):
        order["burn"] = [heading[0] * ship["thrust"], heading[1] * ship["thrust"]]
    return order


def _take(
    scenario: _Scenario, most: tuple[int, ...], waiting: list[LaunchSheet], taken: list[LaunchSheet]
) -> list[LaunchSheet]:
    """Take one turn's launches from those waiting, in order, as far as the mounts allow."""
    sent = {False: 0, True: 0}
    for launch in taken:
        sent[launches_heavy(scenario.missiles[launch["missile"]])] += launch.get("count", 1)
    lines: list[LaunchSheet] = []
    for launch in waiting:
        heavy = launches_heavy(scenario.missiles[launch["missile"]])
        if count := min(launch["count"], room(most, sent[False], sent[True], heavy)):
            lines.append({**launch, "count": count})
            launch["count"] -= count
            sent[heavy] += count
    return lines


def _timed(line: LaunchSheet, turn: int, arrive: int | None) -> LaunchSheet:
    if early := line.get("arrive") == _EARLY:
        del line["arrive"]
    return {**line, "arrive": arrive - early} if arrive and arrive - early > turn else line
