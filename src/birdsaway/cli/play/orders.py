"""`orders` and `move`: a side's secret orders for the next turn, and moves by hand."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from birdsaway.cli.play.status import automatic_turn, conclude, result_lines
from birdsaway.cli.shared import BattleArgument, JsonOption, deliver, opened
from birdsaway.core.faults import BadInput, refusal, refuse
from birdsaway.core.views import takes_orders
from birdsaway.scenario.files import parse_value, read_text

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
        typer.Option(metavar="NAME", help="Whose orders. Those for any other side are refused."),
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
        text = saved.template(side)
        deliver(text, file, as_json and {"template": text})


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


def move(
    battle: BattleArgument,
    ship: Annotated[str, typer.Argument(metavar="SHIP", help="A ship that is moved by hand.")],
    to: Annotated[
        str | None, typer.Option(metavar="PLACE", help="Where it ends: 0911, or [30, -4].")
    ] = None,
    heading: Annotated[
        str | None, typer.Option(metavar="HOUR", help="Its heading from now on, as a clock hour.")
    ] = None,
    speed: Annotated[
        str | None, typer.Option(metavar="N", help="Its hexes or inches a turn from now on.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Give a ship's move for the next turn. With no option, it holds its course."""
    typed = {"move_to": to, "heading": heading, "speed": speed}
    wanted = {key: parse_value(value) for key, value in typed.items() if value is not None}
    saved = opened(battle)
    before = saved.status()["turn"]
    try:
        status = saved.move_ships([{"ship": ship, **wanted}])
    except BadInput as refused:
        raise refusal([replace(fault, path=fault.path[2:]) for fault in refused.faults]) from None
    conclude(status, as_json, "Move accepted.", *automatic_turn(before, status))
