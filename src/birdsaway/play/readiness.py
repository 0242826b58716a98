"""Who the next turn is waiting for. A side's orders are in force whether or not it is ready."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TypedDict

from birdsaway.core.data import Json
from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.games import game
from birdsaway.play.records import Records, Seat


class OrderFault(TypedDict):
    """Why a ship's order, legal when it was given, can no longer be carried out."""

    ship: str
    message: str
    rule: str | None


class Review(TypedDict):
    """What the table as it stands means for the next turn. Stored, so that a status is cheap."""

    out_of_action: list[str]
    # By side: the scenario's orders, and what is wrong with those that it gave.
    planned: dict[str, list[Json]]
    faults: dict[str, list[OrderFault]]


def review_of(scenario: Scenario, fight: Fight, faults: dict[str, list[OrderFault]]) -> Review:
    fighting = {side for _, side, _, disabled in fight.standing() if not disabled}
    return {
        "out_of_action": [side for side in scenario.sides if side not in fighting],
        "planned": planned_orders(scenario, fight, fight.turn + 1),
        "faults": faults,
    }


def planned_orders(scenario: Scenario, fight: Fight, turn: int) -> dict[str, list[Json]]:
    """The scenario's orders for a turn, by side, in the names that each side knows."""
    sides = {ship["name"]: ship["side"] for ship in scenario.ships}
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
        turn, review = records.latest()[0] + 1, records.get("review")
        if review is None:  # A file in format 1 has none.
            fight = game(scenario.rules).prepare(scenario).resume(records.state())
            review = review_of(scenario, fight, {})
        unready = _unready(records).get(str(turn), ())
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
    unready = _unready(records)
    others = [side for side in unready.get(str(turn), ()) if side not in sides]
    unready[str(turn)] = others if ready else [*others, *sides]
    records.put("unready", {key: names for key, names in unready.items() if names})


def _unready(records: Records) -> dict[str, list[str]]:
    """By turn, as an undo brings a turn's orders back as they were."""
    return records.get("unready") or {}
