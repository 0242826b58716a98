"""`export BATTLE FILE.toml`: the next scenario."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from birdsaway.cli.play.shared import say
from birdsaway.cli.shared import print_json, write_file

if TYPE_CHECKING:
    from birdsaway.play.battle import Battle
    from birdsaway.play.reports.carry_on import CarryOver

SUFFIX = ".toml"


def is_wanted(file: Path | None, format: str | None) -> bool:
    if format is None:
        return file is not None and file.suffix.lower() == SUFFIX
    return format.strip().lower() == "toml"


def write_next(
    battle: "Battle", seat: str, file: Path | None, bring: list[str], sequel: bool, as_json: bool
) -> None:
    from birdsaway.play.reports.carry_on import carry_over, check_referee

    check_referee(battle, seat)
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
