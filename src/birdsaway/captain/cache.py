"""Sums that a captain would otherwise do again in every turn of every trial."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from birdsaway.core.data import Json

T = TypeVar("T")
REMEMBERED = 4096


class _Same:
    """Tables as a cache's key. They never change, so being the same object is enough."""

    def __init__(self, tables: Json) -> None:
        self.tables = tables

    def __hash__(self) -> int:
        return id(self.tables)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.tables is self.tables


def per_tables(make: Callable[[Json], T]) -> Callable[[Json], T]:
    """`make`, called once for each of the last few sets of tables."""
    made = lru_cache(maxsize=16)(lambda key: make(key.tables))
    return lambda tables: made(_Same(tables))


class Memo(dict[str, T]):
    """Answers by the `repr` of their question, all forgotten when there are too many."""

    def recall(self, work: Callable[..., T], *question: object) -> T:
        key = repr(question)
        try:
            return self[key]
        except KeyError:
            if len(self) >= REMEMBERED:
                self.clear()
            answer = self[key] = work(*question)
            return answer
