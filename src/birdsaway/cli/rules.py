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
from birdsaway.core.faults import refuse
from birdsaway.games import GAMES

if TYPE_CHECKING:
    from birdsaway.core.sheets import Tables
    from birdsaway.ruleset.rulebook import Rule


def rules(
    which: Annotated[
        str | None, typer.Argument(metavar="[NUMBER]", help="A rule, such as T14, or a rule set.")
    ] = None,
    tables: Annotated[
        bool, typer.Option("--tables", help="Print the tables, as a house-rules file.")
    ] = False,
    scenario: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Use the house rules of this scenario or saved battle."),
    ] = None,
    house_rules: HouseRulesOption = None,
    output: OutputOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the rules, each with its standing."""
    from birdsaway.api.reference import tables_in_force, worded_rules
    from birdsaway.ruleset.tables import list_house_rules

    if output and (as_json or not tables):
        raise refuse("--output writes a house-rules file: give it with --tables, and no --json.")
    in_force = tables_in_force(which, house_rules, scenario)
    if tables:
        return _print_tables(in_force, output, as_json)
    book = worded_rules(which, in_force)
    changed = [
        change
        for name, own in in_force.items()
        for change in list_house_rules(GAMES[name].tables, GAMES[name].about_tables, own)
    ]
    if as_json:
        return print_json({"rules": [_as_json(rule) for rule in book], "house_rules": changed})
    from birdsaway.render.figures.reference import print_rules

    return print_rules(terminal(), book, changed)


def _print_tables(in_force: "dict[str, Tables]", output: Path | None, as_json: bool) -> None:
    from birdsaway.scenario.write import tables_toml

    if as_json:
        print_json({"tables": in_force})
    else:
        deliver(tables_toml([(GAMES[name], own) for name, own in in_force.items()]), output)


def _as_json(rule: "Rule") -> dict[str, object]:
    return {
        **asdict(rule),
        "parts": [{"standing": standing, "text": text} for standing, text in rule.parts],
        "standing": list(dict.fromkeys(standing for standing, _ in rule.parts)),
    }
