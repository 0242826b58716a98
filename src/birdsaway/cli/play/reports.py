"""`show` and `export`: a saved battle as one seat may know it."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from birdsaway.cli.play.status import counter_lines, status_lines
from birdsaway.cli.shared import (
    BattleArgument,
    JsonOption,
    Pictures,
    PngOption,
    SideOption,
    deliver,
    opened,
    print_battle,
    print_json,
    say,
    terminal,
    write_file,
    write_map,
)
from birdsaway.core.faults import pick, refuse
from birdsaway.core.seats import REFEREE

if TYPE_CHECKING:
    from birdsaway.play.battle import Battle
    from birdsaway.play.reports.carry_on import CarryOver

_Format = Literal["json", "markdown", "html", "chat", "toml"]
# The file names that stand for each format. A chat is written only when --format asks for it.
_SUFFIXES: dict[_Format, tuple[str, ...]] = {
    "json": (".json",),
    "markdown": (".md", ".markdown"),
    "html": (".html", ".htm"),
    "chat": (),
    "toml": (".toml",),
}
_BETWEEN = "\n\n-------- next message --------\n\n"


def show(
    battle: BattleArgument,
    side: SideOption = None,
    turn: Annotated[
        int | None, typer.Option(metavar="N", help="Only this turn, and the table after it.")
    ] = None,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Also draw the map.")] = None,
    png: PngOption = None,
    moves: Annotated[
        bool, typer.Option("--moves", help="Only the list for moving the missiles' counters.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Show the battle so far: its log, the table, and who is ready."""
    saved = opened(battle)
    seat = saved.seat(side)
    if pictures := Pictures(svg, png):
        write_map(saved.story(seat, last=turn), pictures)
    if moves:
        listed = saved.counter_moves(seat, turn)
        if as_json:
            print_json({"moves": listed})
        else:
            say(*counter_lines(listed))
        return
    if as_json or turn is None:
        story, status = saved.story(seat, last=turn), saved.status(seat)
        print_battle(story, as_json, status=status)
        if not as_json:
            say("", *(notice["text"] for notice in status["notices"]), *status_lines(status))
        return
    from birdsaway.render.story.summary import latest
    from birdsaway.render.story.text import print_position, print_turn

    report = saved.story(seat, last=turn, since=turn).whole()
    print_turn(terminal(), latest(report))
    print_position(terminal(), report)


def export(
    battle: BattleArgument,
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="[FILE]",
            help="A .json, .md or .html file, or .toml for the next scenario. Else it is printed.",
        ),
    ] = None,
    side: SideOption = None,
    format: Annotated[
        str | None, typer.Option(metavar="NAME", help="json, markdown (for a forum), html or chat.")
    ] = None,
    since: Annotated[
        int | None, typer.Option(metavar="N", help="Leave out the turns before N.")
    ] = None,
    bring: Annotated[
        list[str] | None,
        typer.Option(metavar="SHIP", help="Take a ship that the next scenario would leave behind."),
    ] = None,
    no_sequel: Annotated[
        bool, typer.Option("--no-sequel", help="Carry on at the same table, and not in the sequel.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Write the battle as JSON, a Markdown post, a self-contained HTML replay, or chat messages."""
    from birdsaway.render.story.summary import seat_words

    saved = opened(battle)
    seat = saved.seat(side)
    chosen = _format_of(file) if format is None else pick("format", format, _SUFFIXES, "format")
    if chosen == "toml":
        _write_next(saved, seat, file, bring or [], not no_sequel, as_json)
        return
    if bring or no_sequel:
        raise refuse("--bring and --no-sequel go only with the next scenario, a .toml file.")
    if chosen == "chat":
        chat = saved.chat(seat, since=since)
        text = _BETWEEN.join(chat["messages"]) + "\n"
        deliver(text, file, as_json and chat, ".txt", ".md")
        return
    if as_json and chosen != "json":
        raise refuse("--json exports JSON, so leave it out for another format.")
    parts = partial(saved.export_parts, seat, chosen, since=since or 0)
    if file:
        write_file(file, parts(), *_SUFFIXES[chosen])
    if file and not as_json:
        secrets = ", with every secret. For a player, add --side" if seat == REFEREE else ""
        say(f"Wrote {file}. {seat_words(seat)}{secrets}.")
    else:
        sys.stdout.writelines(parts())


def _format_of(file: Path | None) -> _Format:
    if file is None:
        return "json"
    for format, suffixes in _SUFFIXES.items():
        if file.suffix.lower() in suffixes:
            return format
    raise refuse(
        "Choose another name, ending in .json, .md, .html or .toml, or give --format.",
        file=str(file),
    )


def _write_next(
    battle: "Battle", seat: str, file: Path | None, bring: list[str], sequel: bool, as_json: bool
) -> None:
    from birdsaway.play.reports.carry_on import carry_over

    if seat != REFEREE:
        message = "The next scenario holds every side's secrets, so only the referee may have it."
        raise refuse(message, "side")
    carried = carry_over(battle, bring=bring, sequel=sequel)
    if file:
        # A scenario is typed by hand, so one that exists is never replaced.
        write_file(file, carried["toml"])
    if as_json:
        print_json({"file": file and str(file), **carried})
    elif file:
        say(f"Wrote {file}, the scenario {carried['title']}, with every secret.", *_lines(carried))
    else:
        sys.stdout.write(carried["toml"])
        sys.stdout.writelines(f"\n# {line}".rstrip() for line in _lines(carried))
        sys.stdout.write("\n")


def _lines(carried: "CarryOver") -> Iterator[str]:
    lists = {"Goes on:": carried["goes_on"], "Left behind:": carried["left_behind"]}
    for heading, listed in lists.items():
        if listed:
            yield heading
            yield from (f"  {each['name']}: {each['text']}" for each in listed)
    if any(each["kind"] == "ship" for each in carried["left_behind"]):
        yield "To take a ship that is left behind, export again with --bring SHIP."
