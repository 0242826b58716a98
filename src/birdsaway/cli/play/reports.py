"""`show` and `export`: a saved battle as one seat may know it."""

import sys
from pathlib import Path
from typing import Annotated, cast

import typer

from birdsaway.cli.play.shared import BattleArgument, opened, say, status_lines
from birdsaway.cli.shared import JsonOption, SideOption, terminal, write_file
from birdsaway.core.faults import refuse

_BY_SUFFIX = {".md": "markdown", ".markdown": "markdown", ".html": "html", ".htm": "html"}


def show(
    battle: BattleArgument,
    side: SideOption = None,
    turn: Annotated[
        int | None, typer.Option(metavar="N", help="Only this turn, and the table after it.")
    ] = None,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Also draw the map.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Show the battle so far: its log, the table, and who is ready."""
    from birdsaway.cli.story import draw, tell

    saved = opened(battle)
    seat = saved.seat(side)
    story, status = saved.story(seat, last=turn), saved.status(seat)
    if as_json or turn is None:
        tell(story, svg, as_json, status=status)
        if not as_json:
            say("", *(notice["text"] for notice in status["notices"]), *status_lines(status))
        return
    from birdsaway.render.summary import latest
    from birdsaway.render.text import print_position, print_turn

    report = draw(story, svg) if svg else story.whole(since=turn)
    print_turn(terminal(), latest(report))
    print_position(terminal(), report)


def export(
    battle: BattleArgument,
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="Ending in .json, .md or .html; else it is printed."),
    ] = None,
    side: SideOption = None,
    format: Annotated[
        str | None, typer.Option(metavar="NAME", help="json, markdown (for a forum) or html.")
    ] = None,
    since: Annotated[int, typer.Option(metavar="N", help="Leave out the turns before N.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Write the battle as JSON, a Markdown post, or a self-contained HTML replay."""
    from birdsaway.play.export import Format

    saved = opened(battle)
    by_name = _BY_SUFFIX.get(file.suffix.lower() if file else "", "json")
    if as_json and (format or by_name) != "json":
        raise refuse("--json exports JSON, so leave it out for another format.")
    text = saved.export(saved.seat(side), cast("Format", format or by_name), since=since)
    if file:
        write_file(file, text)
    if file and not as_json:
        say(f"Wrote {file}.")
    else:
        sys.stdout.write(text)
