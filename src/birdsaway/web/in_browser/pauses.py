"""Long work shares the only thread, by pausing for other requests."""

import asyncio
from time import monotonic

from pyodide.ffi import can_run_sync, run_sync

PAUSE_SECONDS = 0.005
# Requests come in runs, as when a turn is played and then read.
_LULL_SECONDS = 0.05
# Compiled work offers to pause every millisecond, and would spend most of its time waiting.
_WORK_SECONDS = 0.05

_last_request = 0.0
_last_pause = 0.0


def note_request() -> None:
    """Record that a request has just come, or just been answered."""
    global _last_request
    _last_request = monotonic()


def give_way() -> bool:
    """Wait for a lull. A browser that cannot pause WebAssembly gives False at once."""
    global _last_pause
    if not can_run_sync():
        return False
    if _last_request < _last_pause and monotonic() < _last_pause + _WORK_SECONDS:
        return True
    run_sync(asyncio.sleep(PAUSE_SECONDS))
    while monotonic() < _last_request + _LULL_SECONDS:
        run_sync(asyncio.sleep(PAUSE_SECONDS))
    _last_pause = monotonic()
    return True
