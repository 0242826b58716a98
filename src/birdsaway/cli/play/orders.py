"""`orders`: a side's secret orders for the next turn."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from birdsaway.cli.play.shared import (
    BattleArgument,
    automatic_turn,
    conclude,
    opened,
    result_lines,
    say,
)
from birdsaway.cli.shared import JsonOption, print_json, write_file
from birdsaway.core.faults import refuse
from birdsaway.core.views import takes_orders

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
            metavar="NAME",
            help="Whose orders. Those for any other side are refused.",
        ),
    ] = None,
    template: Annotated[
        bool, typer.Option("--template", help="Write the side's orders, ready to fill in.")
    ] = False,
    withdraw: Annotated[
        bool, typer.Option("--withdraw", help="Take back the side's orders.")
    ] = False,
    no_more: Annotated[
        bool | None,
        typer.Option("--no-more/--more", help="The side gives no more orders, or will after all."),
    ] = None,
    amend: Annotated[
        bool,
        typer.Option("--amend", help="Change only the ships in FILE, and make nobody ready."),
    ] = False,
    referee: Annotated[
        bool, typer.Option("--referee", help="Allow what only the referee may order: move_to.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Hand in a side's secret orders for the next turn, or print a template for them."""
    from birdsaway.scenario.files import read_text

    if sum((file is not None or template, withdraw, no_more is not None)) != 1:
        raise refuse("Give one of these: a FILE of orders, --template, --withdraw or --no-more.")
    if amend and (template or file is None):
        raise refuse("--amend goes only with a FILE of orders.")
    saved = opened(battle)
    if side is None:
        raise refuse(f"Say whose orders with --side: {', '.join(saved.sides)}.")
    if file is not None and not template:
        hand_in, before = saved.amend_orders if amend else saved.give_orders, saved.status()["turn"]
        status = hand_in(side, read_text(file), as_referee=referee, file=str(file))
        told = automatic_turn(before, status) or _receipt(saved, status)
        conclude(status, as_json, f"Orders accepted from {status['seat']}.", *told)
    elif withdraw:
        conclude(saved.withdraw_orders(side), as_json, "Orders withdrawn.")
    elif no_more is not None:
        _set_no_more(saved, side, no_more, as_json)
    else:
        give_template(saved.template(side), file, as_json)


def _set_no_more(battle: "Battle", side: str, no_more: bool, as_json: bool) -> None:
    before = battle.status()["turn"]
    status = battle.set_no_more_orders(side, no_more)
    done = f"{status['seat']} {'has no more orders' if no_more else 'will give more orders'}."
    result = result_lines(battle, status["seat"])
    conclude(status, as_json, done, *automatic_turn(before, status), *result)


def _receipt(battle: "Battle", status: "Status") -> Iterator[str]:
    """Yield what each ship was told, so that an example left behind its # is noticed in time."""
    side = status["seat"]
    given = {order["ship"]: order for order in status["orders"][side]["orders"]}
    for ship in battle.position(side)["ships"]:
        keys = sorted(set(given.get(ship["name"], ())) - {"turn", "ship"})
        if keys or (ship["side"] == side and takes_orders(ship)):
            yield f"  {ship['name']}: {', '.join(keys) or 'nothing; it coasts and defends itself'}"


def give_template(text: str, file: Path | None, as_json: bool) -> None:
    if file:
        write_file(file, text)
    if as_json:
        print_json({"template": text})
    elif file:
        say(f"Wrote {file}.")
    else:
        sys.stdout.write(text)
