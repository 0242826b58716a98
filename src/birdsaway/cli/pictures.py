"""`--svg` and `--png`: one drawing, written as either or both."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from birdsaway.cli.shared import check_output, write_file
from birdsaway.core.faults import refuse

PngOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The same as --svg, as a picture for a chat.")
]


@dataclass(frozen=True)
class Pictures:
    """The pictures asked for; false if none is. A bad name is refused before any long work."""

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
        from birdsaway.render.drawing.png import png

        if self.svg:
            write_file(self.svg, drawing, ".svg")
        if self.png:
            write_file(self.png, png(drawing), ".png")
