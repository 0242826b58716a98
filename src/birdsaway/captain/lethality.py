"""What a kind of missile does to a ship, boiled down to the figures that a captain weighs."""

from math import sqrt
from typing import Final


class Lethality:
    """So many are `stopped` by the defence in a turn. Each of the rest `lands` with some chance,
    and then does `damage` on average. A `nuisance` only counts as doing so."""

    def __init__(self, stopped: float, lands: float, damage: float, nuisance: bool) -> None:
        self.stopped: Final = stopped
        self.lands: Final = lands
        self.damage: Final = damage
        self.nuisance: Final = nuisance

    def share(self, left: int) -> float:
        """How much of the hull that is `left` one takes, once past the defence."""
        return self.lands * min(1.0, self.damage / left)

    def needed(self, left: int) -> float:
        return on_a_good_day(self.stopped) + 1.0 / self.share(left)


def on_a_good_day(stopped: float) -> float:
    """What a defence stops on a good day."""
    return stopped + sqrt(stopped) / 2.0


class Gunnery:
    """A battery against a ship: the damage that it does in a turn from its `station`, on average.

    It is worth firing out to `near`, and can do no harm beyond `far`.
    """

    def __init__(self, harm: float, station: float, near: float, far: float) -> None:
        self.harm: Final = harm
        self.station: Final = station
        self.near: Final = near
        self.far: Final = far
