"""Arguments and output that the commands share. Nothing heavy is imported here."""

import json
import re
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import Parameter, Signature, signature
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from birdsaway.core.faults import BadInput, DiskFull, Fault, escaped, is_disk_full, refuse
from birdsaway.core.output import replace_file

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

    from birdsaway.analysis.report import Story
    from birdsaway.play.battle import Battle

_BARE = re.compile(r"[\w./:\\-]+")

ScenarioArgument = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="A scenario file, or a built-in scenario's name.")
]
BattleArgument = Annotated[Path, typer.Argument(metavar="BATTLE", help="A saved battle's file.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
SideOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="Show only what this side may know.")
]
CaptainOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="SIDE",
        help="The computer plays this side. SIDE=easy or SIDE=hard picks its level.",
    ),
]
HouseRulesOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Apply this house-rules file.")
]
OutputOption = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it to a new file.")
]
PngOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The same as --svg, as a picture for a chat.")
]


def opened(path: Path) -> "Battle":
    from birdsaway.play.battle import Battle

    return Battle(path)


def print_json(document: object) -> None:
    sys.stdout.write(json.dumps(document, allow_nan=False) + "\n")


def terminal(stderr: bool = False) -> "Console":
    """Return a console that reads no markup and passes no escape codes, so that names stay text."""
    from rich.console import Console

    class Plain(Console):
        def render_str(self, text: str, **how: Any) -> "Text":
            return super().render_str("\n".join(map(escaped, text.split("\n"))), **how)

    return Plain(markup=False, emoji=False, highlight=False, stderr=stderr)


def say(*lines: str) -> None:
    terminal().print("\n".join(lines), soft_wrap=True)


def deliver(text: str, file: Path | None, document: object = None, *suffixes: str) -> None:
    """Write text to `file`, or else print it. If `document` is given, print only that, as JSON."""
    if file:
        write_file(file, text, *suffixes)
    if document:
        print_json(document)
    else:
        sys.stdout.write(escaped(f"Wrote {file}.") + "\n" if file else text)


def add_options(command: Callable[..., None], options: Iterable[Parameter]) -> Callable[..., None]:
    """Replace a command's `**keywords` with these options, listed before its keyword-only ones."""
    *own, _ = signature(command).parameters.values()
    every = sorted([*options, *own], key=attrgetter("kind"))
    command.__signature__ = Signature(every)  # type: ignore[attr-defined]
    command.__annotations__ = {option.name: option.annotation for option in every}
    return command


def command_line(words: Iterable[str], windows: bool = sys.platform == "win32") -> str:
    """Quote a command for pasting into this system's shell. cmd.exe knows only double quotes."""
    if not windows:
        return shlex.join(words)
    quoted = ((word, word.replace('"', '""')) for word in words)
    return " ".join(word if _BARE.fullmatch(word) else f'"{inner}"' for word, inner in quoted)


def check_output(path: Path, *suffixes: str) -> None:
    """Refuse a name under which writing would lose something, or is sure to fail.

    A file is replaced only if it is named as one of the kind being written, and is no battle.
    """
    from birdsaway.scenario.files import is_battle

    with _writing(path):
        if path.is_dir():
            raise refuse("This is a folder. Give a file's name.", file=str(path))
        if not path.parent.is_dir():
            raise refuse("Cannot write this file: there is no such folder.", file=str(path))
        if is_battle(path):
            raise refuse("This is a saved battle. Choose another name.", file=str(path))
        if path.is_file() and path.stat().st_size and path.resolve().suffix.lower() not in suffixes:
            kind = f", and is no {suffixes[0]} file" if suffixes else ""
            raise refuse(f"This already exists{kind}. Choose another name.", file=str(path))


def write_file(path: Path, contents: bytes | str | Iterable[str], *suffixes: str) -> None:
    """Write a file, replacing an existing one only if it has one of `suffixes`."""
    check_output(path, *suffixes)
    with _writing(path):
        replace_file(path, contents)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fault = Fault(f"Cannot write this file: {error.strerror}.", file=str(path))
        raise (DiskFull if is_disk_full(error) else BadInput)([fault]) from None


@dataclass(frozen=True)
class Pictures:
    """The files of --svg and --png, checked before any long work. False if there are none."""

    svg: Path | None
    png: Path | None

    def __post_init__(self) -> None:
        if self.svg and self.svg == self.png:
            raise refuse("Give --svg and --png a file each.")
        for file, suffix in ((self.svg, ".svg"), (self.png, ".png")):
            if file:
                check_output(file, suffix)

    def __bool__(self) -> bool:
        return bool(self.svg or self.png)

    def write(self, drawing: str) -> None:
        from birdsaway.render.drawing.svg import png

        if self.svg:
            write_file(self.svg, drawing, ".svg")
        if self.png:
            write_file(self.png, png(drawing), ".png")


def print_battle(story: "Story", as_json: bool, **more: object) -> None:
    """Print a battle as text or JSON. The keys of `more` are added to the JSON."""
    if as_json:
        from birdsaway.render.story.story_json import story_json

        sys.stdout.writelines(story_json(story, more))
    else:
        from birdsaway.render.story.text import print_story

        print_story(terminal(), story)


def write_map(story: "Story", pictures: Pictures) -> None:
    from birdsaway.render.map import report_svg
    from birdsaway.render.map.overview import Overview

    whole = Overview(story.so_far()["start"])
    for view in story.turns():
        whole.add(view)
    pictures.write(report_svg(whole.of(story.so_far())))
