"""The forecast's trial loop: a rehearsal fought over and over, with only its sums kept."""

from typing import Final

from birdsaway.analysis.tally import DAMAGE_WORTH, Tally
from birdsaway.ruleset.rehearsal import Ending, Knowledge, Rehearsal, Stage

_SHIPS_A_UNIT: Final = 20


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

    def fight(self, count: int, work: int) -> None:
        """So many more trials, or fewer if they come to more than that much work."""
        most = self.work + work
        for seed in range(self._first + self.trials, self._first + self.trials + count):
            fight = self._stage.fight(seed, self._last_turn)
            ships = fight.standing()
            for name, _, damage, disabled in ships:
                if damage:
                    self._count(name, damage, disabled, fight.turn)
            endings = self._rehearsal.endings(fight)
            for ending in endings:
                self.endings[ending] = self.endings.get(ending, 0) + 1
            turns = max(1, fight.turn - self._rehearsal.turn)
            self.work += (len(endings) + 2) * turns * (1 + len(ships) // _SHIPS_A_UNIT)
            self.trials += 1
            if self.work >= most:
                return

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

    def tally(self, names: list[str]) -> Tally:
        """Those ships as the trials left them, with the damage that they began with."""
        tally = Tally(self.trials)
        for (fate, _), count in self.endings.items():
            tally.fates[fate] += count
        for name in names:
            damage, disabled = self._ships[name]
            harm = self.harm.get(name) or Harm()
            tally.disabled[name] = self.trials * int(disabled) + harm.disabled
            tally.damage[name] = self.trials * damage + harm.total
            tally.damage_squares[name] = self.trials * damage * damage + harm.squares
        return tally
