"""What a kind of missile does to a ship, boiled down to the figures that a captain weighs."""

from math import sqrt
from typing import Final, NamedTuple

# A hit that sand stops still counts for this share of one, as it uses up a canister.
_WEARING: Final = 0.25


class Lethality:
    """How well one kind of missile does against one ship.

    The defence has `stopped` so many in a turn. Each of the rest `lands` with some chance, and then
    does `damage` on average. A `nuisance` only counts as doing so.
    """

    def __init__(self, stopped: float, lands: float, damage: float, nuisance: bool) -> None:
        self.stopped: Final = stopped
        self.lands: Final = lands
        self.damage: Final = damage
        self.nuisance: Final = nuisance

    def share(self, left: int) -> float:
        """Return the share of the hull `left` that one missile takes, once past the defence."""
        return self.lands * min(1.0, self.damage / left)

    def needed(self, left: int) -> float:
        return on_a_good_day(self.stopped) + 1.0 / self.share(left)


def on_a_good_day(stopped: float) -> float:
    """Return how many missiles a defence stops with some luck, given its average."""
    return stopped + sqrt(stopped) / 2.0


class Gunnery(NamedTuple):
    """How well one battery does against one ship."""

    # Its average damage in a turn, from the range `station`.
    harm: float
    station: float
    # It is worth firing out to `near`, and can do no harm beyond `far`.
    near: float
    far: float


def through_sand(shots: int, chance: float, harm: float, sanded: list[float]) -> float:
    """Return what a battery does in a turn on average, if each hit does `harm` but for sand.

    `sanded` has what a hit does against each loaded sandcaster, in the order that they fire.
    """
    total = float(shots) * chance * harm
    # The chance of each number of hits, up to one for each caster.
    exactly = [1.0] + [0.0] * len(sanded)
    for _ in range(shots):
        for hits in range(len(sanded), -1, -1):
            exactly[hits] = exactly[hits] * (1.0 - chance) + (
                exactly[hits - 1] * chance if hits else 0.0
            )
    more = 1.0
    for nth, left in enumerate(sanded):
        more -= exactly[nth]
        total -= more * (harm - max(left, harm * _WEARING))
    return total
