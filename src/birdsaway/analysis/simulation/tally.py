"""Running totals over trials, in the same small space however many there are."""

from collections import Counter
from dataclasses import dataclass, field

from birdsaway.core.fight import MissileEnd
from birdsaway.core.standing import ShipStatus

# The typical trial is picked from this many, as the averages are not known until the end.
SAMPLES = 100
# Beside disabling a ship, its damage counts for something, to tell apart tries that never disable.
DAMAGE_WORTH = 0.25

# A trial's seed, and how its ships ended.
Ending = tuple[int, list[ShipStatus]]


def bloodshed(ending: Ending) -> tuple[int, int]:
    """Return the ships disabled, and the damage in all."""
    ships = ending[1]
    return sum(ship.disabled for ship in ships), sum(ship.damage for ship in ships)


@dataclass
class Tally:
    """Ships are counted by their ids, and damage includes what they began with."""

    trials: int = 0
    disabled: Counter[str] = field(default_factory=Counter)
    damage: Counter[str] = field(default_factory=Counter)
    damage_squares: Counter[str] = field(default_factory=Counter)
    endings: Counter[MissileEnd] = field(default_factory=Counter)
    # The turns played; and the same, each counted once for every missile in its trial.
    turns: int = 0
    missile_turns: int = 0
    # The rest is kept only where battles are judged. A draw is a win for None.
    wins: Counter[str | None] = field(default_factory=Counter)
    fate_squares: Counter[str] = field(default_factory=Counter)
    samples: list[Ending] = field(default_factory=list)
    # The mildest trial and the bloodiest.
    extremes: list[Ending] = field(default_factory=list)

    @property
    def fates(self) -> Counter[str]:
        fates: Counter[str] = Counter()
        for (fate, _), count in self.endings.items():
            fates[fate] += count
        return fates

    def severity(self, ship: str, hull: int) -> float:
        """Return a ship's chance to be disabled, plus a little for its damage."""
        return (self.disabled[ship] + DAMAGE_WORTH * self.damage[ship] / (hull or 1)) / self.trials

    def add(self, later: "Tally") -> "Tally":
        """Take in the trials that come next. A tie goes to the earlier trial."""
        self.trials += later.trials
        self.disabled.update(later.disabled)
        self.damage.update(later.damage)
        self.damage_squares.update(later.damage_squares)
        self.endings.update(later.endings)
        self.turns += later.turns
        self.missile_turns += later.missile_turns
        if later.samples:
            self.wins.update(later.wins)
            self.fate_squares.update(later.fate_squares)
            self.samples += later.samples[: SAMPLES - len(self.samples)]
            extremes = self.extremes + later.extremes
            self.extremes = [min(extremes, key=bloodshed), max(extremes, key=bloodshed)]
        return self
