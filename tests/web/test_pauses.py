"""How long work shares a browser's only thread."""

import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

from birdsaway.web import in_browser


def test_work_that_often_offers_to_pause_spends_little_time_paused(monkeypatch):
    clock = SimpleNamespace(now=1.0, pauses=[])

    def run_sync(sleeping):
        sleeping.close()
        clock.now += pauses["PAUSE_SECONDS"]
        clock.pauses.append(clock.now)

    pyodide = SimpleNamespace(can_run_sync=lambda: True, run_sync=run_sync)
    monkeypatch.setitem(sys.modules, "pyodide.ffi", pyodide)
    with monkeypatch.context() as patch:
        patch.setattr("time.monotonic", lambda: clock.now)
        pauses = runpy.run_path(str(Path(in_browser.__file__).with_name("pauses.py")))

    for _ in range(1000):
        clock.now += 0.001
        assert pauses["give_way"]()
    # A second's work is paused often enough to answer a click, and is slowed by about a tenth.
    assert 15 <= len(clock.pauses) <= 25
