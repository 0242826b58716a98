"""The commands that play a saved battle."""

import typer

from birdsaway.cli.play import choices, orders, reports, setup, turns


def register(app: typer.Typer) -> None:
    for command in (
        setup.new,
        orders.orders,
        choices.move,
        turns.turn,
        choices.choose,
        reports.show,
        turns.undo,
        turns.edit,
        turns.end,
        setup.settings,
        reports.export,
    ):
        app.command(rich_help_panel="Play turn by turn")(command)
