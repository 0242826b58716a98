"""`plan`, `forecast` and `advise`: what to fire, and what a side's orders will come to."""

from os.path import isfile
from pathlib import Path
from typing import Annotated

import typer

from birdsaway.cli.shared import (
    BattleArgument,
    CaptainOption,
    JsonOption,
    opened,
    print_json,
    say,
    terminal,
    write_file,
)
from birdsaway.cli.simulate import JobsOption, SeedOption, running
from birdsaway.core.faults import refuse
from birdsaway.scenario.files import is_battle, read_text


def plan(
    scenario: Annotated[
        str,
        typer.Argument(
            metavar="SCENARIO", help="A scenario's file or name; with --side, a saved battle."
        ),
    ],
    ship: Annotated[str, typer.Option(metavar="NAME", help="The ship that launches.")],
    target: Annotated[str, typer.Option(metavar="NAME", help="The ship to disable.")],
    side: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="Plan from a battle's present turn, as this side sees it."
        ),
    ] = None,
    chance: Annotated[float, typer.Option(metavar="P", help="The chance wanted, up to 1.")] = 0.8,
    cheapest: Annotated[
        bool, typer.Option("--cheapest", help="Keep down the cost, not the number of missiles.")
    ] = False,
    trials: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Battles for each finalist; more also searches harder.  "
            "[default: 2,000, or up to 250 with --side]",
        ),
    ] = None,
    orders: Annotated[bool, typer.Option("--orders", help="Print only the orders.")] = False,
    append: Annotated[
        bool, typer.Option("--append", help="Add the orders to the end of the scenario's file.")
    ] = False,
    captain: CaptainOption = None,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find the fewest missiles that will disable a ship."""
    file = Path(scenario)
    if append and not isfile(file):  # noqa: PTH113
        raise refuse("--append needs a scenario file. Make one with: scenarios NAME -o FILE")
    if side is None:
        if is_battle(file):
            raise refuse("This is a saved battle. Say whose view to plan from with --side.")
        with running(seed, captain, jobs) as shared:
            from birdsaway.api import simulation

            plans = simulation.plan(
                scenario,
                ship=ship,
                target=target,
                chance=chance,
                cheapest=cheapest,
                trials=trials,
                **shared,
            )
    elif append or captain or jobs is not None:
        raise refuse("--append, --captain and --jobs are for a scenario, and --side for a battle.")
    else:
        plans = opened(file).plan(
            side,
            ship=ship,
            target=target,
            chance=chance,
            cheapest=cheapest,
            trials=trials,
            seed=seed,
        )
    if append:
        _append(file, plans["plans"][0]["orders"])
    if as_json:
        return print_json(plans)
    from birdsaway.render.figures.simulation import print_orders, print_plans

    print_plans(terminal(stderr=orders), plans)
    if append:
        return say(f"\nAdded the plan's orders to {file}.")
    return print_orders(terminal(), plans, side is not None)


def _append(file: Path, orders: str) -> None:
    """Add orders to a scenario, writing the whole file again in case its encoding was another."""
    from birdsaway.scenario.load import parse_scenario

    text = read_text(file) + orders
    parse_scenario(text, file=str(file), folder=file.parent)
    write_file(file, text, file.resolve().suffix.lower())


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
