"""A child process of a `Crew`: it runs the calls that arrive on its input until that closes."""

import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress


def serve() -> None:
    # Ctrl-C is the parent's to handle, and a stray print must not get among the answers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    calls, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    # Loaded now, while the parent is still reading its scenario.
    import birdsaway.analysis.trials  # noqa: F401

    with suppress(EOFError, BrokenPipeError), answers:
        while True:
            pickle.dump(_answer(pickle.load(calls)), answers)
            answers.flush()


def _answer(call: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return call(), None
    except Exception as error:
        return None, error
