"""`choose` and `move`: answering a question in mid-turn, and moving a ship by hand."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from birdsaway.cli.play.orders import give_template
from birdsaway.cli.play.shared import BattleArgument, automatic_turn, conclude, opened
from birdsaway.cli.play.turns import go_on
from birdsaway.cli.shared import JsonOption
from birdsaway.core.faults import BadInput, refusal, refuse


def choose(
    battle: BattleArgument,
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="The answer, as TOML; or where to put the template."),
    ] = None,
    side: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Who answers. The referee may answer for anyone."),
    ] = None,
    template: Annotated[
        bool, typer.Option("--template", help="Write the question, ready to fill in.")
    ] = False,
    accept: Annotated[bool, typer.Option("--accept", help="Take the autopilot's answer.")] = False,
    stopped: Annotated[
        list[str] | None,
        typer.Option(metavar="MISSILE", help="Before the attacks, strike this missile off."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Answer the choice that a turn is waiting for, and play on."""
    from birdsaway.scenario.files import read_text

    if sum(map(bool, (file or template, accept, stopped))) != 1:
        raise refuse(
            "Give one of these: a FILE with the answer, --template, --accept or --stopped."
        )
    saved = opened(battle)
    seat = saved.seat(side)
    if template:
        give_template(saved.question_template(seat), file, as_json)
        return
    struck = {name: {"stopped": True} for name in stopped or ()}
    saved.choose(read_text(file) if file else struck, seat, file=str(file or ""))
    go_on(saved, seat, as_json, prompt=not as_json and bool(sys.stdin))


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
    from birdsaway.scenario.files import parse_value

    typed = {"move_to": to, "heading": heading, "speed": speed}
    wanted = {key: parse_value(value) for key, value in typed.items() if value is not None}
    saved = opened(battle)
    before = saved.status()["turn"]
    try:
        status = saved.move_ships([{"ship": ship, **wanted}])
    except BadInput as refused:
        raise refusal([replace(fault, path=fault.path[2:]) for fault in refused.faults]) from None
    conclude(status, as_json, "Move accepted.", *automatic_turn(before, status))
