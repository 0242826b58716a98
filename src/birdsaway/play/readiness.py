"""Who the next turn is waiting for. A side's orders are in force whether or not it is ready."""

from collections.abc import Collection
from dataclasses import dataclass

from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.games import game
from birdsaway.play.records import Records
from birdsaway.play.stored import OrderFault, OrdersBySide, Review, Seat


def review_of(scenario: Scenario, fight: Fight, faults: dict[str, list[OrderFault]]) -> Review:
    fighting = {side for _, side, _, disabled in fight.standing() if not disabled}
    return {
        "out_of_action": [side for side in scenario.sides if side not in fighting],
        "planned": planned_orders(scenario, fight, fight.turn + 1),
        "faults": faults,
    }


def planned_orders(scenario: Scenario, fight: Fight, turn: int) -> OrdersBySide:
    """The scenario's orders for a turn, by side, in the names that each side knows."""
    sides = scenario.side_of
    due = [order for order in scenario.orders if order["turn"] == turn]
    return {
        side: fight.as_known(side, [order for order in due if sides[order["ship"]] == side])
        for side in scenario.sides
    }


@dataclass(frozen=True)
class Readiness:
    # The sides that have given orders and said that they are done.
    sent: frozenset[str]
    review: Review

    @classmethod
    def read(cls, records: Records, scenario: Scenario) -> "Readiness":
        turn, review = records.latest()[0] + 1, records.review
        if review is None:  # A file in format 1 has none.
            fight = game(scenario.rules).prepare(scenario).resume(records.state())
            review = review_of(scenario, fight, {})
        unready = (records.unready or {}).get(str(turn), ())
        return cls(frozenset(records.orders(turn)).difference(unready), review)

    def in_action(self, side: str) -> bool:
        return side not in self.review["out_of_action"]

    def faults(self, seat: str) -> dict[str, list[OrderFault]]:
        """A secret edit may be their cause, so no other side learns of them."""
        every = self.review["faults"].items()
        return {side: faults for side, faults in every if faults and seat in (side, REFEREE)}

    def ready(self, side: Seat, seat: str = REFEREE) -> bool:
        """As far as `seat` may know."""
        if side.captain or not self.in_action(side.name):
            return True
        return side.name in self.sent and side.name not in self.faults(seat)


def set_ready(records: Records, turn: int, sides: Collection[str], ready: bool) -> None:
    """This says nothing of a side that has given no orders for the turn: it is never ready."""
    unready = records.unready or {}
    others = [side for side in unready.get(str(turn), ()) if side not in sides]
    unready[str(turn)] = others if ready else [*others, *sides]
    records.unready = {key: names for key, names in unready.items() if names}
