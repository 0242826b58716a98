"""`forecast` and `advise`: what a side's orders will come to, and what they might be."""

from typing import Annotated

import typer

from birdsaway.cli.shared import BattleArgument, JsonOption, opened, print_json, terminal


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
    """Give each ship's likely chance of being disabled, as one side sees the battle."""
    saved = opened(battle)
    found = saved.forecast(side, trials=trials, seed=seed)
    if as_json:
        return print_json(found)
    from birdsaway.render.figures.simulation import print_forecast

    return print_forecast(terminal(), found, saved.rules.board.grid)


def advise(
    battle: BattleArgument,
    side: Annotated[str, typer.Option(metavar="NAME", help="Whose view to use.")],
    ship: Annotated[
        str | None, typer.Option(metavar="NAME", help="Advise only this ship.  [default: all]")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Print the orders that the Hard captain would give a side, ready to hand in."""
    advice = opened(battle).advise(side, ship=ship)
    if as_json:
        return print_json(advice)
    from birdsaway.render.figures.simulation import print_advice
    from birdsaway.scenario.write import orders_toml

    return print_advice(terminal(), advice, orders_toml(advice["orders"]))
