"""The choices that the planner weighs: extended profiles, programming, and when to launch."""

from birdsaway.core.data import Json
from birdsaway.core.names import fold
from birdsaway.core.scenario import Scenario
from birdsaway.tne import designer

REPLACES = ["launch", "program"]
COST_UNIT = "MCr"


def cost(tables: Json, design: Json) -> float:
    return float(designer.design(tables, design).figures["price"])


def settings(scenario: Scenario, target: Json, design: Json) -> list[Json]:
    """An extended profile only takes up memory, unless the target has a twin (T15)."""
    alike = [ship for ship in scenario.ships if fold(ship["class"]) == fold(target["class"])]
    return [{"extended": True}, {}] if len(alike) > 1 else [{}]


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
            before["program"] = _program(scenario.tables, lines[0], timing["program"])
        written[turn] = {"turn": turn, "ship": ship["name"], "launch": lines}
    return list(written.values())


def words(orders: list[Json]) -> list[str]:
    lines = [line for order in orders for line in order.get("launch", ())]
    programs = [order["program"]["difficulty"] for order in orders if "program" in order]
    extended = sum(line["count"] for line in lines if line.get("extended"))
    said = [f"{extended} with the extended profile"] if extended else []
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


def _program(tables: Json, launch: Json, difficulty: str) -> Json:
    """Keep back just the memory that the launch will load."""
    keep = tables["memory"]["extended_profile" if launch.get("extended") else "class_profile"]
    return {"missile": launch["missile"], "difficulty": difficulty, "keep": max(keep, 1)}
