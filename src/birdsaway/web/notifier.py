"""Wakes those who wait for live updates when a battle may have changed."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Notifier:
    """Any thread may notify. It carries no news: each listener looks at its own seat."""

    def __init__(self) -> None:
        self.closed = False
        self._listeners: dict[asyncio.Event, asyncio.AbstractEventLoop] = {}

    @contextmanager
    def listen(self) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        self._listeners[changed] = asyncio.get_running_loop()
        try:
            yield changed
        finally:
            del self._listeners[changed]

    def notify(self) -> None:
        for changed, loop in self._listeners.copy().items():
            loop.call_soon_threadsafe(changed.set)

    def close(self) -> None:
        """End every wait, so that the server can stop."""
        self.closed = True
        self.notify()
