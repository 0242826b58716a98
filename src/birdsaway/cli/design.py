"""`design`: one command for each rule set, with the options that its designer asks for."""

from collections.abc import Callable
from inspect import Parameter, Signature
from pathlib import Path
from typing import Annotated, Any

import typer

from birdsaway.cli.shared import HouseRulesOption, JsonOption, print_json, terminal
from birdsaway.core.design import Choice
from birdsaway.core.ruleset import RuleSet
from birdsaway.games import GAMES

_TYPES = {"number": int | None, "one": str | None, "many": list[str] | None, "switch": bool}


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Work out a missile's figures.", no_args_is_help=True)
    for name, rules in GAMES.items():
        group.command(name, help=f"Design a missile for {rules.title}.")(_command(rules))
    app.add_typer(group, name="design")


def _command(rules: RuleSet) -> Callable[..., None]:
    choices = rules.designer.choices(rules.tables)

    def design(house_rules: Path | None, as_json: bool, **typed: Any) -> None:
        from birdsaway.api import reference

        parts = {choice.key: typed[f"{choice.key}_"] for choice in choices}
        sheet = reference.design(rules.name, parts, house_rules=house_rules)
        if as_json:
            print_json(sheet.figures)
        else:
            from birdsaway.render.reference import print_design

            print_design(terminal(), sheet)

    options = [
        *map(_option, choices),
        Parameter("house_rules", Parameter.KEYWORD_ONLY, default=None, annotation=HouseRulesOption),
        Parameter("as_json", Parameter.KEYWORD_ONLY, default=False, annotation=JsonOption),
    ]
    design.__signature__ = Signature(options)  # type: ignore[attr-defined]
    design.__annotations__ = {option.name: option.annotation for option in options}
    return design


def _option(choice: Choice) -> Parameter:
    words = (
        f"{choice.label}: {', '.join(choice.options)}." if choice.options else f"{choice.label}."
    )
    more = " Give it once for each." if choice.kind == "many" else ""
    metavar = "N" if choice.kind == "number" else "NAME"
    option = typer.Option(choice.flag, metavar=metavar, help=words + more)
    # The underscore lets a key be a Python keyword, as `class` is.
    return Parameter(
        f"{choice.key}_",
        Parameter.KEYWORD_ONLY,
        default=False if choice.kind == "switch" else choice.default,
        annotation=Annotated[_TYPES[choice.kind], option],
    )
