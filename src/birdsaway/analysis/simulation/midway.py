"""A battle in progress, as a simulation takes it up."""

from typing import NamedTuple

from birdsaway.core.data import Json
from birdsaway.core.sheets import OrderSheet


class Midway(NamedTuple):
    """The true state, and by side any orders that have been handed in for the coming turn."""

    state: Json
    given: dict[str, list[OrderSheet]]
