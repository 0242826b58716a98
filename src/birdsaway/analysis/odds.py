"""Answering an odds question: check it, have its game describe the salvo, and sum it up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from birdsaway.core import limits
from birdsaway.core.data import Json
from birdsaway.core.faults import BadInput, Fault, pick, refusal, refuse
from birdsaway.core.scenario import Scenario
from birdsaway.core.views import Position
from birdsaway.games import game
from birdsaway.ruleset.charts import chart, percent
from birdsaway.ruleset.interface import RuleSet
from birdsaway.ruleset.odds import Advice, AttackOdds, Effect, Question, Salvo, Shots, gathered
from birdsaway.ruleset.options import number, spell_options


def scenario_odds(
    scenario: Scenario, missile: str, target: str, count: int, options: Mapping[str, object]
) -> AttackOdds:
    """The referee's answer, with every ship as the scenario starts it."""
    rules, ships = game(scenario.rules), scenario.ships
    asked = {"missile": missile, "target": target, "count": count}
    question = _question(rules, scenario.tables, scenario.missiles, ships, asked, options)
    return _answer(rules, question, rules.odds.salvo(question, ships))


def launch_odds(
    rules: RuleSet,
    tables: Json,
    view: Position,
    ship: str,
    launch: Json,
    options: Mapping[str, object] | None = None,
) -> AttackOdds:
    """A side's answer, from its view alone, for one line of its `ship`'s checked launch order.

    The line must have a `target`. `options` may suppose what the order cannot say, such as evasion.
    """
    ships = [each["sheet"] for each in view["ships"]]
    question = _question(rules, tables, view["designs"], ships, launch, options or {})
    return _answer(rules, question, rules.odds.foreseen(question, view, ship, launch))


def advice(rules: RuleSet, tables: Json, options: Mapping[str, object]) -> Advice:
    """What programming a missile does, in a game that has it."""
    adviser = rules.odds.adviser
    if adviser is None:
        raise refuse(f"Missiles are not programmed in {rules.title}.", "rules")
    return adviser.advise(tables, spell_options(adviser.fields(tables), options, rules.title))


def _question(
    rules: RuleSet,
    tables: Json,
    designs: Mapping[str, Json],
    ships: Sequence[Json],
    asked: Json,
    options: Mapping[str, object],
) -> Question:
    sheets = {ship["name"]: ship for ship in ships}
    checks: tuple[Callable[[], object], ...] = (
        lambda: pick("missile design", str(asked["missile"]), designs, "missile"),
        lambda: pick("ship", str(asked.get("target", "")), sheets, "target"),
        lambda: number(asked.get("count", 1), 1, limits.SALVO, "count"),
        lambda: spell_options(rules.odds.fields(tables, ships), options, rules.title),
    )
    faults: list[Fault] = []
    checked: list[Any] = []
    for check in checks:
        try:
            checked.append(check())
        except BadInput as refused:
            faults += refused.faults
    if faults:
        raise refusal(faults)
    missile, target, count, spelled = checked
    return Question(tables, missile, designs[missile], count, sheets[target], spelled)


def _answer(rules: RuleSet, question: Question, salvo: Salvo) -> AttackOdds:
    # NumPy takes longer to load than any answer does, and only this one needs it.
    from birdsaway.analysis.salvo import add_up

    total = add_up(salvo)
    taken, most = total.taken, salvo.most
    mean = min(float(most), sum(amount * chance for amount, chance in taken.items()))
    odds: AttackOdds = {
        "missile": question.missile,
        "target": question.target["name"],
        "count": question.count,
        "options": question.options,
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
        odds["effect"] = Effect(name=salvo.effect, most=most, mean=mean, chances=taken)
        odds["chart"] = chart(salvo.effect.capitalize(), taken, {most: f"all {most:,}", 0: "none"})
        odds.update({"disabled": 0.0, "mean_damage": 0.0, "damage": {0: 1.0}, "most_damage": 0})
    elif salvo.at_best:
        odds["disabled_at_best"] = add_up(replace(salvo, volleys=salvo.at_best)).taken.get(
            most, 0.0
        )
    return odds


def _shot_lines(shots: Sequence[Shots]) -> list[tuple[str, str]]:
    alike = gathered(((by, chance), number) for by, number, chance in shots)
    lines = [
        (by.capitalize(), f"{number:,.0f} × {percent(chance)} to destroy a missile")
        for (by, chance), number in alike.items()
    ]
    return lines or [("Defence", "nothing that can stop these missiles")]
