"""Who the next turn is waiting for. A side's orders are in force whether or not it is ready."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from birdsaway.core.fight import Fight
from birdsaway.core.scenario import Scenario
from birdsaway.core.seats import REFEREE
from birdsaway.core.victory import is_decided
from birdsaway.play.storage.records import Records
from birdsaway.play.storage.stored import OrderFault, OrdersBySide, Roster, SeatRecord, TurnReview


def review_of(
    scenario: Scenario, fight: Fight, roster: Roster, faults: dict[str, list[OrderFault]]
) -> TurnReview:
    return {
        "decided": fight.turn > 0 and _decided(scenario, fight, roster),
        "planned": planned_orders(scenario, fight, fight.turn + 1, roster.sides(scenario)),
        "faults": faults,
        "still_due": _still_due(fight),
    }


def _still_due(fight: Fight) -> list[str]:
    """Return the sides that have ships to come, but none to command in the next turn."""
    able = {status.id for status in fight.standing() if status.takes_orders}
    ships = [ship for ship in fight.everyone() if ship.id in able]
    acting = {ship.side for ship in ships if ship.arrives in (None, fight.turn + 1)}
    return sorted({ship.side for ship in ships} - acting)


def _decided(scenario: Scenario, fight: Fight, roster: Roster) -> bool:
    """Say whether no further turn could change the result.

    A missile in flight might go for any ship, and so might any armed ship but an ally.
    """
    alliances, flying = scenario.alliances, fight.any_in_flight()
    if fight.any_due():
        return False
    armed = {ship.side for ship in fight.armed() if not (ship.disabled or ship.surrendered)}
    able = [ship for ship in fight.vessels() if not ship.disabled]
    at_risk = [
        ship.id
        for ship in able
        if flying or not all(alliances.allied(ship.side, side) for side in armed)
    ]
    return is_decided(scenario.victory, roster.ships, alliances, at_risk)


def planned_orders(
    scenario: Scenario, fight: Fight, turn: int, sides: Iterable[str]
) -> OrdersBySide:
    """Return the scenario's orders for a turn, by side, in the names that each side knows."""
    side_of = scenario.side_of
    due = [order for order in scenario.orders if order["turn"] == turn]
    return {
        side: fight.as_known(side, [order for order in due if side_of[order["ship"]] == side])
        for side in sides
    }


@dataclass(frozen=True)
class Readiness:
    """Which sides are ready for the next turn, as far as `seat` may know."""

    seat: str
    # The sides that have given orders and said that they are done.
    sent: frozenset[str]
    in_action: set[str]
    review: TurnReview
    # The sides that have given orders, done or not.
    given: frozenset[str]

    @classmethod
    def read(cls, records: Records, seat: str = REFEREE) -> "Readiness":
        turn = records.turn + 1
        unready = (records.unready or {}).get(str(turn), ())
        given = frozenset(records.orders(turn))
        in_action = records.roster().in_action(records.shown_as(seat))
        sent = given.difference(unready)
        return cls(seat, sent, in_action, records.review, given)

    @property
    def faults(self) -> dict[str, list[OrderFault]]:
        """Faults in given orders. Only their own side sees them, as a secret may be the cause."""
        return {
            side: faults
            for side, faults in self.review["faults"].items()
            if faults and self.seat in (side, REFEREE) and side in self.given
        }

    def ready(self, side: SeatRecord) -> bool:
        if side.captain or self.has_no_orders(side):
            return True
        # Nobody waits for it. It can still send, which is how a lone player has a turn run.
        if side.name != self.seat and side.name in self.review.get("still_due", ()):
            return True
        return side.name in self.sent and side.name not in self.faults

    def has_no_orders(self, side: SeatRecord) -> bool:
        """Say whether the side has given its last orders, or has no ship that could take any."""
        must_mend = side.name in self.faults
        return (side.no_more_orders and not must_mend) or side.name not in self.in_action

    def no_orders_left(self, sides: Iterable[SeatRecord]) -> bool:
        """Say whether people play some of these sides, and none of them has more orders."""
        played = [side for side in sides if not side.captain]
        return bool(played) and all(map(self.has_no_orders, played))


def set_ready(records: Records, turn: int, sides: Collection[str], ready: bool) -> None:
    """Mark sides as ready or not. A side that has given no orders for the turn is never ready."""
    unready = records.unready or {}
    others = [side for side in unready.get(str(turn), ()) if side not in sides]
    unready[str(turn)] = others if ready else [*others, *sides]
    records.unready = {key: names for key, names in unready.items() if names}
