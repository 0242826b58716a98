"""`odds attack` and `odds program`, with the options that the games ask for."""

from collections.abc import Callable, Iterable
from inspect import Parameter, signature
from typing import Annotated, Any

import typer

from birdsaway.cli.shared import (
    HouseRulesOption,
    JsonOption,
    ScenarioArgument,
    print_json,
    terminal,
)
from birdsaway.core import limits
from birdsaway.games import GAMES
from birdsaway.ruleset.forms import Field


def register(app: typer.Typer) -> None:
    games = GAMES.values()
    salvo = [field for rules in games for field in rules.odds.fields(rules.tables, ())]
    crew = [
        f for rules in games if rules.odds.adviser for f in rules.odds.adviser.fields(rules.tables)
    ]
    group = typer.Typer(help="Work out exact chances.", no_args_is_help=True)
    group.command("attack")(_with_options(attack, salvo))
    group.command("program")(_with_options(program, crew))
    app.add_typer(group, name="odds")


def attack(
    scenario: ScenarioArgument,
    missile: Annotated[str, typer.Option(metavar="DESIGN", help="One of the scenario's designs.")],
    target: Annotated[str, typer.Option(metavar="SHIP", help="The ship that is attacked.")],
    count: Annotated[
        int, typer.Option(metavar="N", help=f"How many arrive together, up to {limits.SALVO:,}.")
    ] = 1,
    as_json: JsonOption = False,
    **options: object,
) -> None:
    """What a salvo does to a ship, through that ship's own defences."""
    from birdsaway.api.odds import attack_odds

    odds = attack_odds(scenario, missile, target, count, **options)
    if as_json:
        print_json(odds)
    else:
        from birdsaway.render.figures.odds import print_attack

        print_attack(terminal(), odds)


def program(
    house_rules: HouseRulesOption = None, as_json: JsonOption = False, **options: object
) -> None:
    """What programming does to a missile at each difficulty, and which serves best."""
    from birdsaway.api.odds import program_odds

    advice = program_odds(rules=None, house_rules=house_rules, **options)
    if as_json:
        print_json(advice)
    else:
        from birdsaway.render.figures.odds import print_advice

        print_advice(terminal(), advice)


def _with_options(command: Callable[..., None], fields: Iterable[Field]) -> Callable[..., None]:
    """Wrap a command so that Typer sees its `**options` as one option for each field."""

    def run(**given: object) -> None:
        command(**given)

    *first, last, _ = signature(command).parameters.values()
    added = {field.key: _option(field) for field in fields}.values()
    every = [p.replace(kind=Parameter.KEYWORD_ONLY) for p in (*first, *added, last)]
    run.__doc__ = command.__doc__
    run.__signature__ = signature(run).replace(parameters=every)  # type: ignore[attr-defined]
    run.__annotations__ = {option.name: option.annotation for option in every}
    return run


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
