"""`orders`: a side's secret orders for the next turn."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from birdsaway.cli.play.shared import BattleArgument, conclude, opened, say
from birdsaway.cli.shared import JsonOption, print_json, write_file
from birdsaway.core.faults import refuse

if TYPE_CHECKING:
    from birdsaway.play.battle import Battle
    from birdsaway.play.status import Status


def orders(
    battle: BattleArgument,
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="[FILE]", help="One side's orders, as TOML; or where to put the template."
        ),
    ] = None,
    side: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="Whose orders. Orders for another side's ships are refused."
        ),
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

    if (file is not None or template) == withdraw:
        raise refuse("Give one of these: a FILE of orders, --template or --withdraw.")
    saved = opened(battle)
    if file is not None and not template:
        status = saved.give_orders(side, read_text(file), as_referee=referee, file=str(file))
        conclude(status, as_json, *_receipt(saved, status))
    elif side is None:
        raise refuse(f"Say whose orders with --side: {', '.join(saved.sides)}.")
    elif withdraw:
        conclude(saved.withdraw_orders(side), as_json, "Orders withdrawn.")
    else:
        _give_template(saved.template(side), file, as_json)


def _receipt(battle: "Battle", status: "Status") -> Iterator[str]:
    """What each ship was told, so that an example left behind its # is noticed in time."""
    side = status["seat"]
    given = {order["ship"]: order for order in status["orders"][side]["orders"]}
    yield f"Orders accepted from {side}."
    for ship in battle.position(side)["ships"]:
        keys = [key for key in given.get(ship["name"], ()) if key not in ("turn", "ship")]
        if keys or (ship["side"] == side and not ship["disabled"]):
            yield f"  {ship['name']}: {', '.join(keys) or 'nothing; it coasts and defends itself'}"


def _give_template(text: str, file: Path | None, as_json: bool) -> None:
    if file:
        write_file(file, text)
    if as_json:
        print_json({"template": text})
    elif file:
        say(f"Wrote {file}.")
    else:
        sys.stdout.write(text)
