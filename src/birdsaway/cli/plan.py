"""`plan`: what to fire."""

from typing import Annotated

import typer

from birdsaway.cli.shared import CaptainOption, JsonOption, ScenarioArgument, print_json, terminal
from birdsaway.cli.simulate import JobsOption, SeedOption, working


def register(app: typer.Typer) -> None:
    app.command()(plan)


def plan(
    scenario: ScenarioArgument,
    ship: Annotated[str, typer.Option(metavar="NAME", help="The ship that launches.")],
    target: Annotated[str, typer.Option(metavar="NAME", help="The ship to disable.")],
    chance: Annotated[float, typer.Option(metavar="P", help="The chance wanted, up to 1.")] = 0.8,
    cheapest: Annotated[
        bool, typer.Option("--cheapest", help="Keep down the cost, not the number of missiles.")
    ] = False,
    trials: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Battles for each finalist; more also searches harder.  [default: 2,000]",
        ),
    ] = None,
    orders: Annotated[
        bool, typer.Option("--orders", help="Print only the orders, to append with >>.")
    ] = False,
    captain: CaptainOption = None,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find the fewest missiles that will disable a ship."""
    with working(jobs) as work:
        from birdsaway.api import simulation as api

        work |= {"cheapest": cheapest, "trials": trials, "seed": seed, "captains": captain or ()}
        plans = api.plan(scenario, ship=ship, target=target, chance=chance, **work)
    if as_json:
        return print_json(plans)
    from birdsaway.render.simulation import print_orders, print_plans

    print_plans(terminal(stderr=orders), plans)
    return print_orders(terminal(), plans)
