"""Inside a worker process: it runs the calls that arrive on its input until that closes.

Only the thread that runs the calls ever reads the input. On Windows, importing NumPy hangs while
another thread waits on it.
"""

import gc
import os
import pickle
import sys
from enum import Enum, auto
from typing import Any


class Message(Enum):
    RESULT = auto()
    ERROR = auto()
    QUESTION = auto()


def serve() -> None:
    # A stray print must not get among the answers.
    sys.stdout = sys.stderr
    # Battles are many small objects that soon go: frequent sweeps would find nothing.
    gc.set_threshold(100_000)
    # Loaded now, while the parent is still reading its scenario.
    import birdsaway.analysis.simulation.trials  # noqa: F401

    while True:
        try:
            result = _receive()()
        except Exception as error:
            _send(Message.ERROR, error)
        else:
            _send(Message.RESULT, result)


def ask_parent(question: object) -> Any:
    """Ask the parent process a question from a worker, and return the reply from `Worker.run`."""
    _send(Message.QUESTION, question)
    return _receive()


def _send(kind: Message, value: object) -> None:
    assert sys.__stdout__
    try:
        sys.__stdout__.buffer.write(pickle.dumps((kind, value)))
        sys.__stdout__.buffer.flush()
    except OSError:
        # The parent has gone. An ordinary exit would complain of the unsent output.
        os._exit(0)


def _receive() -> Any:
    try:
        return pickle.load(sys.stdin.buffer)
    except (EOFError, pickle.UnpicklingError):
        os._exit(0)
