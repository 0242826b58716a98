"""Arguments and output that the commands share. Nothing heavy is imported here."""

import json
import re
import shlex
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from birdsaway.core.faults import BadInput, DiskFull, Fault, escaped, is_disk_full, refuse
from birdsaway.core.output import replace_file

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

_BARE = re.compile(r"[\w./:\\-]+")

ScenarioArgument = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="A scenario file, or a built-in scenario's name.")
]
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


def print_json(document: object) -> None:
    sys.stdout.write(encoded(document) + "\n")


def encoded(document: object) -> str:
    return json.dumps(document, allow_nan=False)


def terminal(stderr: bool = False) -> "Console":
    """Return a console that reads no markup and passes no escape codes, so that names stay text."""
    from rich.console import Console

    class Plain(Console):
        def render_str(self, text: str, **how: Any) -> "Text":
            return super().render_str("\n".join(map(escaped, text.split("\n"))), **how)

    return Plain(markup=False, emoji=False, highlight=False, stderr=stderr)


def deliver(text: str, output: Path | None) -> None:
    """Print a file's text, or write it under a name that is not taken."""
    if output is None:
        sys.stdout.write(text)
    else:
        write_file(output, text)
        typer.echo(escaped(f"Wrote {output}."))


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
