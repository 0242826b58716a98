"""CPU time, which other work on the machine hardly changes."""

import resource
import time
from collections.abc import Callable


def _spent() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def cpu_seconds(job: Callable[[], object]) -> float:
    """Of this process, and of any that the job starts."""
    began = _spent()
    job()
    return _spent() - began
