"""The `birdsaway` command."""

import atexit
import gc
import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from pkgutil import resolve_name
from typing import Annotated

import typer

from birdsaway.cli.shared import print_json
from birdsaway.core.faults import BadInput, DiskFull, Fault, escaped

# Each command's function, or its group of commands, in the order that --help lists them.
_COMMANDS = {
    "serve": "serve:serve",
    "run": "run:run",
    "check": "run:check",
    "scenarios": "run:scenarios",
    "rules": "rules:rules",
    "print": "print:print_aids",
    "after-action": "print:show_after_action",
    "new": "play.setup:new",
    "orders": "play.orders:orders",
    "move": "play.orders:move",
    "turn": "play.turns:turn",
    "choose": "play.turns:choose",
    "show": "play.reports:show",
    "undo": "play.turns:undo",
    "edit": "play.turns:edit",
    "end": "play.turns:end",
    "settings": "play.setup:settings",
    "export": "play.reports:export",
    "forecast": "plan:forecast",
    "advise": "plan:advise",
    "simulate": "simulate:simulate",
    "plan": "plan:plan",
    "design": "design:group",
    "odds": "odds:group",
}


def _show_version(asked: bool) -> None:
    if asked:
        from birdsaway.api.version import compiled, version

        typer.echo(f"birdsaway {version()} ({'compiled' if compiled() else 'interpreted'} engine)")
        raise typer.Exit


def _start(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A referee's table for missile combat in Traveller: The New Era and YAGS.

    With no command, it opens the table in your browser.
    """
    if context.invoked_subcommand is None:
        from birdsaway.cli.serve import serve

        serve()


def build(command: str = "") -> typer.Typer:
    """Build the app, loading only `command` if that is a known one, for a quick start."""
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
    )
    app.callback(invoke_without_command=True)(_start)
    for name in [command] if command in _COMMANDS else _COMMANDS:
        found = resolve_name(f"birdsaway.cli.{_COMMANDS[name]}")
        if isinstance(found, typer.Typer):
            app.add_typer(found, name=name)
        else:
            app.command(name)(found)
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    # Views are many small objects and no cycles: the usual sweeps take a third of a large job.
    gc.set_threshold(100_000)
    # Nor is there any call for a last sweep, on the way out.
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe would otherwise use a code page that lacks most names.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            _run(arguments)
        finally:
            sys.stdout.flush()
    except MemoryError:
        sys.exit("The computer ran out of memory. Try fewer missiles or turns, or no map.")
    except OSError as error:
        # Else Python would try again, on its way out, to write what is left.
        with suppress(OSError):
            sys.stdout.close()
        sys.exit(1 if isinstance(error, BrokenPipeError) else escaped(f"Stopped: {error}"))


def _run(arguments: Sequence[str]) -> None:
    try:
        build(arguments[0] if arguments else "")(arguments, prog_name="birdsaway")
    except BadInput as refused:
        _report_faults(arguments, refused.faults)
        typer.echo(str(refused), err=True)
        sys.exit(1 if isinstance(refused, DiskFull) else 2)
    except SystemExit as stop:
        # Typer has already said what is wrong with the options, but only in words.
        if stop.code == 2 and (misuse := getattr(stop.__context__, "format_message", None)):
            _report_faults(arguments, [Fault(misuse())])
        raise


def _report_faults(arguments: Sequence[str], faults: Sequence[Fault]) -> None:
    if "--json" in arguments:
        print_json({"ok": False, "faults": [fault.as_json() for fault in faults]})
