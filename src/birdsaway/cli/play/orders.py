"""`orders`: a side's secret orders for the next turn."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from birdsaway.cli.play.shared import BattleArgument, conclude, opened
from birdsaway.cli.shared import JsonOption, print_json
from birdsaway.core.faults import refuse


def orders(
    battle: BattleArgument,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="One side's orders, as TOML.")
    ] = None,
    side: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose orders; by default the ships say.")
    ] = None,
    template: Annotated[
        bool, typer.Option("--template", help="Print the side's orders, ready to fill in.")
    ] = False,
    withdraw: Annotated[
        bool, typer.Option("--withdraw", help="Take back the side's orders.")
    ] = False,
    referee: Annotated[
        bool, typer.Option("--referee", help="Allow what only the referee may order: move_to.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Hand in a side's secret orders for the next turn, or print a template for them."""
    from birdsaway.scenario.files import read_text

    if (file is not None) + template + withdraw != 1:
        raise refuse("Give one of these: a FILE of orders, --template or --withdraw.")
    saved = opened(battle)
    if file is not None:
        status = saved.give_orders(side, read_text(file), as_referee=referee, file=str(file))
        conclude(status, as_json, f"Orders accepted from {status['seat']}.")
    elif side is None:
        raise refuse(f"Say whose orders with --side: {', '.join(saved.sides)}.")
    elif withdraw:
        conclude(saved.withdraw_orders(side), as_json, "Orders withdrawn.")
    elif as_json:
        print_json({"template": saved.template(side)})
    else:
        sys.stdout.write(saved.template(side))
