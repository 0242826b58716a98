"""The choices that the planner weighs: extended profiles, programming, and when to launch."""

from typing import NamedTuple

from birdsaway.core.data import XY
from birdsaway.core.hexes import nearest_hex, read_hex, read_offset, write_hex, write_offset
from birdsaway.core.scenario import Scenario
from birdsaway.core.schema import each_of
from birdsaway.core.seats import UNKNOWN_SIDE
from birdsaway.games.tne import designer
from birdsaway.games.tne.engine.attack import attack_level
from birdsaway.games.tne.engine.movement import limited
from birdsaway.games.tne.model.fittings import channels, programmers
from birdsaway.games.tne.model.orders import Mission, profiles
from birdsaway.games.tne.model.ships import class_key
from birdsaway.games.tne.model.systems import working_sheet
from birdsaway.games.tne.model.tables import Design, Rules, Slots, guidance_of
from birdsaway.games.tne.model.tasks import IMPOSSIBLE
from birdsaway.games.tne.schema.design import DesignSpec
from birdsaway.games.tne.schema.order import LaunchSheet, OrderSheet, Program
from birdsaway.games.tne.schema.ship import ShipSheet
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.values import DIFFICULTIES, DifficultyName

REPLACES = ["launch", "program"]
COST_UNIT = "MCr"
# The longest wait, in turns, for a channel to come free for another missile.
_LONGEST_HELD = 4

_Scenario = Scenario[Tables, DesignSpec, ShipSheet, OrderSheet]


def cost(tables: Tables, design: DesignSpec) -> float:
    return float(designer.design(tables, design).figures.get("price", 0))


def launches(scenario: _Scenario, target: ShipSheet, missile: str) -> list[LaunchSheet]:
    """List ways to aim: by profile, extended if the target has a twin (T15), or else at any."""
    aims: list[LaunchSheet] = [{"missile": missile, "target": target["name"]}]
    if target["side"] == UNKNOWN_SIDE:
        return _at_bogey(scenario, target, missile)
    if sum(class_key(ship) == class_key(target) for ship in scenario.ships) > 1:
        aims.insert(0, {**aims[0], "extended": True})
    design = Design(missile, scenario.missiles[missile], scenario.tables)
    if not design.has_seeker:
        return aims[-1:]
    fitting = [aim for aim in aims if _slots(scenario, aim) <= design.memory]
    return fitting or [{"missile": missile, "any": True}]


def _at_bogey(scenario: _Scenario, bogey: ShipSheet, missile: str) -> list[LaunchSheet]:
    """T25: list ways to aim at a bogey, which has no profile: guided, or at where it will be."""
    if _guided(scenario, missile):
        return [{"missile": missile, "target": bogey["name"]}]
    (q, r), (vq, vr) = read_hex(bogey["at"]), read_offset(bogey["velocity"])
    places = dict.fromkeys((q + vq * turns, r + vr * turns) for turns in (2, 1, 3, 4))
    return [{"missile": missile, "any": True, "toward": write_hex(place)} for place in places]


def _guided(scenario: _Scenario, missile: str) -> bool:
    return guidance_of(scenario.missiles[missile]) != "independent"


def _guided_count(scenario: _Scenario, lines: list[LaunchSheet]) -> int:
    return sum(line.get("count", 1) for line in lines if _guided(scenario, line["missile"]))


class Timing(NamedTuple):
    """One way to spread a salvo over the turns.

    A ship programs one missile a turn (T16), so it may pay to launch them `singly`. A guided
    missile is expected to hold its channel for `held` turns (T32), or with 0 for good.
    """

    start: int
    program: DifficultyName | None
    singly: bool
    held: int
    turns: range

    def orders(
        self, scenario: _Scenario, ship: ShipSheet, salvo: OrderSheet, busy: OrderSheet
    ) -> list[OrderSheet]:
        ship = working_sheet(ship)
        rate = (ship["launchers"] - ship["blocked"]) * scenario.tables["launchers"]["rate"]
        waiting = [line.copy() for line in salvo["launch"]]
        guided = {busy["turn"]: _guided_count(scenario, busy.get("launch", []))}
        orders: dict[int, OrderSheet] = {}
        for turn in range(self.start, self.turns.stop):
            taken = busy.get("launch", []) if turn == busy["turn"] else []
            free = max(0, rate - sum(line.get("count", 1) for line in taken))
            held = sum(n for at, n in guided.items() if not self.held or turn < at + self.held)
            room = min(free, 1) if self.singly else free
            lines = _take(scenario, room, max(0, channels(ship) - held), waiting)
            guided[turn] = guided.get(turn, 0) + _guided_count(scenario, lines)
            if not (lines or taken or (self.held and held)):
                break
            if not lines:
                continue
            programmable = not _guided(scenario, lines[0]["missile"])
            if self.program and programmable and turn > self.turns.start:
                before = orders.setdefault(turn - 1, {"turn": turn - 1, "ship": ship["name"]})
                before["program"] = _program(scenario, lines[0], self.program)
            orders[turn] = {"turn": turn, "ship": ship["name"], "launch": lines}
        return list(orders.values())


def timings(scenario: _Scenario, ship: ShipSheet, turns: range, starts: list[int]) -> list[Timing]:
    skilled = bool(programmers(ship))
    plain = [
        Timing(start, difficulty, singly, 0, turns)
        for singly in (False, True)
        for difficulty in (None, *(DIFFICULTIES if skilled else ()))
        for start in starts
    ]
    stock = sum(count for name, count in ship["magazine"].items() if _guided(scenario, name))
    flights = range(1, min(len(turns), _LONGEST_HELD + 1))
    waves = [Timing(start, None, False, held, turns) for held in flights for start in starts]
    return plain + waves if stock > channels(working_sheet(ship)) else plain


def describe(orders: list[OrderSheet]) -> list[str]:
    lines = [line for order in orders for line in order.get("launch", ())]
    programs = [each["difficulty"] for order in orders for each in each_of(order.get("program"))]
    extended = sum(line["count"] for line in lines if line.get("extended"))
    said = [f"{extended} with the extended profile"] if extended else []
    if silent := sum(line["count"] for line in lines if "silent_until" in line):
        said.append(f"{silent} running silent")
    if searching := sum(line["count"] for line in lines if "target" not in line):
        said.append(f"{searching} left to search")
    if programs:
        said.append(f"{len(programs)} programmed at {programs[0].title()}")
    return said


def escape(tables: Tables, ship: ShipSheet, heading: XY, evading: bool) -> OrderSheet:
    rules, thrust = Rules(tables), working_sheet(ship)["thrust"]
    order: OrderSheet = {"turn": 1, "ship": ship["name"]}
    useful = IMPOSSIBLE + 1 - attack_level(rules, 0, ship["size_levels"], False)
    levels = max(0, min(useful, thrust // rules.evade_per_level)) if evading else 0
    if levels:
        order["evade"] = levels * rules.evade_per_level
    spare = thrust - levels * rules.evade_per_level
    far = 2.0 * float(spare)
    if burn := write_offset(limited(nearest_hex(heading[0] * far, heading[1] * far), spare)):
        order["burn"] = burn
    return order


def _take(
    scenario: _Scenario, room: int, free_channels: int, waiting: list[LaunchSheet]
) -> list[LaunchSheet]:
    """Take one turn's launches from those waiting, in order."""
    lines: list[LaunchSheet] = []
    for launch in waiting:
        guided = _guided(scenario, launch["missile"])
        if count := min(launch["count"], room, free_channels if guided else room):
            lines.append({**launch, "count": count})
            launch["count"] -= count
            room -= count
            free_channels -= count * guided
    return lines


def _program(scenario: _Scenario, launch: LaunchSheet, difficulty: DifficultyName) -> Program:
    """Return an order to program a missile, keeping free just the memory its launch needs."""
    keep = max(_slots(scenario, launch), 1)
    return {"missile": launch["missile"], "difficulty": difficulty, "keep": keep}


def _slots(scenario: _Scenario, launch: LaunchSheet) -> int:
    # Only a priority list needs the classes, to tell them from ships' names.
    classes = {ship["name"]: class_key(ship) for ship in scenario.ships if "seek" in launch}
    return Mission(launch, profiles(launch, classes)).slots(Slots(scenario.tables["memory"]))
