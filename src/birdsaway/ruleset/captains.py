"""Computer captains: each is handed its side's view and nothing else."""

from collections.abc import Collection
from typing import Final, Literal, Protocol, get_args

from typing_extensions import TypeVar

from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.sheets import Order, OrderT, Tables
from birdsaway.core.victory import Victory
from birdsaway.core.views import Position
from birdsaway.ruleset.interface import RuleSet

_TablesT = TypeVar("_TablesT", bound=Tables, default=Tables, contravariant=True)
_ViewT = TypeVar("_ViewT", bound=Position, default=Position, contravariant=True)

COMPUTER: Final = "computer"
# Fires everything at the nearest ship: the yardstick for the other, and an easy opponent.
RECKLESS: Final = "reckless"
CaptainKind = Literal["computer", "reckless"]
KINDS: Final[tuple[CaptainKind, ...]] = get_args(CaptainKind)


def captains_orders(
    rules: RuleSet, scenario: Scenario, fight: Fight, given: Collection[str] = ()
) -> dict[str, list[Order]]:
    """The next turn's orders for each side that the computer plays, but for those in `given`."""
    return {
        side: rules.captain.decide(kind, side, fight.view(side), scenario.tables, scenario.victory)
        for side, kind in scenario.captains.items()
        if side not in given
    }


class Captain(Protocol[_TablesT, OrderT, _ViewT]):
    def decide(
        self, kind: str, side: str, view: _ViewT, tables: _TablesT, victory: list[Victory]
    ) -> list[OrderT]:
        """Legal orders for the side's next turn, as a `Scenario` holds them. It rolls no dice."""
