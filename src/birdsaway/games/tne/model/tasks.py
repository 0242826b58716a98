"""T1 and T11: tasks, and how range sets their difficulty."""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.dice import Dice, Why
from birdsaway.core.pieces import Piece
from birdsaway.games.tne.schema.tables import Tables
from birdsaway.games.tne.schema.values import DIFFICULTIES, DifficultyName

# A level is a place in this list. Higher levels are past Impossible.
EASY: Final = 0
AVERAGE: Final = 1
IMPOSSIBLE: Final = 4
# So far past Impossible that no modifier brings it back.
OUT_OF_RANGE: Final = 1000

SUCCESS: Final = 0
FAILURE: Final = 1
CATASTROPHE: Final = 2

_THOUSANDTHS: Final = 1000
# A fraction of a hex times a band may fall just short of the whole number that it stands for.
_SLACK: Final = 1e-9


def level_of(difficulty: DifficultyName) -> i64:
    return DIFFICULTIES.index(difficulty)


class Tasks:
    def __init__(self, tables: Tables) -> None:
        self.die: Final[i64] = tables["tasks"]["die"]
        self.catastrophe: Final[i64] = tables["tasks"]["catastrophe"]
        self._scales: Final[list[int]] = [
            round(tables["difficulties"][name] * _THOUSANDTHS) for name in DIFFICULTIES
        ]
        self._average: Final[float] = float(tables["bands"]["average"])
        self._difficult: Final[float] = float(tables["bands"]["difficult"])
        self._formidable: Final[float] = float(tables["bands"]["formidable"])
        self._impossible: Final[float] = float(tables["bands"]["impossible"])
        # Sensor range is this many times the short range.
        self.outer: Final[i64] = tables["bands"]["impossible"]

    def target(self, asset: i64, level: i64) -> i64:
        """Return the number to roll at or under, up to Impossible. Nothing is below Easy."""
        scale: i64 = self._scales[level if level > EASY else EASY]
        return asset * scale // _THOUSANDTHS

    def outcome(self, asset: i64, level: i64, roll: i64) -> i64:
        """T1: judge a roll. 1 always succeeds and 20 always fails; past Impossible all fail."""
        if level > IMPOSSIBLE:
            return FAILURE
        target = self.target(asset, level)
        if roll == 1 or (roll <= target and roll != self.die):
            return SUCCESS
        return CATASTROPHE if roll - target >= self.catastrophe else FAILURE

    def succeeds(self, asset: i64, level: i64, roll: i64) -> bool:
        return self.outcome(asset, level, roll) == SUCCESS

    def chances(self, asset: i64, level: i64) -> i64:
        """Return how many faces of the die succeed."""
        if level > IMPOSSIBLE:
            return 0
        target = self.target(asset, level)
        return 1 if target < 1 else min(target, self.die - 1)

    def band(self, distance: i64, short_range: float) -> i64:
        """T11: return the difficulty at a distance, or `OUT_OF_RANGE`."""
        far = float(distance) - _SLACK
        if far <= short_range * self._average:
            return AVERAGE
        if far <= short_range * self._difficult:
            return AVERAGE + 1
        if far <= short_range * self._formidable:
            return AVERAGE + 2
        return IMPOSSIBLE if far <= short_range * self._impossible else OUT_OF_RANGE


def hexes_within(short_range: float, times: i64) -> i64:
    """T11: return the whole hexes within so many `times` a short range."""
    return i64(short_range * float(times) + _SLACK)


def task_roll(dice: Dice, why: Why, who: Piece, against: Piece, level: i64, nth: i64) -> i64:
    """Roll the die for a task, or return 0 past Impossible, where none is thrown."""
    return 0 if level > IMPOSSIBLE else dice.roll(why, who, against, nth)
