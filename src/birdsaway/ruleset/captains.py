"""Computer captains: each reads its side's view and nothing else."""

from collections.abc import Collection
from typing import Any, Final, Literal, Protocol, get_args

from birdsaway.core.dice import Dice
from birdsaway.core.events import Event
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import Order, OrderT, TablesT
from birdsaway.core.views import ViewT
from birdsaway.ruleset.interface import RuleSet

COMPUTER: Final = "computer"
# Fires everything at the nearest ship: the yardstick for the others, and an easy opponent.
RECKLESS: Final = "reckless"
# Plays each of its ideas forward before it chooses.
VETERAN: Final = "veteran"
CaptainKind = Literal["computer", "reckless", "veteran"]
KINDS: Final[tuple[CaptainKind, ...]] = get_args(CaptainKind)
# What each is called for someone who plays alone.
LEVELS: Final[dict[CaptainKind, str]] = {RECKLESS: "Easy", COMPUTER: "Normal", VETERAN: "Hard"}


def captains_orders(
    rules: RuleSet, scenario: Scenario, fight: Fight, given: Collection[str] = ()
) -> dict[str, list[Order]]:
    """The next turn's orders for each side that the computer plays, but for those in `given`."""
    return {
        side: rules.captain.captains(scenario).orders(fight, side, kind)
        for side, kind in scenario.captains.items()
        if side not in given
    }


def captains_reasons(
    rules: RuleSet, scenario: Scenario, fight: Fight, given: Collection[str] = ()
) -> list[Event]:
    """For the top of that turn's log: why each of their ships that has a brief acts as it does."""
    sides = [side for side in scenario.captains if side not in given]
    return [why for side in sides for why in rules.captain.captains(scenario).reasons(fight, side)]


class Captains(Protocol[OrderT, ViewT]):
    """A scenario's. What they remember only saves work: one position always gets one answer."""

    def orders(self, fight: Fight[OrderT, ViewT], side: str, kind: str) -> list[OrderT]:
        """Legal orders for the side's next turn, as a `Scenario` holds them. It rolls no dice."""

    def reasons(self, fight: Fight[OrderT, ViewT], side: str) -> list[Event]: ...

    def fight_out(self, fight: Fight[OrderT, ViewT], dice: Dice) -> None:
        """Play to the end with no log, as if each of the scenario's captains gave its `orders`."""


class Captain(Protocol[TablesT, OrderT, ViewT]):
    def captains(
        self, scenario: Scenario[TablesT, Any, Any, OrderT]
    ) -> Captains[OrderT, ViewT]: ...
