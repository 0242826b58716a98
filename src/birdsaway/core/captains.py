"""Computer captains: each is handed its side's view and nothing else."""

from collections.abc import Collection
from typing import Final

from birdsaway.core.data import Json
from birdsaway.core.fight import Fight
from birdsaway.core.ruleset import RuleSet
from birdsaway.core.scenario import Scenario

COMPUTER: Final = "computer"
# Fires everything at the nearest ship: the yardstick for the other, and an easy opponent.
RECKLESS: Final = "reckless"
KINDS: Final = (COMPUTER, RECKLESS)


def captains_orders(
    rules: RuleSet, scenario: Scenario, fight: Fight, given: Collection[str] = ()
) -> dict[str, list[Json]]:
    """The next turn's orders for each side that the computer plays, but for those in `given`."""
    return {
        side: rules.captain.decide(kind, side, fight.view(side), scenario.tables, scenario.victory)
        for side, kind in scenario.captains.items()
        if side not in given
    }
