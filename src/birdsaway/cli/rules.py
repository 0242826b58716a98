"""`rules`: the rule book and its tables."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from birdsaway.cli.shared import (
    HouseRulesOption,
    JsonOption,
    OutputOption,
    deliver,
    print_json,
    terminal,
)
from birdsaway.core.data import Json
from birdsaway.core.faults import refuse

if TYPE_CHECKING:
    from birdsaway.ruleset.rulebook import Rule


def register(app: typer.Typer) -> None:
    app.command()(rules)


def rules(
    which: Annotated[
        str | None, typer.Argument(metavar="[NUMBER]", help="A rule, such as T14, or a rule set.")
    ] = None,
    tables: Annotated[
        bool, typer.Option("--tables", help="Print the tables, as a house-rules file.")
    ] = False,
    scenario: Annotated[
        str | None, typer.Option(metavar="FILE", help="Show this scenario's house rules too.")
    ] = None,
    house_rules: HouseRulesOption = None,
    output: OutputOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the rules, each with its standing."""
    from birdsaway.api import reference
    from birdsaway.games import GAMES
    from birdsaway.ruleset.tables import house_rules as changes

    if output and (as_json or not tables):
        raise refuse("--output writes a house-rules file: give it with --tables, and no --json.")
    book = reference.rules(which)
    numbers = _tables(book, scenario, house_rules)
    if tables:
        return _print_tables(numbers, output, as_json)
    book = [rule for rule in book if any(rule in GAMES[name].book.RULES for name in numbers)]
    changed = [
        change
        for name, own in numbers.items()
        for change in changes(GAMES[name].tables, GAMES[name].about_tables, own)
    ]
    if as_json:
        return print_json({"rules": [_as_json(rule) for rule in book], "house_rules": changed})
    from birdsaway.render.reference import print_rules

    return print_rules(terminal(), book, changed)


def _tables(book: "list[Rule]", scenario: str | None, house_rules: Path | None) -> dict[str, Json]:
    """The tables in force, for each game that is asked about."""
    from birdsaway.api import reference
    from birdsaway.games import GAMES

    games = [name for name, rules in GAMES.items() if any(r in rules.book.RULES for r in book)]
    if scenario is None:
        if house_rules and len(games) > 1:
            raise refuse(f"Say which rule set that file is for: {' or '.join(games)}.")
        return {name: reference.tables(name, house_rules=house_rules) for name in games}
    from birdsaway.api.scenarios import load

    if house_rules:
        raise refuse("Give --scenario or --house-rules, not both.")
    loaded = load(scenario)
    if loaded.rules not in games:
        raise refuse(f"This scenario is for {loaded.rules}, not {games[0]}.", file=scenario)
    return {loaded.rules: loaded.tables}


def _print_tables(numbers: dict[str, Json], output: Path | None, as_json: bool) -> None:
    from birdsaway.games import GAMES
    from birdsaway.scenario.write import tables_toml

    if as_json:
        print_json({"tables": numbers})
    else:
        deliver(tables_toml([(GAMES[name], own) for name, own in numbers.items()]), output)


def _as_json(rule: "Rule") -> Json:
    return {
        **asdict(rule),
        "parts": [{"standing": standing, "text": text} for standing, text in rule.parts],
        "standing": list(dict.fromkeys(standing for standing, _ in rule.parts)),
    }
