"""T1 and T11: tasks and their difficulty, and every roll in the game.

T24 makes secret any roll that would give away an asset or a missile.
"""

from typing import Final

from mypy_extensions import i64

from birdsaway.core.dice import Dice, Lots, Why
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
D6: Final = 6

LAUNCH_LOTS: Final = Lots("T22", "launch")
CONTACT_LOTS: Final = Lots("T18", "contact")
ATTACKER_LOTS: Final = Lots("T19", "attacker")
BOGEY_LOTS: Final = Lots("T25", "bogey")
SYSTEM_LOTS: Final = Lots("T33", "system")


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


class Rolls:
    def __init__(self, tables: Tables) -> None:
        task, faults = tables["tasks"]["die"], tables["misguided"]
        self.detection: Final = Why("T11", "detection", task, "{who} looks for {against}", True)
        self.regain: Final = Why("T13", "regain", task, "{who} tries to regain its track", True)
        self.attack: Final = Why("T14", "attack", task, "{who} attacks {against}", True)
        self.hits: Final = Why(
            "T14", "hits", tables["attack"]["hits_die"], "Laser hits by {who} on {against}"
        )
        self.programming: Final = Why("T16", "programming", task, "{who} programs a missile")
        self.check: Final = Why(
            "T16", "check", task, "The referee's roll for programming aboard {against}", True
        )
        self.increase: Final = Why(
            "T16", "increase", D6, "The increase programmed aboard {against}"
        )
        self.penalty: Final = Why(
            "T16", "penalty", D6, "Asset lost to a programming slip aboard {against}", True
        )
        self.misguided: Final = Why(
            "T17", "misguided", faults["die"], "How the missile aboard {against} is misguided", True
        )
        self.runaway: Final = Why(
            "T17", "runaway", faults["runaway_die"], "Turns until {who} runs away", True
        )
        self.erratic: Final = Why("T17", "erratic", D6, "The erratic burn of {who}", True)
        self.fuse: Final = Why(
            "T17", "fuse", faults["fuse_die"], "Hexes until {who} explodes", True
        )
        self.turnabout: Final = Why(
            "T17", "turnabout", faults["turnabout_die"], "Turns until {who} turns about", True
        )
        self.sighting: Final = Why("T18", "sighting", task, "{who} looks for {against}", True)
        self.search: Final = Why("T25", "search", task, "{who} looks for {against}", True)
        self.damper: Final = Why("T19", "damper", task, "Damper {nth} of {who} fires at {against}")
        self.laser: Final = Why("T19", "laser", task, "Laser {nth} of {who} fires at {against}")
        self.fire: Final = Why("T21", "fire", task, "Laser {nth} of {who} fires at {against}")
        self.pilot: Final = Why("T29", "pilot", task, "The pilot of {who} evades")
        self.sand: Final = Why("T30", "sand", task, "Sandcaster {nth} of {who} throws sand")
        self.location: Final = Why(
            "T33", "location", tables["systems"]["die"], "Where the hits on {who} land"
        )
        self.repair: Final = Why("T34", "repair", task, "The engineer of {who} makes a repair")


def lost_profile(profiles: int) -> Why:
    return Why("T17", "profile", profiles, "Which profile {who} loses, in the order loaded", True)


def random_ship(ships: int) -> Why:
    return Why("T17", "victim", ships, "Which ship {who} turns on, in order of name", True)
