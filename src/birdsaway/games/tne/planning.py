"""The choices that the planner weighs: extended profiles, programming, and when to launch."""

from birdsaway.core.data import Json
from birdsaway.core.scenario import Scenario
from birdsaway.games.tne import designer
from birdsaway.games.tne.model.memory import Mission, profiles
from birdsaway.games.tne.model.ships import class_key
from birdsaway.games.tne.model.tables import Slots

REPLACES = ["launch", "program"]
COST_UNIT = "MCr"


def cost(tables: Json, design: Json) -> float:
    return float(designer.design(tables, design).figures["price"])


def settings(scenario: Scenario, target: Json, design: Json) -> list[Json]:
    """By profile, extended if the target has a twin (T15); failing room for that, by any means."""
    aims: list[Json] = [{"target": target["name"]}]
    if sum(class_key(ship) == class_key(target) for ship in scenario.ships) > 1:
        aims.insert(0, {"target": target["name"], "extended": True})
    memory = scenario.tables["packages"][str(design["tl"])]["memory"]
    fitting = [aim for aim in aims if _slots(scenario, {"missile": "", **aim}) <= memory]
    return fitting or [{"any": True}]


def timings(scenario: Scenario, ship: Json, starts: list[int]) -> list[Json]:
    """A ship programs one missile a turn (T16), so it may pay to launch them singly."""
    skilled = ship.get("robotics", {}).get("skill", 0) >= 1
    difficulties = [None, *scenario.tables["programming"]] if skilled else [None]
    return [
        {"start": start, "program": difficulty, "singly": singly}
        for singly in (False, True)
        for difficulty in difficulties
        for start in starts
    ]


def orders(scenario: Scenario, ship: Json, launches: list[Json], timing: Json) -> list[Json]:
    rate = ship["launchers"] * scenario.tables["launchers"]["rate"]
    waiting = [dict(launch) for launch in launches]
    written: dict[int, Json] = {}
    for turn in range(timing["start"], scenario.turns + 1):
        lines = _load(min(rate, 1) if timing["singly"] else rate, waiting)
        if not lines:
            break
        if timing["program"] and turn > 1:
            before = written.setdefault(turn - 1, {"turn": turn - 1, "ship": ship["name"]})
            before["program"] = _program(scenario, lines[0], timing["program"])
        written[turn] = {"turn": turn, "ship": ship["name"], "launch": lines}
    return list(written.values())


def words(orders: list[Json]) -> list[str]:
    lines = [line for order in orders for line in order.get("launch", ())]
    programs = [order["program"]["difficulty"] for order in orders if "program" in order]
    extended = sum(line["count"] for line in lines if line.get("extended"))
    said = [f"{extended} with the extended profile"] if extended else []
    if silent := sum(line["count"] for line in lines if "silent_until" in line):
        said.append(f"{silent} running silent")
    if searching := sum(line["count"] for line in lines if "target" not in line):
        said.append(f"{searching} left to search")
    if programs:
        said.append(f"{len(programs)} programmed at {programs[0].title()}")
    return said


def _load(room: int, waiting: list[Json]) -> list[Json]:
    """Take one turn's launches from those waiting, in order."""
    lines = []
    for launch in waiting:
        if count := min(launch["count"], room):
            lines.append({**launch, "count": count})
            launch["count"] -= count
            room -= count
    return lines


def _program(scenario: Scenario, launch: Json, difficulty: str) -> Json:
    """Keep back just the memory that the launch will load."""
    keep = max(_slots(scenario, launch), 1)
    return {"missile": launch["missile"], "difficulty": difficulty, "keep": keep}


def _slots(scenario: Scenario, launch: Json) -> int:
    # Only a priority list needs the classes, to tell them from ships' names.
    classes = {ship["name"]: class_key(ship) for ship in scenario.ships if "seek" in launch}
    return Mission(launch, profiles(launch, classes)).slots(Slots(scenario.tables["memory"]))
