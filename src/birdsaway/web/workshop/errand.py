"""The process that does one long job, so that the table's own is never busy with it.

It reads one line of JSON, and writes a line for each piece of news. Closing its input cancels it,
so it cannot outlive the table.
"""

import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from birdsaway.analysis.crew import Cancelled, how_many
from birdsaway.api.simulation import plan, simulate, sweep
from birdsaway.core.data import Json
from birdsaway.core.faults import BadInput, Fault
from birdsaway.core.scenario import Scenario
from birdsaway.render.chart import sweep_svg
from birdsaway.render.simulation_csv import sweep_csv


def _drawn_sweep(scenario: Scenario, **settings: Any) -> Json:
    swept = sweep(scenario, **settings)
    return {**swept, "svg": sweep_svg(swept), "csv": sweep_csv(swept)}


_WORK: dict[str, Callable[..., Any]] = {"simulate": simulate, "sweep": _drawn_sweep, "plan": plan}


def _placed(fault: Fault) -> Fault:
    """A sweep names the value that makes a scenario unsound where a file's name would be."""
    return (
        Fault(f"With {fault.file}: {fault.message}", ("vary",), fault.rule) if fault.file else fault
    )


def _tell(**news: Any) -> None:
    print(json.dumps(news), flush=True)


def main() -> None:
    asked, cancel = json.loads(sys.stdin.buffer.readline()), Event()

    def await_cancel() -> None:
        # Not through sys.stdin, whose lock would hold up the interpreter's exit.
        os.read(sys.stdin.fileno(), 1)
        cancel.set()

    Thread(target=await_cancel, daemon=True).start()
    try:
        result = _WORK[asked["work"]](
            Scenario(**asked["scenario"]),
            **asked["settings"],
            # One core is left for play.
            jobs=max(how_many(None) - 1, 1),
            progress=lambda done, total: _tell(done=done, total=total),
            cancel=cancel,
        )
        _tell(state="stopped" if result.get("stopped") else "done", result=result)
    except Cancelled:
        _tell(state="stopped")
    except BadInput as refused:
        _tell(state="refused", faults=[_placed(fault).as_json() for fault in refused.faults[:3]])


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        main()
