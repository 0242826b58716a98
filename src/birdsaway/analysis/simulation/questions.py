"""What the workshop can ask of a scenario. Its forms and its requests are made from these keys."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from birdsaway.analysis.simulation.simulate import TRIALS
from birdsaway.core import limits
from birdsaway.core.faults import BadInput
from birdsaway.core.scenario import Scenario
from birdsaway.core.schema import After, Key, Range
from birdsaway.ruleset.forms import Field, among, fields_of
from birdsaway.ruleset.keys import COUNT
from birdsaway.scenario.drafts.draft import Draft

MOST_BATTLES = 1_000_000
_MOST_FINAL_TRIALS = 20_000
_PRECISIONS = ((0.02, "±2 points"), (0.01, "±1 point"), (0.005, "±½ point"))
_CHANCES = [(percent / 100, f"{percent}%") for percent in (10, 25, 50, 60, 70, 80, 90, 95, 99)]
# Up to the largest whole number that a browser holds exactly.
_Seed = Annotated[int, Range(0, 2**53 - 1), Key(empty="a fresh one", folded=True)]


def _short_of_certain(chance: float) -> float:
    if chance == 1:
        raise ValueError("Must be less than 1")
    return chance


class OddsQuestion(TypedDict):
    missile: str
    target: str
    count: Annotated[int, Range(1, limits.SALVO), replace(COUNT, start=4)]


class SimulationQuestion(TypedDict):
    trials: Annotated[
        int, Range(1, MOST_BATTLES), Key("Battles", default=TRIALS, start=TRIALS // 5)
    ]
    precision: NotRequired[Annotated[float, Range(0.001, 0.25), Key("Stop early at")]]
    seed: NotRequired[_Seed]


class PlanQuestion(TypedDict):
    ship: Annotated[str, Key("From")]
    target: Annotated[str, Key("To disable")]
    chance: Annotated[
        float,
        Range(0, 1, above=True),
        After(_short_of_certain),
        Key("With a chance of", default=0.8),
    ]
    cheapest: NotRequired[Annotated[bool, Key("The cheapest, not the fewest")]]
    trials: NotRequired[
        Annotated[
            int,
            Range(1, _MOST_FINAL_TRIALS),
            Key("Battles", hint="For each finalist. Empty: to suit the battle.", folded=True),
        ]
    ]
    seed: NotRequired[_Seed]


@dataclass(frozen=True)
class Variable:
    """A number that a sweep can vary, with the `name` that a sweep knows it by."""

    name: str
    label: str
    value: int | float


@dataclass(frozen=True)
class VariableGroup:
    label: str
    figures: list[Variable]


@dataclass(frozen=True)
class Questions:
    """Each form's fields. Those that need a sound scenario are missing while it has faults."""

    fields: dict[str, list[Field]]
    variables: list[VariableGroup]


def questions(draft: Draft) -> Questions:
    forms = {"advice": _advice_form(draft)}
    try:
        scenario = draft.check()
    except BadInput:
        return Questions(forms, [])
    armed, targets = map(among, _parties(scenario))
    forms["odds"] = [
        *fields_of(OddsQuestion, live={"missile": among(scenario.missiles), "target": targets}),
        *draft.game.odds.fields(scenario.tables, scenario.ships),
    ]
    forms["simulate"] = fields_of(
        SimulationQuestion, live={"precision": {"options": _PRECISIONS, "default": "never"}}
    )
    forms["plan"] = fields_of(
        PlanQuestion,
        live={
            "ship": armed,
            "target": targets,
            "chance": {"options": _CHANCES},
            "trials": {"low": 100},
        },
    )
    return Questions(forms, variables(scenario))


def _advice_form(draft: Draft) -> list[Field]:
    """Return the programming form, with needed numbers filled in so that advice comes at once."""
    adviser = draft.game.odds.adviser
    return [
        replace(field, default=int(field.low + (field.high - field.low) / 4))
        if field.needed and field.default is None and field.low is not None and field.high
        else field
        for field in (adviser.fields(draft.usable_tables()) if adviser else [])
    ]


def _parties(scenario: Scenario) -> tuple[list[str], list[str]]:
    """Return the ships that carry missiles, and every ship with the first one's enemies first."""
    armed = [ship for ship in scenario.ships if any(ship["magazine"].values())]
    side = (armed or scenario.ships)[0]["side"]
    targets = sorted(scenario.ships, key=lambda ship: ship["side"] == side)
    return [ship["name"] for ship in armed], [ship["name"] for ship in targets]


def variables(scenario: Scenario) -> list[VariableGroup]:
    """List the numbers that a sweep can vary, by what they belong to."""
    owners: list[tuple[str, str, object]] = []
    for ship in scenario.ships:
        orders = {
            f"turn {order['turn']}": {k: v for k, v in order.items() if k != "turn"}
            for order in scenario.orders
            if order["ship"] == ship["name"]
        }
        # Plain figures come before magazines and guns.
        sheet = dict(sorted(ship.items(), key=lambda item: isinstance(item[1], dict | list)))
        owners.append((ship["name"], ship["name"], sheet | orders))
    owners += [(f"Design: {n}", f"missiles.{n}", design) for n, design in scenario.missiles.items()]
    owners += [(f"Table: {n}", f"house_rules.{n}", table) for n, table in scenario.tables.items()]
    groups = (VariableGroup(label, list(_numbers(table, name))) for label, name, table in owners)
    return [group for group in groups if group.figures]


def _numbers(node: object, owner: str, *path: str) -> Iterator[Variable]:
    if isinstance(node, int | float) and not isinstance(node, bool):
        yield Variable(".".join((owner, *path)), " · ".join(path), node)
    elif isinstance(node, dict | list):
        for key, part in node.items() if isinstance(node, dict) else enumerate(node, 1):
            yield from _numbers(part, owner, *path, str(key))
