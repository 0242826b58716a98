"""`simulate`, and what it shares with `plan`: workers, a progress bar and Ctrl-C."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Annotated, TypedDict

import typer

from birdsaway.cli.shared import (
    CaptainOption,
    JsonOption,
    Pictures,
    PngOption,
    check_output,
    command_line,
    print_json,
    terminal,
    write_file,
)
from birdsaway.core.faults import refuse
from birdsaway.scenario.files import is_battle

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from birdsaway.analysis.estimates import Sweep

SeedOption = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed gives the same answer.")
]
JobsOption = Annotated[
    int | None, typer.Option(metavar="N", help="Processes to use.  [default: one a core]")
]
# What a shell reports of a program that Ctrl-C ended.
_INTERRUPTED = 130
_VARY = """Repeat for each value: "Warden.armour=20,40,60", "Stalker.tl=11..14",
"Warden.turn 2.evade=0..2", "house_rules.packages.12.attack=8..14:2"."""


class Running(TypedDict):
    """The keywords that `simulate`, `sweep` and `plan` share."""

    seed: int | None
    captains: list[str]
    jobs: int | None
    executor: "Executor"
    progress: Callable[[int, int], None] | None
    cancel: Event


def simulate(
    scenario: Annotated[
        str,
        typer.Argument(metavar="SCENARIO", help="A scenario's file or name, or a saved battle."),
    ],
    trials: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Battles to fight.  [default: 10,000, or fewer if each is slow]"
        ),
    ] = None,
    precision: Annotated[
        float | None,
        typer.Option(metavar="P", help="Go on until every chance is this sure: 0.01 is ±1 point."),
    ] = None,
    vary: Annotated[str | None, typer.Option(metavar="NAME=VALUES", help=_VARY)] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the sweep here.")] = None,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Plot the sweep here.")] = None,
    png: PngOption = None,
    captain: CaptainOption = None,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Fight a scenario, or the rest of a battle, many times, and give the chances."""
    saved = is_battle(Path(scenario))
    if saved and vary is not None:
        raise refuse("--vary is for a scenario, and this is a saved battle.")
    if (csv or svg or png) and vary is None:
        raise refuse("--csv, --svg and --png show a sweep. Say what to sweep with --vary.")
    if csv and csv in (svg, png):
        raise refuse(f"Give --csv and {'--svg' if csv == svg else '--png'} a file each.")
    if csv:
        check_output(csv, ".csv")
    pictures = Pictures(svg, png)
    with running(seed, captain, jobs) as shared:
        from birdsaway.api import simulation

        if vary is None:
            answer = simulation.simulate(scenario, trials=trials, precision=precision, **shared)
        else:
            sweep = simulation.sweep(scenario, vary, trials=trials, precision=precision, **shared)
    if vary is not None:
        _show_sweep(sweep, csv, pictures, as_json)
    elif as_json:
        print_json(answer)
    else:
        from birdsaway.render.figures.simulation import print_simulation

        print_simulation(terminal(), answer, None if saved else _replay(scenario, captain or []))
    if (answer if vary is None else sweep)["stopped"]:
        raise typer.Exit(_INTERRUPTED)


def _show_sweep(sweep: "Sweep", csv: Path | None, pictures: Pictures, as_json: bool) -> None:
    from birdsaway.render.figures.simulation import print_sweep
    from birdsaway.render.figures.sweep import sweep_csv, sweep_svg

    # The table comes first, so that a file that cannot be written does not lose the work.
    if not as_json:
        print_sweep(terminal(), sweep)
    if csv:
        write_file(csv, sweep_csv(sweep), ".csv")
    if pictures:
        pictures.write(sweep_svg(sweep))
    if as_json:
        print_json(sweep)


def _replay(scenario: str, captains: list[str]) -> str:
    flags = (part for captain in captains for part in ("--captain", captain))
    return command_line(["birdsaway", "run", scenario, *flags])


@contextmanager
def running(seed: int | None, captains: list[str] | None, jobs: int | None) -> Iterator[Running]:
    """Provide workers, a progress bar and Ctrl-C. Workers load while the scenario is read."""
    from birdsaway.analysis.simulation.pool import Cancelled, open_pool

    cancel = Event()

    def stop(*_: object) -> None:
        cancel.set()
        # A second Ctrl-C does not wait for a report.
        signal.signal(signal.SIGINT, usual)

    usual = signal.signal(signal.SIGINT, stop)
    try:
        with open_pool(jobs) as executor, _bar() as progress:
            yield Running(
                seed=seed,
                captains=captains or [],
                jobs=jobs,
                executor=executor,
                progress=progress,
                cancel=cancel,
            )
    except Cancelled:
        typer.echo("Stopped, with nothing yet to report.", err=True)
        raise typer.Exit(_INTERRUPTED) from None
    finally:
        signal.signal(signal.SIGINT, usual)


@contextmanager
def _bar() -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), "{task.completed:,} battles", TimeRemainingColumn(), "Ctrl-C stops")
    with Progress(*columns, console=terminal(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
