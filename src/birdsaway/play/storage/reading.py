"""Many reads of a battle file for the price of one, all of the same moment."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from birdsaway.play.storage.file import transaction
from birdsaway.play.storage.records import Records

_open: ContextVar[tuple[Path, Records] | None] = ContextVar("open", default=None)


@contextmanager
def reading(path: Path) -> Iterator[Records]:
    """Open a battle file for reading, or join the reading that is already open.

    Writers wait until the outermost reading ends.
    """
    if (outer := _open.get()) and outer[0] == path:
        yield outer[1]
        return
    with transaction(path, write=False) as store:
        records = Records(store)
        before = _open.set((path, records))
        try:
            yield records
        finally:
            _open.reset(before)
