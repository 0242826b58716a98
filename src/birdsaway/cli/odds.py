"""`odds attack` and `odds program`, with the options that the games ask for."""

from inspect import Parameter
from typing import Annotated, Any

import typer

from birdsaway.cli.shared import (
    HouseRulesOption,
    JsonOption,
    ScenarioArgument,
    add_options,
    print_json,
    terminal,
)
from birdsaway.core import limits
from birdsaway.games import GAMES
from birdsaway.ruleset.forms import Field


def attack(
    scenario: ScenarioArgument,
    missile: Annotated[str, typer.Option(metavar="DESIGN", help="One of the scenario's designs.")],
    target: Annotated[str, typer.Option(metavar="SHIP", help="The ship that is attacked.")],
    count: Annotated[
        int, typer.Option(metavar="N", help=f"How many arrive together, up to {limits.SALVO:,}.")
    ] = 1,
    *,
    as_json: JsonOption = False,
    **options: object,
) -> None:
    """What a salvo does to a ship, through that ship's own defences."""
    from birdsaway.api.odds import attack_odds

    odds = attack_odds(scenario, missile, target, count, **options)
    if as_json:
        print_json(odds)
    else:
        from birdsaway.render.figures.reference import print_attack

        print_attack(terminal(), odds)


def program(
    house_rules: HouseRulesOption = None, *, as_json: JsonOption = False, **options: object
) -> None:
    """What programming does to a missile at each difficulty, and which serves best."""
    from birdsaway.api.odds import program_odds

    advice = program_odds(rules=None, house_rules=house_rules, **options)
    if as_json:
        print_json(advice)
    else:
        from birdsaway.render.figures.reference import print_programming

        print_programming(terminal(), advice)


def _option(field: Field) -> Parameter:
    kind: Any = {"switch": bool, "one": str}.get(field.kind, type(field.high))
    names = (
        f" One of: {', '.join(str(name) for name, _ in field.options)}." if field.options else ""
    )
    words = f"{field.hint}{names} ({field.rule})"
    metavar = "N" if field.kind == "number" else "NAME"
    option = typer.Option(f"--{field.key}", metavar=metavar, help=words, show_default=False)
    annotation = Annotated[kind | None, option]
    return Parameter(field.key, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


_salvo = {f.key: f for each in GAMES.values() for f in each.odds.fields(each.tables, ())}
_advisers = [(each.odds.adviser, each.tables) for each in GAMES.values() if each.odds.adviser]
_crew = {f.key: f for adviser, tables in _advisers for f in adviser.fields(tables)}
group = typer.Typer(help="Work out exact chances.", no_args_is_help=True)
group.command()(add_options(attack, map(_option, _salvo.values())))
group.command()(add_options(program, map(_option, _crew.values())))
