"""Things too close to tell apart at the map's scale."""

from collections.abc import Iterable
from typing import TypeVar

from birdsaway.core.data import XY

Thing = TypeVar("Thing")

_AROUND = [(across, down) for across in (0, -1, 1) for down in (0, -1, 1)]


def stacked(things: Iterable[tuple[XY, Thing]], within: float) -> list[tuple[XY, list[Thing]]]:
    """Group things into stacks. Each joins an earlier stack `within` so many pixels each way."""
    stacks: dict[tuple[float, float], tuple[XY, list[Thing]]] = {}
    for (x, y), thing in things:
        column, row = x // within, y // within
        for across, down in _AROUND:
            near = stacks.get((column + across, row + down))
            if near and abs(near[0][0] - x) <= within and abs(near[0][1] - y) <= within:
                near[1].append(thing)
                break
        else:
            stacks[column, row] = (x, y), [thing]
    return list(stacks.values())
