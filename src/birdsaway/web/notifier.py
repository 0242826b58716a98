"""Wakes the live streams when a battle may have changed."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Notifier:
    """Rung from any thread. It carries no news: each listener looks at its own seat."""

    def __init__(self) -> None:
        self.closed = False
        self._listeners: dict[asyncio.Event, asyncio.AbstractEventLoop] = {}

    @contextmanager
    def listen(self) -> Iterator[asyncio.Event]:
        rung = asyncio.Event()
        self._listeners[rung] = asyncio.get_running_loop()
        try:
            yield rung
        finally:
            del self._listeners[rung]

    def ring(self) -> None:
        for rung, loop in self._listeners.copy().items():
            loop.call_soon_threadsafe(rung.set)

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self.closed = True
        self.ring()
