"""Sums that a captain would otherwise do again in every turn of every trial."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from birdsaway.core.sheets import TablesT

T = TypeVar("T")
_MOST_ANSWERS = 4096


class _ByIdentity:
    """Tables as a cache's key. They never change, so being the same object is enough."""

    def __init__(self, tables: object) -> None:
        self.tables = tables

    def __hash__(self) -> int:
        return id(self.tables)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.tables is self.tables


def per_tables(make: Callable[[TablesT], T]) -> Callable[[TablesT], T]:
    """`make`, called once for each of the last few sets of tables."""
    made = lru_cache(maxsize=16)(lambda key: make(key.tables))
    return lambda tables: made(_ByIdentity(tables))


class Memo(dict[str, T]):
    """Answers by the `repr` of their question, all forgotten when there are too many."""

    def recall(self, question: object, work: Callable[[], T]) -> T:
        """`question` must hold all that the answer depends on."""
        key = repr(question)
        if key not in self:
            if len(self) >= _MOST_ANSWERS:
                self.clear()
            self[key] = work()
        return self[key]
