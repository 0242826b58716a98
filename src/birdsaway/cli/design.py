"""`design`: one command for each rule set, with the options that its designer asks for."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from inspect import Parameter
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from birdsaway.cli.shared import HouseRulesOption, JsonOption, add_options, print_json, terminal
from birdsaway.core.faults import BadInput, Fault, refusal
from birdsaway.games import GAMES
from birdsaway.ruleset.forms import Field
from birdsaway.ruleset.interface import RuleSet


class _Games(TyperGroup):
    """The `design` commands, which load a game's designer only when it is wanted."""

    def get_command(self, ctx: object, cmd_name: str) -> Any:
        if rules := GAMES.get(cmd_name):
            app = typer.Typer(add_completion=False, rich_markup_mode=None)
            app.command(cmd_name, help=f"Design a missile for {rules.title}.")(_command(rules))
            return typer.main.get_command(app)
        return None


group = typer.Typer(cls=_Games, help="Work out a missile's figures.", no_args_is_help=True)
for _name in GAMES:
    # The name alone, for the list and for "Did you mean". `_Games` supplies the command.
    group.command(_name)(lambda: None)


def _command(rules: RuleSet) -> Callable[..., None]:
    fields = rules.designer.fields(rules.tables)

    def design(
        *, house_rules: HouseRulesOption = None, as_json: JsonOption = False, **typed: object
    ) -> None:
        from birdsaway.api import reference

        parts = {field.key: typed[f"{field.key}_"] for field in fields}
        try:
            sheet = reference.design(rules.name, parts, house_rules=house_rules)
        except BadInput as refused:
            raise refusal([_at_flag(fault, fields) for fault in refused.faults]) from None
        if as_json:
            print_json(sheet.figures)
        else:
            from birdsaway.render.figures.reference import print_design

            print_design(terminal(), sheet)

    return add_options(design, map(_option, fields))


def _at_flag(fault: Fault, fields: Iterable[Field]) -> Fault:
    flags = [_flag(field) for field in fields if fault.path[:1] == (field.key,)]
    return replace(fault, path=tuple(flags)) if flags and not fault.file else fault


def _flag(field: Field) -> str:
    key = field.key.removesuffix("s") if field.kind == "many" else field.key
    return f"--{key.replace('_', '-')}"


def _option(field: Field) -> Parameter:
    kind = _kind(field)
    listed = ", ".join(label for _, label in field.options)
    words = f"{field.label}: {listed}." if listed else f"{field.label}."
    if field.kind == "many":
        words += " Give it once for each."
    metavar = "N" if kind is int or field.kind == "number" else "NAME" if listed else "TEXT"
    option = typer.Option(_flag(field), metavar=metavar, help=words)
    # The underscore lets a key be a Python keyword, as `class` is.
    return Parameter(
        f"{field.key}_",
        Parameter.KEYWORD_ONLY,
        default=None if field.kind == "many" else field.default,
        annotation=Annotated[kind | None, option],
    )


def _kind(field: Field) -> Any:
    if field.kind == "switch":
        return bool
    if field.kind == "many":
        return list[str]
    # A figure is read by the design's own checks, as it is in a file.
    return type(field.options[0][0]) if field.options else str
