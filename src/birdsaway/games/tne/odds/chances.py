"""One task, one attack and one try at programming: the engine's rules, over every face."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from operator import add
from typing import NamedTuple

from birdsaway.core.faults import refuse
from birdsaway.games.tne.engine.programming import (
    believed_asset,
    increase,
    misguided_result,
    robotics_asset,
    true_asset,
)
from birdsaway.games.tne.model.missiles import EXPLODES_EARLY, NEVER_ARMS
from birdsaway.games.tne.model.tables import ProgrammingTask, Rules
from birdsaway.games.tne.model.tasks import level_of
from birdsaway.games.tne.schema.ship import OwnRoll
from birdsaway.ruleset.odds import die, gathered, lift

# T17: the results with which a missile flies as planned, whatever its course.
FLIES_TRUE = (0, NEVER_ARMS, EXPLODES_EARLY)


class Readied(NamedTuple):
    """A missile as it really is at launch. A `fault` of 0 is none."""

    asset: int
    fault: int = 0


def success(rules: Rules, asset: int, level: int) -> float:
    """T1: return the chance that a task succeeds."""
    return int(rules.tasks.chances(asset, level)) / int(rules.tasks.die)


def total(count: int, sides: int) -> dict[int, float]:
    """Return the chance of each sum of a handful of dice."""
    sums = {0: 1.0}
    for _ in range(count):
        sums = lift(add, sums, die(sides))
    return sums


def truths(rules: Rules, package: int, believed: int, roll: OwnRoll) -> dict[Readied, float]:
    """T16: return the chance of each thing that a missile may be, given only its side's roll."""
    row = rules.programs[level_of(roll["difficulty"])]
    passes, failed = success(rules, roll["asset"], row.level), int(not roll["passed"])
    return gathered(
        case
        for failures, chance in ((failed, passes), (failed + 1, 1 - passes))
        for case in _after(rules, row, package, {believed: 1.0}, failures, chance).items()
    )


def _after(
    rules: Rules,
    row: ProgrammingTask,
    package: int,
    believed: Mapping[int, float],
    failures: int,
    chance: float,
) -> dict[Readied, float]:
    """Return the chance of each result of so many `failures`, which themselves have `chance`."""
    faults: Mapping[int, float] = {0: 1.0}
    if failures == 2 and row.misguides:
        faults = lift(partial(misguided_result, row), die(rules.rolls.misguided.sides))
    penalty = total(row.penalty_dice, rules.rolls.penalty.sides)
    assets = lift(partial(true_asset, row, package), believed, {failures: chance}, penalty)
    return lift(Readied, assets, faults)


def slots_kept(rules: Rules, keep: int | None, memory: int) -> int:
    if keep is not None and keep > memory:
        raise refuse(f"Cannot keep {keep} slots of a memory of {memory}.", "keep", rule="T16")
    return min(keep or rules.slots.keep, memory)


@dataclass(frozen=True)
class ProgrammerAtWork:
    """T16: a crew member at work on a package of that `asset` and `memory`."""

    rules: Rules
    skill: int
    education: int
    asset: int
    memory: int
    keep: int

    def passes(self, row: ProgrammingTask) -> float:
        """Return the chance that one of the two Robotics rolls succeeds."""
        return success(self.rules, robotics_asset(self.skill, self.education), row.level)

    def results(self, row: ProgrammingTask) -> dict[Readied, float]:
        return gathered(self._cases(row))

    def _cases(self, row: ProgrammingTask) -> Iterator[tuple[Readied, float]]:
        rules, passes = self.rules, self.passes(row)
        fails = {0: passes, 1: 1 - passes}
        believed = gathered(
            (
                believed_asset(
                    rules, self.asset, increase(row, list(dice)), self.memory, self.keep
                ),
                p,
            )
            for dice, p in self._dice.items()
        )
        for failures, chance in lift(add, fails, fails).items():
            yield from _after(rules, row, self.asset, believed, failures, chance).items()

    @cached_property
    def _dice(self) -> dict[tuple[int, ...], float]:
        """The chances of the highest and lowest dice, which are all that any difficulty reads."""
        from icepool import d  # type: ignore[import-untyped]

        highest = max(row.highest for row in self.rules.programs)
        lowest = max(row.lowest for row in self.rules.programs)
        read = [int(n < lowest or n >= self.skill - highest) for n in range(self.skill)]
        kept = d(self.rules.rolls.increase.sides).pool(self.skill).keep(read).expand()
        ways = kept.denominator()
        return {dice: count / ways for dice, count in kept.items()}
