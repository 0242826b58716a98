"""`print` and `after-action`: sheets to hand round the table."""

import re
from pathlib import Path
from typing import Annotated

import typer

from birdsaway.cli.shared import (
    BattleArgument,
    JsonOption,
    SideOption,
    opened,
    print_json,
    say,
    terminal,
    write_file,
)
from birdsaway.core.seats import REFEREE, SPECTATOR, pick_seat
from birdsaway.scenario.files import is_battle

_WHOSE = {
    REFEREE: "It is for the referee, and holds every side's secrets, each on pages of its own.",
    SPECTATOR: "It is for spectators, and holds no secrets.",
}


def print_aids(
    source: Annotated[
        str, typer.Argument(metavar="SCENARIO|BATTLE", help="A scenario, or a saved battle's file.")
    ],
    side: SideOption = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="AID", help="cards, ships, rules, map or after-action; several, with commas."
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="By default NAME-aids.html."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Write missile cards, ship sheets, a rules reference and the map, to print."""
    from birdsaway.api.aids import aids
    from birdsaway.scenario.load import load_scenario

    wanted = [aid for listed in only or () for aid in listed.split(",")]
    loaded = opened(Path(source)) if is_battle(Path(source)) else load_scenario(source)
    seat = pick_seat(side, loaded.sides)
    page = aids(loaded, side=side, paper=paper, only=wanted)
    file = output or _file_name(source, side)
    write_file(file, page, ".html", ".htm")
    if as_json:
        print_json({"file": str(file), "seat": seat})
    else:
        whose = _WHOSE.get(seat, f"It is for {seat} alone.")
        say(f"Wrote {file}. Open it in a browser and print.", whose)


def show_after_action(
    battle: BattleArgument,
    side: SideOption = None,
    as_json: JsonOption = False,
) -> None:
    """List each side's missiles spent, fuel burnt and hits taken."""
    from birdsaway.play.reports.after_action import after_action
    from birdsaway.render.figures.chance_plot import chance_table
    from birdsaway.render.story.after_action import side_sheet
    from birdsaway.render.story.text import print_listings

    found = after_action(opened(battle), side=side)
    if as_json:
        print_json(found)
        return
    for sheet in map(side_sheet, found["sides"]):
        title = f"{found['title']}: {sheet.side} after turn {found['turn']}"
        print_listings(terminal(), title, sheet.totals, sheet.tables)
    if found["chances"]:
        note = "Had the computer played on from the end of each turn."
        print_listings(terminal(), found["title"], note, [chance_table(found["chances"])])


def _file_name(source: str, side: str | None) -> Path:
    """Return a file name that includes the side, so that it is not taken for the referee's."""
    words = re.findall(r"\w+", f"{Path(source).stem} {side or ''} aids".lower())
    return Path("-".join(words) + ".html")
