"""What can be asked of a scenario, as forms."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from birdsaway.analysis.simulate import TRIALS
from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.faults import BadInput
from birdsaway.core.scenario import Scenario
from birdsaway.ruleset.forms import COUNT, Field, options
from birdsaway.ruleset.interface import RuleSet
from birdsaway.scenario.drafts.draft import Draft

MOST_BATTLES = 1_000_000
MOST_FINAL_TRIALS = 20_000
# The largest whole number that a browser holds exactly.
MOST_SEED = 2**53 - 1
_SEED = Field("seed", "Seed", "number", "Empty: a fresh one.", low=0, high=MOST_SEED, folded=True)


def questions(draft: Draft) -> Json:
    """Each form's fields. Those that need a sound scenario are missing while it has faults."""
    rules = draft.game
    forms = {"advice": _advice(rules, draft.usable_tables())}
    figures: list[Json] = []
    try:
        scenario = draft.check()
    except BadInput:
        pass
    else:
        forms |= {"odds": _odds(rules, scenario), "simulate": _SIMULATE, "plan": _plan(scenario)}
        figures = variables(scenario)
    fields = {name: list(map(asdict, form)) for name, form in forms.items()}
    return {"fields": fields, "variables": figures}


def _advice(rules: RuleSet, tables: Json) -> list[Field]:
    """A number that is needed starts part way up its range, so that there is advice at once."""
    fields = rules.odds.adviser.fields(tables) if rules.odds.adviser else []
    return [
        replace(field, default=int(field.low + (field.high - field.low) / 4))
        if field.needed and field.default is None and field.low is not None and field.high
        else field
        for field in fields
    ]


def _parties(scenario: Scenario) -> tuple[list[str], list[str]]:
    """The ships that carry missiles, and every ship, with the first one's enemies first."""
    armed = [ship for ship in scenario.ships if any(ship["magazine"].values())]
    side = (armed or scenario.ships)[0]["side"]
    targets = sorted(scenario.ships, key=lambda ship: ship["side"] == side)
    return [ship["name"] for ship in armed], [ship["name"] for ship in targets]


def _odds(rules: RuleSet, scenario: Scenario) -> list[Field]:
    return [
        Field("missile", "Missile", "one", options=options(scenario.missiles), needed=True),
        Field("target", "Target", "one", options=options(_parties(scenario)[1]), needed=True),
        replace(COUNT, default=4, high=limits.SALVO, needed=True),
        *rules.odds.fields(scenario.tables, scenario.ships),
    ]


_SIMULATE = [
    Field(
        "trials", "Battles", "number", default=TRIALS // 5, low=1, high=MOST_BATTLES, needed=True
    ),
    Field(
        "precision",
        "Stop early at",
        "one",
        options=[(0.02, "±2 points"), (0.01, "±1 point"), (0.005, "±½ point")],
        default="never",
    ),
    _SEED,
]


def _plan(scenario: Scenario) -> list[Field]:
    armed, targets = _parties(scenario)
    chances = [(percent / 100, f"{percent}%") for percent in (10, 25, 50, 60, 70, 80, 90, 95, 99)]
    trials = "For each finalist. Empty: to suit the battle."
    return [
        Field("ship", "From", "one", options=options(armed), needed=True),
        Field("target", "To disable", "one", options=options(targets), needed=True),
        Field("chance", "With a chance of", "one", options=chances, default=0.8, needed=True),
        Field("cheapest", "The cheapest, not the fewest", "switch"),
        Field("trials", "Battles", "number", trials, low=100, high=MOST_FINAL_TRIALS, folded=True),
        _SEED,
    ]


def variables(scenario: Scenario) -> list[Json]:
    """The numbers that a sweep can vary, by what they belong to. A `name` is a sweep's own."""
    owners: list[tuple[str, str, Json]] = []
    for ship in scenario.ships:
        orders = {
            f"turn {order['turn']}": {k: v for k, v in order.items() if k != "turn"}
            for order in scenario.orders
            if order["ship"] == ship["name"]
        }
        # Plain figures come before magazines and guns.
        keys = sorted(ship, key=lambda key: isinstance(ship[key], dict | list))
        owners.append((ship["name"], ship["name"], {**{k: ship[k] for k in keys}, **orders}))
    owners += [(f"Design: {n}", f"missiles.{n}", design) for n, design in scenario.missiles.items()]
    owners += [(f"Table: {n}", f"house_rules.{n}", table) for n, table in scenario.tables.items()]
    groups = [
        {
            "label": label,
            "figures": [
                {"name": ".".join((name, *path)), "label": " · ".join(path), "value": value}
                for path, value in _numbers(table, ())
            ],
        }
        for label, name, table in owners
    ]
    return [group for group in groups if group["figures"]]


def _numbers(node: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], float]]:
    if type(node) in (int, float):
        yield path, node
    elif isinstance(node, dict | list):
        for key, part in node.items() if isinstance(node, dict) else enumerate(node, 1):
            yield from _numbers(part, (*path, str(key)))
