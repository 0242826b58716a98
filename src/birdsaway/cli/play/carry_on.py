"""`export BATTLE FILE.toml`: the next scenario."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from birdsaway.cli.play.shared import say
from birdsaway.cli.shared import print_json, write_file

if TYPE_CHECKING:
    from birdsaway.play.battle import Battle

SUFFIX = ".toml"


def is_wanted(file: Path | None, format: str | None) -> bool:
    if format is None:
        return file is not None and file.suffix.lower() == SUFFIX
    return format.strip().lower() == "toml"


def write_next(battle: "Battle", seat: str, file: Path | None, as_json: bool) -> None:
    from birdsaway.play.reports.carry_on import next_toml

    text = next_toml(battle, seat)
    if file:
        # A scenario is typed by hand, so one that exists is never replaced.
        write_file(file, text)
    if as_json:
        print_json({"file": file and str(file), "toml": text})
    elif file:
        say(f"Wrote {file}, a scenario that starts where the battle stands, with every secret.")
    else:
        sys.stdout.write(text)
