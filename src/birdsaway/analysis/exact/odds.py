"""Answering an odds question: check it, have its game describe the salvo, and sum it up."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from typing_extensions import TypedDict

from birdsaway.core import limits
from birdsaway.core.faults import refuse
from birdsaway.core.scenario import Scenario
from birdsaway.core.schema import Range, declarations
from birdsaway.core.sheets import DesignSpec, LaunchSheet, OrderSheet, ShipSheet, Tables
from birdsaway.core.views import Position
from birdsaway.games import game
from birdsaway.ruleset.charts import chart, percent
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.keys import DesignName, ShipName
from birdsaway.ruleset.odds import Advice, AttackOdds, EffectOdds, OddsQuery, Salvo, Shots, gathered
from birdsaway.validation.checker import Checker
from birdsaway.validation.validators import key_spellings

Options = Mapping[str, object]


class _OddsRequest(TypedDict):
    missile: DesignName
    target: ShipName
    count: Annotated[int, Range(1, limits.SALVO)]


def scenario_odds(
    scenario: Scenario, missile: str, target: str, count: int, options: Options
) -> AttackOdds:
    """Return the odds as the referee knows them, with every ship as the scenario starts it."""
    rules, ships = game(scenario.rules), scenario.ships
    asked = _OddsRequest(missile=missile, target=target, count=count)
    question, options = _check(rules, scenario.tables, scenario.missiles, ships, asked, options)
    return _answer(rules, question, options, rules.odds.salvo(question, options, ships))


def launch_odds(
    rules: RuleSet,
    tables: Tables,
    view: Position,
    ship: str,
    launch: LaunchSheet,
    options: Options | None = None,
) -> AttackOdds:
    """Return the odds of one line of a ship's checked launch order, from its side's view alone.

    The line must have a `target`. `options` may suppose what the order cannot say, such as evasion.
    """
    ships = [each["sheet"] for each in view["ships"]]
    asked = _OddsRequest(
        missile=launch["missile"], target=launch["target"], count=launch.get("count", 1)
    )
    question, options = _check(rules, tables, view["designs"], ships, asked, options or {})
    order: OrderSheet = {"turn": view["turn"] + 1, "ship": ship, "launch": [launch]}
    return _answer(rules, question, options, rules.odds.launched(question, options, view, order))


def advice(rules: RuleSet, tables: Tables, options: Options) -> Advice:
    """Return the odds of programming a missile, or refuse if the game has no programming."""
    adviser = rules.odds.adviser
    if adviser is None:
        raise refuse(f"Missiles are not programmed in {rules.title}.", "rules")
    return adviser.advise(tables, _require_options(Checker(), rules, adviser.option_keys, options))


def _check(
    rules: RuleSet,
    tables: Tables,
    designs: Mapping[str, DesignSpec],
    ships: Sequence[ShipSheet],
    typed: _OddsRequest,
    options: Options,
) -> tuple[OddsQuery, Options]:
    sheets = {ship["name"]: ship for ship in ships}
    checker = Checker()
    checker.know("missile design", designs)
    checker.know("ship", sheets)
    asked = checker.read(_OddsRequest, typed)
    options = _require_options(checker, rules, rules.odds.option_keys, options)
    assert asked
    missile, target = asked["missile"], sheets[asked["target"]]
    return OddsQuery(tables, missile, designs[missile], asked["count"], target), options


def _require_options(checker: Checker, rules: RuleSet, sheet: type, typed: Options) -> Options:
    """Check a question's options. For a stray one, likely another game's, list this game's."""
    keys = key_spellings(sheet)
    lacking = f"{rules.title} has no such option. It takes: {', '.join(keys.values())}."
    given = {key: value for key, value in typed.items() if value is not None and value is not False}
    for key in given:
        if not keys.find(key):
            checker.fault((key[: limits.NAME_LENGTH],), lacking)
    return checker.require(sheet, {key: given[key] for key in given if keys.find(key)})


def _answer(rules: RuleSet, question: OddsQuery, options: Options, salvo: Salvo) -> AttackOdds:
    # NumPy takes longer to load than any answer does, and only this one needs it.
    from birdsaway.analysis.exact.salvo import add_up

    total = add_up(salvo)
    taken, most = total.taken, salvo.most
    mean = min(float(most), sum(amount * chance for amount, chance in taken.items()))
    sheet: type = rules.odds.option_keys
    odds: AttackOdds = {
        "headline": "If every missile arrives",
        "missile": question.missile,
        "target": question.target["name"],
        "count": question.count,
        "options": {key: options.get(key) for key in declarations(sheet)},
        "disabled": taken.get(most, 0.0),
        "disabled_at_best": None,
        "mean_damage": mean,
        "damage": taken,
        "most_damage": most,
        "damage_unit": rules.damage_unit,
        "effect": None,
        "fates": total.fates,
        "chart": chart(f"Damage, in {rules.damage_unit}", taken, {0: "none", most: "disabled"}),
        "working": [*_shot_lines(salvo.shots), *salvo.working],
        "notes": list(salvo.notes),
    }
    if salvo.effect:
        odds["effect"] = EffectOdds(name=salvo.effect, most=most, mean=mean, chances=taken)
        odds["chart"] = chart(salvo.effect.capitalize(), taken, {most: f"all {most:,}", 0: "none"})
        odds.update({"disabled": 0.0, "mean_damage": 0.0, "damage": {0: 1.0}, "most_damage": 0})
    elif salvo.at_best:
        odds["disabled_at_best"] = add_up(salvo.hoped_for()).taken.get(most, 0.0)
    return odds


def _shot_lines(shots: Sequence[Shots]) -> list[tuple[str, str]]:
    alike = gathered(((by, chance), number) for by, number, chance in shots)
    lines = [
        (by.capitalize(), f"{number:,.0f} × {percent(chance)} to destroy a missile")
        for (by, chance), number in alike.items()
    ]
    return lines or [("Defence", "nothing that can stop these missiles")]
