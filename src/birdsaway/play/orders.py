"""A side's orders as they are handed in."""

from birdsaway.core.data import Json
from birdsaway.core.faults import pick, refuse
from birdsaway.core.forms import Checker
from birdsaway.core.names import by_fold, fold
from birdsaway.core.ruleset import RuleSet
from birdsaway.core.seats import REFEREE
from birdsaway.core.views import Position
from birdsaway.scenario.orders import check_orders, parse_orders
from birdsaway.scenario.places import placed
from birdsaway.scenario.raw import texts


class Sheet:
    """Unchecked orders. Faults in those that came as TOML are given their file and line."""

    def __init__(self, orders: str | list[Json], file: str) -> None:
        self._file = file
        self._text = orders if isinstance(orders, str) else ""
        self._orders = parse_orders(orders, file) if isinstance(orders, str) else orders

    def side(self, view: Position) -> str:
        """The side of the first ship named."""
        sides = {ship["name"]: ship["side"] for ship in view["ships"]}
        with placed(self._file, self._text):
            for index, order in enumerate(self._orders):
                for name in texts([order], "ship"):
                    return sides[pick("ship", name, sides, "orders", index, "ship")]
            raise refuse("These orders name no ship, so say which side gives them.")

    def check(
        self, rules: RuleSet, tables: Json, view: Position, side: str, as_referee: bool
    ) -> list[Json]:
        """Judged by the side's view alone, even when the referee gives them."""
        with placed(self._file, self._text):
            if as_referee:
                self._check_fleet(view, side)
            return check_orders(rules, tables, view, REFEREE if as_referee else side, self._orders)

    def _check_fleet(self, view: Position, side: str) -> None:
        """The referee may order any ship, but this view holds too little of the others."""
        checker = Checker()
        others = by_fold(ship["name"] for ship in view["ships"] if ship["side"] != side)
        for index, order in enumerate(self._orders):
            if any(fold(name) in others for name in texts([order], "ship")):
                message = f"This is not a ship of {side}. Give each side's orders separately."
                checker.fault(("orders", index, "ship"), message)
        checker.finish()
