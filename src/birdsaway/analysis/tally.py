"""Running totals over trials, in the same small space however many there are."""

from collections import Counter
from dataclasses import dataclass, field
from operator import add
from typing import NamedTuple

from birdsaway.core.standing import ShipStatus

# The typical trial is picked from this many, as the averages are not known until the end.
SAMPLES = 100
# Beside disabling a ship: it counts for something, to tell apart tries that never disable.
DAMAGE_WORTH = 0.25

# A trial's seed, and how its ships ended.
Ending = tuple[int, list[ShipStatus]]


def severity(ships: list[ShipStatus]) -> tuple[int, int]:
    """Ships disabled, then damage in all."""
    return sum(ship.disabled for ship in ships), sum(ship.damage for ship in ships)


class ShipTally(NamedTuple):
    """How the trials ended for one ship, and how many missiles flew in them."""

    trials: int = 0
    disabled: int = 0
    damage: int = 0
    damage_squares: int = 0
    missiles: int = 0

    def plus(self, other: "ShipTally") -> "ShipTally":
        return ShipTally(*map(add, self, other))


@dataclass
class Tally:
    """Ships and sides are counted by name; a draw is a win for None."""

    trials: int = 0
    disabled: Counter[str] = field(default_factory=Counter)
    damage: Counter[str] = field(default_factory=Counter)
    damage_squares: Counter[str] = field(default_factory=Counter)
    fates: Counter[str] = field(default_factory=Counter)
    fate_squares: Counter[str] = field(default_factory=Counter)
    wins: Counter[str | None] = field(default_factory=Counter)
    samples: list[Ending] = field(default_factory=list)
    # The mildest trial and the bloodiest.
    extremes: list[Ending] = field(default_factory=list)

    def of(self, ship: str) -> ShipTally:
        harm = self.disabled[ship], self.damage[ship], self.damage_squares[ship]
        return ShipTally(self.trials, *harm, self.fates.total())

    def add(self, later: "Tally") -> None:
        """Take in the trials that come next. A tie goes to the earlier trial."""
        self.trials += later.trials
        self.disabled.update(later.disabled)
        self.damage.update(later.damage)
        self.damage_squares.update(later.damage_squares)
        self.fates.update(later.fates)
        self.fate_squares.update(later.fate_squares)
        self.wins.update(later.wins)
        self.samples += later.samples[: SAMPLES - len(self.samples)]
        extremes = self.extremes + later.extremes
        if extremes:
            self.extremes = [pick(extremes, key=lambda e: severity(e[1])) for pick in (min, max)]
