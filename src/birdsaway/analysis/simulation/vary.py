"""Varying one value of a scenario: reading the request, suggesting values, and simulating each."""

import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from birdsaway.analysis.estimates import Point, Sweep
from birdsaway.analysis.simulation.batches import Batches
from birdsaway.analysis.simulation.pool import Cancelled
from birdsaway.analysis.simulation.simulate import simulate_battles
from birdsaway.analysis.simulation.tally import Quota, trials_for
from birdsaway.core.data import Json
from birdsaway.core.faults import BadInput, Fault, refusal, refuse
from birdsaway.core.names import by_fold, fold, tidy, unknown
from birdsaway.core.scenario import Scenario
from birdsaway.scenario.defaults import without_defaults
from birdsaway.scenario.files import parse_value
from birdsaway.scenario.load import check_scenario
from birdsaway.validation.numbers import read_float

MOST_VALUES = 100
_LONGEST = 2000
_SECTIONS = ("ships", "missiles", "house_rules")
_NUMBER = r"\s*(-?\d{1,12}(?:\.\d{1,6})?)\s*"
_SPAN = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?", re.ASCII)
_THOUSANDS = re.compile(r"(?<![0-9])[1-9][0-9]{0,2}(,0[0-9]{2})+(?![0-9])")
_HOW = 'Write NAME=VALUES, such as "Warden.armour=20,40,60" or "Stalker.tl=10..14".'
_STEPS = 4
# As many as a range may be written with.
_DECIMALS = 6


def read_vary(text: str) -> tuple[str, list[object]]:
    """Parse `NAME=A,B,C`, `NAME=LOW..HIGH` or `NAME=LOW..HIGH:STEP` into a name and values."""
    # A ship's name may hold an equals sign, and so may a table among the values.
    split = re.fullmatch(r"(.+?)=(\s*[{\[].*|[^=]*)", text) if len(text) <= _LONGEST else None
    if not split or not split[2].strip():
        raise refuse(_HOW, "vary")
    if grouped := _THOUSANDS.search(split[2]):
        plain = grouped[0].replace(",", "")
        raise refuse(f"A comma separates the values, so write {grouped[0]} as {plain}.", "vary")
    span = _SPAN.fullmatch(split[2])
    values = _span(*span.groups("1")) if span else _listed(split[2])
    if not 0 < len(values) <= MOST_VALUES:
        raise refuse(f"Give from 1 to {MOST_VALUES} values.", "vary")
    return tidy(split[1]), values


def _span(*numbers: str) -> list[object]:
    low, high, step = map(Decimal, numbers)
    if step <= 0 or high < low:
        raise refuse("A range runs upwards, in steps of more than 0.", "vary")
    count = min(int((high - low) / step), MOST_VALUES) + 1
    kind = read_float if any("." in number for number in numbers) else int
    return [kind(str(low + step * index)) for index in range(count)]


def _listed(text: str) -> list[object]:
    """Parse a list of values as TOML would, except that words need no quotes."""
    values = parse_value(f"[{text}]")
    if isinstance(values, list):
        return values
    if "," not in text:
        return [text.strip()]
    return [value for part in text.split(",") for value in _listed(part)]


def varied(scenario: Scenario, name: str, values: list[object]) -> list[Scenario]:
    """Return one scenario for each value, or raise with every fault in any of them."""
    scenarios: list[Scenario] = []
    faults: dict[Fault, Fault] = {}
    for value in values:
        data = deepcopy(scenario.as_json())
        data["house_rules"] = data.pop("tables")
        holder, key = _find(data, name)
        whole_piece = holder is data["ships"] or holder is data["missiles"]
        if whole_piece or (holder is data and key in _SECTIONS):
            raise refuse(f'"{name}" holds many values. Name one of them. {_HOW}', "vary")
        was = holder.get(key) if isinstance(holder, dict) else holder[key]
        # A hex such as 1211 is text, though it reads as a number.
        holder[key] = str(value) if isinstance(was, str) and type(value) is int else value
        try:
            scenarios.append(check_scenario(without_defaults(data, scenario.defaults)))
        except BadInput as refused:
            for fault in refused.faults:
                faults.setdefault(fault, replace(fault, file=f"{name} = {value}"))
    if faults:
        raise refusal(list(faults.values()))
    return scenarios


def _find(data: Json, name: str) -> tuple[Any, str | int]:
    """Return the table or list that holds a named value, and its key there, which may be new."""
    steps = re.sub(r"\[(\d+)\]", r".\1", name).split(".")
    node: Any = data
    while True:
        keys = _keys(data, node)
        spellings = by_fold(keys)
        # A name may have full stops in it, so the longest match comes first.
        for length in range(len(steps), 0, -1):
            if found := spellings.find(".".join(steps[:length])):
                holder, key = keys[found]
                steps = steps[length:]
                if not steps:
                    return holder, key
                node = holder[key]
                break
        else:
            if isinstance(node, list) and len(node) == 1:
                node = node[0]
            elif isinstance(node, dict) and node is not data and len(steps) == 1:
                return node, steps[0]
            else:
                raise refuse(_not_found(node, steps[0], list(keys)), "vary")


def _keys(data: Json, node: Any) -> dict[str, tuple[Any, str | int]]:
    """Return what may be named next, each with its holder and its key there."""
    ships = {ship["name"]: (data["ships"], index) for index, ship in enumerate(data["ships"])}
    if node is data:
        designs = {name: (data["missiles"], name) for name in data["missiles"]}
        tops = {key: (data, key) for key in ("turns", "system_damage", *_SECTIONS)}
        return {**designs, **ships, **tops}
    if isinstance(node, list):
        places = {str(index + 1): (node, index) for index in range(len(node))}
        return {**places, **(ships if node is data["ships"] else {})}
    if not isinstance(node, dict):
        return {}
    keys: dict[str, tuple[Any, str | int]] = {key: (node, key) for key in node}
    if any(node is ship for ship in data["ships"]):
        for index, order in enumerate(data["orders"]):
            if order["ship"] == node["name"]:
                keys[f"turn {order['turn']}"] = data["orders"], index
    return keys


def _not_found(node: Any, step: str, keys: list[str]) -> str:
    if isinstance(node, list):
        return f'There are {len(node)} of these. Say which, as in ".1.{step}".'
    if not isinstance(node, dict):
        return f'A plain value has no "{step}" in it.'
    if fold(step) in ("orders", "launch"):
        return 'An order is named by its ship and turn, as in "Tender.turn 1.launch.count".'
    return unknown("name", step, keys)


def sweep_battles(
    scenario: Scenario, vary: str, seed: int, quota: Quota, batches: Batches
) -> Sweep:
    """Simulate each value on the same dice, so that a difference between two is not mere luck."""
    name, values = read_vary(vary)
    scenarios = varied(scenario, name, values)
    each = min(quota.trials, trials_for(0.5, quota.precision)) if quota.precision else quota.trials
    points: list[Point] = []
    with suppress(Cancelled):
        for value, version in zip(values, scenarios, strict=True):
            batches.ahead = each * (len(values) - len(points) - 1)
            simulation = simulate_battles(version, seed, quota, batches)
            points.append({"value": value, **simulation})
    if not points:
        raise Cancelled
    stopped = len(points) < len(values) or points[-1]["stopped"]
    return {
        "title": scenario.title,
        "vary": name,
        "seed": seed,
        "stopped": stopped,
        "points": points,
    }


@dataclass(frozen=True)
class ValueRange:
    low: int | float
    high: int | float
    step: int | float


def suggest_range(scenario: Scenario, name: str, value: float) -> ValueRange:
    """Suggest up to five legal values, including the present one, in the widest steps."""
    if value == int(value):
        value = int(value)
        steps: list[float] = [max(abs(value) // 2, 1), max(abs(value) // 10, 1), 1]
    else:
        steps = [round(abs(value) / share, _DECIMALS) for share in (2, 10)]
    found = (_allowed_values(scenario, name, value, step) for step in dict.fromkeys(steps))
    values, step = max(found, key=lambda run: len(run[0]))
    return ValueRange(min(values), max(values), step)


def _allowed_values(
    scenario: Scenario, name: str, value: float, step: float
) -> tuple[list[float], float]:
    """Return the legal values in steps from `value`, upwards first, and the step."""
    values = [value]
    for way in (step, -step):
        for count in range(1, _STEPS + 2 - len(values)):
            tried = round(value + count * way, _DECIMALS)
            try:
                varied(scenario, name, [tried])
            except BadInput:
                break
            values.append(tried)
    return values, step
