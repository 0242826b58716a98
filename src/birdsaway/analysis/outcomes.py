"""The forecast's trial loop: a rehearsal fought over and over, with only its sums kept."""

from collections.abc import Callable
from math import inf
from typing import Final

from birdsaway.analysis.pool import Cancelled
from birdsaway.analysis.tally import DAMAGE_WORTH, ShipTally
from birdsaway.ruleset.rehearsal import Ending, Knowledge, Rehearsal, Stage

_SHIPS_A_UNIT: Final = 20
# The work between two looks at whether it is cancelled.
_SLICE: Final = 2000


def standing(known: Knowledge) -> dict[str, tuple[int, bool]]:
    """Each ship's damage now, as far as that counts, and whether it is disabled."""
    ships = known.view["ships"]
    return {s["name"]: (min(s["damage"], s["hull"]), s["disabled"]) for s in ships}


class Harm:
    """What the trials did to one ship, beyond what it began with."""

    def __init__(self) -> None:
        self.disabled = 0
        self.total = 0
        self.squares = 0
        # The earliest turn in which a trial that harmed it ended; 0 if none has.
        self.soonest = 0


class Outcomes:
    """`ships` is their `standing` at the start. Seeds run on from `first`."""

    def __init__(
        self,
        rehearsal: Rehearsal,
        stage: Stage,
        ships: dict[str, tuple[int, bool]],
        first: int,
        last_turn: int,
    ) -> None:
        self._rehearsal: Final = rehearsal
        self._stage: Final = stage
        self._ships: Final = ships
        self._first: Final = first
        self._last_turn: Final = last_turn
        self.trials = 0
        # Missiles times turns, more among many ships: time taken, the same on every machine.
        self.work = 0
        self.harm: Final[dict[str, Harm]] = {}
        self.endings: Final[dict[Ending, int]] = {}

    def reach(
        self, trials: int, cancelled: Callable[[], bool], most_work: float = inf
    ) -> "Outcomes":
        """Bring it up to so many trials, or until past that much work. It raises `Cancelled`."""
        next_look = self.work
        while self.trials < trials and self.work <= most_work:
            if self.work >= next_look:
                if cancelled():
                    raise Cancelled
                next_look = self.work + _SLICE
            self._fight(self._first + self.trials)
        return self

    def _fight(self, seed: int) -> None:
        fight = self._stage.fight(seed, self._last_turn)
        ships = fight.standing()
        for ship in ships:
            if ship.damage:
                self._count(ship.name, ship.damage, ship.disabled, fight.turn)
        endings = self._rehearsal.endings(fight)
        for ending in endings:
            self.endings[ending] = self.endings.get(ending, 0) + 1
        turns = max(1, fight.turn - self._rehearsal.turn)
        self.work += (len(endings) + 2) * turns * (1 + len(ships) // _SHIPS_A_UNIT)
        self.trials += 1

    def _count(self, name: str, damage: int, disabled: bool, turn: int) -> None:
        began, began_disabled = self._ships[name]
        if damage == began:
            return
        harm = self.harm.get(name)
        if harm is None:
            harm = self.harm[name] = Harm()
        harm.disabled += int(disabled and not began_disabled)
        harm.total += damage - began
        harm.squares += damage * damage - began * began
        harm.soonest = min(harm.soonest or turn, turn)

    def severity(self, name: str, hull: int) -> float:
        """A ship's chance to be disabled, and a little for its damage to tell equals apart."""
        harm = self.harm.get(name)
        return (harm.disabled + DAMAGE_WORTH * harm.total / hull) / self.trials if harm else 0.0

    def of(self, ship: str) -> ShipTally:
        """As the trials left it, with the damage that it began with."""
        damage, disabled = self._ships[ship]
        harm, trials = self.harm.get(ship) or Harm(), self.trials
        return ShipTally(
            trials,
            trials * int(disabled) + harm.disabled,
            trials * damage + harm.total,
            trials * damage * damage + harm.squares,
            sum(self.endings.values()),
        )
