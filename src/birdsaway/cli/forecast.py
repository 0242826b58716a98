"""`forecast`: what a side's orders will come to."""

from typing import Annotated

import typer

from birdsaway.cli.play.shared import BattleArgument, opened
from birdsaway.cli.shared import JsonOption, print_json, terminal


def register(app: typer.Typer) -> None:
    app.command()(forecast)


def forecast(
    battle: BattleArgument,
    side: Annotated[str, typer.Option(metavar="NAME", help="Whose view and orders to use.")],
    trials: Annotated[
        int | None,
        typer.Option(metavar="N", help="Battles to fly.  [default: enough for ±2 points]"),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Fly them on other dice.  [default: 0]")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Fly a side's orders and missiles to the end, and give each ship's chances."""
    saved = opened(battle)
    found = saved.forecast(side, trials=trials, seed=seed)
    if as_json:
        return print_json(found)
    from birdsaway.render.figures.simulation import print_forecast

    return print_forecast(terminal(), found, saved.rules.board.grid)
