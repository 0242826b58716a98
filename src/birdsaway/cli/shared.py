"""Arguments and output that the commands share. Nothing heavy is imported here."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from birdsaway.core.faults import refuse

if TYPE_CHECKING:
    from rich.console import Console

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
        metavar="SIDE", help="The computer plays this side; SIDE=reckless for an easy opponent."
    ),
]
HouseRulesOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Apply this house-rules file.")
]


def print_json(document: object) -> None:
    sys.stdout.write(encoded(document) + "\n")


def encoded(document: object) -> str:
    return json.dumps(document, allow_nan=False)


def terminal(stderr: bool = False) -> "Console":
    """A console that reads no markup, so that names stay text."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False, stderr=stderr)


def write_file(path: Path, text: str) -> None:
    """Write a picture or an export, but never over a scenario or a saved battle."""
    try:
        if path.is_file():
            with path.open("rb") as old:
                if path.suffix.lower() == ".toml" or old.read(6) == b"SQLite":
                    message = "This is a scenario, orders or a battle. Choose another name."
                    raise refuse(message, file=str(path))
        path.write_text(text, encoding="utf-8", newline="")
    except OSError as error:
        raise refuse(f"Cannot write this file: {error.strerror}.", file=str(path)) from None
